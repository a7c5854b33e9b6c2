import { createHash } from 'node:crypto'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { openPromise } from 'yauzl'
import { explainFailure, isRateLimited, type GitHub } from './client.js'
import type { TreeEntry } from './commit-tree.js'
import { download } from './download.js'
import { log } from './log.js'

const MIB = 2 ** 20

/** A repository has 1,000 requests an hour, so the ways of reading get cheaper in requests as more are made. */
const REQUESTS_BEFORE_TEXTS = 3
const REQUESTS_BEFORE_ARCHIVE = 8
const MAX_ARCHIVE_BYTES = 4096 * MIB

/** A way to get many blobs at once. It may alter or leave out any, so only those with the right hash are used. */
interface BulkReader {
  maxFileBytes: number
  maxBatchBytes: number
  maxBatchFiles: number
  read(entries: TreeEntry[]): Promise<Uint8Array[]>
  /** Each blob's batch, which gives its blobs by hash. */
  batches: Map<string, Promise<Map<string, Uint8Array>>>
}

function gitHash(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** Fetches the contents of one commit's files, in a dozen requests however many and large they are. */
export class BlobFetcher {
  private requests = 0
  private archive?: Promise<string>

  /** GraphQL gives only text, and cuts it at 512,000 bytes. */
  private readonly texts: BulkReader = {
    maxFileBytes: 512_000,
    maxBatchBytes: 4 * MIB,
    maxBatchFiles: 200,
    read: (entries) => this.readTexts(entries),
    batches: new Map(),
  }

  /** One download of the whole commit, which may be large, and which `.gitattributes` can thin out. */
  private readonly archived: BulkReader = {
    maxFileBytes: Infinity,
    maxBatchBytes: 128 * MIB,
    maxBatchFiles: 5000,
    read: (entries) => this.readArchived(entries),
    batches: new Map(),
  }

  constructor(
    private readonly github: GitHub,
    private readonly commit: string,
    private readonly scratchFolder: () => string,
  ) {}

  /** `unread` are the commit's files that are still to be had, in the tree's order. */
  async fetch(entry: TreeEntry, unread: () => TreeEntry[]): Promise<Uint8Array> {
    const readers = [
      ...(this.requests >= REQUESTS_BEFORE_ARCHIVE ? [this.archived] : []),
      ...(this.requests >= REQUESTS_BEFORE_TEXTS ? [this.texts] : []),
    ].filter(({ maxFileBytes }) => entry.kind === 'file' && entry.size <= maxFileBytes)
    const isStarted = ({ batches }: BulkReader): number => Number(batches.has(entry.sha))
    for (const reader of readers.sort((a, b) => isStarted(b) - isStarted(a))) {
      if (!isStarted(reader)) this.startBatch(reader, entry, unread())
      const bytes = (await reader.batches.get(entry.sha))?.get(entry.sha)
      if (bytes) return bytes
    }
    this.requests++
    const { api, repository } = this.github
    return Buffer.from((await api.rest.git.getBlob({ ...repository, file_sha: entry.sha })).data.content, 'base64')
  }

  /** Takes a file with the next ones of its extension, which the manifest is likely to name too. */
  private startBatch(reader: BulkReader, wanted: TreeEntry, unread: TreeEntry[]): void {
    const extension = path.posix.extname(wanted.path)
    const alike = unread.filter(
      (it) =>
        path.posix.extname(it.path) === extension && it.size <= reader.maxFileBytes && !reader.batches.has(it.sha),
    )
    const others = [
      ...alike.filter((it) => it.path > wanted.path),
      ...alike.filter((it) => it.path < wanted.path).reverse(),
    ]
    let bytes = wanted.size
    const fitting = others
      .slice(0, reader.maxBatchFiles - 1)
      .filter(({ size }) => (bytes += size) <= reader.maxBatchBytes)
    const entries = [wanted, ...fitting]
    const batch = reader.read(entries).then(
      (blobs) => new Map(blobs.map((blob) => [gitHash(blob), blob])),
      (error: unknown) => {
        if (isRateLimited(error)) throw error
        log(`Files could not be read in bulk, so they are read another way: ${explainFailure(error)}`)
        return new Map<string, Uint8Array>()
      },
    )
    for (const { sha } of entries) reader.batches.set(sha, batch)
  }

  private async readTexts(entries: TreeEntry[]): Promise<Uint8Array[]> {
    this.requests++
    const fields = entries.map(({ sha }, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`)
    const answer = await this.github.api.graphql<{ repository: Record<string, { text: string | null } | null> }>(
      `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`,
      this.github.repository,
    )
    return Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ''))
  }

  private async downloadArchive(): Promise<string> {
    const { api, repository } = this.github
    const file = path.join(this.scratchFolder(), 'commit.zip')
    const query = { ...repository, ref: this.commit }
    await download((raw) => api.rest.repos.downloadZipballArchive({ ...query, ...raw }), file, MAX_ARCHIVE_BYTES)
    return file
  }

  private async readArchived(entries: TreeEntry[]): Promise<Uint8Array[]> {
    const zip = await openPromise(await (this.archive ??= this.downloadArchive()), { autoClose: false })
    const sizes = new Map(entries.map((entry) => [entry.path, entry.size]))
    const blobs: Uint8Array[] = []
    try {
      for await (const entry of zip.eachEntry()) {
        // Everything lies in one folder, named for the repository and the commit.
        const size = sizes.get(entry.fileName.slice(entry.fileName.indexOf('/') + 1))
        if (size === entry.uncompressedSize) blobs.push(await buffer(await zip.openReadStreamPromise(entry)))
      }
    } finally {
      zip.close()
    }
    return blobs
  }
}
