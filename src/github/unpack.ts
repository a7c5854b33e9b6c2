import { createWriteStream } from 'node:fs'
import { mkdir, statfs } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { openPromise, type Entry } from 'yauzl'
import { OracleError } from '../common/errors.js'
import { formatBytes } from '../common/wording.js'

const MAX_FILES = 100_000
/** Left free for whoever owns the machine. */
const SPARE_DISK_BYTES = 256 * 2 ** 20
const BLOCK_BYTES = 4096

/** Throws unless that many bytes, in that many files and folders, may be written. */
type SizeCheck = (bytes: number, files?: number) => void

export async function sizeCheckFor(destination: string, maxBytes: number): Promise<SizeCheck> {
  const { bavail, bsize } = await statfs(path.dirname(destination))
  return (bytes, files = 1) => {
    if (bytes > maxBytes)
      throw new OracleError(`it holds more than ${formatBytes(maxBytes)}, the limit that "max-artifact-size" sets`)
    if (bytes + files * BLOCK_BYTES + SPARE_DISK_BYTES > bavail * bsize) throw new OracleError('it would fill the disk')
  }
}

/**
 * Writes nothing until the archive's stated sizes are within the limit. The zip reader stops an entry that outgrows
 * its stated size, and refuses names that are absolute or climb. A link comes out as a plain file.
 */
export async function unpack(
  archive: string,
  folder: string,
  maxBytes: number,
  wanted: (file: string) => boolean,
): Promise<void> {
  const zip = await openPromise(archive, { autoClose: false, strictFileNames: true })
  try {
    if (zip.entryCount > MAX_FILES) throw new OracleError(`it holds more than ${MAX_FILES} files`)
    const entries: Entry[] = []
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.endsWith('/') && wanted(entry.fileName)) entries.push(entry)
    }
    const checkSize = await sizeCheckFor(folder, maxBytes)
    checkSize(
      entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0),
      entries.reduce((sum, { fileName }) => sum + fileName.split('/').length, 0),
    )
    for (const entry of entries) {
      const file = path.join(folder, entry.fileName)
      await mkdir(path.dirname(file), { recursive: true })
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(file, { flags: 'wx' }))
    }
  } finally {
    zip.close()
  }
}
