import { Mistake } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import { type Column, type ColumnType, wordsOf } from '../../model/columns.js'
import { type InputRange, MOST_EXHAUSTIVE_ROWS, rowsIn } from '../../model/exhaustive.js'
import { type FloatFormat, infinity, signBit } from '../../model/floats.js'
import { exhaustiveRows, type Rows } from '../../model/rows.js'
import { bitsOf, layoutOf, parseValue, plainSpelling, RAW_BITS, UNTYPED_INPUTS } from '../../model/values.js'
import { checkColumnNames } from '../columns.js'
import type { ProbeFields, ProbeKeys } from '../schema/manifest.js'
import type { RangeFields } from '../schema/values.js'
import { parseRange } from './value-sets.js'

const MOST_WORDS = 16

/** Rows that are made on the GPU have no workgroup of their own, and so none of its memory. */
const MEMORY_KEYS = ['capture', 'extra', 'extra_file', 'buffers', 'images', 'samplers']

export function planExhaustiveRows(
  keys: ProbeKeys,
  written: NonNullable<ProbeFields['exhaust']>,
  columns: Column[],
): Rows {
  const place = keys.place.at('exhaust')
  const memory = MEMORY_KEYS.find((key) => keys.place.has(key))
  if (memory) keys.place.at(memory).refuse(`"${memory}" cannot go with "exhaust", whose rows must not depend on memory`)
  if (wordsOf(columns) > MOST_WORDS) place.refuse(`"exhaust" takes at most ${MOST_WORDS} words of input`)
  if (written === 'all' && columns === UNTYPED_INPUTS)
    place.refuse('"exhaust: all" needs the columns to try, as in inputs: { x: f32 }')
  const byName = written === 'all' ? Object.fromEntries(columns.map(({ name }) => [name, written])) : written
  checkColumnNames(byName, columns, place)
  const attempts = columns.map(({ name, type }) =>
    place.at(name).attempt(() => {
      if (Object.hasOwn(byName, name)) return inputRange(byName[name], type)
      return columns === UNTYPED_INPUTS ? inputRange('0', type) : place.refuse(`the column "${name}" has no values`)
    }),
  )
  const ranges = attempts.map((range) => range())
  if (rowsIn(ranges) > MOST_EXHAUSTIVE_ROWS) {
    const [count, limit] = [rowsIn(ranges), MOST_EXHAUSTIVE_ROWS].map(formatCount)
    place.refuse(`this makes ${count} rows, over the limit of ${limit}: give some columns a range or a constant`)
  }
  return exhaustiveRows(columns, ranges)
}

function inputRange(written: RangeFields | string | number, type: ColumnType): InputRange {
  if (written === 'all') return { first: 0n, step: 1n, count: 2 ** bitsOf(type) }
  if (written === 'special')
    throw new Mistake('"exhaust" takes all, a range or one value: for special values, use "generate"')
  if (typeof written !== 'object') return { first: parseValue(String(written), type), step: 1n, count: 1 }
  const { float, elements } = layoutOf(type)
  const ends = [written.from, written.to].map((end) => plainSpelling(String(end), type))
  if (float && elements === 1 && written.step === undefined && !ends.some((end) => RAW_BITS.test(end)))
    return floatsBetween(
      ends.map((end) => parseValue(end, type)),
      float,
    )
  const set = parseRange(written, type, MOST_EXHAUSTIVE_ROWS)
  if (set.kind !== 'range')
    throw new Mistake('"exhaust" steps through bits: leave out "step", or write the ends as raw bits')
  return { first: BigInt.asUintN(set.bits, set.first), step: set.step, count: set.count }
}

/** In the order of their bits, which for negative floats is away from zero. */
function floatsBetween([from, to]: bigint[], format: FloatFormat): InputRange {
  const sign = signBit(format)
  if ([from, to].some((bits) => (bits & ~sign) > infinity(format)))
    throw new Mistake('NaNs have no order: write the ends of this range as raw bits')
  if ((from ^ to) & sign)
    throw new Mistake(
      'both ends must have the same sign, as in { from: -1, to: -0 }: for both signs, use two probes or all',
    )
  const [first, last] = from & sign ? [to, from] : [from, to]
  if (last < first) throw new Mistake('"to" must not be below "from"')
  return { first, step: 1n, count: Number(last - first + 1n) }
}
