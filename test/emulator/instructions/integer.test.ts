import { describe } from 'vitest'
import { BITWISE } from '../../../src/emulator/instructions/vector/bitwise.js'
import { BYTE_SUMS } from '../../../src/emulator/instructions/vector/byte-sums.js'
import { DOT_PRODUCTS } from '../../../src/emulator/instructions/vector/dot-products.js'
import { INTEGER } from '../../../src/emulator/instructions/vector/integer.js'
import { ANY_RDNA, examples, f32, GFX11, lanes, NOT_RDNA1, RDNA2, reachesEvery, SINCE_GFX11 } from '../examples.js'
import {
  type Compute,
  f16,
  forEach,
  formulas,
  INTEGER_ROWS,
  joined,
  middle,
  sharing,
  signed,
  unsigned,
} from '../formulas.js'

const BIT = 'v_cndmask_b32 v12, 0, 1, vcc_lo'

describe('integer arithmetic', () => {
  examples([
    ['v_add_nc_u32 v10, v4, v5 | v_add_nc_u32 v11, v4, v5 clamp', [-1, 2], [1, -1]],
    ['v_sub_nc_u32 v10, v4, v5 clamp | v_subrev_nc_u32 v11, v4, v5', [1, 3], [0, 2]],
    ['v_add_nc_i32 v10, v4, v4 clamp | v_sub_nc_i32 v11, v5, v4 clamp', [0x7fffffff, -9], [0x7fffffff, 0x80000000]],
    ['v_mov_b32 v10, v6 | v_add_nc_i16 v10, v4, v5 clamp', [0x8000, 0xffff, 0xabcd0000], [0xabcd8000]],
    [
      'v_add_co_u32 v10, vcc_lo, v4, v6 | v_add_co_ci_u32 v11, vcc_lo, v5, v7, vcc_lo | ' + BIT,
      [-1, -1, 1, 0],
      [0, 0, 1],
    ],
    [
      'v_sub_co_u32 v10, vcc_lo, v4, v6 | v_subrev_co_ci_u32 v11, vcc_lo, v7, v5, vcc_lo | ' + BIT,
      [0, 5, 1, 2],
      [-1, 2, 0],
    ],
    ['v_mul_i32_i24 v10, v4, v5 | v_mul_hi_i32_i24 v11, v4, v5', [0x12ffffff, 5], [-5, -1]],
    ['v_mul_u32_u24 v10, v4, v4 | v_mul_hi_u32_u24 v11, v4, v4', [-1], [0xfe000001, 0xffff]],
    ['v_mul_lo_u32 v10, v4, v4 | v_mul_hi_u32 v11, v4, v4 | v_mul_hi_i32 v12, v4, v4', [-1], [1, -2, 0]],
    ['v_mad_u64_u32 v[10:11], vcc_lo, v4, v4, v[6:7] | ' + BIT, [-1, 0, 0, 2], [1, 0, 1]],
    ['v_mad_i64_i32 v[10:11], null, v4, v5, -1', [-2, 3], [-7, -1]],
    ['v_min_i16 v10, v4, v5 | v_min_u16 v11, v4, v5 | v_max_i32 v12, v4, v5', [0xffff, 1], [0xffff, 1, 0xffff]],
    ['v_min3_i32 v10, v4, v5, v6 | v_med3_i32 v11, v4, v5, v6 | v_med3_u32 v12, v4, v5, v6', [-1, 7, 3], [-1, 3, 7]],
    [
      'v_add3_u32 v10, v4, v5, v6 | v_xad_u32 v11, v4, v5, v6 | v_add_lshl_u32 v12, v4, v5, v6',
      [3, 5, 33],
      [41, 39, 16],
    ],
    ['v_minmax_i32 v10, v4, v5, v6 | v_maxmin_u32 v11, v4, v5, v6', [-1, 7, 3], [3, 3], GFX11],
  ])
})

