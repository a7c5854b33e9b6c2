import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { ColumnType } from '../../src/model/columns.js'
import { parseValue } from '../../src/model/values.js'
import { SEEDED } from './manifests.js'

test.each<[string, ColumnType, bigint]>([
  ['1.5', 'f16', 0x3e00n],
  ['1', 'f32', 0x3f800000n],
  ['0x1', 'f32', 1n],
  ['-0', 'f32', 0x80000000n],
  ['-0.0', 'f64', 1n << 63n],
  ['.1', 'bf16', 0x3dcdn],
  ['1E+05', 'f32', 0x47c35000n],
  ['1e10', 'f32', 0x501502f9n],
  ['0x1.8p1', 'f32', 0x40400000n],
  ['-Inf', 'f16', 0xfc00n],
  ['.inf', 'bf16', 0x7f80n],
  ['NaN', 'f64', 0x7ff8000000000000n],
  ['-snan', 'f32', 0xff800001n],
  ['max', 'f16', 0x7bffn],
  ['min_normal', 'f16', 0x400n],
  ['max_denormal', 'f32', 0x7fffffn],
  ['65519.99', 'f16', 0x7bffn],
  ['6e-8', 'f16', 1n],
  ['4.9e-324', 'f64', 1n],
  ['1.00000005960464477539062500000001', 'f32', 0x3f800001n],
  ['08', 'b32', 8n],
  ['010', 'b32', 10n],
  ['-1', 'i16', 0xffffn],
  ['0xffff', 'i16', 0xffffn],
  ['18446744073709551615', 'u64', 2n ** 64n - 1n],
  ['-9223372036854775807', 'i64', 2n ** 63n + 1n],
  ['0b101', 'b32', 5n],
  ['0B1_0', 'f32', 2n],
  ['0o17', 'u16', 15n],
  ['1_000', 'b32', 1000n],
  ['-1_000', 'i16', 0xfc18n],
  ['1_024.5', 'f32', 0x44801000n],
  ['0x_3f80_0000', 'f32', 0x3f800000n],
  ["0x3f80'0000U", 'f32', 0x3f800000n],
  ['0x1f32', 'f32', 0x1f32n],
  ['0xffu32', 'b32', 255n],
  ['7_u64', 'u64', 7n],
  ['4294967296ULL', 'u64', 2n ** 32n],
  ['0u', 'f32', 0n],
  ['-1.5f', 'f32', 0xbfc00000n],
  ['1.0_f64', 'f64', 0x3ff0000000000000n],
  ['0b11:0o7', 'u16x2', 0x70003n],
  ['1:-2', 'f16x2', 0xc0003c00n],
  ['-1:0x12', 'i16x2', 0x0012ffffn],
])('%s as %s', (text, type, bits) => {
  expect(parseValue(text, type)).toBe(bits)
})

test.each<[string, ColumnType, string]>([
  ['3f800000', 'b32', 'write 0x3f800000'],
  ['3e800000', 'f32', 'write 0x3e800000'],
  ['7e01', 'f16', 'write 0x7e01'],
  ['00004000', 'b32', 'write 0x00004000, or 4000 for the decimal number'],
  ['1.0', 'b32', 'is a float in an untyped column'],
  ['inf', 'u32', 'is a float in a column of type u32'],
  ['1,5', 'f32', 'decimal comma'],
  ['-1', 'b32', 'give the column a signed type'],
  ['4294967296', 'b32', 'a word holds 0 to 4294967295'],
  ['32768', 'i16', 'i16 holds -32768 to 32767'],
  ['0x10000', 'f16', 'does not fit in 16 bits'],
  ['65520', 'f16', 'would round to infinity'],
  ['1e+999999999', 'f64', 'would round to infinity'],
  ['1e-999999999', 'f64', 'would round to zero'],
  ['1.5', 'f16x2', 'is not a pair'],
  ['-0x1', 'f32', 'raw bits take none'],
  ['0o18', 'b32', 'is not a whole number'],
  ['0b102', 'b32', 'write 0x0b102'],
  ['1__0', 'b32', 'is not a whole number'],
  ["1'5", 'f32', 'is not a value'],
  ['10l', 'u32', 'is not a whole number'],
  ['010u', 'u32', 'is octal in C'],
  ['1065353216u', 'f32', 'is an integer in a column of type f32'],
  ['0.1f', 'f64', 'is not a value of type f64'],
  ['1f32', 'f32', 'looks like hexadecimal'],
  ['0b1_0000_0000_0000_0000', 'u16', 'does not fit in 16 bits'],
])('refuses %s as %s', (text, type, message) => {
  expect(() => parseValue(text, type)).toThrow(message)
})

test('f64 agrees with the host', () => {
  const agrees = fc.property(fc.bigInt(1n, 10n ** 25n), fc.integer({ min: -323, max: 280 }), (digits, exponent) => {
    const text = `${digits}.0e${exponent}`
    expect(parseValue(text, 'f64')).toBe(new BigUint64Array(Float64Array.of(Number(text)).buffer)[0])
  })
  fc.assert(agrees, SEEDED)
})

test.each<[ColumnType, bigint, bigint]>([
  ['f16', 5n, 10n],
  ['bf16', 8n, 7n],
  ['f32', 8n, 23n],
  ['f64', 11n, 52n],
])('%s sends a tie to even, and the slightest excess or lack to its own side', (type, exponentBits, fractionBits) => {
  const largest = (((1n << exponentBits) - 1n) << fractionBits) - 1n
  const belowLargest = fc.oneof(fc.bigInt(1n, largest - 1n), fc.bigInt(1n, 2n << fractionBits))
  const rounds = fc.property(belowLargest, (bits) => {
    const field = bits >> fractionBits
    const significand = field ? (bits % (1n << fractionBits)) + (1n << fractionBits) : bits
    const power = (field || 1n) - (1n << (exponentBits - 1n)) - fractionBits
    // The midpoint is (2 * significand + 1) * 2^power, written exactly in decimal.
    const [digits, exponent] =
      power < 0n ? [(2n * significand + 1n) * 5n ** -power, power] : [(2n * significand + 1n) << power, 0n]
    const nudged = (by: bigint) => parseValue(`${digits * 10n ** 30n + by}e${exponent - 30n}`, type)
    expect([nudged(-1n), nudged(0n), nudged(1n)]).toEqual([bits, bits + (bits % 2n), bits + 1n])
  })
  fc.assert(rounds, SEEDED)
})
