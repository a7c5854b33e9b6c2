import type { Modes } from '../../model/modes.js'
import type { Bits, Format } from './format.js'
import { fusedMultiplyAdd } from './fused.js'
import { flush, KEEP_INPUTS, keepsDenormals, round } from './round.js'

/** An operand's value, flushed where the mode says so. */
export function valueOf<B extends Bits>(format: Format<B>, modes: Modes, bits: B): number {
  const value = format.decode(bits)
  return keepsDenormals(format, modes, KEEP_INPUTS) ? value : flush(format, value)
}

/**
 * Applies the rules that all arithmetic shares: inputs are flushed by the mode, the first NaN among them is the result,
 * and an invalid operation gives the default NaN. `compute` returns a value that is already rounded.
 */
export function calculate<B extends Bits>(
  format: Format<B>,
  modes: Modes,
  operands: B[],
  compute: (...values: number[]) => number,
): B {
  const values = operands.map((bits) => valueOf(format, modes, bits))
  const nan = values.findIndex(Number.isNaN)
  if (nan >= 0) return propagated(format, modes, operands[nan])
  const result = compute(...values)
  return Number.isNaN(result) ? format.defaultNan : format.encode(result)
}

/** Narrowing quiets a NaN in any mode. */
export function convert<A extends Bits, B extends Bits>(from: Format<A>, to: Format<B>, modes: Modes, bits: A): B {
  if (isNan(from, bits))
    return convertNan(from, to, to.bits < from.bits ? quieted(from, bits) : propagated(from, modes, bits))
  return to.encode(round(to, modes, valueOf(from, modes, bits)))
}

/** Zero times infinity is invalid even where the addend is a NaN. */
export function multiplyAdd<B extends Bits>(format: Format<B>, modes: Modes, operands: [B, B, B], scale = 0): B {
  const [a, b] = [valueOf(format, modes, operands[0]), valueOf(format, modes, operands[1])]
  if (Number.isNaN(a * b) && !Number.isNaN(a) && !Number.isNaN(b)) return format.defaultNan
  return calculate(format, modes, operands, (x, y, z) => fusedMultiplyAdd(format, modes, x, y, z, scale))
}

export type Extreme = 'min' | 'max'

/** The smaller or larger operand, with -0 below +0. A NaN loses, unless it is signalling and the mode is IEEE. */
export function extreme<B extends Bits>(which: Extreme, format: Format<B>, modes: Modes, a: B, b: B): B {
  const x = valueOf(format, modes, a)
  const y = valueOf(format, modes, b)
  if (!Number.isNaN(x) && !Number.isNaN(y)) return format.encode(Math[which](x, y))
  const signalling = modes.ieee ? [a, b].find((bits) => isSignalling(format, bits)) : undefined
  if (signalling !== undefined) return quieted(format, signalling)
  const other = Number.isNaN(x) ? y : x
  return Number.isNaN(other) ? a : format.encode(other)
}

function quietBit(format: Format): bigint {
  return 1n << BigInt(format.precision - 2)
}

export function isNan<B extends Bits>(format: Format<B>, bits: B): boolean {
  return Number.isNaN(format.decode(bits))
}

export function isSignalling<B extends Bits>(format: Format<B>, bits: B): boolean {
  return isNan(format, bits) && (BigInt(bits) & quietBit(format)) === 0n
}

export function quieted<B extends Bits>(format: Format<B>, nan: B): B {
  return format.fromBigInt(BigInt(nan) | quietBit(format))
}

/** A NaN operand as a result. Outside IEEE mode even a signalling one passes unchanged. */
export function propagated<B extends Bits>(format: Format<B>, modes: Modes, nan: B): B {
  return modes.ieee ? quieted(format, nan) : nan
}

/** Keeps the sign and the payload's high bits.  */
export function convertNan<A extends Bits, B extends Bits>(from: Format<A>, to: Format<B>, nan: A): B {
  const payload = BigInt.asUintN(from.precision - 1, BigInt(nan)) << BigInt(to.precision - from.precision)
  const bits = BigInt(to.encode(from.isNegative(nan) ? -Infinity : Infinity)) | payload
  return to.fromBigInt(bits)
}

export function isDenormal<B extends Bits>(format: Format<B>, bits: B): boolean {
  const size = Math.abs(format.decode(bits))
  return size > 0 && size < format.smallestNormal
}
