import { createHash } from 'node:crypto'
import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { formatBytes } from '../common/wording.js'
import type { FileSource } from '../manifest/files/file-source.js'
import type { GitHub } from './client.js'
import { CommitTree, type TreeEntry } from './commit-tree.js'

/** The most that GitHub serves of one file. */
const MAX_BLOB_BYTES = 100 * 2 ** 20
/** A token has 1,000 requests an hour. Past this many, small files are fetched in batches. */
const SINGLE_READS = 10
const BATCH_FILES = 200
const MAX_BATCHED_BYTES = 32 * 1024
const LFS_POINTER = Buffer.from('version https://git-lfs.github.com/spec/')
const USE_A_CHECKOUT = 'which the API does not serve: commit the file itself, or check out and set "source: workspace"'

/** A commit's files, read through the API as data. Nothing is checked out. */
export class CommitFiles implements FileSource {
  private readonly tree: CommitTree
  private readonly blobs = new Map<string, Promise<Uint8Array>>()
  private readonly batches = new Map<string, Promise<Map<string, Uint8Array>>>()

  constructor(
    private readonly github: GitHub,
    private readonly commit: string,
  ) {
    this.tree = new CommitTree(github, commit, (link) => this.contents(link))
  }

  display(file: string): string {
    return file
  }

  async read(file: string, maxBytes: number): Promise<Uint8Array> {
    const problem = (message: string): OracleError => new OracleError({ file, message })
    const entry = await this.tree.find(file)
    const limit = Math.min(maxBytes, MAX_BLOB_BYTES)
    if (!entry) throw problem(`no such file in commit ${this.commit.slice(0, 7)}`)
    if (entry.kind === 'submodule') throw problem(`is in a submodule, ${USE_A_CHECKOUT}`)
    if (entry.kind !== 'file') throw problem('is a folder, not a file')
    if (entry.size > limit) throw problem(`is over the limit of ${formatBytes(limit)}`)
    const bytes = await this.contents(entry)
    if (LFS_POINTER.equals(bytes.subarray(0, LFS_POINTER.length))) throw problem(`is in Git LFS, ${USE_A_CHECKOUT}`)
    return bytes
  }

  async has(file: string): Promise<boolean> {
    return (await this.tree.find(file)) !== undefined
  }

  /** Empty where there is no such folder. */
  async list(folder: string): Promise<string[]> {
    const entry = await this.tree.find(folder)
    return entry ? [...(await this.tree.children(entry)).keys()] : []
  }

  private contents(entry: TreeEntry): Promise<Uint8Array> {
    const contents = this.blobs.get(entry.sha) ?? this.fetch(entry)
    this.blobs.set(entry.sha, contents)
    return contents
  }

  private async fetch(entry: TreeEntry): Promise<Uint8Array> {
    if (this.blobs.size >= SINGLE_READS && this.isBatchable(entry)) this.startBatch(entry)
    return (await this.batches.get(entry.sha))?.get(entry.sha) ?? readBlob(this.github, entry.sha)
  }

  private isBatchable({ kind, size, sha }: TreeEntry): boolean {
    return kind === 'file' && size <= MAX_BATCHED_BYTES && !this.blobs.has(sha) && !this.batches.has(sha)
  }

  /** Fetches a file with the nearest ones of its extension, which the manifest is likely to name next. */
  private startBatch(wanted: TreeEntry): void {
    const extension = path.posix.extname(wanted.path)
    const alike = this.tree.known().filter((it) => path.posix.extname(it.path) === extension && this.isBatchable(it))
    const first = Math.max(0, Math.min(alike.indexOf(wanted), alike.length - BATCH_FILES))
    const shas = alike.slice(first, first + BATCH_FILES).map(({ sha }) => sha)
    const batch = readTextBlobs(this.github, shas)
    for (const sha of shas) this.batches.set(sha, batch)
  }
}

export async function readBlob({ api, repository }: GitHub, sha: string): Promise<Uint8Array> {
  const { data } = await api.rest.git.getBlob({ ...repository, file_sha: sha })
  return Buffer.from(data.content, 'base64')
}

function gitHash(bytes: Uint8Array): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** Many blobs in one request. GraphQL gives only text, so a blob is kept where that text has the blob's own hash. */
export async function readTextBlobs({ api, repository }: GitHub, shas: string[]): Promise<Map<string, Uint8Array>> {
  const fields = shas.map((sha, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`)
  const answer = await api.graphql<{ repository: Record<string, { text: string | null } | null> }>(
    `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`,
    repository,
  )
  const blobs = Object.values(answer.repository).map((blob) => Buffer.from(blob?.text ?? ''))
  return new Map(blobs.map((bytes) => [gitHash(bytes), bytes]))
}
