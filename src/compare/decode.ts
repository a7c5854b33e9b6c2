import { type ColumnType, TYPE_WORDS } from '../model/columns.js'
import { FLOAT_FORMATS, type FloatFormat } from '../model/floats.js'
import { hexWord } from '../model/table.js'

/** Where a float's fields lie in its top word. An f64's low word holds only more fraction. */
export interface FloatLayout {
  sign: number
  infinity: number
  smallestNormal: number
  /** What one step of the top word is worth, in units in the last place. */
  step: number
  /** The size of that unit, by the exponent's field. */
  ulps: Float64Array
}

function layout({ exponentBits, fractionBits }: FloatFormat): FloatLayout {
  const lowBits = fractionBits > 32 ? 32 : 0
  const smallestNormal = 2 ** (fractionBits - lowBits)
  const sign = smallestNormal * 2 ** exponentBits
  const ulps = new Float64Array(2 ** exponentBits).fill(2 ** (2 - 2 ** (exponentBits - 1)) / 2 ** fractionBits)
  for (let exponent = 2; exponent < ulps.length; exponent++) ulps[exponent] = 2 * ulps[exponent - 1]
  return { sign, infinity: sign - smallestNormal, smallestNormal, step: 2 ** lowBits, ulps }
}

const [f16, bf16, f32, f64] = (['f16', 'bf16', 'f32', 'f64'] as const).map((name) => layout(FLOAT_FORMATS[name]))

/** Of a packed type, the layout of each half. */
export const FLOAT_LAYOUTS: Partial<Record<ColumnType, FloatLayout>> = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 }

export const FLOAT_CLASS = { zero: 0, denormal: 1, normal: 2, infinity: 3, quietNan: 4, signallingNan: 5 } as const
/** Added to the class of a float whose sign bit is set. */
export const NEGATIVE = 8

export function floatClass({ sign, infinity, smallestNormal }: FloatLayout, top: number, low: number): number {
  const magnitude = top & (sign - 1)
  const negative = top >= sign ? NEGATIVE : 0
  if (magnitude < smallestNormal) return negative + (magnitude + low === 0 ? FLOAT_CLASS.zero : FLOAT_CLASS.denormal)
  if (magnitude < infinity) return negative + FLOAT_CLASS.normal
  if (magnitude === infinity && low === 0) return negative + FLOAT_CLASS.infinity
  return negative + (magnitude & (smallestNormal >> 1) ? FLOAT_CLASS.quietNan : FLOAT_CLASS.signallingNan)
}

export function floatValue(layout: FloatLayout, top: number, low: number): number {
  const { sign, infinity, smallestNormal, step, ulps } = layout
  const magnitude = top & (sign - 1)
  const significand = (magnitude & (smallestNormal - 1)) | (magnitude < smallestNormal ? 0 : smallestNormal)
  const finite = (significand * step + low) * ulps[exponentOf(layout, top)]
  const size = magnitude < infinity ? finite : magnitude === infinity && low === 0 ? Infinity : NaN
  return top >= sign ? -size : size
}

export function exponentOf({ sign, smallestNormal }: FloatLayout, top: number): number {
  return (top & (sign - 1)) >> (31 - Math.clz32(smallestNormal))
}

export interface Decoded {
  hex: string
  /** As a manifest would spell it; empty for raw bits. */
  value: string
}

/** The value at `words[at]`. A 16-bit value shows its whole word when the high half is not zero. */
export function decode(type: ColumnType, words: Uint32Array, at: number): Decoded {
  const word = words[at]
  const low = type === 'bit' ? word.toString(16) : hexWord(word).slice(type.endsWith('16') && word <= 0xffff ? 4 : 0)
  return { hex: TYPE_WORDS[type] === 2 ? hexWord(words[at + 1]) + low : low, value: decodedValue(type, words, at) }
}

export function decodedValue(type: ColumnType, words: Uint32Array, at: number): string {
  const word = words[at]
  if (type === 'b32' || type === 'bit') return ''
  if (TYPE_WORDS[type] === 2) return wide(type, words[at + 1], word)
  if (type.endsWith('x2')) return `(${half(type, word & 0xffff)}, ${half(type, word >>> 16)})`
  if (type.endsWith('16')) return half(type, word & 0xffff)
  const layout = FLOAT_LAYOUTS[type]
  return layout ? float(layout, word, 0) : String(type === 'i32' ? word | 0 : word)
}

function half(type: ColumnType, bits: number): string {
  const layout = FLOAT_LAYOUTS[type]
  return layout ? float(layout, bits, 0) : String(type.startsWith('i') ? (bits << 16) >> 16 : bits)
}

function wide(type: ColumnType, high: number, low: number): string {
  const layout = FLOAT_LAYOUTS[type]
  if (layout) return float(layout, high, low)
  const bits = (BigInt(high) << 32n) | BigInt(low)
  return String(type === 'i64' ? BigInt.asIntN(64, bits) : bits)
}

function float(layout: FloatLayout, top: number, low: number): string {
  const sign = top >= layout.sign ? '-' : ''
  const kind = floatClass(layout, top, low) % NEGATIVE
  if (kind >= FLOAT_CLASS.infinity) return sign + ['inf', 'nan', 'snan'][kind - FLOAT_CLASS.infinity]
  const value = Math.abs(floatValue(layout, top, low))
  if (layout.step > 1) return sign + String(value)
  const exponent = exponentOf(layout, top)
  return sign + shortest(value, layout.ulps[exponent], exponent > 1 && top % layout.smallestNormal === 0)
}

const POWERS_OF_TEN = Array.from({ length: 60 }, (_, power) => Number(`1e${power}`))

/** The fewest digits, from two, that still name this float. Below a power of two, the neighbour is half as far. */
function shortest(value: number, ulp: number, isPowerOfTwo: boolean): string {
  if (Number.isInteger(value) && value < 1e10) return String(value)
  // With many digits to spare, a short form shows up as trailing zeros. `toPrecision` would take five times as long.
  for (let power = Math.floor(Math.log10(value)) - (value / ulp >= 2 ** 23 ? 5 : 1); ; power--) {
    const scale = POWERS_OF_TEN[Math.abs(power)]
    const digits = Math.round(power < 0 ? value * scale : value / scale)
    const near = power < 0 ? digits / scale : digits * scale
    if (Math.abs(near - value) < ulp / (isPowerOfTwo && near < value ? 4 : 2)) return decimal(digits | 0, power)
  }
}

/** `digits` times ten to the `power`, with an exponent below 0.0001 and from 1e10 up. */
function decimal(digits: number, power: number): string {
  for (; digits % 10 === 0; power++) digits = (digits / 10) | 0
  const text = String(digits)
  const point = text.length + power
  if (point < -3 || point > 10) return `${text[0]}${text.length > 1 ? '.' : ''}${text.slice(1)}e${point - 1}`
  if (power >= 0) return text.padEnd(point, '0')
  return point > 0 ? `${text.slice(0, point)}.${text.slice(point)}` : `0.${'0'.repeat(-point)}${text}`
}
