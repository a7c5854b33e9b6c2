import { TYPE_WORDS } from '../model/columns.js'
import { isExact, type Results } from '../model/results.js'
import { isSameTable, type Table } from '../model/table.js'
import { CAUSE_NAMES, CauseFinder, type Lean } from './causes.js'
import { UNKNOWN, WANTED } from './conditions/search.js'
import { exponentOf, FLOAT_LAYOUTS, floatValue } from './decode.js'
import type { SheetColumns } from './sheets.js'
import type { ViewColumn } from './view-columns.js'

export interface Tally {
  words: number
  differing: number
  /** The commonest first, and `other` last. */
  causes: { cause: string; words: number }[]
}

/** How far an output may be off and still count as the same, as `expect` has it. */
export interface Tolerance {
  mask: bigint
  ulps: number
  /** Any two NaNs count as the same, as `same_as` can ask. */
  nansAlike?: boolean
}

/** By a column's first word: the cause for each of its finder's guesses. */
export type Verdicts = Map<number, Uint8Array>

/** In place of a cause, for a word that is marked on either side. */
const UNCOMPARED = 255

/** Where two sides' outputs differ, and why. Marked words never do. It takes rows a block at a time, and is then settled. */
export class Differences {
  rowCount = 0
  /** Words that differ, but within their tolerance. */
  tolerated = 0
  /** By column, if its values that are one step apart all lie one way. */
  readonly leans = new Map<ViewColumn, Lean>()
  /** By output word, then by row: a cause, or 0. Absent while all are 0. */
  private readonly causes: (Uint8Array | undefined)[] = []
  private readonly finders = new Map<ViewColumn, CauseFinder>()
  readonly verdicts: Verdicts = new Map()
  readonly width: number
  private counted?: { tally: Tally; values: number }

  /** `capacity` is the most rows that will be added. Memory that they do not reach is never touched. */
  constructor(
    readonly columns: SheetColumns,
    private readonly capacity: number,
    private readonly tolerances: Tolerance[] = [],
  ) {
    this.width = columns.outputColumns.reduce((sum, { type }) => sum + TYPE_WORDS[type], 0)
  }

  /** Takes the next rows, and tells whether any differs. Words that differ in `known`, over the same rows, are passed over. */
  add(inputs: Table, a: Results, b: Results, known?: Differences): boolean {
    const isPlain = !a.marks && !b.marks && isSameTable(a.outputs, b.outputs)
    const found = isPlain
      ? []
      : this.columns.outputColumns.map((_, column) => this.addColumn(column, inputs, a, b, known))
    this.rowCount += inputs.count
    return found.includes(true)
  }

  private addColumn(index: number, inputs: Table, a: Results, b: Results, known?: Differences): boolean {
    const { width, rowCount } = this
    const column = this.columns.outputColumns[index]
    const last = TYPE_WORDS[column.type] - 1
    const [wordsA, wordsB, isMarked] = [a.outputs.words, b.outputs.words, Boolean(a.marks ?? b.marks)]
    const tolerance = this.tolerances.at(index)
    const masks = [0n, 32n].map((shift) => Number(BigInt.asIntN(32, (tolerance?.mask ?? -1n) >> shift)))
    const isNear = tolerance?.ulps || tolerance?.nansAlike ? nearness(column, tolerance, masks) : undefined
    const passed = known?.causes[column.word]
    const isPlain = last === 0 && !isMarked
    let finder: CauseFinder | undefined
    for (let row = 0, first = column.word; row < inputs.count; row++, first += width) {
      if (isPlain) {
        row = nextUnlike(wordsA, wordsB, row, inputs.count, width, column.word, passed)
        first = row * width + column.word
        if (row === inputs.count) break
      }
      for (let i = 0, guess = 0; i <= last; i++) {
        const flipped = wordsA[first + i] ^ wordsB[first + i]
        if (isMarked && !(isExact(a, first + i) && isExact(b, first + i))) {
          this.causesOf(column.word + i)[rowCount + row] = UNCOMPARED
        } else if (flipped === 0) {
          continue
        } else if ((flipped & masks[i]) === 0 || isNear?.(wordsA, wordsB, first)) {
          this.tolerated++
        } else {
          guess ||= (finder ??= this.finderOf(column)).guess(wordsA, wordsB, first, inputs.words, row * inputs.width)
          this.causesOf(column.word + i)[rowCount + row] = guess
        }
      }
    }
    return finder !== undefined
  }

  private causesOf(word: number): Uint8Array {
    return (this.causes[word] ??= new Uint8Array(this.capacity))
  }

  private finderOf(column: ViewColumn): CauseFinder {
    const finder = this.finders.get(column) ?? new CauseFinder(column.type, this.columns.inputColumns)
    this.finders.set(column, finder)
    return finder
  }

  /** Turns guesses into causes. Where these rows are only some of those of `whole`, its verdicts count. */
  settle(whole?: Verdicts): this {
    for (const [column, finder] of this.finders) {
      const { causes, lean } = finder.settle()
      const verdicts = whole?.get(column.word) ?? causes
      verdicts[UNCOMPARED] = UNCOMPARED
      this.verdicts.set(column.word, verdicts)
      if (lean) this.leans.set(column, lean)
      for (const guesses of this.arraysOf(column))
        for (let row = 0; row < this.rowCount; row++) guesses[row] = verdicts[guesses[row]]
    }
    return this
  }

