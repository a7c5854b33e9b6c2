import { setImmediate } from 'node:timers/promises'
import type { Table } from '../model/table.js'
import { mostRowBytes, Openings, putRows } from './json/row-encoder.js'
import { CLOSING, openObject, reportFields } from './json/to-json.js'
import { BASE_INPUT_WORDS, type Report } from './report.js'

/** It stays in the processor's cache until it is written. */
const CHUNK_BYTES = 1 << 18
const MOST_OPENING_BYTES = 32 << 20
const ROWS_PER_STEP = 1024
const OPENINGS_PER_TURN = 256

/** Turns reports into JSON, one row a line. Each chunk is overwritten by the next: fresh memory costs as much as filling it. */
export class ReportEncoder {
  private buffer = Buffer.alloc(0)
  private latest?: WeakRef<Table>
  private openings?: Openings

  /** For inputs that the next reports will share: gets on with their text, in steps between which other work is done. */
  async anticipate(inputs: Table): Promise<void> {
    if (Openings.bytesFor(inputs) > MOST_OPENING_BYTES) return
    const openings = (this.openings = new Openings(inputs, BASE_INPUT_WORDS))
    do await setImmediate()
    while (openings === this.openings && openings.make(OPENINGS_PER_TURN))
  }

  *chunks(report: Report): Iterable<Uint8Array> {
    const { count, width } = report.inputs
    const fields = reportFields(report)
    const head = openObject(fields, 'rows')
    const rowBytes = mostRowBytes(report)
    const inputWords = fields.schema_version === 1 ? BASE_INPUT_WORDS : width
    const openings = this.openingsOf(report.inputs, inputWords)
    const size =
      Buffer.byteLength(head) + Math.min(CHUNK_BYTES + ROWS_PER_STEP * rowBytes, count * rowBytes) + CLOSING.length
    if (this.buffer.length < size) this.buffer = Buffer.allocUnsafeSlow(size + (size >> 3))
    const { buffer } = this
    const { outputs } = report
    const marked = report.marks && report
    const view = new DataView(buffer.buffer)
    let at = buffer.write(head)
    for (let row = 0; row < count; row += ROWS_PER_STEP) {
      if (at >= CHUNK_BYTES) {
        yield buffer.subarray(0, at)
        at = 0
      }
      const end = Math.min(row + ROWS_PER_STEP, count)
      at = openings
        ? openings.putRows(view, at, outputs.words, outputs.width, marked, row, end)
        : putRows(view, at, report, inputWords, row, end)
    }
    // The last row has no comma.
    if (count > 0) at--
    yield buffer.subarray(0, at + buffer.write(CLOSING, at))
  }

  /** Unless they were anticipated, only from the second report in turn that has these inputs. */
  private openingsOf(inputs: Table, inputWords: number): Openings | undefined {
    if (this.openings?.inputs !== inputs || this.openings.inputWords !== inputWords) {
      const isWorthIt = this.latest?.deref() === inputs && Openings.bytesFor(inputs) <= MOST_OPENING_BYTES
      this.openings = isWorthIt ? new Openings(inputs, inputWords) : undefined
      this.latest = new WeakRef(inputs)
    }
    this.openings?.make(inputs.count)
    return this.openings
  }
}

/** One report's JSON. Each chunk is the caller's to keep. */
export function* reportChunks(report: Report): Iterable<Uint8Array> {
  for (const chunk of new ReportEncoder().chunks(report)) yield Buffer.from(chunk)
}
