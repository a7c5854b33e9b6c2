import { TYPE_WORDS } from '../model/columns.js'
import { isExact, type Results } from '../model/results.js'
import { isSameTable } from '../model/table.js'
import { CAUSE_NAMES, classifierOf } from './causes.js'
import type { ViewColumn } from './view-columns.js'

export interface Tally {
  words: number
  differing: number
  /** The commonest first, and `other` last. */
  causes: { cause: string; words: number }[]
}

/** Where tables of one shape differ, and why. Approximate and unstable words never do. */
export class Differences {
  /** A cause for each word, or 0. */
  private readonly causes: Uint8Array
  private readonly wordsByCause = new Float64Array(CAUSE_NAMES.length)
  private readonly valuesByColumn: Float64Array
  private readonly width: number

  constructor(
    private readonly columns: ViewColumn[],
    readonly rowCount: number,
  ) {
    this.width = columns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0)
    this.causes = new Uint8Array(rowCount * this.width)
    this.valuesByColumn = new Float64Array(columns.length)
  }

  /** A word that already differs in an earlier pair keeps its cause. */
  add(a: Results, b: Results): this {
    if (!isSameTable(a.outputs, b.outputs)) this.columns.forEach((_, column) => this.addColumn(column, a, b))
    return this
  }

  private addColumn(column: number, a: Results, b: Results): void {
    const { causes, width, rowCount } = this
    const { word, type } = this.columns[column]
    const [wordsA, wordsB, last, classify] = [
      a.outputs.words,
      b.outputs.words,
      TYPE_WORDS[type] - 1,
      classifierOf(type),
    ]
    for (let row = 0, first = word; row < rowCount; row++, first += width) {
      for (let i = 0; i <= last; i++) {
        if (wordsA[first + i] === wordsB[first + i] || causes[first + i] !== 0) continue
        if (!isExact(a, first + i) || !isExact(b, first + i)) continue
        if (causes[first] === 0 && causes[first + last] === 0) this.valuesByColumn[column]++
        causes[first + i] = classify(wordsA, wordsB, first)
        this.wordsByCause[causes[first + i]]++
      }
    }
  }

  inRow(row: number): boolean {
    for (let at = row * this.width; at < (row + 1) * this.width; at++) if (this.causes[at] !== 0) return true
    return false
  }

  /** The causes of these rows' words. */
  causesIn(rows: Uint32Array): Uint8Array {
    const { width } = this
    return Uint8Array.from(
      { length: rows.length * width },
      (_, at) => this.causes[rows[Math.floor(at / width)] * width + (at % width)],
    )
  }

  /** A 64-bit value counts once. */
  get values(): number {
    return this.valuesByColumn.reduce((sum, values) => sum + values, 0)
  }

  tally(): Tally {
    const causes = CAUSE_NAMES.map((cause, i) => ({ cause, words: this.wordsByCause[i] })).filter(
      ({ words }) => words > 0,
    )
    causes.sort((a, b) => Number(a.cause === 'other') - Number(b.cause === 'other') || b.words - a.words)
    return { words: this.causes.length, differing: causes.reduce((sum, { words }) => sum + words, 0), causes }
  }
}
