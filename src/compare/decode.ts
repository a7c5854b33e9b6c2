import { type ColumnType, TYPE_WORDS } from '../model/columns.js'
import { FLOAT_FORMATS, type FloatFormat } from '../model/floats.js'

export interface Decoded {
  hex: string
  /** As a manifest would spell it; empty for raw bits. */
  value: string
}

export function hexWord(word: number): string {
  return word.toString(16).padStart(8, '0')
}

/** The value at `words[at]`. A 16-bit value shows its whole word when the high half is not zero. */
export function decode(type: ColumnType, words: Uint32Array, at: number): Decoded {
  const word = words[at]
  if (TYPE_WORDS[type] === 2)
    return { hex: hexWord(words[at + 1]) + hexWord(word), value: wide(type, words[at + 1], word) }
  const hex = hexWord(word)
  if (type.endsWith('x2')) return { hex, value: `(${half(type, word & 0xffff)}, ${half(type, word >>> 16)})` }
  if (type.endsWith('16')) return { hex: word > 0xffff ? hex : hex.slice(4), value: half(type, word & 0xffff) }
  const layout = FLOAT_LAYOUTS[type]
  if (layout) return { hex, value: float(layout, word, 0) }
  return { hex, value: type === 'b32' ? '' : String(type === 'i32' ? word | 0 : word) }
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
  const magnitude = top % layout.sign
  if (isNan(layout, magnitude, low)) return sign + (magnitude & (layout.smallestNormal / 2) ? 'nan' : 'snan')
  if (magnitude === layout.infinity) return `${sign}inf`
  const exponent = Math.floor(magnitude / layout.smallestNormal)
  const one = layout.smallestNormal * layout.step
  const fraction = (magnitude % layout.smallestNormal) * layout.step + low
  const ulp = 2 ** (Math.max(exponent, 1) - layout.bias) / one
  const value = (exponent > 0 ? one + fraction : fraction) * ulp
  return sign + (layout.step > 1 ? String(value) : shortest(value, ulp, exponent > 1 && fraction === 0))
}

/** The fewest digits, from two, that still name this float. Below a power of two, the neighbour is half as far. */
function shortest(value: number, ulp: number, isPowerOfTwo: boolean): string {
  if (Number.isInteger(value) && value < 1e10) return String(value)
  // With many digits to spare, a short form shows up as trailing zeros.
  for (let digits = value / ulp >= 2 ** 23 ? 6 : 2; ; digits++) {
    const near = Number(value.toPrecision(digits))
    if (Math.abs(near - value) >= ulp / (isPowerOfTwo && near < value ? 4 : 2)) continue
    return near < 1e-4 || near >= 1e10 ? near.toExponential().replace('+', '') : String(near)
  }
}

/** Where a float's fields lie in its top word. An f64's low word holds only more fraction. */
export interface FloatLayout {
  sign: number
  infinity: number
  smallestNormal: number
  bias: number
  /** What one step of the top word is worth, in units in the last place. */
  step: number
}

function layout({ exponentBits, fractionBits }: FloatFormat): FloatLayout {
  const lowBits = fractionBits > 32 ? 32 : 0
  const smallestNormal = 2 ** (fractionBits - lowBits)
  const sign = smallestNormal * 2 ** exponentBits
  return {
    sign,
    infinity: sign - smallestNormal,
    smallestNormal,
    bias: 2 ** (exponentBits - 1) - 1,
    step: 2 ** lowBits,
  }
}

const [f16, bf16, f32, f64] = (['f16', 'bf16', 'f32', 'f64'] as const).map((name) => layout(FLOAT_FORMATS[name]))

/** Of a packed type, the layout of each half. */
export const FLOAT_LAYOUTS: Partial<Record<ColumnType, FloatLayout>> = { f16, bf16, f32, f64, f16x2: f16, bf16x2: bf16 }

export function isNan({ infinity }: FloatLayout, magnitude: number, low: number): boolean {
  return magnitude > infinity || (magnitude === infinity && low !== 0)
}
