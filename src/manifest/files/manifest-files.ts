import path from 'node:path'
import { OracleError } from '../../common/errors.js'
import { Mistake, quote } from '../../common/mistakes.js'
import { formatBytes } from '../../common/wording.js'
import { LIMITS } from '../../model/limits.js'
import { Place } from '../yaml/place.js'
import type { FileSource } from './file-source.js'

interface NamedFile {
  /** As messages show it. */
  file: string
  bytes: Uint8Array
}

/** The files that a manifest names. Each is read once, and parsed once for each way it is used. */
export class ManifestFiles {
  private readonly paths = new Map<string, string>()
  private readonly reads = new Map<string, Promise<NamedFile>>()
  private readonly parsed = new Map<string, unknown>()
  private bytesLeft: number = LIMITS.totalFileBytes

  constructor(
    private readonly source: FileSource,
    private readonly manifestPath: string,
  ) {}

  /** A file that cannot be read is a mistake at the place that names it. */
  async read(written: string, maxBytes: number, place: Place): Promise<NamedFile> {
    try {
      const resolved = this.paths.get(written) ?? resolvePath(this.manifestPath, written)
      const read = this.reads.get(resolved) ?? this.readOnce(resolved, maxBytes)
      this.paths.set(written, resolved)
      this.reads.set(resolved, read)
      const named = await read
      if (named.bytes.length <= maxBytes) return named
      throw new Mistake(`${named.file}: this file is over the limit of ${formatBytes(maxBytes)}`)
    } catch (error) {
      return place.failed(error)()
    }
  }

  /** Keeps what `parse` made, or its error, under a key. */
  once<T>(key: unknown[], parse: () => T): T {
    const id = JSON.stringify(key)
    if (!this.parsed.has(id)) {
      try {
        this.parsed.set(id, parse())
      } catch (error) {
        this.parsed.set(id, error)
      }
    }
    const result = this.parsed.get(id)
    if (result instanceof Error) throw result
    return result as T
  }

  /** Lets go of the files' bytes, whatever still refers to this object. */
  close(): void {
    this.reads.clear()
    this.parsed.clear()
  }

  private async readOnce(resolved: string, maxBytes: number): Promise<NamedFile> {
    const allowed = Math.min(maxBytes, this.bytesLeft)
    try {
      const bytes = await this.source.read(resolved, allowed)
      this.bytesLeft -= bytes.length
      return { file: this.source.display(resolved), bytes }
    } catch (error) {
      if (!(error instanceof OracleError)) throw error
      const total =
        allowed < maxBytes ? ` (a manifest's files may have ${formatBytes(LIMITS.totalFileBytes)} in all)` : ''
      throw new Mistake(error.message + total)
    }
  }
}

/** From the repository's root. A backslash separates folders too, as it does where the manifest was written. */
function resolvePath(manifestPath: string, written: string): string {
  const slashed = written.replaceAll('\\', '/')
  if (/^\/|[:\p{Cc}]/u.test(slashed)) throw new Mistake(`${quote(written)} must be a path relative to the manifest`)
  const resolved = path.posix.join(path.posix.dirname(manifestPath), slashed)
  if (resolved.split('/')[0] === '..') throw new Mistake(`${quote(written)} leads out of the repository`)
  return resolved
}
