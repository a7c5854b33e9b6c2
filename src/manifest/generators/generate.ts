import { quote, suggest } from '../../common/mistakes.js'
import type { Column } from '../../model/columns.js'
import { combinations, type RowGenerator, type Rows } from '../../model/rows.js'
import { listedValues, type ValueSet } from '../../model/value-sets.js'
import { UNTYPED_INPUTS } from '../../model/values.js'
import type { GeneratorFields, ProbeFields } from '../schema/manifest.js'
import type { ValueSetFields } from '../schema/values.js'
import { soleKey } from '../yaml/section.js'
import { needed, type Site } from '../yaml/site.js'
import { parseValueSet } from './value-sets.js'

export function planGeneratedRows(fields: NonNullable<ProbeFields['generate']>, columns: Column[], site: Site): Rows {
  const generators = site.each([fields].flat(), (block, blockSite) =>
    planBlock(typeof block === 'string' ? { product: block } : block, columns, blockSite),
  )
  const count = generators.reduce((sum, generator) => sum + generator.count, 0)
  return { kind: 'generated', count, columns, generators }
}

function planBlock(fields: GeneratorFields, columns: Column[], site: Site): RowGenerator {
  soleKey(['product', 'random'], (key) => fields[key], site)
  const { product, random = 0, seed, pick } = fields
  if (product === undefined)
    return { kind: 'random', count: random, seed: seed ?? 0, picks: setsByColumn(pick ?? {}, columns, site.at('pick')) }
  if (seed !== undefined || pick) site.at(pick ? 'pick' : 'seed').refuse('"seed" and "pick" go with "random" only')
  const byName = typeof product === 'string' ? Object.fromEntries(columns.map(({ name }) => [name, product])) : product
  const sets = setsByColumn(byName, columns, site.at('product'))
  const missing = columns.find((_, index) => !sets[index])
  if (missing && columns !== UNTYPED_INPUTS) site.at('product').refuse(`the column "${missing.name}" has no values`)
  const filled = sets.map((set) => set ?? listedValues([0n]))
  return { kind: 'product', count: combinations(filled), sets: filled }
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
