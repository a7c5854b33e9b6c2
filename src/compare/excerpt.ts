import { createHash } from 'node:crypto'
import { pickResults, type Results } from '../model/results.js'
import { bytesOf, pickTable, type Table } from '../model/table.js'
import type { Report } from '../report/report.js'
import { CAUSE_NAMES } from './causes.js'
import type { Differences } from './differences.js'
import { inputColumnsOf, outputColumnsOf, type ViewColumn } from './view-columns.js'

/** The rows that views may show, copied out so that the reports can be let go. */
export interface Excerpt {
  inputColumns: ViewColumn[]
  outputColumns: ViewColumn[]
  /** Each row's place in its report, from 0. */
  rows: Uint32Array
  inputs: Table
  /** One for plain results; else one for each thing compared. */
  sides: Results[]
  /** With several sides, the cause of each output word, or 0. */
  causes?: Uint8Array
  /** How many rows, or with several sides how many differing values, there are in all. */
  total: number
}

const MAX_ROWS = 65_536
const MAX_WORDS = 1 << 23
const ROWS_WHEN_FULL = 16

/** Makes a comparison's excerpts, and bounds the memory that they take together. */
export class Excerpter {
  private wordsLeft = MAX_WORDS

  /** With `rowsEach`, every excerpt may have just that many rows. */
  constructor(private readonly rowsEach?: number) {}

  /** The report's own results, for the rows that pass. */
  results(report: Report, passes: (row: number) => boolean = () => true, registers = report.outputRegisters): Excerpt {
    const all = rowsWhere(report.inputs.count, passes)
    const rows = all.slice(0, this.allow(all.length, report.inputs.width + registers.length))
    const words = registers.map((register) => report.outputRegisters.indexOf(register))
    return { ...frame(report, rows, registers), sides: [pickResults(report, rows, words)], total: all.length }
  }

  /** `places` gives the report's row for each row of the sides, where they hold only some. */
  differences(
    report: Report,
    sides: Results[],
    found: Differences,
    places?: Uint32Array,
    registers = report.outputRegisters,
  ): Excerpt {
    const limit = this.allow(found.values, report.inputs.width + registers.length * sides.length)
    const rows = rowsWhere(found.rowCount, (row) => found.inRow(row), limit)
    return {
      ...frame(report, places ? rows.map((row) => places[row]) : rows, registers),
      sides: sides.map((side) => pickResults(side, rows)),
      causes: found.causesIn(rows),
      total: found.values,
    }
  }

  private allow(wanted: number, wordsPerRow: number): number {
    const most = this.rowsEach ?? Math.min(MAX_ROWS, Math.max(Math.floor(this.wordsLeft / wordsPerRow), ROWS_WHEN_FULL))
    const rows = Math.min(wanted, most)
    this.wordsLeft -= rows * wordsPerRow
    return rows
  }
}

function frame(report: Report, rows: Uint32Array, registers: string[]): Omit<Excerpt, 'sides' | 'total'> {
  const inputs = pickTable(report.inputs, rows)
  return { inputColumns: inputColumnsOf(report), outputColumns: outputColumnsOf(report, registers), rows, inputs }
}

/** Equal for equal tables and labels, so that views can fold what they would show twice. */
export function fingerprintOf(labels: unknown, tables: Table[]): string {
  const hash = createHash('sha1').update(JSON.stringify(labels))
  for (const table of tables) hash.update(`${table.count}x${table.width}`).update(bytesOf(table))
  return hash.digest('hex')
}

/** The first `limit` rows that pass. */
export function rowsWhere(count: number, passes: (row: number) => boolean, limit = count): Uint32Array {
  const rows = new Uint32Array(Math.min(count, limit))
  let found = 0
  for (let row = 0; row < count && found < limit; row++) if (passes(row)) rows[found++] = row
  return rows.subarray(0, found)
}

export interface WordDifference {
  /** In the later report, from 1. */
  row: number
  input: number[]
  register: string
  before: number
  after: number
  cause: string
}

/** The first differing words of a two-sided excerpt, row by row. */
export function wordDifferences(excerpt: Excerpt | undefined, limit: number): WordDifference[] {
  if (!excerpt?.causes) return []
  const { causes, rows, inputs, sides, outputColumns } = excerpt
  const registers = outputColumns.flatMap((column) => column.registers)
  const found: WordDifference[] = []
  for (let at = 0; at < causes.length && found.length < limit; at++) {
    if (causes[at] === 0) continue
    const line = Math.floor(at / registers.length)
    found.push({
      row: rows[line] + 1,
      input: [...inputs.words.subarray(line * inputs.width, (line + 1) * inputs.width)],
      register: registers[at % registers.length],
      before: sides[0].outputs.words[at],
      after: sides[1].outputs.words[at],
      cause: CAUSE_NAMES[causes[at]],
    })
  }
  return found
}
