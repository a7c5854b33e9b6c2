import { OracleError } from '../common/errors.js'
import { formatBytes } from '../common/wording.js'
import type { FileSource } from '../manifest/files/file-source.js'
import { BlobFetcher } from './blobs.js'
import type { GitHub } from './client.js'
import { CommitTree, type TreeEntry } from './commit-tree.js'

/** The most that GitHub serves of one file. */
const MAX_BLOB_BYTES = 100 * 2 ** 20
const LFS_POINTER = Buffer.from('version https://git-lfs.github.com/spec/')
const USE_A_CHECKOUT =
  'which the API does not serve: commit the file itself, or check out and set "source: workspace" ' +
  '(actions/checkout takes a fork\'s commit there only with "allow-unsafe-pr-checkout")'

/** What the commits that one step reads have in common. */
export interface BlobStore {
  /** By git's hash. */
  blobs: Map<string, Promise<Uint8Array>>
  scratchFolder(): string
}

/** A commit's files, read through the API as data. Nothing is checked out. */
export class CommitFiles implements FileSource {
  private readonly tree: CommitTree
  private readonly fetcher: BlobFetcher

  constructor(
    github: GitHub,
    private readonly commit: string,
    private readonly store: BlobStore,
  ) {
    this.tree = new CommitTree(github, commit, (link) => this.contents(link))
    this.fetcher = new BlobFetcher(github, commit, () => store.scratchFolder())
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
    const { blobs } = this.store
    const unread = (): TreeEntry[] => this.tree.known().filter(({ kind, sha }) => kind === 'file' && !blobs.has(sha))
    const contents = blobs.get(entry.sha) ?? this.fetcher.fetch(entry, unread)
    blobs.set(entry.sha, contents)
    return contents
  }
}
