import { createHash } from 'node:crypto'
import { sampleIndexes } from '../model/exhaustive.js'
import { pickResults, type Results } from '../model/results.js'
import { bytesOf, type Table } from '../model/table.js'
import { WANTED } from './conditions/search.js'
import type { Differences } from './differences.js'
import { pickFrame, ROWS, type Sheet, type SheetColumns, type SheetFrame } from './sheets.js'

/** The rows of a sheet that views may show, copied out so that the reports can be let go. */
export interface Excerpt extends SheetColumns {
  space: string
  /** Each row's place in its report, or among all inputs if it is of a sample, from 0. */
  rows: ArrayLike<number>
  names?: string[]
  inputs: Table
  /** One for plain results; else one for each thing compared. */
  sides: Results[]
  /** With several sides, the cause of each output word, or 0. */
  causes?: Uint8Array
  /** How many rows, or with several sides how many differing values, there are in all. */
  total: number
  /** Present where more were asked for than an excerpt holds. It reads the reports again, and gives all in pieces. */
  whole?: () => AsyncIterable<Excerpt>
}

const MAX_ROWS = 65_536
const MAX_WORDS = 1 << 23
const ROWS_WHEN_FULL = 20

/** Makes a comparison's excerpts, and bounds the memory that they take together. */
export class Excerpter {
  private wordsLeft = MAX_WORDS

  /** No view will show more than `wantedRows` of a table. */
  constructor(readonly wantedRows?: number) {}

  /** The most rows that the next excerpt may have. */
  room(frame: SheetFrame, wordsPerRow: number): number {
    const fitting = Math.max(Math.floor(this.wordsLeft / (frame.inputs.width + wordsPerRow)), ROWS_WHEN_FULL)
    return Math.min(this.wantedRows ?? MAX_ROWS, MAX_ROWS, fitting)
  }

  charge(excerpt: Excerpt): Excerpt {
    const { inputs, sides } = excerpt
    this.wordsLeft -= inputs.count * (inputs.width + sides.length * sides[0].outputs.width)
    return excerpt
  }

  /** The sheet's own results, for the rows that pass. */
  /** Of all rows, or of those that pass. */
  results(sheet: Sheet, passes?: (row: number) => boolean): Excerpt {
    const { count } = sheet.inputs
    const room = this.room(sheet, sheet.outputs.width)
    const found = passes ? rowsWhere(count, passes) : rowsWhere(count, () => true, room)
    const rows = found.slice(0, room)
    return this.charge(excerptOf(sheet, rows, [pickResults(sheet, rows)], passes ? found.length : count))
  }

  differences(frame: SheetFrame, sides: Results[], found: Differences): Excerpt {
    const rows = differingRows(found, this.room(frame, sides.length * sides[0].outputs.width))
    const picked = sides.map((side) => pickResults(side, rows))
    return this.charge({ ...excerptOf(frame, rows, picked, found.count().values), causes: found.causesIn(rows) })
  }
}

/** `sides` hold just these rows. */
export function excerptOf(frame: SheetFrame, rows: Uint32Array, sides: Results[], total: number): Excerpt {
  const { space, inputColumns, outputColumns, inputs, names, places } = pickFrame(frame, rows)
  const sample = space === ROWS && frame.exhaustive?.exhausted && sampleIndexes(frame.exhaustive.exhausted.rows)
  const numbers = sample ? Array.from(places, (row) => sample.at(row) ?? row) : places
  return { space, inputColumns, outputColumns, inputs, names, rows: numbers, sides, total }
}

/** The first that differ, counted from the row `first`. */
export function differingRows(found: Differences, limit?: number, first = 0): Uint32Array {
  const labels = found.labels(undefined, undefined, first)
  return rowsWhere(labels.length, (row) => labels[row] === WANTED, limit)
}

/** The first `limit` rows that pass. */
export function rowsWhere(count: number, passes: (row: number) => boolean, limit = count): Uint32Array {
  const rows = new Uint32Array(Math.min(count, limit))
  let found = 0
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row
  return rows.subarray(0, found)
}

/** Equal for equal tables and labels, so that views can fold what they would show twice. */
export function fingerprintOf(labels: unknown, tables: Table[]): string {
  const hash = createHash('sha1').update(JSON.stringify(labels))
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table))
  return hash.digest('hex')
}

/** One word that differs, in an excerpt with two sides. */
export interface DifferingWord {
  excerpt: Excerpt
  line: number
  /** Its index in the excerpt's outputs and causes. */
  at: number
  register: string
}

const WORDS_AT_ONCE = 4096

/** The first `limit` differing words, row by row, a few thousand at a time. */
export async function* differingWords(first: Excerpt | undefined, limit: number): AsyncGenerator<DifferingWord[]> {
  if (!first || limit === 0) return
  let words: DifferingWord[] = []
  for await (const excerpt of first.whole?.() ?? [first]) {
    const { causes = [], outputColumns, sides } = excerpt
    const registers = outputColumns.flatMap((column) => column.registers)
    const { width } = sides[0].outputs
    for (let at = 0; at < causes.length && limit > 0; at++) {
      if (causes[at] === 0) continue
      limit--
      if (words.push({ excerpt, line: Math.floor(at / width), at, register: registers[at % width] }) < WORDS_AT_ONCE)
        continue
      yield words
      words = []
    }
    if (limit === 0) break
  }
  if (words.length > 0) yield words
}
