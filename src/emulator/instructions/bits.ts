/** Bit counting and searching, shared by the scalar and vector units. A search that finds nothing gives -1. */

export function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** Highest bit first. */
export function digitsOf(value: number | bigint, width: number): string {
  return BigInt.asUintN(width, BigInt(value)).toString(2).padStart(width, '0')
}

export function reverseBits(value: number | bigint, width: number): bigint {
  return BigInt(`0b${[...digitsOf(value, width)].reverse().join('')}`)
}

export function leadingZeros(value: number | bigint, width: number): number {
  return digitsOf(value, width).indexOf('1')
}

export function trailingZeros(value: number | bigint, width: number): number {
  return leadingZeros(reverseBits(value, width), width)
}

/** How many of the highest bits equal the sign, itself included. */
export function leadingSigns(value: number | bigint, width: number): number {
  const digits = digitsOf(value, width)
  return digits.indexOf(digits[0] === '0' ? '1' : '0')
}

/** A word's fields of `bits` bits, lowest first. */
export function fieldsOf(word: number, bits: number, signed = false): number[] {
  return Array.from({ length: 32 / bits }, (_, index) => {
    const atTop = word << (32 - bits * (index + 1))
    return signed ? atTop >> (32 - bits) : atTop >>> (32 - bits)
  })
}