  /** Adds what differs in another settled pair over the same rows. A word that already differs keeps its cause. */
  include(other: Differences): this {
    for (const [column, finder] of other.finders) this.finders.set(column, finder)
    other.causes.forEach((theirs, word) => {
      if (!theirs) return
      const own = this.causesOf(word)
      for (let row = 0; row < other.rowCount; row++) if (theirs[row] !== 0 && !isCause(own[row])) own[row] = theirs[row]
    })
    return this
  }

  get differingColumns(): ViewColumn[] {
    return this.columns.outputColumns.filter((column) => this.finders.has(column))
  }

  private arraysOf({ word, type }: ViewColumn): Uint8Array[] {
    return this.causes.slice(word, word + TYPE_WORDS[type]).filter((causes) => causes !== undefined)
  }

  /** For a search: the rows from `first` on that differ in these columns, if need be for just one cause. */
  labels(columns = this.differingColumns, cause?: string, first = 0): Uint8Array {
    const labels = new Uint8Array(this.rowCount - first)
    const only = cause === undefined ? 0 : CAUSE_NAMES.indexOf(cause)
    for (const causes of columns.flatMap((column) => this.arraysOf(column))) {
      for (let row = 0; row < labels.length; row++) {
        const found = causes[first + row]
        if (found === UNCOMPARED) labels[row] ||= UNKNOWN
        else if (found !== 0 && (only === 0 || found === only)) labels[row] = WANTED
      }
    }
    return labels
  }

  /** The causes of these rows' words. */
  causesIn(rows: Uint32Array): Uint8Array {
    const { width } = this
    const picked = new Uint8Array(rows.length * width)
    this.causes.forEach((causes, word) => {
      if (causes) for (let i = 0; i < rows.length; i++) picked[i * width + word] = causes[rows[i]] % UNCOMPARED
    })
    return picked
  }

  /** Once all is added and settled. In `values`, a 64-bit value counts once. */
  count(): { tally: Tally; values: number } {
    if (this.counted) return this.counted
    const words = new Float64Array(256)
    let twice = 0
    for (const column of this.finders.keys()) {
      const [low, high] = this.arraysOf(column)
      for (const causes of high ? [low, high] : [low])
        for (let row = 0; row < this.rowCount; row++) words[causes[row]]++
      if (high) for (let row = 0; row < this.rowCount; row++) if (isCause(low[row]) && isCause(high[row])) twice++
    }
    const causes = CAUSE_NAMES.flatMap((cause, i) => (i > 0 && words[i] > 0 ? { cause, words: words[i] } : []))
    const differing = causes.reduce((sum, { words }) => sum + words, 0)
    const tally = sumTallies([{ words: this.rowCount * this.width, differing, causes }])
    return (this.counted = { tally, values: differing - twice })
  }
}

/** The first row from `row` on whose word differs, and is not known to. Most rows are only ever seen by this loop. */
function nextUnlike(
  a: Uint32Array,
  b: Uint32Array,
  row: number,
  end: number,
  width: number,
  word: number,
  known?: Uint8Array,
): number {
  for (let at = row * width + word; row < end; row++, at += width)
    if (a[at] !== b[at] && !(known && isCause(known[row]))) break
  return row
}

function isCause(byte: number): boolean {
  return byte !== 0 && byte !== UNCOMPARED
}

export function sumTallies(tallies: Tally[]): Tally {
  const byCause = new Map<string, number>()
  for (const { cause, words } of tallies.flatMap(({ causes }) => causes))
    byCause.set(cause, words + (byCause.get(cause) ?? 0))
  const causes = [...byCause].map(([cause, words]) => ({ cause, words }))
  causes.sort((a, b) => Number(a.cause === 'other') - Number(b.cause === 'other') || b.words - a.words)
  const sum = (key: 'words' | 'differing'): number => tallies.reduce((total, tally) => total + tally[key], 0)
  return { words: sum('words'), differing: sum('differing'), causes }
}

type Nearness = (a: Uint32Array, b: Uint32Array, at: number) => boolean

/** Whether masked floats are within so many ulps. An infinity or a NaN is near nothing but itself. */
function nearness(
  { type }: ViewColumn,
  { ulps, nansAlike }: Tolerance,
  [lowMask, highMask]: number[],
): Nearness | undefined {
  const layout = FLOAT_LAYOUTS[type]
  if (!layout) return undefined
  const { sign, step } = layout
  const isFinite = (top: number): boolean => exponentOf(layout, top) < layout.ulps.length - 1
  const areNear = (topA: number, lowA: number, topB: number, lowB: number): boolean => {
    if (nansAlike && [floatValue(layout, topA, lowA), floatValue(layout, topB, lowB)].every(Number.isNaN)) return true
    if (ulps === 0 || !isFinite(topA) || !isFinite(topB)) return topA === topB && lowA === lowB
    const side = topA >= sign === topB >= sign ? -1 : 1
    return Math.abs(((topA % sign) + side * (topB % sign)) * step + (lowA + side * lowB)) <= ulps
  }
  return (wordsA, wordsB, at) => {
    const [a, b] = [(wordsA[at] & lowMask) >>> 0, (wordsB[at] & lowMask) >>> 0]
    if (type === 'f64') return areNear((wordsA[at + 1] & highMask) >>> 0, a, (wordsB[at + 1] & highMask) >>> 0, b)
    if (type === 'f32') return areNear(a, 0, b, 0)
    const high = type.endsWith('x2') ? areNear(a >>> 16, 0, b >>> 16, 0) : a >>> 16 === b >>> 16
    return high && areNear(a & 0xffff, 0, b & 0xffff, 0)
  }
}
