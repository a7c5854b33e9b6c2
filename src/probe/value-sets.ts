import { formatCount } from '../common/counts.js'
import type { ColumnType } from './columns.js'
import { exactRatio, type FloatFormat, parseFloatBits, type Ratio, roundRatio, signBit } from './floats.js'
import { Mistake, quote } from './mistakes.js'
import type { RangeFields, ValueSetFields } from './schema-values.js'
import type { Site } from './site.js'
import { lastAtMost } from './sorted.js'
import { bitsOf, cellText, layoutOf, parseValue, RAW_BITS } from './values.js'

// Pinned results depend on every value here and on their order. None may ever change.

/** Values of one type, as bits. They are made one at a time, since a range may be too large to hold. */
export interface ValueSet {
  count: number
  at(index: number): bigint
}

const LARGEST_SET = 2 ** 32

export function parseValueSet(fields: ValueSetFields, type: ColumnType, site: Site): ValueSet {
  if (!Array.isArray(fields)) return parsePart(fields, type)
  return joined(site.each(fields, (part) => parsePart(part, type)))
}

function parsePart(part: RangeFields | string | number | unknown[], type: ColumnType): ValueSet {
  if (part === 'special') return listed(specialValues(type))
  if (part === 'all') return counted(1n << BigInt(bitsOf(type)), BigInt)
  if (typeof part === 'object' && !Array.isArray(part)) return parseRange(part, type)
  return listed([parseValue(cellText(part, type), type)])
}

function listed(values: bigint[]): ValueSet {
  return { count: values.length, at: (index) => values[index] }
}

function counted(count: bigint, at: (index: number) => bigint): ValueSet {
  if (count > LARGEST_SET) throw new Mistake(`this makes more than ${formatCount(LARGEST_SET)} values`)
  return { count: Number(count), at }
}

function joined(sets: ValueSet[]): ValueSet {
  let count = 0
  const starts = sets.map((set) => (count += set.count) - set.count)
  const at = (index: number): bigint => {
    const part = lastAtMost(starts, index)
    return sets[part].at(index - starts[part])
  }
  return { count, at }
}

function specialValues(type: ColumnType): bigint[] {
  const { float, elementBits, elements } = layoutOf(type)
  const values = float ? specialFloats(float) : specialIntegers(BigInt(elementBits))
  return elements === 1 ? values : values.flatMap((low) => values.map((high) => low | (high << 16n)))
}

/** The three NaNs differ in their payloads, so that a result shows which of them came through. */
function specialFloats(format: FloatFormat): bigint[] {
  const names = '0 -0 min_denormal -max_denormal min_normal 1 -1 max -max inf -inf qnan -qnan snan'.split(' ')
  return names.map((name) => (parseFloatBits(name, format) ?? 0n) | (name === '-qnan' ? 2n : 0n))
}

function specialIntegers(bits: bigint): bigint[] {
  const [half, top, ones] = [1n << (bits / 2n), 1n << (bits - 1n), (1n << bits) - 1n]
  return [
    0n,
    1n,
    2n,
    bits - 1n,
    bits,
    half - 1n,
    half,
    ones / 3n,
    top - 1n,
    top,
    top + 1n,
    (ones / 3n) * 2n,
    ones - 1n,
    ones,
  ]
}

function parseRange(range: RangeFields, type: ColumnType): ValueSet {
  const [from, to] = [String(range.from), String(range.to)]
  const ends = [from, to].map((text) => parseValue(text, type))
  const step = range.step === undefined ? undefined : String(range.step)
  const { float, elements, signed, elementBits } = layoutOf(type)
  const raw = [from, to].filter((text) => RAW_BITS.test(text)).length
  if (raw < 2 && (elements === 2 || (float && raw === 1))) {
    throw new Mistake(
      `write both ends of this range as raw bits with 0x${elements === 1 ? ', or both as numbers' : ''}`,
    )
  }
  if (raw < 2 && float) return floatRange([from, to, step], float)
  const [first, last] = raw < 2 && signed ? ends.map((bits) => BigInt.asIntN(elementBits, bits)) : ends
  const stride = parseValue(step ?? '1', 'u64')
  return progression([first, last, stride], (value) => BigInt.asUintN(bitsOf(type), value))
}

/** Steps exactly, and rounds each value once. */
function floatRange([from, to, step]: [string, string, string?], format: FloatFormat): ValueSet {
  if (step === undefined) throw new Mistake('a range of floats needs a step: give one, or write its ends as raw bits')
  const ratios = [from, to, step].map(signedRatio)
  const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n)
  return progression(
    ratios.map(([numerator, denominator]) => numerator * (common / denominator)),
    (value) => {
      if (value === 0n) return 0n
      return value < 0n ? signBit(format) | roundRatio([-value, common], format) : roundRatio([value, common], format)
    },
  )
}

function signedRatio(text: string): Ratio {
  const ratio = exactRatio(text.toLowerCase().replace(/^[+-]/, ''))
  if (!ratio) throw new Mistake(`${quote(text)} must be a plain number in a range of floats`)
  return text.startsWith('-') ? [-ratio[0], ratio[1]] : ratio
}

function progression([first, last, step]: bigint[], bitsOfValue: (value: bigint) => bigint): ValueSet {
  if (step <= 0n) throw new Mistake('"step" must be above zero')
  if (last < first) throw new Mistake('"to" must not be below "from"')
  return counted((last - first) / step + 1n, (index) => bitsOfValue(first + BigInt(index) * step))
}
