import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { messageOf, OracleError } from '../../common/errors.js'
import { Mistake } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'

/** A repository's files: a folder, or a commit on GitHub. */
export interface FileSource {
  /**
   * Reads a file by its normalised, `/`-separated path from the repository's root. Throws an `OracleError` where it
   * is missing, is no regular file, leaves the repository through a link, or is over `maxBytes` (before reading it).
   */
  read(path: string, maxBytes: number): Promise<Uint8Array>
  /** The path as messages show it. */
  display(path: string): string
}

const MANIFEST_NAME = 'hw-oracle.yml'

/** The files under a folder. Messages show their paths from that folder. */
export function folderSource(root: string): FileSource {
  return sourceShownFrom(root, root)
}

/** Finds a manifest's repository: the git work tree around it, or else its own folder. */
export function locateManifest(given: string): { source: FileSource; manifest: string; root: string } {
  const isFolder = existsSync(given) && statSync(given).isDirectory()
  const file = path.resolve(given, isFolder ? MANIFEST_NAME : '')
  const root = workTreeAround(path.dirname(file)) ?? path.dirname(file)
  return { source: sourceShownFrom(root, process.cwd()), manifest: slashed(path.relative(root, file)), root }
}

function workTreeAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder
  const parent = path.dirname(folder)
  return parent === folder ? undefined : workTreeAround(parent)
}

function slashed(file: string): string {
  return file.replaceAll(path.sep, '/')
}

function sourceShownFrom(root: string, base: string): FileSource {
  const display = (file: string): string => slashed(path.relative(base, path.resolve(root, file)))
  let realRoot: string | undefined
  return {
    display,
    // Synchronous calls read hundreds of small files several times faster than the thread pool does.
    read(file, maxBytes) {
      try {
        realRoot ??= realpathSync.native(root)
        return Promise.resolve(readInside(realRoot, file, maxBytes))
      } catch (error) {
        const missing = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')
        const message = missing ? 'there is no such file' : messageOf(error)
        return Promise.reject(new OracleError({ file: display(file), message }))
      }
    },
  }
}

function readInside(realRoot: string, file: string, maxBytes: number): Uint8Array {
  const real = realpathSync.native(path.resolve(realRoot, file))
  const inside = path.relative(realRoot, real)
  const parts = inside.toLowerCase().split(path.sep)
  if (parts[0] === '..' || path.isAbsolute(inside)) throw new Mistake('this path leads out of the repository')
  // A checkout keeps its token there.
  if (parts.includes('.git')) throw new Mistake('files in .git cannot be used')
  const stats = statSync(real)
  if (!stats.isFile()) throw new Mistake('this is not a regular file')
  if (stats.size > maxBytes) throw new Mistake(`this file is over the limit of ${formatBytes(maxBytes)}`)
  return readFileSync(real)
}
