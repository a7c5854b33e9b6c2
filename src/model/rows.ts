import { createHash } from 'node:crypto'
import { type Column, type ColumnType, inputWidth, TYPE_WORDS } from './columns.js'
import { type InputRange, rowsAt, rowsIn, sampleIndexes } from './exhaustive.js'
import type { Table } from './table.js'
import { valueAt, type ValueSet } from './value-sets.js'
import { bitsOf, storeBits } from './values.js'

// Pinned results depend on these rows and on their order. Neither may ever change.

/** Some consecutive generated rows. Each has an entry for each column. */
export type RowGenerator = { count: number } & (
  | { kind: 'product'; sets: ValueSet[] }
  /** A column with no set to pick from gets random bits. */
  | { kind: 'random'; seed: number; picks: (ValueSet | null)[] }
)

/** A case's inputs. Generated ones are made on demand, since all of a manifest's may not fit in memory together. */
export type Rows = { count: number } & (
  | { kind: 'table'; table: Table }
  | { kind: 'generated'; columns: Column[]; generators: RowGenerator[] }
  /** Every row is tried on the device. `count` and the table are those of the sample that is kept. */
  | { kind: 'exhaustive'; columns: Column[]; ranges: InputRange[] }
)

export function tableRows(table: Table): Rows {
  return { kind: 'table', count: table.count, table }
}

export function exhaustiveRows(columns: Column[], ranges: InputRange[]): Rows {
  return { kind: 'exhaustive', count: sampleIndexes(rowsIn(ranges)).length, columns, ranges }
}

export function combinations(sets: ValueSet[]): number {
  return sets.reduce((product, set) => product * set.count, 1)
}

/** A sweep's cases share their rows, and come one after another. */
let latest: { rows: Rows; table: WeakRef<Table> } | undefined

/** At least four words wide. */
export function tableOf(rows: Rows): Table {
  if (rows.kind === 'table') return rows.table
  if (rows.kind === 'exhaustive') return rowsAt(rows.columns, rows.ranges, sampleIndexes(rowsIn(rows.ranges)))
  const table = (latest?.rows === rows && latest.table.deref()) || generate(rows.generators, rows.columns, rows.count)
  latest = { rows, table: new WeakRef(table) }
  return table
}

/** A column's values: the first is at `words[0]`, and the others are `width` apart. */
interface Stripe {
  column: number
  type: ColumnType
  words: Uint32Array
  width: number
}

function generate(generators: RowGenerator[], columns: Column[], count: number): Table {
  const width = inputWidth(columns)
  const words = new Uint32Array(count * width)
  let start = 0
  for (const generator of generators) {
    let word = start
    for (const [column, { type }] of columns.entries()) {
      const stripe = { column, type, words: words.subarray(word), width }
      if (generator.kind === 'product') fillProduct(stripe, generator.count, generator.sets)
      else fillRandom(stripe, generator.count, generator.seed, generator.picks[column])
      word += TYPE_WORDS[type]
    }
    start += generator.count * width
  }
  return { count, width, words }
}

function fillProduct({ column, type, words, width }: Stripe, count: number, sets: ValueSet[]): void {
  const isWide = TYPE_WORDS[type] === 2
  const run = combinations(sets.slice(column + 1))
  const period = run * sets[column].count
  for (let row = 0, at = 0; row < count; row++, at += width) {
    if (row < period && row % run === 0) storeBits(words, at, valueAt(sets[column], row / run), type)
    else {
      const earlier = at - (row < period ? 1 : period) * width
      words[at] = words[earlier]
      if (isWide) words[at + 1] = words[earlier + 1]
    }
  }
}

/** Each column has a stream of its own, so that more rows or more columns leave the earlier ones as they were. */
function fillRandom({ column, type, words, width }: Stripe, count: number, seed: number, pick: ValueSet | null): void {
  const step = pick ? 4 : 4 * TYPE_WORDS[type]
  const bytes = createHash('shake256', { outputLength: count * step })
    .update(`hw-oracle ${seed} ${column}`)
    .digest()
  const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const mask = bitsOf(type) < 32 ? 2 ** bitsOf(type) - 1 : -1
  for (let row = 0, at = 0; row < count; row++, at += width) {
    const word = stream.getUint32(row * step, true)
    if (pick) storeBits(words, at, valueAt(pick, Math.floor((word / 2 ** 32) * pick.count)), type)
    else words[at] = word & mask
    if (step === 8) words[at + 1] = stream.getUint32(row * step + 4, true)
  }
}
