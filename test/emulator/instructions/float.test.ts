import { describe } from 'vitest'
import { FLOAT_ARITHMETIC } from '../../../src/emulator/instructions/vector/float-arithmetic.js'
import { GRAPHICS } from '../../../src/emulator/instructions/vector/graphics.js'
import { MIN_MAX, MIN_MAX_2019 } from '../../../src/emulator/instructions/vector/min-max.js'
import { ANY_RDNA, examples, f32, f64, GFX11, GFX12, NOT_RDNA1, RDNA1, reachesEvery } from '../examples.js'
import {
  type Compute,
  DOUBLE,
  f16,
  forEach,
  formulas,
  fromF16,
  fromF32,
  HALF,
  middle,
  onFloats,
  SINGLE,
  toEven,
  unsigned,
} from '../formulas.js'

const [ONE, INFINITY, MINUS_ZERO, LARGEST] = [f32(1), f32(Infinity), f32(-0), 0x7f7fffff]
const [QUIET, SIGNALLING, DEFAULT_NAN] = [0x7fc00001, 0x7f800002, 0xffc00000]
const IEEE = { modes: { ieee: 1 } }
const KEEP = { modes: { denorm32: 3 } }

describe('NaNs', () => {
  examples([
    ['v_add_f32 v10, v4, v5 | v_mul_f32 v11, v5, v4', [QUIET, SIGNALLING], [QUIET, SIGNALLING]],
    ['v_add_f32 v10, v4, v5 | v_mul_f32 v11, v5, v4', [QUIET, SIGNALLING], [QUIET, 0x7fc00002], IEEE],
    ['v_sub_f32 v10, v4, v4 | v_mul_f32 v11, 0, v4', [INFINITY], [DEFAULT_NAN, DEFAULT_NAN]],
    ['v_fma_f32 v10, 0, v4, v5 | v_fma_f32 v11, 1.0, v4, v5', [INFINITY, QUIET], [DEFAULT_NAN, QUIET]],
    ['v_add_f16 v10, v4, v5 | v_sub_f16 v11, v6, v6', [0x7e01, 0x3c00, 0x7c00], [0x7e01, 0xfe00]],
    ['v_add_f64 v[10:11], v[4:5], 1.0', [1, 0x7ff00000], [1, 0x7ff80000], IEEE],
  ])
})

describe('denormals and overflow', () => {
  const body = 'v_mul_f32 v10, 0.5, v4 | v_mul_f32 v11, 2.0, v5'
  const input = [0x80800000, 0x00400000]
  examples([
    [body, input, [MINUS_ZERO, 0], { modes: { denorm32: 0 } }],
    [body, input, [MINUS_ZERO, 0x00800000], { modes: { denorm32: 1 } }],
    [body, input, [0x80400000, 0], { modes: { denorm32: 2 } }],
    [body, input, [0x80400000, 0x00800000], KEEP],
    ['v_mul_f32 v10, v4, v5', [0x00800000, ONE - 1], [0x00800000], KEEP],
    ['v_mul_f32 v10, v4, v5', [0x00800000, ONE - 1], [0]],
    ['v_mul_f32 v10, v4, v5', [0x00800001, ONE - 2], [0x00800000]],
    [
      'v_mul_f64 v[10:11], v[4:5], 0.5 | v_mul_f64 v[12:13], v[4:5], 1.0',
      [0, 0x00100000],
      [0, 0, 0, 0x00100000],
      { modes: { denorm16: 0 } },
    ],
    [
      'v_mul_f64 v[10:11], v[4:5], v[6:7]',
      [1, 0x00100000, -2, 0x3fefffff],
      [0, 0x00100000],
      { modes: { denorm16: 0 } },
    ],
    [
      'v_add_f16 v10, v4, v4 | v_add_f16 v11, v4, v5',
      [0xfbff, 0x7c00],
      [0xfbff, 0x7c00],
      { modes: { fp16_overflow: 1 } },
    ],
    [
      'v_add_f32 v10, v4, v4 | v_add_f32 v11, -v4, -v4',
      [LARGEST],
      [LARGEST, f32(-Infinity)],
      { modes: { round32: 2 } },
    ],
  ])
})

