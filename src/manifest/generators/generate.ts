import type { Column } from '../../model/columns.js'
import { combinations, type RowGenerator, type Rows } from '../../model/rows.js'
import { listedValues, type ValueSet } from '../../model/value-sets.js'
import { UNTYPED_INPUTS } from '../../model/values.js'
import { checkColumnNames } from '../columns.js'
import type { GeneratorFields, ProbeFields } from '../schema/manifest.js'
import type { ValueSetFields } from '../schema/values.js'
import { soleKey } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'
import { parseValueSet } from './value-sets.js'

export function planGeneratedRows(fields: NonNullable<ProbeFields['generate']>, columns: Column[], place: Place): Rows {
  const generators = place.each([fields].flat(), (block, blockPlace) =>
    planBlock(typeof block === 'string' ? { product: block } : block, columns, blockPlace),
  )
  const count = generators.reduce((sum, generator) => sum + generator.count, 0)
  return { kind: 'generated', count, columns, generators }
}

function planBlock(fields: GeneratorFields, columns: Column[], place: Place): RowGenerator {
  soleKey(['product', 'random'], (key) => fields[key], place)
  const { product, random = 0, seed, pick } = fields
  if (product === undefined)
    return {
      kind: 'random',
      count: random,
      seed: seed ?? 0,
      picks: setsByColumn(pick ?? {}, columns, place.at('pick')),
    }
  if (seed !== undefined || pick) place.at(pick ? 'pick' : 'seed').refuse('"seed" and "pick" go with "random" only')
  const byName = typeof product === 'string' ? Object.fromEntries(columns.map(({ name }) => [name, product])) : product
  const sets = setsByColumn(byName, columns, place.at('product'))
  const missing = columns.find((_, index) => !sets[index])
  if (missing && columns !== UNTYPED_INPUTS) place.at('product').refuse(`the column "${missing.name}" has no values`)
  const filled = sets.map((set) => set ?? listedValues([0n]))
  return { kind: 'product', count: combinations(filled), sets: filled }
}

function setsByColumn(byName: Record<string, ValueSetFields>, columns: Column[], place: Place): (ValueSet | null)[] {
  checkColumnNames(byName, columns, place)
  const sets = columns.map(({ name, type }) => {
    const column = place.at(name)
    return Object.hasOwn(byName, name) ? column.attempt(() => parseValueSet(byName[name], type, column)) : undefined
  })
  return sets.map((set) => set?.() ?? null)
}
