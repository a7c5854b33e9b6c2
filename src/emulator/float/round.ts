import type { Modes } from '../../model/modes.js'
import { exponentOf, F16_FORMAT, F32_FORMAT, type Format, powerOfTwo } from './format.js'

export const Direction = { nearestEven: 0, up: 1, down: 2, towardZero: 3 } as const

/** The bits of `denorm32` and `denorm16`. */
export const KEEP_INPUTS = 1
export const KEEP_RESULTS = 2

export const ROUND_TO_NEAREST: Modes = {
  ieee: 1,
  dx10_clamp: 0,
  denorm32: 3,
  denorm16: 3,
  round32: 0,
  round16: 0,
  fp16_overflow: 0,
}

export function directionOf(format: Format, modes: Modes): number {
  return format === F32_FORMAT ? modes.round32 : modes.round16
}

export function keepsDenormals(format: Format, modes: Modes, which: number): boolean {
  return ((format === F32_FORMAT ? modes.denorm32 : modes.denorm16) & which) !== 0
}

/** A denormal becomes a zero of its sign. */
export function flush(format: Format, value: number): number {
  return Math.abs(value) < format.smallestNormal ? value * 0 : value
}

/**
 * The one place where results are rounded, overflow and are flushed.
 *
 * The exact result is `(value + error) * 2^scale`, where `value` is the double nearest to `value + error`. Only the
 * sign of `error` matters. Zeros, infinities and NaNs pass through.
 */
export function round(format: Format, modes: Modes, value: number, error = 0, scale = 0): number {
  if (value === 0 || !Number.isFinite(value)) return value
  const sign = Math.sign(value)
  const excess = Math.sign(error) * sign
  const own = exponentOf(value)
  const significand = Math.abs(value) / powerOfTwo(own)
  const exponent = own + scale - (significand === 1 && excess < 0 ? 1 : 0)
  // A result that is to be flushed is judged after rounding to full precision, not to a denormal's.
  const keeps = keepsDenormals(format, modes, KEEP_RESULTS)
  const lowest = keeps ? 1 - format.bias : -format.bias
  const unit = Math.max(exponent, lowest) - (format.precision - 1)
  // All that is under a quarter of a unit rounds alike.
  const units = significand * powerOfTwo(Math.max(own + scale - unit, -3))
  const rounded = roundUnits(units, excess, directionOf(format, modes), sign)
  if (!keeps && exponent < 1 - format.bias) {
    return rounded === powerOfTwo(format.precision) ? sign * format.smallestNormal : sign * 0
  }
  const size = rounded * powerOfTwo(unit)
  return sign * (size > format.largest ? overflow(format, modes, sign) : size)
}

export function roundToInteger(value: number, direction: number): number {
  if (value === 0 || !Number.isFinite(value)) return value
  return Math.sign(value) * roundUnits(Math.abs(value), 0, direction, Math.sign(value))
}

/** Rounds a magnitude that is a shade above or below `units`, as `excess` is 1 or -1. */
function roundUnits(units: number, excess: number, direction: number, sign: number): number {
  const whole = Math.floor(units)
  const rest = units - whole
  if (direction === Direction.nearestEven) {
    if (rest !== 0.5) return rest > 0.5 ? whole + 1 : whole
    return excess > 0 || (excess === 0 && whole % 2 === 1) ? whole + 1 : whole
  }
  if (isAwayFromZero(direction, sign)) return rest > 0 || excess > 0 ? whole + 1 : whole
  return rest === 0 && excess < 0 ? whole - 1 : whole
}

function isAwayFromZero(direction: number, sign: number): boolean {
  return direction === (sign > 0 ? Direction.up : Direction.down)
}

/** The magnitude that stands for one too large. */
export function overflow(format: Format, modes: Modes, sign: number): number {
  if (format === F16_FORMAT && modes.fp16_overflow) return format.largest
  const direction = directionOf(format, modes)
  return direction === Direction.nearestEven || isAwayFromZero(direction, sign) ? Infinity : format.largest
}