describe('min, max and median', () => {
  const both = 'v_min_f32 v10, v4, v5 | v_max_f32 v11, v4, v5'
  examples([
    [both, [0, MINUS_ZERO], [MINUS_ZERO, 0]],
    [both, [SIGNALLING, ONE], [ONE, ONE]],
    [both, [QUIET, SIGNALLING], [QUIET, QUIET]],
    [both, [ONE, SIGNALLING], [0x7fc00002, 0x7fc00002], IEEE],
    [both, [1, 0x80000001], [MINUS_ZERO, 0]],
    [
      'v_min3_f16 v10, v4, v5, v6 | v_max3_f16 v11, v4, v5, v6 | v_med3_f16 v12, v4, v5, v6',
      [0x4000, 0xbc00, 1],
      [0xbc00, 0x4000, 1],
    ],
    ['v_med3_f32 v10, v4, v5, v6', [f32(3), QUIET, f32(2)], [f32(2)]],
    ['v_med3_f32 v10, v4, v5, -1.0', [MINUS_ZERO, 0], [MINUS_ZERO]],
    ['v_min_f64 v[10:11], v[4:5], v[6:7]', [...f64(-2), ...f64(-3)], f64(-3)],
    ['v_minmax_f32 v10, 1.0, 4.0, 2.0 | v_maxmin_f32 v11, 1.0, 4.0, 0.5', [], [f32(2), f32(0.5)], GFX11],
  ])
})

describe('whole parts, fractions and exponents', () => {
  const all = ['trunc', 'ceil', 'floor', 'rndne', 'fract']
    .map((name, at) => `v_${name}_f32 v${10 + at}, v4`)
    .join(' | ')
  examples([
    [all, [f32(-2.5)], [-2, -2, -3, -2, 0.5].map(f32)],
    [all, [f32(-(2 ** -30))], [MINUS_ZERO, MINUS_ZERO, f32(-1), MINUS_ZERO, ONE - 1]],
    ['v_rndne_f16 v10, v4 | v_fract_f16 v11, v5', [0x4300, 0xfc00], [0x4400, 0xfe00]],
    ['v_floor_f64 v[10:11], v[4:5] | v_fract_f64 v[12:13], v[4:5]', f64(-1e-300), [...f64(-1), -1, 0x3fefffff]],
    ['v_frexp_mant_f32 v10, v4 | v_frexp_exp_i32_f32 v11, v4', [0x80000003], [f32(-0.75), -147], KEEP],
    ['v_frexp_mant_f64 v[10:11], v[4:5] | v_frexp_exp_i32_f64 v12, v[4:5]', [1, 0], [...f64(0.5), -1073]],
    ['v_ldexp_f32 v10, v4, v5 | v_ldexp_f32 v11, v4, v6', [f32(1.5), -149, 0x7fffffff], [2, INFINITY], KEEP],
    ['v_ldexp_f16 v10, v4, v5', [0x3c00, 0x1ffff], [0x3800]],
  ])
})

describe('multiply-add forms', () => {
  examples([
    ['v_fmaak_f32 v10, v4, v5, 0x41200000 | v_fmamk_f32 v11, v4, 0x41200000, v5', [f32(2), f32(3)], [f32(16), f32(23)]],
    ['v_mov_b32 v10, v6 | v_fmac_f16 v10, v4, v5', [0x4000, 0x4200, 0xabcd3c00], [0xabcd4700]],
    ['v_subrev_f32 v10, v4, v5', [f32(2), f32(3)], [ONE]],
    ['v_mul_legacy_f32 v10, v4, v5 | v_fma_legacy_f32 v11, v4, v5, 1.0', [MINUS_ZERO, QUIET], [0, ONE], NOT_RDNA1],
    ['v_mullit_f32 v10, 2.0, 4.0, 1.0 | v_mullit_f32 v11, 2.0, 4.0, 0', [], [f32(8), 0xff7fffff]],
    ['v_mad_f32 v10, v4, v5, -1.0 | v_fma_f32 v11, v4, v5, -1.0', [ONE + 1, ONE - 2], [0, f32(-(2 ** -46))], RDNA1],
  ])
})

describe('cube maps', () => {
  const all = ['id', 'sc', 'tc', 'ma'].map((name, at) => `v_cube${name}_f32 v${10 + at}, v4, v5, v6`).join(' | ')
  const faces = [
    [
      [5, 1, 2],
      [0, -2, -1, 10],
    ],
    [
      [-5, 1, 2],
      [1, 2, -1, -10],
    ],
    [
      [1, 5, 2],
      [2, 1, 2, 10],
    ],
    [
      [1, -5, 2],
      [3, 1, -2, -10],
    ],
    [
      [5, 5, 5],
      [4, 5, -5, 10],
    ],
    [
      [1, 2, -5],
      [5, -1, -2, -10],
    ],
  ]
  examples(faces.map(([input, output]) => [all, input.map(f32), output.map(f32)]))
})

