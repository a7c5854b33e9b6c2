import { Mistake, quote } from '../common/mistakes.js'

export interface FloatFormat {
  exponentBits: number
  fractionBits: number
}

export const FLOAT_FORMATS = {
  f16: { exponentBits: 5, fractionBits: 10 },
  bf16: { exponentBits: 8, fractionBits: 7 },
  f32: { exponentBits: 8, fractionBits: 23 },
  f64: { exponentBits: 11, fractionBits: 52 },
} as const

const DECIMAL = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/

/** Far outside every format, yet cheap to compute with. */
const WIDEST_EXPONENT = 10_000

export function signBit({ exponentBits, fractionBits }: FloatFormat): bigint {
  return 1n << BigInt(exponentBits + fractionBits)
}

export function infinity(format: FloatFormat): bigint {
  return signBit(format) - (1n << BigInt(format.fractionBits))
}

const quietNan = (format: FloatFormat): bigint => infinity(format) | (1n << BigInt(format.fractionBits - 1))

const NAMED = new Map<string, (format: FloatFormat) => bigint>([
  ['inf', infinity],
  ['infinity', infinity],
  ['.inf', infinity],
  ['nan', quietNan],
  ['qnan', quietNan],
  ['.nan', quietNan],
  ['snan', (format) => infinity(format) | 1n],
  ['max', (format) => infinity(format) - 1n],
  ['min_normal', ({ fractionBits }) => 1n << BigInt(fractionBits)],
  ['max_denormal', ({ fractionBits }) => (1n << BigInt(fractionBits)) - 1n],
  ['min_denormal', () => 1n],
])

export function isFloatName(text: string): boolean {
  return NAMED.has(text.toLowerCase().replace(/^[+-]/, ''))
}

/** The bits of a named, decimal or C-style hexadecimal float, rounded once to nearest even. Undefined for other text. */
export function parseFloatBits(text: string, format: FloatFormat): bigint | undefined {
  const sign = text.startsWith('-') ? signBit(format) : 0n
  const magnitude = text.toLowerCase().replace(/^[+-]/, '')
  const named = NAMED.get(magnitude)
  if (named) return sign | named(format)
  const ratio = exactRatio(magnitude)
  if (!ratio) return undefined
  if (ratio[0] === 0n) return sign
  const bits = roundRatio(ratio, format)
  if (bits >= infinity(format)) throw new Mistake(`${quote(text)} would round to infinity: write inf or max`)
  if (bits === 0n) throw new Mistake(`${quote(text)} would round to zero: write 0 or min_denormal`)
  return sign | bits
}

export type Ratio = [numerator: bigint, denominator: bigint]

/** The value of unsigned, lower-case text. */
export function exactRatio(text: string): Ratio | undefined {
  const decimal = DECIMAL.exec(text)
  const match = decimal ?? HEXADECIMAL.exec(text)
  if (!match) return undefined
  const [, whole, fraction = '', exponent = '0'] = match
  const digits = BigInt(`${decimal ? '' : '0x'}${whole}${fraction}`)
  if (digits === 0n) return [0n, 1n]
  const power = Number(exponent) - fraction.length * (decimal ? 1 : 4)
  const scale = (decimal ? 10n : 2n) ** BigInt(Math.min(Math.abs(power), WIDEST_EXPONENT))
  return power < 0 ? [digits, scale] : [digits * scale, 1n]
}

/** The bits of a positive value, rounded to nearest even. */
export function roundRatio(ratio: Ratio, { exponentBits, fractionBits }: FloatFormat): bigint {
  const lowestExponent = 2 - 2 ** (exponentBits - 1)
  const exponent = Math.max(floorLog2(ratio), lowestExponent)
  const [numerator, denominator] = timesPowerOfTwo(ratio, fractionBits - exponent)
  const significand = numerator / denominator
  const twiceRest = 2n * (numerator % denominator)
  const up = twiceRest > denominator || (twiceRest === denominator && significand % 2n === 1n)
  // The significand's leading bit, and any carry out of it, adds to the exponent field.
  return (BigInt(exponent - lowestExponent) << BigInt(fractionBits)) + significand + (up ? 1n : 0n)
}

function floorLog2(ratio: Ratio): number {
  const estimate = ratio[0].toString(2).length - ratio[1].toString(2).length
  const [numerator, denominator] = timesPowerOfTwo(ratio, -estimate)
  return numerator >= denominator ? estimate : estimate - 1
}

function timesPowerOfTwo([numerator, denominator]: Ratio, power: number): Ratio {
  return power < 0 ? [numerator, denominator << BigInt(-power)] : [numerator << BigInt(power), denominator]
}