describe('bit operations', () => {
  examples([
    [
      'v_lshlrev_b16 v10, 17, v4 | v_ashrrev_i16 v11, 4, v4 | v_lshrrev_b16 v12, 4, v4',
      [0x18010],
      [0x20, 0xf801, 0x801],
    ],
    ['v_lshlrev_b64 v[10:11], 36, v[4:5] | v_ashrrev_i64 v[12:13], 32, v[4:5]', [1, -2], [0, 16, -2, -1]],
    ['v_bfe_u32 v10, v4, 4, 8 | v_bfe_i32 v11, v4, 4, 8 | v_bfe_i32 v12, v4, 4, 32', [0xf80], [0xf8, -8, 0]],
    ['v_bfi_b32 v10, v4, v5, v6 | v_bfm_b32 v11, 4, 8', [0xff00, 0x1234, 0x5678], [0x1278, 0xf00]],
    [
      'v_alignbit_b32 v10, v4, v5, 4 | v_alignbyte_b32 v11, v4, v5, 7',
      [0x11223344, 0x55667788],
      [0x45566778, 0x22334455],
    ],
    ['v_perm_b32 v10, v4, v5, v6', [0x11223344, 0x55668877, 0x0c080700], [0x00ff1177]],
    [
      'v_ffbh_u32 v10, v4 | v_ffbl_b32 v11, v4 | v_ffbh_i32 v12, v4 | v_ffbh_i32 v13, -1 | v_ffbl_b32 v14, 0',
      [0x100],
      [23, 8, 23, -1, -1],
    ],
    [
      'v_bfrev_b32 v10, v4 | v_bcnt_u32_b32 v11, v4, 10 | v_not_b32 v12, v4',
      [0x80000003],
      [0xc0000001, 13, 0x7ffffffc],
    ],
    ['v_and_or_b32 v10, v4, v5, v6 | v_xor3_b32 v11, v4, v5, v6 | v_xnor_b32 v12, v4, v5', [6, 3, 8], [10, 13, ~5]],
    [
      'v_cndmask_b32 v10, -v4, v5, vcc_lo | s_mov_b32 s8, 1 | v_cndmask_b32 v11, v4, |v5|, s8',
      [1, -1],
      [0x80000001, 0x7fffffff],
    ],
  ])
  lanes(
    'v_mbcnt_lo_u32_b32 v10, 0x55555555, 0 | v_mbcnt_hi_u32_b32 v10, 0x55555555, v10',
    (lane) => Math.ceil(lane / 2),
    { waveSize: 64 },
  )
})

describe('sums of differences', () => {
  examples([
    [
      'v_sad_u8 v10, v4, v5, 1 | v_sad_hi_u8 v11, v4, v5, 1 | v_msad_u8 v12, v4, v5, 1',
      [0x0a0a0a0a, 0x000b0c07],
      [17, 0x100001, 7],
    ],
    ['v_sad_u16 v10, v4, v5, 0 | v_sad_u32 v11, v4, v5, 1 clamp', [0x00050001, 0x00010009], [12, 0x3fff9]],
    ['v_qsad_pk_u16_u8 v[10:11], v[4:5], v6, 1', [0x04030201, 0x08070605, 0], [0x000e000b, 0x00160012]],
    ['v_mqsad_u32_u8 v[10:13], v[4:5], v6, v[20:23]', [0x04030201, 0x08070605, 1], [0, 1, 2, 3]],
    ['v_lerp_u8 v10, v4, v5, v6', [0xff000101, 0xff000202, 0x00000100], [0xff000201]],
  ])
})

describe('dot products', () => {
  examples([
    ['v_dot4_u32_u8 v10, v4, v5, 1 | v_dot8_u32_u4 v11, v4, v5, 1', [0xff02, 0x0203], [517, 37], NOT_RDNA1],
    [
      'v_dot2_i32_i16 v10, v4, v4, 0 | v_dot2_i32_i16 v11, v4, v4, 0 clamp',
      [0x80008000],
      [0x80000000, 0x7fffffff],
      { on: ['rdna2'] },
    ],
    ['v_mov_b32 v10, 1 | v_dot4c_i32_i8 v10, v4, v5', [0xff02, 0x0203], [5], { on: ['rdna2'] }],
    ['v_dot4_i32_iu8 v10, v4, v5, 0 neg_lo:[1,0,0]', [0xff, 0xff], [-255], GFX11],
  ])
})

const TYPES = [16, 32].flatMap((bits) => [
  { suffix: `u${bits}`, bits, read: (word: number) => unsigned(word, bits) },
  { suffix: `i${bits}`, bits, read: (word: number) => signed(word, bits) },
])

