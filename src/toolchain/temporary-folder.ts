// Both assemblers work through files. When those cannot be written, what they print points at the body.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { messageOf, OracleError } from '../common/errors.js'

const VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
const OWN_PREFIX = 'hw-oracle-'

/** More than the files of a small build take together. */
const SMALL_BUILD_BYTES = 256 << 10

const CAUSES: Record<string, string> = {
  ENOSPC: 'is full',
  EDQUOT: "is over this account's quota",
  EFBIG: "cannot hold a file of this size under this account's limits",
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a folder',
  EROFS: 'is read-only',
  EACCES: 'cannot be written by this account',
  EPERM: 'cannot be written by this account',
}

/** For a failure to make or write something in the temporary folder. */
export function temporaryFolderError(error: unknown): OracleError {
  if (error instanceof OracleError) return error
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? `cannot be used (${messageOf(error)})`
  // The worker's temporary folder is its own, inside the user's.
  const folder = path.basename(tmpdir()).startsWith(OWN_PREFIX) ? path.dirname(tmpdir()) : tmpdir()
  return new OracleError(
    `The temporary folder ${folder} ${cause}. Mend that, or set ${VARIABLE} to another.`,
    'machine',
  )
}

/** A new folder with one file in it, for as long as `use` runs. */
export function withTemporaryFile<Result>(
  name: string,
  contents: string | Uint8Array,
  use: (folder: string) => Result,
): Result {
  let folder: string | undefined
  try {
    try {
      folder = mkdtempSync(path.join(tmpdir(), OWN_PREFIX))
      writeFileSync(path.join(folder, name), contents)
    } catch (error) {
      throw temporaryFolderError(error)
    }
    return use(folder)
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true })
  }
}

/** Throws unless the temporary folder has room to build a source of this size. Call it before a body is blamed. */
export function requireTemporarySpace(sourceBytes = 0): void {
  // Not zeros, which a compressing file system would store in no space.
  const noise = new Uint32Array((SMALL_BUILD_BYTES + 3 * sourceBytes) >> 2).map(() => Math.random() * 2 ** 32)
  withTemporaryFile('room', new Uint8Array(noise.buffer), () => undefined)
}
