import fc from 'fast-check'
import { describe, expect } from 'vitest'
import { DIVISION } from '../../../src/emulator/instructions/vector/division.js'
import { examples, f32, f64, hex, RDNA2, reachesEvery, run, testOn } from '../examples.js'

/** The sequence that compilers emit for a correctly rounded quotient. */
function divide(type: string, [n, d, result, a, b, r, e, q]: string[]) {
  const refine = `v_fma_${type} ${e}, -${a}, ${r}, 1.0 | v_fma_${type} ${r}, ${e}, ${r}, ${r}`
  const residual = `v_fma_${type} ${e}, -${a}, ${q}, ${b}`
  return [
    `v_div_scale_${type} ${a}, s8, ${d}, ${d}, ${n} | v_div_scale_${type} ${b}, vcc_lo, ${n}, ${d}, ${n}`,
    `v_rcp_${type} ${r}, ${a} | ${refine} | ${refine} | v_mul_${type} ${q}, ${b}, ${r}`,
    `${residual} | v_fma_${type} ${q}, ${e}, ${r}, ${q} | ${residual}`,
    `v_div_fmas_${type} ${q}, ${e}, ${r}, ${q} | v_div_fixup_${type} ${result}, ${q}, ${d}, ${n}`,
  ].join(' | ')
}

const FIRST_REGISTERS = [4, 6, 10, 30, 32, 34, 36, 38]
const SAMPLING = { seed: 1, numRuns: 4000, unbiased: true }
const modes = { denorm32: 3, ieee: 1 }

describe('the division helpers give the quotient over the whole range', () => {
  testOn({})('f32', async () => {
    const pairs = fc.sample(fc.tuple(fc.float({ noNaN: true }), fc.float({ noNaN: true })), SAMPLING)
    const body = divide(
      'f32',
      FIRST_REGISTERS.map((first) => `v${first}`),
    )
    const { words } = await run(
      body,
      pairs.map(([n, d]) => [f32(n), 0, f32(d)]),
      { modes },
    )
    expect(words.map(hex)).toEqual(pairs.map(([n, d]) => hex([f32(n / d)])))
  })

  testOn({})('f64', async () => {
    const pairs = fc.sample(fc.tuple(fc.double({ noNaN: true }), fc.double({ noNaN: true })), SAMPLING)
    const body = divide(
      'f64',
      FIRST_REGISTERS.map((first) => `v[${first}:${first + 1}]`),
    )
    const { words } = await run(
      body,
      pairs.map((pair) => pair.flatMap(f64)),
      { modes, outputs: 2 },
    )
    expect(words.map(hex)).toEqual(pairs.map(([n, d]) => hex(f64(n / d))))
  })
})

describe('special cases', () => {
  examples([
    ['v_div_fixup_f32 v10, 1.0, 0, 0 | v_div_fixup_f32 v11, 1.0, 0, -1.0', [], [0xffc00000, f32(-Infinity)]],
    ['v_div_fixup_f16 v10, 2.0, -1.0, 4.0 | v_div_fixup_f16 v11, 1.0, v4, -1.0', [0x7c00], [0xc000, 0x8000]],
    // By a rule that AnyPS5's contributors measured on a gfx1035.
    [
      'v_div_fixup_f32 v10, 1.0, 1.0, v4 | v_div_fixup_f16 v11, 1.0, 1.0, v5',
      [0x7f800001, 0x7c01],
      [0x7f800001, 0x7c01],
      RDNA2,
    ],
    // 2/pi is 0.a2f9836e4e441529fc2757d1f5 in hex.
    [
      'v_trig_preop_f64 v[10:11], 1.0, 0 | v_trig_preop_f64 v[12:13], 1.0, 1',
      [],
      [0x6dc9c882, 0x3fe45f30, ...f64(Number(0x529fc2757d1f5n * 2n) * 2 ** -105)],
    ],
  ])
})

reachesEvery(DIVISION)
