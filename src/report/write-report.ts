import { MAX_ROW_BYTES, putRow } from './json/row-encoder.js'
import { CLOSING, openObject, reportFields } from './json/to-json.js'
import type { Report } from './report.js'
import { writeWhole } from './write-file.js'

const CHUNK_BYTES = 1 << 20

/** The report's JSON, one row a line. Each chunk is the caller's to keep. */
export function* reportChunks(report: Report): Iterable<Uint8Array> {
  const { count } = report.inputs
  let opening = openObject(reportFields(report), 'rows')
  let row = 0
  do {
    const room = Math.min(CHUNK_BYTES, (count - row) * MAX_ROW_BYTES) + MAX_ROW_BYTES
    const chunk = Buffer.allocUnsafe(Buffer.byteLength(opening) + room + CLOSING.length)
    const view = new DataView(chunk.buffer, chunk.byteOffset, chunk.length)
    const last = chunk.length - CLOSING.length - MAX_ROW_BYTES
    let at = chunk.write(opening)
    opening = ''
    while (row < count && at <= last) at = putRow(view, at, report, row++)
    if (row === count) at += chunk.write(CLOSING, at)
    yield chunk.subarray(0, at)
  } while (row < count)
}

export function writeReport(path: string, report: Report): Promise<void> {
  return writeWhole(path, reportChunks(report))
}
