import { describe } from 'vitest'
import { TRANSCENDENTAL } from '../../../src/emulator/instructions/vector/transcendental.js'
import { ANY_RDNA, examples, f32, f64, reachesEvery } from '../examples.js'
import { f16, forEach, formulas, HALF, onFloats, SINGLE } from '../formulas.js'

const NAMES = ['rcp', 'rsq', 'sqrt', 'exp', 'log', 'sin', 'cos']
const all = (type: string) => NAMES.map((name, at) => `v_${name}_${type} v${10 + at}, v4`).join(' | ')
const NAN = 0xffc00000

describe('transcendental instructions', () => {
  examples([
    [all('f32'), [f32(-0)], [-Infinity, -Infinity, -0, 1, -Infinity, -0, 1].map(f32)],
    [all('f32'), [f32(Infinity)], [...[0, 0, Infinity, Infinity, Infinity].map(f32), NAN, NAN]],
    [all('f32'), [f32(-Infinity)], [f32(-0), NAN, NAN, 0, NAN, NAN, NAN]],
    [all('f16'), [0], [0x7c00, 0x7c00, 0, 0x3c00, 0xfc00, 0, 0x3c00]],
    ['v_sqrt_f32 v10, v4 | v_log_f32 v11, v4', [1], [0, f32(-Infinity)], { modes: { denorm32: 3 } }],
    ['v_rsq_f64 v[10:11], v[4:5] | v_rcp_f64 v[12:13], v[4:5]', f64(-0), [...f64(-Infinity), ...f64(-Infinity)]],
    // By a rule that AnyPS5's contributors measured on RDNA2.
    [all('f16'), [0], [0x7bff, 0x7bff, 0, 0x3c00, 0xfbff, 0, 0x3c00], { modes: { fp16_overflow: 1 } }],
  ])

  const REALS = {
    rcp: (x: number) => 1 / x,
    rsq: (x: number) => x ** -0.5,
    sqrt: (x: number) => x ** 0.5,
    exp: (x: number) => 2 ** x,
    log: (x: number) => Math.log(x) / Math.LN2,
    sin: (x: number) => Math.sin(2 * Math.PI * x),
    cos: (x: number) => Math.cos(2 * Math.PI * x),
  }
  const X = 0.3125
  formulas(onFloats(HALF, REALS), [[f16(X)]], { ...ANY_RDNA, ulps: 2 })
  formulas(onFloats(SINGLE, { ...REALS, rcp_iflag: REALS.rcp }), [[f32(X)]], { ...ANY_RDNA, ulps: 7 })
  // These promise only about 24 bits.
  formulas(
    forEach(['rcp', 'rsq', 'sqrt'] as const, (name) => ({
      [`v_${name}_f64 v[8:9], v[4:5] | v_cvt_f32_f64 $0, v[8:9]`]: () => f32(REALS[name](X)),
    })),
    [f64(X)],
    { ...ANY_RDNA, ulps: 7 },
  )
})

reachesEvery(TRANSCENDENTAL)
