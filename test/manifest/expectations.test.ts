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

const NAMED = { rows: '{ 10: 1 0 0 0, wraps: 2 0 0 0, 2: 3 0 0 0 }' }

test.each(['{ wraps: [5], 2: [6] }', '{ rows: { 2: 6, wraps: 5 } }'])(
  '%s checks rows by their names',
  async (pinned) => {
    const [{ expectations, rowNames }] = await loadProbe({ ...NAMED, expect: pinned })
    expect(rowNames).toEqual(['10', 'wraps', '2'])
    expect(checkExpectations(expectations, 'gfx1030', { outputs: makeTable([[9], [4], [6]]) })).toEqual({
      checked: 2,
      unmet: 1,
      examples: [{ row: 2, rowName: 'wraps', column: 'v10', expected: '0x00000005', actual: '0x00000004' }],
    })
  },
)

const CAPTURING = { outputs: null, capture: 'extra', extra: '{ u32: [1, 2, 3] }' }

test.each<[string, number[][], string[]]>([
  ['{ extra: [9, any] }', [[9, 7, 3]], []],
  ['{ extra: { 8: 0x9 } }', [[1, 2, 9]], []],
  ['{ extra: { 0x4: [9] } }', [[1, 9, 4]], ['extra at byte 0x8: 0x00000003, 0x00000004']],
  [
    '{ extra: {} }',
    [
      [1, 2, 3],
      [0, 2, 3],
    ],
    ['extra of workgroup 1 at byte 0x0: 0x00000001, 0x00000000'],
  ],
  [
    '{ extra: [[5], { 4: 6 }] }',
    [
      [5, 2, 3],
      [1, 6, 3],
    ],
    [],
  ],
  ['{ extra: [[5], [6]] }', [[5, 2, 3]], ['extra: 2 workgroups, 1 workgroup']],
  ['{ extra: { 12: 0 } }', [[1, 2, 3]], ['extra: 4 words, 3 words']],
])('captured: %s, given %j', async (pinned, workgroups, unmet) => {
  const [{ expectations }] = await loadProbe({ ...CAPTURING, expect: `{ captured: ${pinned} }` })
  const captured = workgroups.map((words, workgroup) => ({
    space: 'extra',
    workgroup,
    initial: Uint32Array.of(1, 2, 3),
    contents: { outputs: makeTable(words.map((word) => [word])) },
  }))
  const { examples } = checkExpectations(expectations, 'gfx1030', { outputs: makeTable([[]], 0), captured })!
  expect(examples.map(({ column, expected, actual }) => `${column}: ${expected}, ${actual}`)).toEqual(unmet)
})

const EXHAUSTIVE = { rows: null, inputs: '{ x: u16 }', exhaust: '{ x: { from: 0, to: 4000 } }' }

test('a digest that is unknown on either side is neither met nor unmet', async () => {
  const [a, b] = ['00000000000000ab', '00000000000000cd']
  const [{ expectations }] = await loadProbe({
    ...EXHAUSTIVE,
    expect: `{ digests: [0x00000000000000AB, any, ${a}, ${a}] }`,
  })
  const exhausted = { rows: 4001, blockRows: 1024, ranges: [], digests: [a, b, null, b] }
  expect(checkExpectations(expectations, 'gfx1030', { outputs: makeTable([[0]]), exhausted })).toEqual({
    checked: 2,
    unmet: 1,
    examples: [{ row: 0, column: 'the digest of rows 3,073 to 4,001', expected: a, actual: b }],
  })
})

test('a second body that differs is unmet with nothing pinned', () => {
  const examples = [{ row: 3, input: [0], output: [1], other: [2] }]
  const sameAs = { body: '', masks: [1], nansAlike: false, rows: 9, differingRows: 4, undecidedRows: 2, examples }
  expect(checkExpectations([], 'gfx1030', { outputs: makeTable([[0]]), sameAs })).toEqual({
    checked: 7,
    unmet: 4,
    examples: [{ row: 3, column: 'same_as', expected: '0x00000002', actual: '0x00000001' }],
  })
})

test.each<[Record<string, string | null>, string, string]>([
  [{}, '{ row: [1] }', 'unknown key "row": did you mean "rows"?'],
  [{}, '{ rows: { a: [1] } }', "the probe's rows have no names"],
  [NAMED, '{ wrap: [1] }', 'there is no row "wrap": did you mean "wraps"?'],
  [{ outputs: '{ c: bit in scc }' }, '[0x2]', 'does not fit in 1 bit'],
  [{}, '{ captured: { lds: [1] } }', 'the probe does not capture "lds"'],
  [CAPTURING, '[[1]]', 'the probe has no outputs to expect'],
  [CAPTURING, '{ captured: { extra: { 2: 1 } } }', 'must be a multiple of 4'],
  [CAPTURING, '{ captured: { extra: { 0: [1, 2], 4: 1 } } }', 'the word at byte 4 is given twice'],
  [CAPTURING, '{ captured_file: e.txt }', 'e.txt:2: a line has a space, a workgroup in order from 0'],
  [{}, '{ digests: [any] }', 'only a probe with "exhaust" has digests'],
  [EXHAUSTIVE, '{ digests: [any] }', 'this expects 1 digest, but the probe has 4 blocks'],
  [EXHAUSTIVE, '{ digests: [any, any, any, 0x1] }', '"0x1" is not a digest'],
  [EXHAUSTIVE, '{ digests: [any], mask: 0x1 }', 'a digest covers every bit'],
])('with %j, refuses %s', async (fields, pinned, message) => {
  const lines = await refusal(loadProbe({ expect: pinned, ...fields }, { 'e.txt': 'extra 0\nextra 2 0 1\n' }))
  expect(lines).toEqual([expect.stringMatching(/^(m.yml:5|e.txt:2): /)])
  expect(lines[0]).toContain(message)
})
