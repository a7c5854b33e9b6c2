import fs from 'node:fs'
import { fileError } from '../common/file-errors.js'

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
