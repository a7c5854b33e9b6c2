import { readFileSync, statSync } from 'node:fs'
import { OracleError } from '../common/errors.js'
import { fileError } from '../common/file-errors.js'
import { formatBytes } from './limits.js'

/** A file that the user named, wherever it lies. Its size is checked first. */
export function readFileWithin(file: string, maxBytes: number): Uint8Array {
  try {
    if (statSync(file).size <= maxBytes) return readFileSync(file)
  } catch (error) {
    throw fileError(file, 'read', error)
  }
  throw new OracleError({ file, message: `this file is over the limit of ${formatBytes(maxBytes)}` })
}