describe('each instruction agrees with its formula', () => {
  const exponentOf = (x: number) => Math.floor(Math.log2(Math.abs(x))) + 1
  for (const kind of [HALF, SINGLE, DOUBLE]) {
    const { suffix, registers, read, write, rows } = kind
    const isNarrow = kind !== DOUBLE
    const ten = `0x${(isNarrow ? (write(10) as number) : 0).toString(16)}`
    formulas(
      {
        ...onFloats(kind, {
          add: (a, b) => a + b,
          mul: (a, b) => a * b,
          fma: (a, b, c) => a * b + c,
          trunc: (a) => Math.trunc(a),
          ceil: (a) => Math.ceil(a),
          floor: (a) => Math.floor(a),
          rndne: (a) => toEven(a),
          fract: (a) => a - Math.floor(a),
          frexp_mant: (a) => a / 2 ** exponentOf(a),
          ...(isNarrow && { sub: (a, b) => a - b, subrev: (a, b) => b - a }),
        }),
        [`v_ldexp_${suffix} ${registers[0]}, ${registers[1]}, -3`]: (row) => write(read(row)[0] / 8),
        [`v_frexp_exp_i${kind === HALF ? 16 : 32}_${suffix} $0, ${registers[1]}`]: (row) =>
          unsigned(exponentOf(read(row)[0]), kind === HALF ? 16 : 32),
        ...(isNarrow && {
          [`v_add_${suffix} $0, 0, v6 | v_fmac_${suffix} $0, v4, v5`]: (row) =>
            write(read(row)[0] * read(row)[1] + read(row)[2]),
          [`v_fmaak_${suffix} $0, v4, v5, ${ten}`]: (row) => write(read(row)[0] * read(row)[1] + 10),
          [`v_fmamk_${suffix} $0, v4, ${ten}, v5`]: (row) => write(read(row)[0] * 10 + read(row)[1]),
        }),
      },
      rows,
      ANY_RDNA,
    )

    const choosing = (min: string, max: string, ending = '') => ({
      two: onFloats(kind, { [min + ending]: (a, b) => (a < b ? a : b), [max + ending]: (a, b) => (a < b ? b : a) }),
      three:
        isNarrow &&
        onFloats(kind, {
          [`${min}3${ending}`]: (a, b, c) => Math.min(a, b, c),
          [`${max}3${ending}`]: (a, b, c) => Math.max(a, b, c),
          ...(min === 'min' && { [`med3${ending}`]: (a, b, c) => middle([a, b, c]) }),
        }),
      mixed:
        isNarrow &&
        onFloats(kind, {
          [min + max + ending]: (a, b, c) => Math.max(Math.min(a, b), c),
          [max + min + ending]: (a, b, c) => Math.min(Math.max(a, b), c),
        }),
      packed:
        kind === HALF &&
        forEach(
          [
            [min, Math.min],
            [max, Math.max],
          ] as const,
          ([stem, choose]) => ({
            [`v_pk_${stem}${ending}_f16 $0, v4, v5`]: ([a, b]) =>
              f16(choose(fromF16(a), fromF16(b))) + 0x10000 * f16(choose(fromF16(a >>> 16), fromF16(b >>> 16))),
          }),
        ),
    })
    const { mixed, ...older } = choosing('min', 'max')
    formulas(Object.assign({}, ...Object.values(older)), rows)
    formulas({ ...mixed }, rows, GFX11)
    const newer = [choosing('min', 'max', '_num'), choosing('minimum', 'maximum')]
    formulas(Object.assign({}, ...newer.flatMap(Object.values)), rows, GFX12)
  }

  const multiplyAdd: Compute = (row) => f32(fromF32(row[0]) * fromF32(row[1]) + fromF32(row[2]))
  const accumulating = (name: string) => ({ [`v_mov_b32 $0, v6 | ${name} $0, v4, v5`]: multiplyAdd })
  formulas(
    { 'v_mad_legacy_f32 $0, v4, v5, v6': multiplyAdd, ...forEach(['v_mac_f32', 'v_mac_legacy_f32'], accumulating) },
    SINGLE.rows,
    RDNA1,
  )
  formulas(accumulating('v_fmac_legacy_f32'), SINGLE.rows, NOT_RDNA1)
})

describe("gfx12's NaNs", () => {
  const both = 'v_min_num_f32 v10, v4, v5 | v_minimum_f32 v11, v4, v5 | v_med3_num_f32 v12, v4, v5, 2.0'
  examples(
    [
      [both, [SIGNALLING, ONE], [ONE, 0x7fc00002, ONE]],
      [both, [ONE, QUIET], [ONE, QUIET, ONE]],
      [both, [SIGNALLING, QUIET], [0x7fc00002, 0x7fc00002, f32(2)]],
      [both, [0, MINUS_ZERO], [MINUS_ZERO, MINUS_ZERO, 0]],
    ],
    GFX12,
  )
})

reachesEvery(FLOAT_ARITHMETIC, MIN_MAX, MIN_MAX_2019, GRAPHICS)
