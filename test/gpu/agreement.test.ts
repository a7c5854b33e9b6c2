import { expect, test } from 'vitest'
import { MODE_MAXIMUM, MODE_NAMES } from '../../src/model/modes.js'
import { makeCase, measureAll, runBody, sessionFor, TEST_RUNTIME } from '../support/run-body.js'

const session = await sessionFor()
const waveSize = session.target.generation === 9 ? 64 : 32

test('the device passes its known-answer check', async () => {
  expect(await session.checkHealth()).toBeUndefined()
})

test('only a GPU is called hardware', () => {
  const expected = TEST_RUNTIME === 'emulator' ? 'emulator' : process.env.HSA_STANDIN_STATE ? 'stand-in' : 'hardware'
  expect(session.opened.setup.kind).toBe(expected)
})

// A runner need not have both assemblers, and Debian's comgr stops at gfx10.
const assemblers =
  session.opened.setup.kind === 'hardware' || session.target.generation > 10
    ? [session.opened.setup.assembler.name]
    : (['comgr', 'clang'] as const)

test.each(assemblers)('v_add_f16 adds, and passes a NaN on, when built by %s', async (assembler) => {
  const rows = [
    [0x3c00, 0x3c00],
    [0x7e01, 0x3c00],
  ]
  expect((await runBody('v_add_f16 v10, v4, v5', rows, { assembler, waveSize })).words).toEqual([[0x4000], [0x7e01]])
})

test("one build serves a sweep, and each mode gives the emulator's words", async () => {
  const f32 = [0, 0x80000000, 1, 0x007fffff, 0x00800000, 0x3f800001, 0xbf7fffff, 0x7f7fffff, 0x7f800000, 0x33800000]
  const f16 = [0, 0x8000, 1, 0x03ff, 0x0400, 0x3c01, 0xbbff, 0x7bff, 0x4c00, 0x1000]
  const rows = f32.flatMap((a, i) => f32.map((b, j) => [a, b, f16[i], f16[j]]))
  const body = 'v_add_f32 v10, v4, v5\nv_max_f32 v11, v4, v5\nv_add_f16 v12, v6, v7'
  const base = makeCase(body, rows, { outputs: 3, waveSize })
  const cases = MODE_NAMES.flatMap((name) =>
    Array.from({ length: MODE_MAXIMUM[name] + 1 }, (_, value) => ({
      ...base,
      modes: { ...base.modes, [name]: value },
    })),
  )
  const words = async (device = {}) =>
    (await measureAll(cases, device)).map((outcome: any) => outcome.results.outputs.words)
  const measured = await words()
  expect(measured).toEqual(await words({ runtime: 'emulator', target: session.target.name }))
  expect(new Set(measured.map(String)).size).toBeGreaterThanOrEqual(12)
})

test('bodies give the same words built together as built alone', async () => {
  const body = (index: number) =>
    `s_mov_b32 s8, ${index % 5}\nagain: v_lshl_add_u32 v10, v10, 1, v4\ns_sub_i32 s8, s8, 1\ns_cmp_ge_i32 s8, 0\ns_cbranch_scc1 again`
  const cases = Array.from({ length: 300 }, (_, index) =>
    makeCase(body(index), [[index]], { waveSize: index % 7 ? waveSize : 64 }),
  )
  const together = await measureAll(cases)
  expect(together.map((outcome: any) => outcome.results.outputs.words[0])).toEqual(
    cases.map((_, index) => index * (2 ** ((index % 5) + 1) - 1)),
  )
  for (const index of [0, 1, 255, 256, 299]) expect(await measureAll([cases[index]])).toEqual([together[index]])
})

test('more sets of modes than stay loaded each give their own words', async () => {
  const base = makeCase('v_add_f32 v10, v4, v5', [[0x3f800000, 0x30000000]], { waveSize })
  const sets = Array.from({ length: 128 }, (_, index) => ({
    round32: index % 4,
    round16: (index >> 2) % 4,
    denorm32: (index >> 4) % 4,
  }))
  const outcomes = await measureAll(sets.map((modes) => ({ ...base, modes: { ...base.modes, ...modes } })))
  expect(outcomes.map((outcome: any) => outcome.results.outputs.words[0])).toEqual(
    sets.map(({ round32 }) => (round32 === 1 ? 0x3f800001 : 0x3f800000)),
  )
})

test('a steady body has no unstable words', async () => {
  const { words, unstable } = await runBody('v_mov_b32 v10, v4', [[5]], { repeat: 4, waveSize })
  expect({ words, unstable }).toEqual({ words: [[5]], unstable: undefined })
})
