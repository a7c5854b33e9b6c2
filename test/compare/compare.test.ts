import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareReports, type ReportComparison } from '../../src/compare/compare-reports.js'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { countCases, isIdentical } from '../../src/compare/comparison.js'
import { findDisagreements } from '../../src/compare/disagreements.js'
import { differingWords } from '../../src/compare/excerpt.js'
import { pairRows } from '../../src/compare/pair-rows.js'
import { mergeShards } from '../../src/report/merge-runs.js'
import { wordDifference } from '../../src/views/comparison-json.js'
import { type CaseParts, makeReport, makeRun, makeSetup, makeTable, type ReportParts } from '../support/reports.js'

const DPP = 'v_mov_b32 v10, v4 row_shr:1\n'
const rows = (...pairs: [number, ...number[]][]): ReportParts['rows'] =>
  pairs.map(([input, ...output]) => [[input], output])
const compare = (before: ReportParts, after: ReportParts, both: ReportParts = {}) =>
  compareReports(makeReport({ ...both, ...before }), makeReport({ ...both, ...after }))
async function listed({ sheets }: ReportComparison) {
  const found = []
  for await (const words of differingWords(sheets[0].excerpt, 9)) found.push(...words.map(wordDifference))
  return found
}
const [ONE, TWO] = [{ rows: rows([1, 1]) }, { rows: rows([1, 2]) }]

