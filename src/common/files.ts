import fs from 'node:fs'
import { readFileSync, statSync } from 'node:fs'
import { fileError, OracleError } from './errors.js'
import { formatBytes } from './wording.js'

/** A file that the user named, wherever it lies. Its size is checked first. */
export function readFileWithin(file: string, maxBytes: number): Uint8Array {
  try {
    if (statSync(file).size <= maxBytes) return readFileSync(file)
  } catch (error) {
    throw fileError(file, 'read', error)
  }
  throw new OracleError({ file, message: `this file is over the limit of ${formatBytes(maxBytes)}` })
}

type Chunks = Iterable<Uint8Array | string>

/** Synchronous, since a run writes hundreds of small files and a trip to the thread pool costs more than each. */
export function writeChunks(path: string, chunks: Chunks): void {
  const file = fs.openSync(path, 'w')
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk)
  } finally {
    fs.closeSync(file)
  }
}

/** The file appears whole or not at all. A pipe or a device is written to, not replaced. */
export async function writeWhole(path: string, chunks: Chunks | AsyncIterable<string>): Promise<void> {
  let temporary: string | undefined
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false })
    if (existing && !existing.isFile()) return await fs.promises.writeFile(path, chunks)
    const destination = existing ? fs.realpathSync(path) : path
    temporary = `${destination}.${process.pid}.partial`
    await fs.promises.writeFile(temporary, chunks)
    fs.renameSync(temporary, destination)
  } catch (error) {
    if (temporary) fs.rmSync(temporary, { force: true })
    throw fileError(path, 'write', error)
  }
}
