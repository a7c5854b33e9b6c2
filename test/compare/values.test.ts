import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guessTypes, isLaneIndependent } from '../../src/body/reading.js'
import { decode } from '../../src/compare/decode.js'
import type { ColumnType } from '../../src/model/columns.js'
import { FLOAT_FORMATS, parseFloatBits } from '../../src/model/floats.js'

const wordsOf = (bits: number | bigint) =>
  Uint32Array.of(Number(BigInt(bits) & 0xffffffffn), Number(BigInt(bits) >> 32n))

test.each<[ColumnType, number | bigint, string]>([
  ['f16', 0x0001, '0001 6e-8'],
  ['f16', 0x0002, '0002 1.2e-7'],
  ['f16', 0x7bff, '7bff 65504'],
  ['f16', 0xabcd3c00, 'abcd3c00 1'],
  ['bf16', 0xff81, 'ff81 -snan'],
  ['f32', 0x3dcccccd, '3dcccccd 0.1'],
  ['f32', 0x80000000, '80000000 -0'],
  ['f32', 0x7f7fffff, '7f7fffff 3.4028235e38'],
  ['f64', 0x7ff0000000000001n, '7ff0000000000001 snan'],
  ['f64', 0xfff0000000000000n, 'fff0000000000000 -inf'],
  ['f64', 1, '0000000000000001 5e-324'],
  ['f16x2', 0x7e00c000, '7e00c000 (-2, nan)'],
  ['i16x2', 0x0001ffff, '0001ffff (-1, 1)'],
  ['i32', 0xffffffff, 'ffffffff -1'],
  ['u64', 2n ** 64n - 1n, 'ffffffffffffffff 18446744073709551615'],
  ['i64', 2n ** 63n, '8000000000000000 -9223372036854775808'],
  ['b32', 7, '00000007 '],
])('%s %s decodes as %s', (type, bits, expected) => {
  const { hex, value } = decode(type, wordsOf(bits), 0)
  expect(`${hex} ${value}`).toBe(expected)
})

test('a decoded float, typed into a manifest, gives the same bits', () => {
  const roundTrips = (type: keyof typeof FLOAT_FORMATS, bits: bigint) => {
    const { value } = decode(type, wordsOf(bits), 0)
    return value.endsWith('nan') || parseFloatBits(value, FLOAT_FORMATS[type]) === bits
  }
  const every16 = Array.from({ length: 0x8000 }, (_, bits) => BigInt(bits))
  expect(every16.filter((bits) => !roundTrips('f16', bits) || !roundTrips('bf16', bits))).toEqual([])
  expect(every16.slice(0, 256).filter((exponent) => !roundTrips('f32', exponent << 23n))).toEqual([])
  const anyBits = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n })
  fc.assert(
    fc.property(anyBits, (bits) => roundTrips('f64', bits) && roundTrips('f32', bits >> 32n)),
    { seed: 1, numRuns: 2000 },
  )
})

test.each([
  ['v_add_f16_e64 v10, -|v4|, v5 clamp', 'f16', 'f16'],
  ['v_cvt_f32_f16 v10, v4', 'f16', 'f32'],
  ['v_cvt_pkrtz_f16_f32 v10, v4, v5', 'f32', 'f16x2'],
  ['v_pk_add_i16 v10, v4, v5', 'i16x2', 'i16x2'],
  ['v_dot2_f32_f16 v10, v4, v5, v6', 'f16x2', 'f32'],
  ['again: v_add_f64 v[10:11], v[4:5], v[6:7]', 'f64', 'f64'],
  ['v_ldexp_f32 v10, v5, v4', 'i32', 'f32'],
  ['v_mul_f32 v20, v4, v5\nv_mov_b32 v10, v20 ; v_add_f16 v10, v4, v4', 'f32', 'f32'],
  ['v_add_f32 v10, v4, v5\nv_and_b32 v10, 1, v10', 'f32', 'b32'],
  ['v_cmp_lt_f32 vcc_lo, v4, v5\nv_cndmask_b32 v10, 0, 1, vcc_lo', 'f32', 'b32'],
])('types are guessed from %j', (body, v4, v10) => {
  const { read, written } = guessTypes(body)
  expect([read.get(4), written.get(10)]).toEqual([v4, v10])
})

test.each([
  'v_add_f32 v10, -v4, 1.5e3 mul:2 ; not v0',
  'v_fma_f64 v[10:11], v[4:5], v[6:7], 0x3ff00000\ns_nop 0',
  'v_cmp_lt_f32 vcc_lo, v4, v5\nv_cndmask_b32 v10, 0, 1, vcc_lo',
])('lanes cannot matter in %j', (body) => expect(isLaneIndependent(body)).toBe(true))

test.each([
  'v_mov_b32 v10, v0',
  'v_add_f64 v[10:11], v[2:3], v[4:5]',
  'v_mov_b32 v10, v[4-4]',
  'v_mov_b32 v10, v00',
  'v_mov_b32 v10, v4 row_shr:1',
  'v_mov_b32 v10, v4 dpp8:[7,6,5,4,3,2,1,0]',
  'v_permlane64_b32 v10, v4',
  'v_mbcnt_lo_u32_b32 v10, -1, 0',
  'v_cmp_lt_f32 vcc_lo, v4, v5\nv_mov_b32 v10, vcc_lo',
  'v_mov_b32 v10, extra_offset',
  'ds_add_rtn_u32 v10, v4, v5',
  'global_load_dword v10, v4, s[4:5]',
  's_cbranch_vccz done',
  '.long 0x7e140300',
])('lanes may matter in %j', (body) => expect(isLaneIndependent(body)).toBe(false))
