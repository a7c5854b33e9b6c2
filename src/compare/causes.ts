import { TYPE_WORDS, type ColumnType } from '../model/columns.js'
import { FLOAT_LAYOUTS, isNan, type FloatLayout } from './decode.js'

/** Further apart than this, two floats are not a matter of rounding. */
const MAX_ULPS = 16

const NAMED = ['', 'NaN payload', 'NaN sign', 'quiet bit', 'sign of zero', 'flushed denormal', 'overflow', 'other']
const [NONE, NAN_PAYLOAD, NAN_SIGN, QUIET_BIT, SIGN_OF_ZERO, FLUSHED_DENORMAL, OVERFLOW, OTHER] = NAMED.keys()

/** By the number that a classifier gives, which fits in a byte. 0 is no difference. */
export const CAUSE_NAMES = [...NAMED, ...Array.from({ length: MAX_ULPS }, (_, i) => `${i + 1} ulp`)]

/** Returns the function that tells how the values at `a[at]` and `b[at]` differ. */
export function classifierOf(type: ColumnType): (a: Uint32Array, b: Uint32Array, at: number) => number {
  const layout = FLOAT_LAYOUTS[type]
  if (TYPE_WORDS[type] === 2) {
    if (layout) return (a, b, at) => floatCause(layout, a[at + 1], a[at], b[at + 1], b[at])
    return (a, b, at) => (a[at] === b[at] && a[at + 1] === b[at + 1] ? NONE : OTHER)
  }
  if (!layout) return (a, b, at) => (a[at] === b[at] ? NONE : OTHER)
  if (type === 'f32') return (a, b, at) => floatCause(layout, a[at], 0, b[at], 0)
  const packed = type.endsWith('x2')
  return (a, b, at) => {
    const low = floatCause(layout, a[at] & 0xffff, 0, b[at] & 0xffff, 0)
    const high = floatCause(layout, a[at] >>> 16, 0, b[at] >>> 16, 0)
    if (high === NONE) return low
    return packed && (low === NONE || low === high) ? high : OTHER
  }
}

function floatCause(layout: FloatLayout, topA: number, lowA: number, topB: number, lowB: number): number {
  if (topA === topB && lowA === lowB) return NONE
  const a = topA & (layout.sign - 1)
  const b = topB & (layout.sign - 1)
  if (isNan(layout, a, lowA) || isNan(layout, b, lowB)) {
    if (!isNan(layout, a, lowA) || !isNan(layout, b, lowB)) return OTHER
    if (lowA !== lowB) return NAN_PAYLOAD
    if (a === b) return NAN_SIGN
    return (topA ^ topB) === layout.smallestNormal / 2 ? QUIET_BIT : NAN_PAYLOAD
  }
  const zeroA = a === 0 && lowA === 0
  const zeroB = b === 0 && lowB === 0
  if (zeroA && zeroB) return SIGN_OF_ZERO
  if (zeroA || zeroB) return Math.max(a, b) < layout.smallestNormal ? FLUSHED_DENORMAL : OTHER
  if (topA >= layout.sign !== topB >= layout.sign) return OTHER
  const ulps = Math.abs((a - b) * layout.step + (lowA - lowB))
  if (a === layout.infinity || b === layout.infinity) return ulps === 1 ? OVERFLOW : OTHER
  return ulps <= MAX_ULPS ? OTHER + ulps : OTHER
}
