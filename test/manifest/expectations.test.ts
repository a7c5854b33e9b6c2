import { expect, test } from 'vitest'
import { checkExpectations } from '../../src/model/expectations.js'
import { makeTable, markedResults } from '../support/reports.js'
import { loadProbe, refusal } from './manifests.js'

test.each<[string, string, number[], boolean]>([
  ['1', '[[5]]', [5], true],
  ['1', '[5]', [6], false],
  ['2', '[[any, 5]]', [9, 5], true],
  ['1', '{ rows: [0x7fc00000], mask: 0x7fc00000 }', [0xffc01234], true],
  ['1', '{ rows: [0x7fc00000], mask: 0x7fc00000 }', [0x7f801234], false],
  ['2', '{ rows: [[1, 1]], mask: { v10: 0x1 } }', [3, 3], false],
  ['{ x: f16 }', '[1]', [0xffff3c00], true],
  ['{ x: f16 }', '[0x3c00]', [0xffff3c00], false],
  ['{ x: f16 }', '{ rows: [0x3c00], ulps: 1 }', [0xffff3c00], false],
  ['{ x: f32 }', '[0]', [0x80000000], false],
  ['{ x: f32 }', '{ rows: [1], ulps: 2 }', [0x3f7ffffe], true],
  ['{ x: f32 }', '{ rows: [1], ulps: 2 }', [0x3f800003], false],
  ['{ x: f32 }', '{ rows: [min_denormal], ulps: 2 }', [0x80000001], true],
  ['{ x: f32 }', '{ rows: [max], ulps: 2 }', [0x7f800000], false],
  ['{ x: f32 }', '{ rows: [nan], ulps: 2 }', [0x7fc00001], false],
  ['{ x: f64 }', '{ rows: [1], ulps: 1 }', [0xffffffff, 0x3fefffff], true],
  ['{ x: f64 }', '[1]', [0, 0x3ff00001], false],
  ['{ x: f16x2 }', '{ rows: [1:1], ulps: 1 }', [0x3c013bff], true],
  ['{ x: f16x2 }', '{ rows: [1:1], ulps: 1 }', [0x3c023c00], false],
  ['{ x: f32, n: u32 }', '{ rows: [[1, 1]], ulps: 1 }', [0x3f800000, 2], false],
])('outputs %s, expecting %s, given %j: %s', async (outputs, pinned, words, met) => {
  const [testCase] = await loadProbe({ outputs, expect: pinned })
  expect(checkExpectations(testCase.expectations, 'gfx1030', { outputs: makeTable([words]) })!.unmet).toBe(met ? 0 : 1)
})

test('says what is unmet, and passes over ignored words', async () => {
  const fields = { outputs: '{ n: u32, x: f64 }', generate: '{ random: 3 }', expect: '{ rows_file: e.txt, ulps: 1 }' }
  const [testCase] = await loadProbe(fields, { 'e.txt': 'any 1\r\n0x2 0x0\r\n3 1\r\n' })
  const outputs = makeTable([0, 2, 4].map((n) => [n, 5, 0]))
  expect(
    checkExpectations(testCase.expectations, 'gfx1030', markedResults(outputs, { unstable: [0b100, 0, 0b010] })),
  ).toEqual({
    checked: 3,
    unmet: 2,
    examples: [
      { row: 2, column: 'x', expected: '0x0000000000000000 within 1 ulp', actual: '0x0000000000000005' },
      { row: 3, column: 'n', expected: '0x00000003', actual: '0x00000004' },
    ],
  })
})

test('the last entry that applies is checked', async () => {
  const cases = await loadProbe({
    sweep: '{ round32: [0, 1, 2] }',
    expect: '\n- { when: { round32: [0, 1] }, rows: [1] }\n- { when: { round32: 1 }, targets: gfx11*, rows: [2] }',
  })
  const expected = (target: string) =>
    cases.map((one) => checkExpectations(one.expectations, target, { outputs: makeTable([[0]]) })?.examples[0].expected)
  expect(expected('gfx1030')).toEqual(['0x00000001', '0x00000001', undefined])
  expect(expected('gfx1100')).toEqual(['0x00000001', '0x00000002', undefined])
})

test('pinned rows that lag behind the inputs load, and fail', async () => {
  const [testCase] = await loadProbe({ generate: '{ random: 2 }', expect: '{ measured_on: [gfx1030], rows: [1] }' })
  expect(checkExpectations(testCase.expectations, 'gfx1030', { outputs: makeTable([[1], [1]]) })!).toMatchObject({
    unmet: 1,
    examples: [{ row: 2, expected: '1 row', actual: '2 rows' }],
  })
})

test.each([
  ['[1, 2]', 'this expects 2 rows, but the probe has 1'],
  ['[[1, 2]]', 'this row has 2 values, but needs 1 (v10)'],
  ['[1.5]', 'is a float in an untyped column'],
  ['[{ rows: [1] }, [1]]', 'this row must be under'],
  ['{ rows: [1], ulps: 1 }', '"ulps" needs an output column with a float type'],
  ['{ rows: [1], mask: 255 }', 'a mask must be raw bits'],
  ['{ rows: [1], mask: { v11: 0x1 } }', 'there is no column "v11"'],
  ['{ rows: [1], when: { wave: 32 } }', 'the probe does not sweep "wave"'],
  ['{ rows: [1], when: { ieee: 1 } }', 'the sweep has no case with ieee 1'],
  ['{ mask: 0x1 }', '"rows" or "rows_file" is missing'],
])('refuses %s', async (pinned, message) => {
  expect(await refusal(loadProbe({ expect: pinned, sweep: '{ ieee: [0] }' }))).toEqual([
    expect.stringContaining(message),
  ])
})
