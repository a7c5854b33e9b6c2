import { describe } from 'vitest'
import { SCALAR_FLOATS } from '../../../src/emulator/instructions/scalar/floats.js'
import { f32, GFX12, type Options, reachesEvery } from '../examples.js'
import { f16, forEach, formulas, HALF, keep, rowByRow, sharing, SINGLE, toEven } from '../formulas.js'

const BOTH: Options = { on: ['rdna4', 'rdna3.5'] }
const RELATIONS = 'lt eq le gt lg ge o u nge nlg ngt nle neq nlt'.split(' ')

describe.each([HALF, SINGLE])(
  'each scalar $suffix instruction agrees with its formula',
  ({ suffix, rows, read, write }) => {
    const onScalars = (table: Record<string, (...values: number[]) => number>, prefix = 's') =>
      forEach(Object.entries(table), ([stem, real]) => ({
        [`s_mov_b32 s12, s10 | ${prefix}_${stem}_${suffix} ${['s12', 's8', 's9'].slice(0, Math.min(3, real.length + 1)).join(', ')} | ${keep('s12')}`]:
          (row) => write(real(...read(row))),
      }))
    const choosing = (min: string, max: string) =>
      onScalars({ [min]: (a, b) => (a < b ? a : b), [max]: (a, b) => (a < b ? b : a) })
    formulas(
      onScalars({
        add: (a, b) => a + b,
        sub: (a, b) => a - b,
        mul: (a, b) => a * b,
        fmac: (a, b, c) => a * b + c,
        ceil: (a) => Math.ceil(a),
        floor: (a) => Math.floor(a),
        trunc: (a) => Math.trunc(a),
        rndne: (a) => toEven(a),
      }),
      rows,
      { ...BOTH, wrap: rowByRow },
    )
    formulas(choosing('min', 'max'), rows, { on: ['rdna3.5'], wrap: rowByRow })
    formulas({ ...choosing('min_num', 'max_num'), ...choosing('minimum', 'maximum') }, rows, {
      ...GFX12,
      wrap: rowByRow,
    })
    formulas(
      onScalars(
        {
          exp: (x) => 2 ** x,
          log: (x) => Math.log(x) / Math.LN2,
          rcp: (x) => 1 / x,
          rsq: (x) => x ** -0.5,
          sqrt: (x) => x ** 0.5,
        },
        'v_s',
      ),
      [[write(0.3125)]],
      { ...GFX12, wrap: rowByRow, ulps: 2 },
    )

    // Less, equal, greater and unordered. A test's number, from 1, has a bit for each.
    const ordered = [
      [write(1), write(2)],
      [write(-0), write(0)],
      [write(2), write(-3)],
      [write(1), 0x7fff7fff],
    ]
    formulas(
      forEach(RELATIONS, (name) => ({
        [`s_cmp_${name}_${suffix} s8, s9 | s_cselect_b32 s12, 1, 0 | ${keep('s12')}`]: (_, relation) =>
          ((RELATIONS.indexOf(name) + 1) >> relation) & 1,
      })),
      ordered,
      { ...BOTH, wrap: rowByRow },
    )
  },
)

describe('conversions and constants', () => {
  formulas(
    sharing(`| ${keep('s12')}`, {
      's_fmaak_f32 s12, s8, s8, 0x41200000': () => f32(16.25),
      's_fmamk_f32 s12, s8, 0x41200000, s8': () => f32(-27.5),
      's_add_f16 s12, 0.5, s10': () => f16(3.5),
      's_cvt_f32_i32 s12, s9': () => f32(-7),
      's_cvt_f32_u32 s12, s9': () => f32(2 ** 32),
      's_cvt_i32_f32 s12, s8': () => -2,
      's_cvt_u32_f32 s12, s11': () => 1,
      's_cvt_f16_f32 s12, s11': () => f16(2),
      's_cvt_f32_f16 s12, s10': () => f32(3),
      's_cvt_hi_f32_f16 s12, s10': () => f32(-1),
      's_cvt_pk_rtz_f16_f32 s12, s8, s11': () => 0x3fff0000 + f16(-2.5),
    }),
    [[f32(-2.5), -7 >>> 0, 0xbc004200, f32(1.9999)]],
    { ...BOTH, wrap: rowByRow },
  )
})

reachesEvery(SCALAR_FLOATS)