/** Formulas for `v_STEM_SUFFIX`, from functions of as many sources as they take. */
const onIntegers = (
  { suffix, bits, read }: (typeof TYPES)[0],
  table: Record<string, (...values: number[]) => number>,
) =>
  forEach(Object.entries(table), ([stem, compute]) => ({
    [`v_${stem}_${suffix} ${['$0', 'v4', 'v5', 'v6'].slice(0, compute.length + 1).join(', ')}`]: (row) =>
      unsigned(compute(...row.slice(0, compute.length).map(read)), bits),
  }))

const fields = (word: number, bits: number, read = unsigned) =>
  Array.from({ length: 32 / bits }, (_, at) => read(Math.floor(word / 2 ** (bits * at)), bits))
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const distance = (a: number, b: number, bits: number, masked = false) =>
  sum(fields(b, bits).map((field, at) => (masked && !field ? 0 : Math.abs(fields(a, bits)[at] - field))))
const dot =
  (bits: number, readA: typeof signed, readB = readA): Compute =>
  ([a, b, c]) =>
    sum(fields(a, bits, readA).map((field, at) => field * fields(b, bits, readB)[at])) + c
const slide = ([low, high, reference]: number[], masked: boolean) =>
  [0n, 8n, 16n, 24n].map((shift) => distance(unsigned(joined(low, high) >> shift), reference, 8, masked))
const packHalves = ([a, b, c, d]: number[]) => [a + b * 0x10000, c + d * 0x10000]
const withCarry = (exact: number) => [exact, Number(exact < 0 || exact > 0xffffffff)]
const CARRY = 'v_cndmask_b32 $1, 0, 1, vcc_lo'

