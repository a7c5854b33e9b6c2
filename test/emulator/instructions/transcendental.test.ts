import { describe, expect } from 'vitest'
import { examples, f32, f64, run, testOn } from '../examples.js'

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
    ['v_rsq_f64 v[10:11], v[4:5]', f64(-1), [0, 0xfff80000]],
  ])

  testOn({})('ordinary values are close to the true ones', async () => {
    const x = 0.3125
    const truths = [
      1 / x,
      x ** -0.5,
      x ** 0.5,
      2 ** x,
      Math.log2(x),
      Math.sin(2 * Math.PI * x),
      Math.cos(2 * Math.PI * x),
    ]
    const { words } = await run(all('f32'), [[f32(x)]], { outputs: 7 })
    truths.forEach((truth, at) => expect(Math.abs(words[0][at] - f32(truth)), NAMES[at]).toBeLessThan(8))
  })
})
