import { Mistake, quote, suggest } from '../../common/mistakes.js'
import { counted } from '../../common/wording.js'
import { type Axis, type AxisValue, pointText, type SweepPoint } from '../../model/case.js'
import { type Column, type ColumnType, TYPE_WORDS, wordsOf } from '../../model/columns.js'
import { blockRowsFor, rowsIn } from '../../model/exhaustive.js'
import {
  type CheckedColumn,
  coversPoint,
  type Expectation,
  type ExpectedCapture,
  type ExpectedRows,
} from '../../model/expectations.js'
import { LIMITS } from '../../model/limits.js'
import type { Rows } from '../../model/rows.js'
import { bitsOf, layoutOf, parseRawBits, parseValue, plainSpelling, RAW_BITS, storeBits } from '../../model/values.js'
import { byColumn, parseMasks } from '../columns.js'
import type { ManifestFiles } from '../files/manifest-files.js'
import { ANY_VALUE } from '../rows/cells.js'
import { PlainRowReader } from '../rows/plain-reader.js'
import { eachInlineRow, type WrittenRows } from '../rows/probe-rows.js'
import { type CaseRows, RowsFile, type RowsRead } from '../rows/rows-file.js'
import { expectation, type ExpectationFields, type ProbeKeys } from '../schema/manifest.js'
import { parseAxisValue, type ProbeAxis } from '../sweeps/sweep.js'
import { parseAt, soleKey } from '../yaml/checked.js'
import type { Attempted, Place } from '../yaml/place.js'
import { inlineCaptures, parseCapturedFile, parseWordLines } from './captured.js'

interface ProbeShape {
  columns: Column[]
  axes: ProbeAxis[]
  rows: Rows
  rowNames?: string[]
  capture?: string[]
  files: ManifestFiles
}

/** One entry of `expect`. Its rows may be a case's own, out of a file that holds a whole sweep. */
export interface ProbeExpectation extends Omit<Expectation, 'rows'> {
  rowsOf?: (settings: SweepPoint) => ExpectedRows
}

/** Those that cover a case. `settings` has its modes and its wave size, swept or not. */
export function expectationsAt(entries: ProbeExpectation[], point: SweepPoint, settings: SweepPoint): Expectation[] {
  return entries
    .filter((entry) => coversPoint(entry, point))
    .map(({ rowsOf, ...entry }) => ({ ...entry, rows: rowsOf?.({ ...settings, ...point }) }))
}

/** Whether an entry of an `expect` list is a row, as opposed to a whole expectation. */
export function isRow(entry: unknown): boolean {
  return typeof entry !== 'object' || Array.isArray(entry)
}

/** Whether `expect` is a mapping of rows by their names, as opposed to one expectation. */
export function isNamedRows(expect: unknown): expect is Record<string, unknown> & { rows?: never } {
  return !isRow(expect) && !Object.keys(expect as object).some((key) => Object.hasOwn(expectation.shape, key))
}

export async function parseExpectations(keys: ProbeKeys, shape: ProbeShape): Promise<ProbeExpectation[]> {
  const [fields, place] = [keys.get('expect'), keys.place.at('expect')]
  if (!fields) return []
  if (isNamedRows(fields)) {
    const entry = shape.rowNames ? { rows: fields } : parseAt(place, expectation, '"expect"')
    return [await parseExpectation(entry, shape, place)]
  }
  const entries = [fields].flat()
  if (entries.every(isRow)) return [await parseExpectation({ rows: entries }, shape, place)]
  if (entries.some(isRow)) place.at(entries.findIndex(isRow)).refuse('this row must be under some entry\'s "rows"')
  return place.eachAsync(entries as ExpectationFields[], (entry, at) => parseExpectation(entry, shape, at))
}