describe('each instruction agrees with its formula', () => {
  formulas(
    {
      ...forEach(TYPES, (type) =>
        onIntegers(type, {
          add_nc: (a, b) => a + b,
          sub_nc: (a, b) => a - b,
          min: (a, b) => (a < b ? a : b),
          max: (a, b) => (a < b ? b : a),
          min3: (a, b, c) => Math.min(a, b, c),
          max3: (a, b, c) => Math.max(a, b, c),
          med3: (a, b, c) => middle([a, b, c]),
          ...(type.bits === 16 && { mad: (a, b, c) => a * b + c }),
        }),
      ),
      ...forEach(
        [
          { sign: 'u', read: unsigned },
          { sign: 'i', read: signed },
        ],
        ({ sign, read }) => {
          const product = (a: number, b: number, bits: number) => BigInt(read(a, bits)) * BigInt(read(b, bits))
          return {
            [`v_mul_${sign}32_${sign}24 $0, v4, v5 | v_mul_hi_${sign}32_${sign}24 $1, v4, v5`]: ([a, b]) =>
              product(a, b, 24),
            [`v_mul_lo_u32 $0, v4, v5 | v_mul_hi_${sign}32 $1, v4, v5`]: ([a, b]) => product(a, b, 32),
            [`v_mad_${sign}32_${sign}16 $0, v4, v5, v6`]: ([a, b, c]) => unsigned(product(a, b, 16)) + c,
            [`v_mad_${sign}32_${sign}24 $0, v4, v5, v6`]: ([a, b, c]) => unsigned(product(a, b, 24)) + c,
            [`v_mad_${sign}64_${sign}32 $01, null, v4, v5, v[6:7]`]: ([a, b, c, d]) => product(a, b, 32) + joined(c, d),
          }
        },
      ),
      ...sharing(`$0, vcc_lo, v4, v5 | ${CARRY}`, {
        v_add_co_u32: ([a, b]) => withCarry(a + b),
        v_sub_co_u32: ([a, b]) => withCarry(a - b),
        v_subrev_co_u32: ([a, b]) => withCarry(b - a),
      }),
      ...sharing(`$0, vcc_lo, v4, v5, s8 | ${CARRY}`, {
        v_add_co_ci_u32: ([a, b], lane) => withCarry(a + b + (lane % 2)),
        v_sub_co_ci_u32: ([a, b], lane) => withCarry(a - b - (lane % 2)),
        v_subrev_co_ci_u32: ([a, b], lane) => withCarry(b - a - (lane % 2)),
      }),
      ...sharing('$0, v4, v5', {
        v_mul_lo_u16: ([a, b]) => ((a % 0x10000) * (b % 0x10000)) % 0x10000,
        v_and_b32: ([a, b]) => a & b,
        v_or_b32: ([a, b]) => a | b,
        v_xor_b32: ([a, b]) => a ^ b,
        v_lshlrev_b32: ([a, b]) => b * 2 ** (a % 32),
        v_lshrrev_b32: ([a, b]) => Math.floor(b / 2 ** (a % 32)),
        v_ashrrev_i32: ([a, b]) => Math.floor(signed(b) / 2 ** (a % 32)),
      }),
      ...sharing('$0, v4, v5, v6', {
        v_lshl_add_u32: ([a, b, c]) => unsigned(a * 2 ** (b % 32)) + c,
        v_lshl_or_b32: ([a, b, c]) => unsigned(a * 2 ** (b % 32)) | c,
        v_or3_b32: ([a, b, c]) => a | b | c,
        v_sad_u8: ([a, b, c]) => distance(a, b, 8) + c,
        v_msad_u8: ([a, b, c]) => distance(a, b, 8, true) + c,
      }),
      'v_lshrrev_b64 $01, v6, v[4:5]': ([a, b, c]) => joined(a, b) / 2n ** BigInt(c % 64),
      'v_qsad_pk_u16_u8 $01, v[4:5], v6, 0': (row) => packHalves(slide(row, false)),
      'v_mqsad_pk_u16_u8 $01, v[4:5], v6, 0': (row) => packHalves(slide(row, true)),
    },
    INTEGER_ROWS,
    { ...ANY_RDNA, wrap: (body) => `s_mov_b32 s8, 0xaaaaaaaa | ${body}` },
  )

  formulas(
    sharing('$0, v4, v5, v6', {
      v_dot2_u32_u16: dot(16, unsigned),
      v_dot2_i32_i16: dot(16, signed),
      v_dot4_i32_i8: dot(8, signed),
      v_dot8_i32_i4: dot(4, signed),
    }),
    INTEGER_ROWS,
    RDNA2,
  )

  formulas(
    {
      ...forEach(TYPES.slice(2), (type) =>
        onIntegers(type, {
          minmax: (a, b, c) => Math.max(Math.min(a, b), c),
          maxmin: (a, b, c) => Math.min(Math.max(a, b), c),
        }),
      ),
      ...onIntegers(
        { ...TYPES[0], suffix: 'b16' },
        { and: (a, b) => a & b, or: (a, b) => a | b, xor: (a, b) => a ^ b, not: (a) => 0xffff - a },
      ),
      's_mov_b32 s8, 0xaaaaaaaa | v_cndmask_b16 $0, v4, v5, s8': (row, lane) => row[lane % 2] % 0x10000,
      'v_dot4_i32_iu8 $0, v4, v5, v6 neg_lo:[0,1,0]': dot(8, unsigned, signed),
      'v_dot8_i32_iu4 $0, v4, v5, v6 neg_lo:[1,0,0]': dot(4, signed, unsigned),
    },
    INTEGER_ROWS,
    SINCE_GFX11,
  )
})

describe('float dot products are near their formula', () => {
  // (2, 3) . (4, 0.5) + 1, as f16 pairs in v4 and v5, and as bf16 pairs in v6 and v7.
  const rows = [[0x42004000, 0x38004400, 0x40404000, 0x3f004080]]
  formulas(
    {
      'v_dot2_f32_f16 $0, v4, v5, 1.0': () => f32(10.5),
      'v_mov_b32 $0, 1.0 | v_dot2acc_f32_f16 $0, v4, v5': () => f32(10.5),
      'v_dot2_f32_bf16 $0, v6, v7, 1.0': () => f32(10.5),
      'v_dot2_f16_f16 $0, v4, v5, v4': () => f16(11.5),
      'v_dot2_bf16_bf16 $0, v6, v7, v6': () => f32(11.5) >>> 16,
    },
    rows,
    { ...GFX11, ulps: 2 },
  )
})

reachesEvery(INTEGER, BITWISE, BYTE_SUMS, DOT_PRODUCTS)
