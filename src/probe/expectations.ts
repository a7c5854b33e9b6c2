import { counted } from '../common/counts.js'
import type { Case } from './case.js'
import { type Column, TYPE_WORDS } from './columns.js'
import { type CheckedColumn, checkRows } from './expectation-check.js'
import { type ExpectedRows, inlineExpectedRows, parseExpectedFile } from './expected-rows.js'
import { checkColumnNames } from './generate.js'
import { LIMITS } from './limits.js'
import type { ManifestFiles } from './manifest-files.js'
import { quote, suggest } from './mistakes.js'
import type { ExpectationFields, ProbeFields } from './schema.js'
import { soleKey } from './section.js'
import { runsOn } from './selection.js'
import { needed, type Site } from './site.js'
import { type Axis, parseAxisValue, type Point } from './sweep.js'
import { layoutOf, parseRawBits, RAW_BITS } from './values.js'

/** One entry of a probe's `expect`. */
export interface Expectation {
  targets?: string[]
  when: Axis[]
  columns: CheckedColumn[]
  rows: ExpectedRows
}

interface ProbeShape {
  columns: Column[]
  axes: Axis[]
  rowCount: number
  files: ManifestFiles
}

/** Whether an entry of an `expect` list is a row, as opposed to a whole expectation. */
export function isRow(entry: unknown): boolean {
  return typeof entry !== 'object' || Array.isArray(entry)
}

export async function parseExpectations(
  fields: NonNullable<ProbeFields['expect']>,
  shape: ProbeShape,
  site: Site,
): Promise<Expectation[]> {
  const entries = [fields].flat()
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, site)]
  if (entries.some(isRow)) site.at(entries.findIndex(isRow)).refuse('this row must be under some entry\'s "rows"')
  const attempts: (Expectation | undefined)[] = []
  for (const [index, entry] of (entries as ExpectationFields[]).entries()) {
    attempts.push(await site.at(index).attemptAsync(() => parseExpectation(entry, shape, site.at(index))))
  }
  return attempts.map(needed)
}

/** The index of the last expectation that applies, or -1. */
export function applyingExpectation(expectations: Expectation[], point: Point, target: string): number {
  return expectations.findLastIndex((one) => runsOn(one, target) && coversPoint(one, point))
}

export function expectationCheck(expectations: Expectation[], point: Point): Case['checkExpectations'] {
  if (!expectations.some((one) => coversPoint(one, point))) return undefined
  return (target, outputs, ignored) => {
    const index = applyingExpectation(expectations, point, target)
    if (index < 0) return { checked: 0, unmet: 0, examples: [] }
    return checkRows(expectations[index].rows, expectations[index].columns, outputs, ignored)
  }
}

export function coversPoint({ when }: Expectation, point: Point): boolean {
  return when.every(({ name, values }) => values.includes(point[name]))
}

async function parseExpectation(fields: ExpectationFields, shape: ProbeShape, site: Site): Promise<Expectation> {
  const rowsSite = site.at(soleKey(['rows', 'rows_file'], (key) => fields[key], site))
  const when = site.attempt(() => parseWhen(fields.when ?? {}, shape.axes, site.at('when')))
  const columns = site.attempt(() => checkedColumns(fields, shape.columns, site))
  const rows = needed(await rowsSite.attemptAsync(() => readRows(fields, shape, rowsSite)))
  // Pinned rows may lag behind the inputs, or `run --update` could not run to renew them. The check then fails.
  if (rows.count !== shape.rowCount && !fields.measured_on) {
    rowsSite.refuse(`this expects ${counted(rows.count, 'row')}, but the probe has ${shape.rowCount}`)
  }
  return {
    targets: fields.targets ? [fields.targets].flat() : undefined,
    when: needed(when),
    columns: needed(columns),
    rows,
  }
}

async function readRows(
  { rows, rows_file }: ExpectationFields,
  { columns, files }: ProbeShape,
  site: Site,
): Promise<ExpectedRows> {
  if (rows) return inlineExpectedRows(rows, columns, site)
  const { bytes, file } = await files.read(needed(rows_file), LIMITS.rowsFileBytes)
  return files.once(['expected', file, columns], () => parseExpectedFile(bytes, file, columns))
}

function parseWhen(when: NonNullable<ExpectationFields['when']>, axes: Axis[], site: Site): Axis[] {
  const names = axes.map(({ name }) => name)
  return Object.entries(when).map(([name, given]) => {
    const axis =
      axes[names.indexOf(name)] ??
      site.at(name).refuse(`the probe does not sweep ${quote(name)}${suggest(name, names)}`)
    const values = site.at(name).each([given].flat(), (_, valueSite) => {
      const value = parseAxisValue(name, valueSite)
      return axis.values.includes(value) ? value : valueSite.refuse(`the sweep has no case with ${name} ${value}`)
    })
    return { name, values }
  })
}

function checkedColumns({ mask, ulps }: ExpectationFields, columns: Column[], site: Site): CheckedColumn[] {
  const masks = byColumn(mask, columns, site.at('mask'))
  const distances = byColumn(ulps, columns, site.at('ulps'))
  const isFloat = columns.map(({ type }) => layoutOf(type).float !== undefined)
  const misplaced = typeof ulps === 'object' && distances.some((given, index) => given !== undefined && !isFloat[index])
  if (misplaced || (ulps !== undefined && !isFloat.includes(true))) {
    site.at('ulps').refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }')
  }
  return columns.map((column, index) => ({
    ...column,
    mask: parseMask(masks[index], column, site.at('mask', column.name)),
    ulps: isFloat[index] ? (distances[index] ?? 0) : 0,
  }))
}

function byColumn<T extends string | number>(
  given: T | Record<string, T> | undefined,
  columns: Column[],
  site: Site,
): (T | undefined)[] {
  if (typeof given !== 'object') return columns.map(() => given)
  checkColumnNames(given, columns, site)
  return columns.map(({ name }) => (Object.hasOwn(given, name) ? given[name] : undefined))
}

function parseMask(given: string | number | undefined, { type }: Column, site: Site): bigint {
  if (given === undefined) return -1n
  const text = String(given)
  if (!RAW_BITS.test(text)) site.refuse(`a mask must be raw bits with 0x, not ${quote(text)}`)
  return needed(site.attempt(() => parseRawBits(text, 32 * TYPE_WORDS[type])))
}
