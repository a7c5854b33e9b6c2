import { createHash } from 'node:crypto'

/** A file's contents, a symbolic link or a submodule. Null deletes the file. */
export type Files = Record<string, string | Uint8Array | { link: string } | { submodule: string } | null>

interface Entry {
  path: string
  mode: string
  type: string
  sha: string
  size?: number
}

function hash(type: string, bytes: Uint8Array) {
  return createHash('sha1').update(`${type} ${bytes.length}\0`).update(bytes).digest('hex')
}

/** The objects of a repository and its forks, which GitHub keeps together too. History is a tree: no merges. */
export class Git {
  blobs = new Map<string, Buffer>()
  trees = new Map<string, Entry[]>()
  commits = new Map<string, { parent?: string; tree: string; files: Files }>()

  commit(parent: string | undefined, changes: Files) {
    const merged = { ...(parent && this.commits.get(parent)!.files), ...changes }
    const files = Object.fromEntries(Object.entries(merged).filter(([, content]) => content !== null))
    const sha = hash('commit', Buffer.from(String(this.commits.size)))
    this.commits.set(sha, { parent, tree: this.writeTree(files), files })
    return sha
  }

  /** From the commit itself to the first one. */
  history(sha: string | undefined): string[] {
    return sha ? [sha, ...this.history(this.commits.get(sha)!.parent)] : []
  }

  mergeBase(base: string, head: string) {
    const earlier = this.history(base)
    return this.history(head).find((sha) => earlier.includes(sha))!
  }

  changes(from: string, to: string) {
    const [before, after] = [from, to].map((sha) => this.commits.get(sha)!.files)
    return Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file])
  }

  listTree(sha: string, recursive: boolean): Entry[] {
    return this.trees.get(sha)!.flatMap((entry) => {
      const inside = recursive && entry.type === 'tree' ? this.listTree(entry.sha, true) : []
      return [entry, ...inside.map((child) => ({ ...child, path: `${entry.path}/${child.path}` }))]
    })
  }

  private writeTree(files: Files): string {
    const names = new Set(Object.keys(files).map((file) => file.split('/')[0]))
    const entries = [...names].sort().map((name) => ({ path: name, ...this.writeEntry(name, files) }))
    const sha = hash('tree', Buffer.from(JSON.stringify(entries)))
    this.trees.set(sha, entries)
    return sha
  }

  private writeEntry(name: string, files: Files) {
    const content = files[name]
    if (content === undefined || content === null) {
      const inside = Object.entries(files).filter(([file]) => file.startsWith(`${name}/`))
      const sha = this.writeTree(Object.fromEntries(inside.map(([file, it]) => [file.slice(name.length + 1), it])))
      return { mode: '040000', type: 'tree', sha }
    }
    if (typeof content === 'string' || content instanceof Uint8Array) return this.writeBlob('100644', content)
    if ('link' in content) return this.writeBlob('120000', content.link)
    return { mode: '160000', type: 'commit', sha: content.submodule }
  }

  private writeBlob(mode: string, content: string | Uint8Array) {
    const bytes = Buffer.from(content)
    const sha = hash('blob', bytes)
    this.blobs.set(sha, bytes)
    return { mode, type: 'blob', sha, size: bytes.length }
  }
}
