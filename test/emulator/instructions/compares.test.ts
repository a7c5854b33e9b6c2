import { describe, expect } from 'vitest'
import { COMPARES } from '../../../src/emulator/instructions/vector/compares.js'
import { f32, f64, lanes, reachesEvery, run, testOn } from '../examples.js'
import { wordsOf } from '../formulas.js'

/** Each test gives 1 from `v_cmp` and 2 from `v_cmpx` where it holds. */
const compare = (names: string[], type: string, operands: string) =>
  names
    .map(
      (name, at) => `v_cmp_${name}_${type} vcc_lo, ${operands} | v_cndmask_b32 v${10 + at}, 0, 1, vcc_lo
        v_cmpx_${name}_${type} ${operands} | v_or_b32 v${10 + at}, 2, v${10 + at} | s_mov_b32 exec_lo, -1`,
    )
    .join(' | ')

/** In the ISA's order, where a test's number has a bit for each of less, equal, greater and unordered. */
const FLOAT_TESTS = 'f lt eq le gt lg ge o u nge nlg ngt nle neq nlt tru'.split(' ')
const INTEGER_TESTS = ['lt', 'eq', 'le', 'gt', 'ne', 'ge', 't', 'f']

describe('compares', () => {
  testOn({}).each([
    [
      'f16',
      'v4, v5',
      [
        [0xbc00, 1],
        [0x8000, 0],
        [0x7c00, 0x7bff],
        [0x7e00, 0x7e00],
      ],
    ],
    [
      'f32',
      'v4, v5',
      [
        [f32(-1), 0],
        [1, f32(-0)],
        [f32(2), f32(1)],
        [0, f32(NaN)],
      ],
    ],
    [
      'f64',
      'v[4:5], v[6:7]',
      [
        [0, 0, 1, 0],
        [...f64(-0), 0, 0],
        [...f64(2), ...f64(1)],
        [...f64(NaN), 0, 0],
      ],
    ],
  ])('%s', async (type, operands, rows) => {
    const { words } = await run(compare(FLOAT_TESTS, type, operands), rows, { outputs: 16 })
    expect(words).toEqual(rows.map((_, relation) => FLOAT_TESTS.map((_, number) => 3 * ((number >> relation) & 1))))
  })

  testOn({}).each([
    [
      'i16',
      'v4, v5',
      [
        [0x8000, 1],
        [0x10005, 5],
        [0, 0xffff],
      ],
    ],
    [
      'u16',
      'v4, v5',
      [
        [1, 0x8000],
        [0x10005, 5],
        [0xffff, 0],
      ],
    ],
    [
      'i32',
      'v4, v5',
      [
        [-1, 0],
        [5, 5],
        [0, -1],
      ],
    ],
    [
      'u32',
      'v4, v5',
      [
        [0, -1],
        [5, 5],
        [-1, 0],
      ],
    ],
    [
      'i64',
      'v[4:5], v[6:7]',
      [
        [0, -1, 0, 0],
        [5, 6, 5, 6],
        [-1, 0, 1, 0],
      ],
    ],
    [
      'u64',
      'v[4:5], v[6:7]',
      [
        [0, 0, 0, -1],
        [5, 6, 5, 6],
        [0, 1, -1, 0],
      ],
    ],
  ])('%s', async (type, operands, rows) => {
    const names = INTEGER_TESTS.slice(0, type.endsWith('16') ? 6 : 8)
    const { words } = await run(compare(names, type, operands), rows, { outputs: names.length })
    expect(words).toEqual(rows.map((_, relation) => names.map((_, at) => 3 * (((at + 1) >> relation) & 1))))
  })

  testOn({}).each([
    ['f16', 'v4, v6', 10n, 5n],
    ['f32', 'v4, v6', 23n, 8n],
    ['f64', 'v[4:5], v6', 52n, 11n],
  ])('each %s is in one class, even where denormals are flushed', async (type, operands, fraction, exponent) => {
    const [normal, sign] = [1n << fraction, 1n << (fraction + exponent)]
    const sizes = [0n, 1n, normal, sign - normal]
    const values = [sign - normal + 1n, 2n * sign - 1n, ...sizes.toReversed().map((size) => sign + size), ...sizes]
    const rows = values.flatMap((value, index) => [1 << index, ~(1 << index)].map((mask) => [...wordsOf(value), mask]))
    const { words } = await run(compare(['class'], type, operands), rows, { modes: { denorm16: 0 } })
    expect(words.flat()).toEqual(values.flatMap(() => [3, 0]))
  })

  lanes(
    's_mov_b32 exec_hi, 0xffff | v_cmp_ne_u32 s[8:9], 33, v0 | s_mov_b64 exec, -1 | v_cndmask_b32 v10, 0, 1, s[8:9]',
    (lane) => Number(lane < 48 && lane !== 33),
    { waveSize: 64 },
  )
})

reachesEvery(COMPARES)
