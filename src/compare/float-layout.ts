import type { ColumnType } from '../model/columns.js'
import { FLOAT_FORMATS, type FloatFormat } from '../model/floats.js'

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
