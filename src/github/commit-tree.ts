import path from 'node:path'
import { OracleError } from '../common/errors.js'
import type { GitHub } from './client.js'

export interface TreeEntry {
  /** From the repository's root. */
  path: string
  kind: 'file' | 'folder' | 'link' | 'submodule'
  sha: string
  size: number
}

const KINDS: Record<string, TreeEntry['kind']> = { '040000': 'folder', '120000': 'link', '160000': 'submodule' }
const MAX_LINKS = 16
const MAX_LINK_BYTES = 4096

/** A commit's files by path. One request lists them all, unless the repository is too large for that. */
export class CommitTree {
  private readonly folders = new Map<string, Map<string, TreeEntry>>()
  private readonly loading = new Map<string, Promise<void>>()
  private readonly root: TreeEntry

  constructor(
    private readonly github: GitHub,
    commit: string,
    private readonly readLink: (link: TreeEntry) => Promise<Uint8Array>,
  ) {
    this.root = { path: '', kind: 'folder', sha: commit, size: 0 }
  }

  /** Follows links, which must stay inside the repository. Absent where nothing is there. */
  async find(file: string): Promise<TreeEntry | undefined> {
    const trail = [this.root]
    const names = file.split('/')
    const leaves = new OracleError({ file, message: 'leaves the repository' })
    let links = 0
    for (let name = names.shift(); name !== undefined; name = names.shift()) {
      if (name === '' || name === '.') continue
      if (name === '..') {
        trail.pop()
        if (trail.length === 0) throw leaves
        continue
      }
      const entry = (await this.children(trail[trail.length - 1])).get(name)
      if (entry?.kind === 'link') {
        if (++links > MAX_LINKS || entry.size > MAX_LINK_BYTES)
          throw new OracleError({ file, message: 'is a loop of links' })
        const destination = new TextDecoder().decode(await this.readLink(entry))
        if (path.win32.isAbsolute(destination)) throw leaves
        names.unshift(...destination.split('/'))
      } else if (!entry || entry.kind === 'submodule') return entry
      else trail.push(entry)
    }
    return trail.at(-1)
  }

  async children(folder: TreeEntry): Promise<Map<string, TreeEntry>> {
    if (folder.kind === 'folder' && !this.folders.has(folder.path)) {
      if (!this.loading.has(folder.path)) this.loading.set(folder.path, this.load(folder))
      await this.loading.get(folder.path)
    }
    return this.folders.get(folder.path) ?? new Map()
  }

  /** The entries listed so far. */
  known(): TreeEntry[] {
    return [...this.folders.values()].flatMap((entries) => [...entries.values()])
  }

  private async load(folder: TreeEntry): Promise<void> {
    const { api, repository } = this.github
    const query = { ...repository, tree_sha: folder.sha }
    const whole = await api.rest.git.getTree({ ...query, recursive: 'true' })
    const { data } = whole.data.truncated ? await api.rest.git.getTree(query) : whole
    for (const { path: name, mode, sha, size = 0 } of data.tree) {
      const full = folder.path ? `${folder.path}/${name}` : name
      const parent = full.slice(0, Math.max(full.lastIndexOf('/'), 0))
      const siblings = this.folders.get(parent) ?? new Map<string, TreeEntry>()
      siblings.set(path.posix.basename(full), { path: full, kind: KINDS[mode] ?? 'file', sha, size })
      this.folders.set(parent, siblings)
    }
  }
}
