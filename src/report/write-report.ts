import { mostRowBytes, putRow } from './json/row-encoder.js'
import { CLOSING, openObject, reportFields } from './json/to-json.js'
import { BASE_INPUT_WORDS, type Report, reportVersion } from './report.js'

const CHUNK_BYTES = 1 << 20

/** The report's JSON, one row a line. Each chunk is the caller's to keep. */
export function* reportChunks(report: Report): Iterable<Uint8Array> {
  for (const chunk of borrowedChunks(report)) yield Buffer.from(chunk)
}

/** The same, but each chunk is overwritten by the next. Fresh memory would cost as much as filling it. */
export function* borrowedChunks(report: Report): Iterable<Uint8Array> {
  const { count } = report.inputs
  const opening = openObject(reportFields(report), 'rows')
  const rowBytes = mostRowBytes(report)
  const inputWords = reportVersion(report) === 1 ? BASE_INPUT_WORDS : report.inputs.width
  const full = Buffer.byteLength(opening) + Math.min(CHUNK_BYTES, count * rowBytes)
  const buffer = Buffer.allocUnsafe(full + rowBytes + CLOSING.length)
  const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length)
  let at = buffer.write(opening)
  for (let row = 0; row < count;) {
    ;[row, at] = fill(view, at, full, report, row, inputWords)
    if (row === count) break
    yield buffer.subarray(0, at)
    at = 0
  }
  yield buffer.subarray(0, at + buffer.write(CLOSING, at))
}

function fill(
  view: DataView,
  at: number,
  full: number,
  report: Report,
  row: number,
  inputWords: number,
): [row: number, at: number] {
  while (row < report.inputs.count && at <= full) at = putRow(view, at, report, row++, inputWords)
  return [row, at]
}