async function parseExpectation(fields: ExpectationFields, shape: ProbeShape, place: Place): Promise<ProbeExpectation> {
  const [hasRows, hasCaptured, hasDigests] = (['rows', 'captured', 'digests'] as const).map((key) => {
    const keys = [key, `${key}_file`] as const
    return keys.some((one) => fields[one]) && soleKey([...keys], (one) => fields[one], place)
  })
  if (!hasRows && !hasCaptured && !hasDigests) {
    const key = shape.rows.kind === 'exhaustive' ? 'digests' : shape.capture ? 'captured' : 'rows'
    place.refuse(`"${key}" or "${key}_file" is missing`)
  }
  const read = <T>(key: string | false, step: (at: Place) => Promise<T>): Promise<Attempted<T | undefined>> =>
    place.at(key || 'rows').attemptAsync(async () => (key ? step(place.at(key)) : undefined))
  const when = place.attempt(() => parseWhen(fields.when ?? {}, shape.axes, place.at('when')))
  const columns = place.attempt(() => checkedColumns(fields, shape.columns, place))
  const rows = await read(hasRows, (at) => readRows(fields, shape, at))
  const captured = await read(hasCaptured, (at) => readCaptured(fields, shape, at))
  const digests = await read(hasDigests, (at) => readDigests(fields, shape, at))
  return {
    targets: fields.targets ? [fields.targets].flat() : undefined,
    when: when(),
    measuredOn: fields.measured_on,
    columns: columns(),
    rowsOf: rows(),
    rowNames: shape.rowNames,
    captured: captured(),
    digests: digests(),
  }
}

// What was pinned may lag behind the inputs, or `run --update` could not run to renew it. The check then fails.

async function readRows(
  fields: ExpectationFields,
  shape: ProbeShape,
  place: Place,
): Promise<ProbeExpectation['rowsOf']> {
  const { rows: written, rows_file: path = '', measured_on: measuredOn } = fields
  const { columns, files } = shape
  const checked = (rows: ExpectedRows): ExpectedRows => {
    if (rows.count === shape.rows.count || measuredOn) return rows
    const own = shape.rows.kind === 'exhaustive' ? 'keeps a sample of' : 'has'
    return place.refuse(`this expects ${counted(rows.count, 'row')}, but the probe ${own} ${shape.rows.count}`)
  }
  const always = (rows: ExpectedRows) => (): ExpectedRows => rows
  if (columns.length === 0) place.refuse('the probe has no outputs to expect: pin its memory under "captured"')
  if (Array.isArray(written)) {
    const rows = allocate(written.length, columns)
    eachInlineRow(written, columns, place, (cells, row) => storeRow(rows, row, cells, columns))
    return always(checked(rows))
  }
  if (written) return always(namedExpectedRows(written, shape, measuredOn !== undefined, place))
  const { bytes, file } = await files.read(path, LIMITS.rowsFileBytes, place)
  const { count, words, unchecked, cases, warnings } = files.once(['expected', file, columns], () =>
    parseExpectedFile(bytes, file, columns),
  )
  place.warn(...warnings)
  if (cases.length === 0) return always(checked({ count, words, unchecked }))
  const find = caseFinder(cases, file, place)
  return (settings) => {
    const own = find(settings)
    const [start, end] = [own.first, own.first + own.count].map((row) => row * wordsOf(columns))
    return checked({ count: own.count, words: words.subarray(start, end), unchecked: unchecked.subarray(start, end) })
  }
}

/** Finds a case's own rows in an exported sweep, whose axes and values are spelt as identifiers are. */
function caseFinder(cases: CaseRows[], file: string, place: Place): (settings: SweepPoint) => CaseRows {
  const folded = (axis: string): string =>
    axis
      .replace(/^sweep_/, '')
      .replace(/[^a-z\d]/gi, '')
      .toLowerCase()
  const keyOf = (values: AxisValue[]): string =>
    values.map((value) => String(value).replace(/^-(?![\d.]+$)|[^\w.-]/g, '_')).join(' ')
  const axes = Object.keys(cases[0].point)
  const byKey = new Map(cases.map((one) => [keyOf(Object.values(one.point)), one]))
  if (byKey.size < cases.length) place.refuse(`the rows of each case must stand together in ${file}`)
  return (settings) => {
    const own = new Map(Object.entries(settings).map(([axis, value]) => [folded(axis), value]))
    const values = axes.map(
      (axis) =>
        own.get(folded(axis)) ??
        place.refuse(`${file} has rows for each ${quote(axis)}, which this probe does not have`),
    )
    const point = pointText(axes.map((axis, index) => [axis, values[index]]))
    return byKey.get(keyOf(values)) ?? place.refuse(`${file} has no rows for ${point}: narrow this entry with "when"`)
  }
}

