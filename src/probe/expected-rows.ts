import { TYPE_WORDS, wordsOf, type Column, type ColumnType } from './columns.js'
import { inlineCells } from './probe-rows.js'
import { ANY_VALUE } from './row-cells.js'
import { RowLines } from './rows-file.js'
import { PlainRowReader } from './rows-plain.js'
import type { Site } from './site.js'
import { bitsOf, parseRawBits, parseValue, RAW_BITS, storeBits } from './values.js'

/** Pinned output words, one row after another. */
export interface ExpectedRows {
  count: number
  words: Uint32Array
  /** For each word, the bits that are not checked. */
  unchecked: Uint32Array
}

export function inlineExpectedRows(rows: unknown[], columns: Column[], site: Site): ExpectedRows {
  const expected = allocate(rows.length, columns)
  site.each(rows, (row, _, index) => storeRow(expected, index, inlineCells(row, columns), columns))
  return expected
}

export function parseExpectedFile(bytes: Uint8Array, file: string, columns: Column[]): ExpectedRows {
  const lines = new RowLines(bytes, file)
  const expected = allocate(lines.mostRows, columns)
  const width = wordsOf(columns)
  // As f32, a 16-bit column takes the raw bits of its whole word, and leaves numbers to `storeRow`.
  const wholeWords = columns.map((column): Column => (bitsOf(column.type) === 16 ? { ...column, type: 'f32' } : column))
  const plain = new PlainRowReader(lines.bytes, wholeWords, expected.words)
  const count = lines.read(columns, {
    plain: (row, start, end) => plain.read(start, end, row * width),
    cells: (row, cells) => storeRow(expected, row, cells, columns),
  })
  return { ...expected, count }
}

function allocate(count: number, columns: Column[]): ExpectedRows {
  const length = count * wordsOf(columns)
  return { count, words: new Uint32Array(length), unchecked: new Uint32Array(length) }
}

function storeRow({ words, unchecked }: ExpectedRows, row: number, cells: string[], columns: Column[]): number {
  return columns.reduce(
    (at, { type }, index) => {
      const [bits, uncheckedBits] = parseExpected(cells[index], type)
      storeBits(unchecked, at, uncheckedBits, type)
      return storeBits(words, at, bits, type)
    },
    row * wordsOf(columns),
  )
}

/** Raw bits pin a column's whole words. A 16-bit number pins the low half only. */
function parseExpected(text: string, type: ColumnType): [bits: bigint, unchecked: bigint] {
  const wholeBits = 32 * TYPE_WORDS[type]
  if (text === ANY_VALUE) return [0n, BigInt.asUintN(wholeBits, -1n)]
  if (RAW_BITS.test(text)) return [parseRawBits(text, wholeBits), 0n]
  return [parseValue(text, type), bitsOf(type) === 16 ? 0xffff0000n : 0n]
}
