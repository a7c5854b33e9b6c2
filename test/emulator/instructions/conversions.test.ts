import { describe } from 'vitest'
import { CONVERSIONS } from '../../../src/emulator/instructions/vector/conversions.js'
import { ANY_RDNA, examples, f32, f64, GFX10, GFX11, type Options, reachesEvery, SINCE_GFX11 } from '../examples.js'
import { bound, f16, forEach, formulas, fromF16, HALF, INTEGER_ROWS, signed, toEven, unsigned } from '../formulas.js'

const RDNA3: Options = { on: ['rdna3'] }

describe('between floats', () => {
  examples([
    ['v_cvt_f32_f16 v10, v4 | v_cvt_f32_f16 v11, v5', [0x8001, 0x7d01], [f32(-(2 ** -24)), 0x7fa02000], RDNA3],
    [
      'v_cvt_f32_f16 v10, v4 | v_cvt_f32_f16 v11, v5',
      [0x8001, 0x7d01],
      [f32(-0), 0x7fe02000],
      { modes: { denorm16: 0, ieee: 1 } },
    ],
    ['v_cvt_f16_f32 v10, v4 | v_cvt_f16_f32 v11, v5', [f32(65520), 0xff800001], [0x7c00, 0xfe00], RDNA3],
    ['v_cvt_f64_f32 v[10:11], v4 | v_cvt_f32_f64 v12, v[6:7]', [f32(1.5), 0, ...f64(0.1)], [...f64(1.5), f32(0.1)]],
    ['v_cvt_pkrtz_f16_f32 v10, v4, v5', [f32(1e9), f32(-1.9999)], [0xbfff7bff]],
  ])
})

describe('to integers', () => {
  const all = 'v_cvt_i32_f32 v10, v4 | v_cvt_u32_f32 v11, v4 | v_cvt_flr_i32_f32 v12, v4 | v_cvt_rpi_i32_f32 v13, v4'
  examples([
    [all, [f32(-2.5)], [-2, 0, -3, -2]],
    [all, [f32(3e9)], [0x7fffffff, 3e9, 0x7fffffff, 0x7fffffff]],
    [all, [0xffc00000], [0, 0, 0x80000000, 0x80000000]],
    [
      'v_cvt_i16_f16 v10, v4 | v_cvt_u16_f16 v11, v4 | v_cvt_i16_f16 v12, v5',
      [0x7bff, 0xc100],
      [0x7fff, 65504, 0xfffe],
    ],
    ['v_cvt_i32_f64 v10, v[4:5] | v_cvt_u32_f64 v11, v[6:7]', [...f64(-1e20), ...f64(4294967294.9)], [0x80000000, -2]],
    [
      'v_cvt_pknorm_i16_f32 v10, v4, v5 | v_cvt_pknorm_u16_f32 v11, v4, v5',
      [f32(-3), f32(0.25)],
      [0x20008001, 0x40000000],
    ],
    ['v_cvt_norm_i16_f16 v10, v4 | v_cvt_pknorm_u16_f16 v11, v4, v5', [0x3c00, 0x7e00], [0x7fff, 0xffff]],
    ['v_cvt_pk_i16_i32 v10, v4, v5 | v_cvt_pk_u16_u32 v11, v4, v5', [-40000, 40000], [0x7fff8000, 0x9c40ffff]],
    [
      'v_cvt_pk_u8_f32 v10, v4, 1, v6 | v_cvt_pk_u8_f32 v11, v5, 7, v6',
      [f32(3.5), f32(300), 0x11111111],
      [0x11110411, 0xff111111],
    ],
    ['v_mov_b32 v10, -1 | v_sat_pk_u8_i16 v10, v4', [0x0100ffff], [0xff00], GFX10],
    ['v_mov_b32 v10, -1 | v_sat_pk_u8_i16 v10, v4', [0x0100ffff], [0xffffff00], GFX11],
  ])
})

describe('from integers', () => {
  examples([
    ['v_cvt_f32_u32 v10, v4 | v_cvt_f32_i32 v11, v4', [-1], [f32(2 ** 32), f32(-1)]],
    ['v_cvt_f32_u32 v10, v4', [-1], [f32(2 ** 32) - 1], { modes: { round32: 3 } }],
    ['v_cvt_f16_u16 v10, v4 | v_cvt_f16_i16 v11, v4 | v_cvt_f64_i32 v[12:13], v4', [-1], [0x7c00, 0xbc00, ...f64(-1)]],
    ['v_cvt_f32_ubyte2 v10, v4 | v_cvt_off_f32_i4 v11, v4', [0x00c80009], [f32(200), f32(-7 / 16)]],
  ])
})

describe('each conversion agrees with its formula', () => {
  const pair = (low: number, high: number) => unsigned(low, 16) + 0x10000 * unsigned(high, 16)
  const snorm = (value: number) => toEven(bound(value, -1, 1) * 32767)
  const unorm = (value: number) => toEven(bound(value, 0, 1) * 65535)
  formulas(
    {
      ...forEach([0, 1, 2, 3], (byte) => ({
        [`v_cvt_f32_ubyte${byte} $0, v4`]: ([a]) => f32(Math.floor(a / 256 ** byte) % 256),
      })),
      'v_cvt_f64_u32 $01, v4': ([a]) => f64(a),
      'v_cvt_f16_i16 $0, v4': ([a]) => f16(signed(a, 16)),
    },
    INTEGER_ROWS,
    ANY_RDNA,
  )
  formulas(
    {
      'v_lshrrev_b32 v8, 16, v4 | v_cvt_norm_u16_f16 $0, v8': ([a]) => unorm(fromF16(a >>> 16)),
      'v_cvt_pknorm_i16_f16 $0, v4, v5 op_sel:[1,1]': ([a, b]) =>
        pair(snorm(fromF16(a >>> 16)), snorm(fromF16(b >>> 16))),
      'v_pack_b32_f16 $0, v4, v5': ([a, b]) => pair(a, b),
    },
    HALF.rows,
  )
  formulas(
    {
      'v_cvt_u32_u16 $0, v4': ([a]) => unsigned(a, 16),
      'v_cvt_i32_i16 $0, v4': ([a]) => signed(a, 16),
      ...forEach(
        [
          ['i16', -32768, 32767],
          ['u16', 0, 65535],
        ] as const,
        ([suffix, least, most]) => ({
          [`v_cvt_f32_i32 v8, v4 | v_cvt_pk_${suffix}_f32 $0, v8, -4.0`]: ([a]) =>
            pair(bound(signed(a), least, most), bound(-4, least, most)),
        }),
      ),
    },
    INTEGER_ROWS,
    SINCE_GFX11,
  )
})

reachesEvery(CONVERSIONS)
