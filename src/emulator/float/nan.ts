import type { Modes } from '../../model/modes.js'
import type { Bits, Format } from './format.js'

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
