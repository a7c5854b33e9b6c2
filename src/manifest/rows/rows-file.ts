import { refuseUtf16 } from '../../common/decode-text.js'
import { OracleError } from '../../common/errors.js'
import { Problems } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import { type Column, inputWidth } from '../../model/columns.js'
import { LIMITS } from '../../model/limits.js'
import type { Table } from '../../model/table.js'
import { storeValue, UNTYPED_INPUTS } from '../../model/values.js'
import { checkCellCount, isHeading, splitCells } from './cells.js'
import { PlainRowReader } from './plain-reader.js'

const [LF, CR, HASH, ZERO, NINE] = Buffer.from('\n\r#09')
const MOST_HEADINGS = 8
const LONGEST_LINE = 64 * 1024

/** Reads a row a line, of four words or else of the given columns' values. */
export function parseRowsFile(bytes: Uint8Array, file: string, columns: Column[] = UNTYPED_INPUTS): Table {
  const width = inputWidth(columns)
  const lines = new RowLines(bytes, file)
  const words = new Uint32Array(lines.mostRows * width)
  const plain = new PlainRowReader(lines.bytes, columns, words)
  const count = lines.read(columns, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) =>
      columns.reduce((at, { type }, index) => storeValue(words, at, cells[index], type), row * width),
  })
  return { count, width, words: words.subarray(0, count * width) }
}

interface RowSink {
  /** Takes a row straight from its bytes where it can, and says whether it did. */
  plain?(row: number, start: number, end: number): boolean
  cells(row: number, cells: string[]): unknown
}

/** The lines of a file of rows. */
export class RowLines {
  readonly bytes: Buffer
  readonly mostRows: number
  private readonly lineEnd: number

  constructor(
    bytes: Uint8Array,
    private readonly file: string,
  ) {
    refuseUtf16(bytes, file)
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    this.lineEnd = this.bytes.includes(LF) ? LF : CR
    this.mostRows = this.countFilledLines()
  }

  /** Hands each row to the sink, and returns their number. */
  read(columns: Column[], sink: RowSink): number {
    const { bytes, file } = this
    const problems = new Problems()
    const headings: number[] = []
    let row = 0
    for (let start = 0, line = 1, end; start < bytes.length; start = end + 1, line++) {
      end = this.endOfLine(start)
      if (sink.plain?.(row, start, end)) row++
      else if (end > start) {
        try {
          const cells = splitCells(this.text(start, end, line))
          if (cells.length === 0) continue
          if (row === 0 && headings.length < MOST_HEADINGS && isHeading(cells, columns)) headings.push(line)
          else takeCells(sink, row++, cells, columns)
        } catch (error) {
          problems.record(error, () => ({ file, line }))
        }
      }
    }
    if (row === 0 && headings.length > 0) problems.add({ file, line: headings[0] }, 'this file has text but no rows')
    problems.throwIfAny()
    if (row > LIMITS.rowsPerCase) throw this.tooManyRows()
    return row
  }

  private text(start: number, end: number, line: number): string {
    if (end - start <= LONGEST_LINE) return this.bytes.toString('utf8', start, end)
    throw new OracleError({ file: this.file, line, message: 'this line is too long for a row: write one row a line' })
  }

  private endOfLine(start: number): number {
    const end = this.bytes.indexOf(this.lineEnd, start)
    return end < 0 ? this.bytes.length : end
  }

  private countFilledLines(): number {
    const { bytes } = this
    let filled = 0
    let surelyRows = 0
    for (let start = 0; start < bytes.length; start = this.endOfLine(start) + 1) {
      const first = bytes[start]
      if (first >= ZERO && first <= NINE) surelyRows++
      else if (first === LF || first === HASH || (first === CR && bytes[start + 1] === LF)) continue
      if (surelyRows > LIMITS.rowsPerCase || ++filled > LIMITS.rowsPerCase + MOST_HEADINGS) throw this.tooManyRows()
    }
    return filled
  }

  private tooManyRows(): OracleError {
    const message = `this file is over the limit of ${formatCount(LIMITS.rowsPerCase)} rows`
    return new OracleError({ file: this.file, message })
  }
}

function takeCells(sink: RowSink, row: number, cells: string[], columns: Column[]): void {
  checkCellCount(cells, columns)
  sink.cells(row, cells)
}
