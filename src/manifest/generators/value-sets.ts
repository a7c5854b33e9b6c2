import { Mistake, quote } from '../../common/mistakes.js'
import { formatCount } from '../../common/wording.js'
import { exactRatio, type FloatFormat, parseFloatBits, type Ratio } from '../../model/floats.js'
import { joinedValues, listedValues, type ValueSet } from '../../model/value-sets.js'
import { bitsOf, cellText, layoutOf, parseValue, plainSpelling, RAW_BITS, type ValueType } from '../../model/values.js'
import { PastedWords } from '../rows/cells.js'
import type { RangeFields, ValueSetFields } from '../schema/values.js'
import type { Place } from '../yaml/place.js'

const LARGEST_SET = 2 ** 32

export function parseValueSet(fields: ValueSetFields, type: ValueType, place: Place): ValueSet {
  const pasted = new PastedWords<Place>([type])
  const sets: ValueSet[] = []
  // Single values that follow one another share a set, since a table may have millions.
  let listed: bigint[] = []
  const endList = (): void => {
    if (listed.length > 0) sets.push(listedValues(listed))
    listed = []
  }
  const parts = Array.isArray(fields) ? fields : [fields]
  place.each(parts, (part, at) => {
    if (part === 'special' || part === 'all' || (typeof part === 'object' && !Array.isArray(part))) {
      endList()
      return void sets.push(parseMany(part, type))
    }
    const text = cellText(part, type)
    listed.push(parseValue(text, type))
    pasted.look([text], at)
  })
  endList()
  const warning = pasted.warning(parts.length)
  warning?.where.warn({ message: warning.message })
  return sets.length === 1 ? sets[0] : joinedValues(sets)
}

function parseMany(part: RangeFields | 'special' | 'all', type: ValueType): ValueSet {
  if (part === 'special') return listedValues(specialValues(type))
  if (part !== 'all') return parseRange(part, type)
  return { kind: 'range', ...progression([0n, BigInt.asUintN(bitsOf(type), -1n), 1n]), bits: bitsOf(type) }
}

function specialValues(type: ValueType): bigint[] {
  if (type === 'bit') return [0n, 1n]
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

export function parseRange(range: RangeFields, type: ValueType, most = LARGEST_SET): ValueSet {
  const [from, to] = [range.from, range.to].map((end) => plainSpelling(String(end), type))
  const ends = [from, to].map((text) => parseValue(text, type))
  const step = range.step === undefined ? undefined : plainSpelling(String(range.step), type)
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
  return { kind: 'range', ...progression([first, last, stride], most), bits: bitsOf(type) }
}

function floatRange([from, to, step]: [string, string, string?], format: FloatFormat): ValueSet {
  if (step === undefined) throw new Mistake('a range of floats needs a step: give one, or write its ends as raw bits')
  const ratios = [from, to, step].map(signedRatio)
  const common = ratios.reduce((product, [, denominator]) => product * denominator, 1n)
  const steps = progression(ratios.map(([numerator, denominator]) => numerator * (common / denominator)))
  return { kind: 'float-range', ...steps, denominator: common, format }
}

function signedRatio(text: string): Ratio {
  const ratio = exactRatio(text.toLowerCase().replace(/^[+-]/, ''))
  if (!ratio) throw new Mistake(`${quote(text)} must be a plain number in a range of floats`)
  return text.startsWith('-') ? [-ratio[0], ratio[1]] : ratio
}

function progression(
  [first, last, step]: bigint[],
  most = LARGEST_SET,
): { count: number; first: bigint; step: bigint } {
  if (step <= 0n) throw new Mistake('"step" must be above zero')
  if (last < first) throw new Mistake('"to" must not be below "from"')
  const count = (last - first) / step + 1n
  if (count > most) throw new Mistake(`this makes more than ${formatCount(most)} values`)
  return { count: Number(count), first, step }
}
