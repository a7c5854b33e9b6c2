/** A bit pattern: a bigint for 64 bits, else a number. */
export type Bits = number | bigint

/** A binary float format. A JavaScript number holds each of its values exactly, but for a NaN's sign and payload. */
export interface Format<B extends Bits = Bits> {
  bits: number
  /** Significant bits, with the hidden one. */
  precision: number
  bias: number
  smallestNormal: number
  largest: number
  /** What an invalid operation returns. */
  defaultNan: B
  decode(bits: B): number
  /** The value must be one of the format's, and not a NaN. */
  encode(value: number): B
  isNegative(bits: B): boolean
  withSign(bits: B, negative: boolean): B
  fromBigInt(bits: bigint): B
}

const scratch = new DataView(new ArrayBuffer(8))
const SMALLEST_EXPONENT = -1074
const POWERS = new Float64Array(1024 - SMALLEST_EXPONENT)
POWERS[0] = Number.MIN_VALUE
for (let index = 1; index < POWERS.length; index++) POWERS[index] = POWERS[index - 1] * 2

/** Exact, which `**` does not promise. */
export function powerOfTwo(exponent: number): number {
  return POWERS[exponent - SMALLEST_EXPONENT] ?? (exponent < 0 ? 0 : Infinity)
}

/** floor(log2(|value|)), for a finite value other than zero. */
export function exponentOf(value: number): number {
  scratch.setFloat64(0, value)
  const field = (scratch.getUint16(0) >>> 4) & 0x7ff
  return field ? field - 1023 : exponentOf(value * powerOfTwo(64)) - 64
}

/** The value scaled into [1, 2), with its sign. */
export function significandOf(value: number): number {
  return value / powerOfTwo(exponentOf(value))
}

/** True of -0 too. */
export function hasMinus(value: number): boolean {
  return value < 0 || Object.is(value, -0)
}

function limits(
  bits: number,
  precision: number,
): Pick<Format, 'bits' | 'precision' | 'bias' | 'smallestNormal' | 'largest'> {
  const bias = (1 << (bits - precision - 1)) - 1
  const largest = (2 - powerOfTwo(1 - precision)) * powerOfTwo(bias)
  return { bits, precision, bias, smallestNormal: powerOfTwo(1 - bias), largest }
}

function narrowSign(bits: number): Pick<Format<number>, 'isNegative' | 'withSign' | 'fromBigInt'> {
  const sign = powerOfTwo(bits - 1)
  return {
    isNegative: (pattern) => pattern >= sign,
    withSign: (pattern, negative) => (pattern & (sign - 1)) + (negative ? sign : 0),
    fromBigInt: Number,
  }
}

export const F16_FORMAT: Format<number> = {
  ...limits(16, 11),
  ...narrowSign(16),
  defaultNan: 0xfe00,
  decode(bits) {
    const field = (bits >>> 10) & 31
    const fraction = bits & 0x3ff
    const sign = bits & 0x8000 ? -1 : 1
    if (field === 31) return fraction ? NaN : sign * Infinity
    return sign * (field ? fraction + 0x400 : fraction * 2) * powerOfTwo(field - 25)
  },
  encode(value) {
    const sign = hasMinus(value) ? 0x8000 : 0
    const size = Math.abs(value)
    if (size === Infinity) return sign | 0x7c00
    const exponent = size < this.smallestNormal ? -14 : exponentOf(size)
    return sign | (((exponent + 14) << 10) + size * powerOfTwo(10 - exponent))
  },
}

export const F32_FORMAT: Format<number> = {
  ...limits(32, 24),
  ...narrowSign(32),
  defaultNan: 0xffc00000,
  decode(bits) {
    scratch.setUint32(0, bits)
    return scratch.getFloat32(0)
  },
  encode(value) {
    scratch.setFloat32(0, value)
    return scratch.getUint32(0)
  },
}

export const F64_FORMAT: Format<bigint> = {
  ...limits(64, 53),
  defaultNan: 0xfff8000000000000n,
  decode(bits) {
    scratch.setBigUint64(0, bits)
    return scratch.getFloat64(0)
  },
  encode(value) {
    scratch.setFloat64(0, value)
    return scratch.getBigUint64(0)
  },
  isNegative: (bits) => bits >> 63n === 1n,
  withSign: (bits, negative) => BigInt.asUintN(63, bits) | (negative ? 1n << 63n : 0n),
  fromBigInt: (bits) => bits,
}

export function negate<B extends Bits>(format: Format<B>, bits: B): B {
  return format.withSign(bits, !format.isNegative(bits))
}

/** The biased exponent, as it is stored. */
export function exponentField(format: Format, value: number): number {
  if (!Number.isFinite(value)) return 2 * format.bias + 1
  return Math.abs(value) < format.smallestNormal ? 0 : exponentOf(value) + format.bias
}
