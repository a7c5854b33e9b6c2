import { createHash } from 'node:crypto'
import type { Table } from './case.js'
import { inputWidth, TYPE_WORDS, type Column } from './columns.js'
import { quote, suggest } from './mistakes.js'
import type { GeneratorFields, ProbeFields } from './schema.js'
import type { ValueSetFields } from './schema-values.js'
import { soleKey } from './section.js'
import { needed, type Site } from './site.js'
import { parseValueSet, type ValueSet } from './value-sets.js'
import { bitsOf, storeBits, UNTYPED_INPUTS } from './values.js'

// Pinned results depend on these rows and on their order. Neither may ever change.

/** Rows whose number is known before they are made. */
export interface RowPlan {
  count: number
  make(): Table
}

/** Some consecutive rows. */
interface Block {
  count: number
  /** Writes a column's values: the first at `words[0]`, and the others `width` apart. */
  fill(column: number, words: Uint32Array, width: number): void
}

export function planGeneratedRows(
  fields: NonNullable<ProbeFields['generate']>,
  columns: Column[],
  site: Site,
): RowPlan {
  const blocks = site.each([fields].flat(), (block, blockSite) =>
    planBlock(typeof block === 'string' ? { product: block } : block, columns, blockSite),
  )
  const count = blocks.reduce((sum, block) => sum + block.count, 0)
  return { count, make: () => makeRows(blocks, columns, count) }
}

function makeRows(blocks: Block[], columns: Column[], count: number): Table {
  const width = inputWidth(columns)
  const words = new Uint32Array(count * width)
  let start = 0
  for (const block of blocks) {
    let word = start
    for (const [index, { type }] of columns.entries()) {
      block.fill(index, words.subarray(word), width)
      word += TYPE_WORDS[type]
    }
    start += block.count * width
  }
  return { count, width, words }
}

function planBlock(fields: GeneratorFields, columns: Column[], site: Site): Block {
  soleKey(['product', 'random'], (key) => fields[key], site)
  const { product, random = 0, seed, pick } = fields
  if (product === undefined)
    return randomBlock(random, seed ?? 0, columns, setsByColumn(pick ?? {}, columns, site.at('pick')))
  if (seed !== undefined || pick) site.at(pick ? 'pick' : 'seed').refuse('"seed" and "pick" go with "random" only')
  const byName = typeof product === 'string' ? Object.fromEntries(columns.map(({ name }) => [name, product])) : product
  const sets = setsByColumn(byName, columns, site.at('product'))
  const missing = columns.find((_, index) => !sets[index])
  if (missing && columns !== UNTYPED_INPUTS) site.at('product').refuse(`the column "${missing.name}" has no values`)
  return productBlock(
    columns,
    sets.map((set) => set ?? { count: 1, at: () => 0n }),
  )
}

/** Ends the step in hand where a mapping by column has some other name. */
export function checkColumnNames(byName: object, columns: Column[], site: Site): void {
  const names = columns.map(({ name }) => name)
  const unknown = Object.keys(byName).find((name) => !names.includes(name))
  if (unknown) site.at(unknown).refuse(`there is no column ${quote(unknown)}${suggest(unknown, names)}`)
}

function setsByColumn(byName: Record<string, ValueSetFields>, columns: Column[], site: Site): (ValueSet | null)[] {
  checkColumnNames(byName, columns, site)
  const sets = columns.map(({ name, type }) => {
    const column = site.at(name)
    return Object.hasOwn(byName, name) ? column.attempt(() => parseValueSet(byName[name], type, column)) : null
  })
  return sets.map(needed)
}

function productBlock(columns: Column[], sets: ValueSet[]): Block {
  const combinations = (some: ValueSet[]): number => some.reduce((product, set) => product * set.count, 1)
  const count = combinations(sets)
  const fill: Block['fill'] = (column, words, width) => {
    const { type } = columns[column]
    const isWide = TYPE_WORDS[type] === 2
    const run = combinations(sets.slice(column + 1))
    const period = run * sets[column].count
    for (let row = 0, at = 0; row < count; row++, at += width) {
      if (row < period && row % run === 0) storeBits(words, at, sets[column].at(row / run), type)
      else {
        const earlier = at - (row < period ? 1 : period) * width
        words[at] = words[earlier]
        if (isWide) words[at + 1] = words[earlier + 1]
      }
    }
  }
  return { count, fill }
}

/** Each column has a stream of its own, so that more rows or more columns leave the earlier ones as they were. */
function randomBlock(count: number, seed: number, columns: Column[], picks: (ValueSet | null)[]): Block {
  const fill: Block['fill'] = (column, words, width) => {
    const { type } = columns[column]
    const pick = picks[column]
    const step = pick ? 4 : 4 * TYPE_WORDS[type]
    const bytes = createHash('shake256', { outputLength: count * step })
      .update(`hw-oracle ${seed} ${column}`)
      .digest()
    const stream = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    const mask = bitsOf(type) === 16 ? 0xffff : -1
    for (let row = 0, at = 0; row < count; row++, at += width) {
      const word = stream.getUint32(row * step, true)
      if (pick) storeBits(words, at, pick.at(Math.floor((word / 2 ** 32) * pick.count)), type)
      else words[at] = word & mask
      if (step === 8) words[at + 1] = stream.getUint32(row * step + 4, true)
    }
  }
  return { count, fill }
}