/** A row that is left out is not checked, unless a GPU's results were pinned before it was added. */
function namedExpectedRows(written: WrittenRows, shape: ProbeShape, isPinned: boolean, place: Place): ExpectedRows {
  const { columns, rowNames = [] } = shape
  if (!shape.rowNames && !isPinned) place.refuse("the probe's rows have no names: give these as a list")
  const left = new Map(rowNames.map((name, row) => [name, row]))
  const rows = allocate(rowNames.length, columns)
  rows.unchecked.fill(0xffffffff)
  eachInlineRow(written, columns, place, (cells, _, name = '') => {
    const row = left.get(name)
    if (row !== undefined) storeRow(rows, row, cells, columns)
    else if (!isPinned) throw new Mistake(`there is no row ${quote(name)}${suggest(name, rowNames)}`)
    left.delete(name)
  })
  return isPinned ? { ...rows, unpinned: [...left.values()] } : rows
}

async function readCaptured(
  { captured, captured_file: path = '' }: ExpectationFields,
  { capture = [], files }: ProbeShape,
  place: Place,
): Promise<ExpectedCapture[]> {
  if (captured) return inlineCaptures(captured, capture, place)
  const { bytes, file } = await files.read(path, LIMITS.pinnedFileBytes, place)
  return files.once(['captured', file, capture], () => parseCapturedFile(bytes, file, capture))
}

async function readDigests(fields: ExpectationFields, { rows, files }: ProbeShape, place: Place): Promise<Digests> {
  if (rows.kind !== 'exhaustive') return place.refuse('only a probe with "exhaust" has digests')
  if (fields.mask !== undefined || fields.ulps !== undefined)
    place.refuse('a digest covers every bit, so "mask" and "ulps" cannot go with it')
  let digests = fields.digests && place.each(fields.digests, (text) => parseDigest(String(text)))
  if (!digests) {
    const { bytes, file } = await files.read(fields.digests_file ?? '', LIMITS.pinnedFileBytes, place)
    digests = files.once(['digests', file], () => parseWordLines(bytes, file, (words) => parseDigest(words.join(' '))))
  }
  const blocks = Math.ceil(rowsIn(rows.ranges) / blockRowsFor(rowsIn(rows.ranges)))
  if (digests.length === blocks || fields.measured_on) return digests
  return place.refuse(
    `this expects ${counted(digests.length, 'digest')}, but the probe has ${counted(blocks, 'block')}`,
  )
}

type Digests = NonNullable<Expectation['digests']>

function parseDigest(text: string): string | null {
  if (text === ANY_VALUE) return null
  if (/^(?:0x)?[\da-f]{16}$/i.test(text)) return text.slice(-16).toLowerCase()
  throw new Mistake(`${quote(text)} is not a digest: write its 16 hexadecimal digits, or any`)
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
  const masks = parseMasks(mask, columns, place.at('mask'))
  const distances = byColumn(ulps, columns, place.at('ulps'))
  const isFloat = columns.map(({ type }) => layoutOf(type).float !== undefined)
  const misplaced = typeof ulps === 'object' && distances.some((given, index) => given !== undefined && !isFloat[index])
  if (misplaced || (ulps !== undefined && !isFloat.includes(true))) {
    place.at('ulps').refuse('"ulps" needs an output column with a float type, as in outputs: { result: f32 }')
  }
  return columns.map((column, index) => ({
    ...column,
    mask: masks[index],
    ulps: isFloat[index] ? (distances[index] ?? 0) : 0,
  }))
}

function parseExpectedFile(bytes: Uint8Array, file: string, columns: Column[]): ExpectedRows & RowsRead {
  const rows = new RowsFile(bytes, file, { columns, prefix: 'out' })
  const expected = allocate(rows.mostRows, columns)
  // As f32, a 16-bit column takes the raw bits of its whole word, and leaves numbers to `storeRow`.
  const wholeWords = columns.map((column): Column => (bitsOf(column.type) === 16 ? { ...column, type: 'f32' } : column))
  const read = rows.read({
    plain: new PlainRowReader(rows.bytes, wholeWords, expected.words, wordsOf(columns)),
    store: (row, cells) => storeRow(expected, row, cells, columns),
  })
  return { ...expected, ...read }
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
function parseExpected(written: string, type: ColumnType): [bits: bigint, unchecked: bigint] {
  const text = plainSpelling(written, type)
  const wholeBits = 32 * TYPE_WORDS[type]
  if (text === ANY_VALUE) return [0n, BigInt.asUintN(wholeBits, -1n)]
  if (RAW_BITS.test(text) && type !== 'bit') return [parseRawBits(text, wholeBits), 0n]
  return [parseValue(text, type), bitsOf(type) === 16 ? 0xffff0000n : 0n]
}
