import { quote, suggest } from '../../common/mistakes.js'
import { counted } from '../../common/wording.js'
import type { Axis } from '../../model/case.js'
import { type Column, type ColumnType, TYPE_WORDS, wordsOf } from '../../model/columns.js'
import type { CheckedColumn, Expectation, ExpectedRows } from '../../model/expectations.js'
import { LIMITS } from '../../model/limits.js'
import type { Rows } from '../../model/rows.js'
import { bitsOf, layoutOf, parseRawBits, parseValue, RAW_BITS, storeBits } from '../../model/values.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import { checkColumnNames } from '../generators/generate.js'
import { ANY_VALUE } from '../rows/cells.js'
import { PlainRowReader } from '../rows/plain-reader.js'
import { inlineCells } from '../rows/probe-rows.js'
import { RowLines } from '../rows/rows-file.js'
import type { ExpectationFields, ProbeKeys } from '../schema/manifest.js'
import { parseAxisValue, type ProbeAxis } from '../sweeps/sweep.js'
import { soleKey } from '../yaml/checked.js'
import type { Place } from '../yaml/place.js'

interface ProbeShape {
  columns: Column[]
  axes: ProbeAxis[]
  rows: Rows
  files: ManifestFiles
}

/** Whether an entry of an `expect` list is a row, as opposed to a whole expectation. */
export function isRow(entry: unknown): boolean {
  return typeof entry !== 'object' || Array.isArray(entry)
}

export async function parseExpectations(keys: ProbeKeys, shape: ProbeShape): Promise<Expectation[]> {
  const [fields, place] = [keys.get('expect'), keys.place.at('expect')]
  if (!fields) return []
  const entries = [fields].flat()
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, place)]
  if (entries.some(isRow)) place.at(entries.findIndex(isRow)).refuse('this row must be under some entry\'s "rows"')
  return place.eachAsync(entries as ExpectationFields[], (entry, at) => parseExpectation(entry, shape, at))
}

async function parseExpectation(fields: ExpectationFields, shape: ProbeShape, place: Place): Promise<Expectation> {
  const rowsPlace = place.at(soleKey(['rows', 'rows_file'], (key) => fields[key], place))
  const when = place.attempt(() => parseWhen(fields.when ?? {}, shape.axes, place.at('when')))
  const columns = place.attempt(() => checkedColumns(fields, shape.columns, place))
  const rows = await readRows(fields, shape, rowsPlace)
  // Pinned rows may lag behind the inputs, or `run --update` could not run to renew them. The check then fails.
  if (rows.count !== shape.rows.count && !fields.measured_on) {
    rowsPlace.refuse(`this expects ${counted(rows.count, 'row')}, but the probe has ${shape.rows.count}`)
  }
  return {
    targets: fields.targets ? [fields.targets].flat() : undefined,
    when: when(),
    columns: columns(),
    rows,
  }
}

async function readRows(
  { rows, rows_file: path = '' }: ExpectationFields,
  { columns, files }: ProbeShape,
  place: Place,
): Promise<ExpectedRows> {
  if (rows) return inlineExpectedRows(rows, columns, place)
  const { bytes, file } = await files.read(path, LIMITS.rowsFileBytes, place)
  return files.once(['expected', file, columns], () => parseExpectedFile(bytes, file, columns))
}

function parseWhen(when: NonNullable<ExpectationFields['when']>, axes: ProbeAxis[], place: Place): Axis[] {
  const names = axes.map(({ name }) => name)
  return Object.entries(when).map(([name, given]) => {
    const axis =
      axes[names.indexOf(name)] ??
      place.at(name).refuse(`the probe does not sweep ${quote(name)}${suggest(name, names)}`)
    const values = place.at(name).each([given].flat(), (_, valuePlace) => {
      const value = parseAxisValue(axis, valuePlace)
      return axis.values.includes(value) ? value : valuePlace.refuse(`the sweep has no case with ${name} ${value}`)
    })
    return { name, values }
  })
}

function checkedColumns({ mask, ulps }: ExpectationFields, columns: Column[], place: Place): CheckedColumn[] {
  const masks = byColumn(mask, columns, place.at('mask'))
  const distances = byColumn(ulps, columns, place.at('ulps'))
  const isFloat = columns.map(({ type }) => layoutOf(type).float !== undefined)
  const misplaced = typeof ulps === 'object' && distances.some((given, index) => given !== undefined && !isFloat[index])
  if (misplaced || (ulps !== undefined && !isFloat.includes(true))) {
    place.at('ulps').refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }')
  }
  return columns.map((column, index) => ({
    ...column,
    mask: parseMask(masks[index], column, place.at('mask', column.name)),
    ulps: isFloat[index] ? (distances[index] ?? 0) : 0,
  }))
}

function byColumn<T extends string | number>(
  given: T | Record<string, T> | undefined,
  columns: Column[],
  place: Place,
): (T | undefined)[] {
  if (typeof given !== 'object') return columns.map(() => given)
  checkColumnNames(given, columns, place)
  return columns.map(({ name }) => (Object.hasOwn(given, name) ? given[name] : undefined))
}

function parseMask(given: string | number | undefined, { type }: Column, place: Place): bigint {
  if (given === undefined) return -1n
  const text = String(given)
  if (!RAW_BITS.test(text)) place.refuse(`a mask must be raw bits with 0x, not ${quote(text)}`)
  return place.attempt(() => parseRawBits(text, 32 * TYPE_WORDS[type]))()
}

export function inlineExpectedRows(rows: unknown[], columns: Column[], place: Place): ExpectedRows {
  const expected = allocate(rows.length, columns)
  place.each(rows, (row, _, index) => storeRow(expected, index, inlineCells(row, columns), columns))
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