test('rows pair as a plain search would pair them', () => {
  const table = (width: number) =>
    fc.array(fc.array(fc.nat(1), { minLength: width, maxLength: width }), { maxLength: 60, size: 'max' })
  const property = fc.property(table(4), fc.oneof(table(4), table(5)), (before, after) => {
    const same = (a?: number[], b?: number[]) => !!a && !!b && [0, 1, 2, 3, 4].every((i) => (a[i] ?? 0) === (b[i] ?? 0))
    const taken = before.map((row, i) => same(row, after[i]))
    const expected = after.map((row, i) => {
      if (same(before[i], row)) return i
      const found = before.findIndex((other, j) => !taken[j] && same(other, row))
      if (found >= 0) taken[found] = true
      return found
    })
    expect([...pairRows(makeTable(before, 4), makeTable(after, 4))]).toEqual(expected)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('enough rows for hashes to collide still pair exactly', () => {
  const count = 1 << 18
  const partner = (row: number) => Math.imul(row + 1, 40503) & (count - 1)
  const table = (source: (row: number) => number) => {
    return { count, width: 4, words: new Uint32Array(4 * count).map((_, at) => source(at >> 2) * (at % 4)) }
  }
  expect(pairRows(table(Number), table(partner)).findIndex((found, row) => found !== partner(row))).toBe(-1)
})

describe('two reports', () => {
  test('differing words are counted, explained and listed', async () => {
    const result = compare(
      { rows: rows([1, 2, 7], [2, 0x3c00, 8]) },
      { rows: rows([1, 0, 7], [2, 0x3c00, 9]), modes: { denorm16: 0 } },
    )
    expect(result).toMatchObject({
      reason: 'definition',
      words: 4,
      differing: 2,
      edits: [{ field: 'floating_point_modes.denorm16', before: 3, after: 0 }],
    })
    expect(await listed(result)).toEqual([
      { row: 1, input: [1, 0, 0, 0], register: 'v10', before: 2, after: 0, cause: 'flushed denormal' },
      { row: 2, input: [2, 0, 0, 0], register: 'v11', before: 8, after: 9, cause: 'off by one' },
    ])
  })

  const descriptor = { register: 8, offset: 0, stride: 0, records: 1, format: 56, oob_select: 0, dst_sel: 0 }
  test.each<[string, ReportParts, string]>([
    ['nothing', {}, 'drift'],
    ['the driver', { setup: makeSetup({ driverVersion: '7' }) }, 'drift'],
    ['the encoding', { encoding: [1] }, 'drift'],
    ['a comment', { body: 'v_add_f16  v10,v4,v5 ; why\n' }, 'drift'],
    ["a column's name", { outputColumns: [{ name: 'sum', type: 'f16' }] }, 'drift'],
    ['an added row', { rows: rows([9, 9], [1, 2]) }, 'drift'],
    ['an added output', { rows: rows([1, 2, 3]) }, 'drift'],
    ['the body', { body: 'v_sub_f16 v10, v4, v5\n' }, 'definition'],
    ['the wave size', { waveSize: 64 }, 'definition'],
    ['LDS', { ldsBytes: 0 }, 'definition'],
    ['the memory', { memory: 'coarse' }, 'definition'],
    ['the extra bytes', { extraSha256: '0'.repeat(64) }, 'definition'],
    ['a descriptor', { descriptors: [{ ...descriptor, format: 20 }] }, 'definition'],
    ['a removed descriptor', { descriptors: [] }, 'definition'],
    ['the sweep point', { sweep: { modes: 'b' } }, 'definition'],
    ['repeat', { repeat: 2 }, 'definition'],
    ['the chip', { setup: makeSetup({ chipId: 1 }) }, 'device'],
    [
      'the target, with its format numbers',
      { setup: makeSetup({ target: 'gfx1100' }), descriptors: [{ ...descriptor, format: 42 }] },
      'device',
    ],
    ['a stand-in', { setup: makeSetup({ kind: 'stand-in' }) }, 'device'],
    ['the emulator', { setup: makeSetup({ kind: 'emulator' }) }, 'model'],
  ])('a differing word after a change of %s', (_, change, reason) => {
    expect(compare(ONE, { ...TWO, ...change }, { descriptors: [descriptor], sweep: { modes: 'a' } }).reason).toBe(
      reason,
    )
  })

  test('drift names what differs in the set-up', () => {
    const { setupChanges } = compare(
      { ...ONE, encoding: [1] },
      { ...TWO, encoding: [2], setup: makeSetup({ driverVersion: '7' }) },
    )
    expect(setupChanges).toEqual([
      { field: 'device.driver_version', before: '6.1.0', after: '7' },
      { field: 'encoding', before: '00000001', after: '00000002' },
    ])
  })

  test('an edit that changes no result leaves the case the same', () => {
    expect(compare(ONE, { ...ONE, modes: { ieee: 1 } })).toMatchObject({ reason: undefined, edits: [{ after: 1 }] })
  })

  test('reordered rows are the same', () => {
    expect(compare({ rows: rows([1, 5], [2, 6]) }, { rows: rows([2, 6], [1, 5]) })).toMatchObject({
      reason: undefined,
      sheets: [{ rows: { moved: 2 } }],
    })
  })

  test('where lanes interact, reordered or added rows are not drift', () => {
    const before = { rows: rows([1, 0], [2, 1]), body: DPP }
    for (const after of [rows([2, 0], [1, 2]), rows([1, 3], [2, 1], [3, 2])])
      expect(compare({}, { rows: after }, before)).toMatchObject({ reason: 'definition', positionMatters: true })
    expect(compare({}, { rows: rows([1, 0], [2, 7]) }, before).reason).toBe('drift')
  })

  test('duplicate inputs keep their lanes', () => {
    const result = compare(
      { rows: rows([5, 0], [0, 1], [0, 2]) },
      { rows: rows([0, 0], [0, 1], [0, 2]) },
      { body: 'v_mov_b32 v10, v0\n' },
    )
    expect(result).toMatchObject({ differing: 0, sheets: [{ rows: { compared: 2, added: 1, removed: 1, moved: 0 } }] })
  })

  test('inputs past four words pair rows', () => {
    const row = (fifth: number, output: number): [number[], number[]] => [[0, 0, 0, 0, fifth], [output]]
    expect(compare({ rows: [row(1, 1), row(2, 2)] }, { rows: [row(2, 2), row(1, 1)] }).reason).toBeUndefined()
  })

  test('added rows and outputs are a change, and are shown', () => {
    const result = compare(ONE, { rows: rows([7, 8, 9], [1, 1, 4]) })
    expect(result).toMatchObject({ reason: 'definition', words: 1, differing: 0 })
    expect(result.additions.map(({ excerpt }) => [...excerpt.sides[0].outputs.words])).toEqual([
      [8, 9],
      [9, 4],
    ])
  })

  test('outputs pair by register, and marks move with them', () => {
    const before = { rows: rows([1, 5, 6, 7]), unstable: Uint16Array.of(0b100) }
    expect(compare(before, { rows: rows([1, 0, 6]), outputRegisters: ['v12', 'v11'] })).toMatchObject({
      words: 2,
      differing: 0,
      inexact: { unstable: 1 },
    })
  })

  test.each(['approximate', 'unstable'])('%s words never differ, and their neighbours still do', async (mark) => {
    const [marked, other] = [{ rows: rows([1, 1, 1]), [mark]: Uint16Array.of(0b10) }, { rows: rows([1, 2, 2]) }]
    for (const result of [compare(marked, other), compare(other, marked)]) {
      expect(result.inexact).toMatchObject({ [mark]: 1 })
      expect((await listed(result)).map(({ register }) => register)).toEqual(['v10'])
    }
  })

  test('a 64-bit value has one cause, and each of its words counts', () => {
    const result = compare(
      { rows: rows([1, 0xffffffff, 0x3fefffff]) },
      { rows: rows([1, 0, 0x3ff00000]) },
      { outputColumns: [{ name: 'x', type: 'f64' }] },
    )
    expect([result.causes, result.sheets[0].excerpt!.total]).toEqual([[{ cause: '1 ulp', words: 2 }], 1])
  })
})

describe('two runs', () => {
  const failure = { kind: 'fault' as const, message: 'stray store' }
  const statuses = async (...runs: Parameters<typeof compareRuns>) =>
    Object.fromEntries((await compareRuns(...runs)).cases.map(({ name, status }) => [name, status]))

  test('each case has its status', async () => {
    const before = makeRun([
      { name: 'same' },
      { name: 'changed', ...ONE },
      { name: 'removed' },
      { name: 'failed' },
      { name: 'new', failure },
    ])
    const expectations = { checked: 1, unmet: 1, examples: [] }
    const after = makeRun([
      { name: 'same', expectations },
      { name: 'changed', ...TWO },
      { name: 'failed', failure },
      { name: 'new' },
      { name: 'skipped', skipped: 'why' },
    ])
    const comparison = await compareRuns(before, after)
    expect(comparison.cases.map(({ status }) => status)).toEqual(comparison.cases.map(({ name }) => name))
    expect(countCases([comparison])).toEqual({
      changed: 1,
      drifted: 1,
      new: 1,
      removed: 1,
      failed: 1,
      declined: 0,
      skipped: 1,
      same: 1,
      unmet: 1,
    })
  })

  test('a case that a partial run lacks is not removed', async () => {
    const before = makeRun([{ name: 'a' }, { name: 'b' }])
    const shard = makeRun([{ name: 'a' }], { shard: { index: 1, count: 2 } })
    const stopped = makeRun([{ name: 'a' }], { stopped: 'cancelled' })
    const runs = [shard, makeRun([{ name: 'a' }], { only: ['a'] }), stopped, mergeShards([shard])]
    for (const after of runs) expect(await statuses(before, after)).toEqual({ a: 'same', b: 'skipped' })
    const verdicts = await Promise.all(runs.map(async (after) => isIdentical(await compareRuns(before, after))))
    expect(verdicts).toEqual([true, true, false, false])
    expect((await compareRuns(stopped, before)).cases[1].note).toBe('not in the baseline, which is incomplete')
  })

  test('runs with nothing to compare are not identical', async () => {
    expect(isIdentical(await compareRuns(makeRun(), makeRun([{ skipped: 'another target' }])))).toBe(false)
  })

  test('what the emulator does not model is skipped, either way round', async () => {
    const emulated = makeRun(
      [
        { name: 'a', ...ONE },
        { name: 'b', failure: { kind: 'unsupported', message: 'not modelled' } },
      ],
      { setup: makeSetup({ kind: 'emulator' }) },
    )
    const measured = makeRun([{ name: 'a', ...TWO }, { name: 'b' }])
    expect(await statuses(emulated, measured)).toEqual({ a: 'changed', b: 'skipped' })
    expect(await statuses(measured, emulated)).toEqual({ a: 'changed', b: 'skipped' })
    expect(await statuses(emulated, makeRun([{ name: 'b', failure }]))).toMatchObject({ b: 'failed' })
    expect(countCases([await compareRuns(emulated, measured)]).drifted).toBe(0)
  })

  test('over a fleet a case counts once, and is the same only if it is so everywhere', async () => {
    const before = makeRun([{ name: 'a', ...ONE }, { name: 'b' }])
    const comparisons = await Promise.all(
      [ONE, TWO, TWO].map((a) => compareRuns(before, makeRun([{ name: 'a', ...a }, { name: 'b' }]))),
    )
    expect(countCases(comparisons)).toMatchObject({ changed: 1, same: 1 })
  })
})

describe('sweeps', () => {
  async function sweep(
    output: (ieee: number, denorm32: number) => number,
    keep: (index: number) => boolean = () => true,
  ) {
    const cases = Array.from({ length: 16 }, (_, i): CaseParts => {
      const point = { ieee: i >> 3, denorm32: (i >> 1) & 3, fp16_overflow: i & 1 }
      return {
        name: `p.${i}`,
        probe: 'p',
        sweep: point,
        modes: point,
        rows: rows([1, 7], [2, output(point.ieee, point.denorm32)]),
      }
    })
    const { results } = await compareRuns(undefined, makeRun(cases.filter((_, i) => keep(i))))
    expect(results).toHaveLength(1)
    return results[0]
  }

  test('tell which axes change which results', async () => {
    const { axes, outcomes, sheets } = await sweep((ieee, denorm32) => (ieee ? 9 : denorm32 & 1))
    expect(axes.map(({ name, sheets }) => [name, sheets![0].differing])).toEqual([
      ['ieee', 1],
      ['denorm32', 1],
      ['fp16_overflow', 0],
    ])
    expect(outcomes).toEqual(['ieee=0 denorm32=0/2', 'ieee=0 denorm32=1/3', 'ieee=1'])
    expect([Array.from(sheets[0].swept!.rows), Array.from(sheets[0].steady.rows)]).toEqual([[1], [0]])
  })

  test('list the points of a group that no ranges describe', async () => {
    const { outcomes } = await sweep((ieee, denorm32) => Number(ieee === denorm32))
    expect(outcomes[0]).toBe('ieee=0 denorm32=0 or ieee=1 denorm32=1')
  })

  test('claim nothing of an axis that never varies alone', async () => {
    const { axes } = await sweep(
      (ieee) => ieee,
      (i) => i === 0 || i === 9,
    )
    expect(axes.map(({ name, sheets }) => [name, sheets])).toEqual([
      ['ieee', undefined],
      ['fp16_overflow', undefined],
    ])
  })
})

describe('GPUs against each other', () => {
  const on = (target: string, parts: CaseParts, kind = makeSetup().kind) =>
    makeRun([parts], { setup: makeSetup({ target, kind }) })
  const groups = async (...runs: ReturnType<typeof on>[]) => (await findDisagreements(runs)).map((one) => one.groups)

  test('those that agree are grouped', async () => {
    expect(await groups(on('gfx1010', ONE), on('gfx1030', TWO), on('gfx1100', ONE))).toEqual([
      [['gfx1010', 'gfx1100'], ['gfx1030']],
    ])
    expect(await groups(on('gfx1010', ONE), on('gfx1030', ONE), on('gfx1100', { ...TWO, skipped: 'why' }))).toEqual([])
  })

  test('two identical GPUs are told apart', async () => {
    expect(await groups(on('gfx1030', ONE), on('gfx1030', TWO))).toEqual([
      [['Test GPU gfx1030 (1)'], ['Test GPU gfx1030 (2)']],
    ])
  })

  test('an unstable word neither makes nor hides a disagreement', async () => {
    const racy = on('gfx1010', { rows: rows([1, 3]), unstable: Uint16Array.of(1) })
    expect(await groups(racy, on('gfx1030', ONE))).toEqual([])
    expect(await groups(racy, on('gfx1030', ONE), on('gfx1100', TWO))).toEqual([[['gfx1010', 'gfx1030'], ['gfx1100']]])
  })

  test('the emulator is no GPU, and another question is no disagreement', async () => {
    expect(await groups(on('gfx1030', ONE), on('gfx1100', TWO, 'emulator'))).toEqual([])
    const found = await findDisagreements([on('gfx1030', ONE), on('gfx1100', { ...TWO, modes: { ieee: 1 } })])
    expect(found).toMatchObject([{ differing: 0, askedOtherwise: ['gfx1100'] }])
  })
})
