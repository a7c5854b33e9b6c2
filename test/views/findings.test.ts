import { describe, expect, test } from 'vitest'
import { ModelComparer } from '../../src/compare/compare-model.js'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { type Comparison, isIdentical } from '../../src/compare/comparison.js'
import { findDisagreements } from '../../src/compare/disagreements.js'
import type { Capture, SameAs } from '../../src/model/results.js'
import type { Run } from '../../src/report/run.js'
import { comparisonJson } from '../../src/views/comparison-json.js'
import { MAX_COMMENT_LENGTH, renderComment } from '../../src/views/markdown/comment.js'
import { renderComparison, VIEW_FORMATS, type ViewFormat } from '../../src/views/render.js'
import { type CaseParts, makeReport, makeRun, makeSetup, makeTable } from '../support/reports.js'

const compared = async (before: CaseParts[], after: CaseParts[]) =>
  (await compareRuns(makeRun(before), makeRun(after))) as Required<Comparison>

async function view(comparison: Required<Comparison>, format: ViewFormat = 'text') {
  let text = ''
  for await (const chunk of await renderComparison(comparison, format)) text += chunk
  return text
}

async function fleetComment(runs: Run[], rest = {}) {
  const devices = await Promise.all(runs.map(async (run) => ({ comparison: await compareRuns(undefined, run) })))
  return renderComment(
    { head: { label: 'head' }, devices, disagreements: await findDisagreements(runs), ...rest },
    MAX_COMMENT_LENGTH,
  )
}

const on = (target: string, cases: CaseParts[]) => makeRun(cases, { setup: makeSetup({ target }) })
const upTo = (count: number) => [...Array(count).keys()]
const shifts = (output: (shift: number) => number): CaseParts => ({
  body: 'v_lshlrev_b32 v10, v4, 1\n',
  inputColumns: [{ name: 'shift', type: 'u32' }],
  outputColumns: [{ name: 'y', type: 'u32' }],
  rows: upTo(64).map((shift) => [[shift], [output(shift) >>> 0]]),
})
const [WRAPPING, VANISHING] = [shifts((shift) => 1 << shift), shifts((shift) => (shift < 32 ? 1 << shift : 0))]

test.each(VIEW_FORMATS)('%s says where', async (format) => {
  expect(await view(await compared([WRAPPING], [VANISHING]), format)).toMatch(
    /exactly .{0,3}where .{0,12}shift.{0,24} >= 32/,
  )
})

test('GPUs are told apart by a condition and a few examples, with the waits that each was given', async () => {
  const insertedWaits = [{ line: 2, text: 's_nop 1' }]
  const text = await fleetComment([on('gfx1030', [WRAPPING]), on('gfx1100', [{ ...VANISHING, insertedWaits }])])
  const section = text.slice(text.indexOf('GPUs disagree\n'), text.indexOf('<details>'))
  expect(section).toContain(
    '32 of 64 words differ (31 zeros against values, 1 off by one), exactly where `shift` >= 32.',
  )
  expect(section).toContain('Waits inserted for gfx1100: `s_nop 1` at the end.')
  expect(section.match(/^\| \d+ \|/gm)).toHaveLength(4)
})

test('inserted waits keep no equal results apart, and a change in them is one of set-up', async () => {
  const waiting = { ...WRAPPING, insertedWaits: [{ line: 1, text: 's_nop 1' }] }
  expect(await fleetComment([on('gfx1030', [WRAPPING]), on('gfx1100', [waiting])])).toMatch(
    /on gfx1030, gfx1100: 64 rows[^]*Waits inserted for gfx1100: `s_nop 1` before line 1\./,
  )
  const { cases } = await comparisonJson(await compared([VANISHING], [waiting]), 0)
  expect(cases[0]).toMatchObject({ reason: 'drift', setup_changes: [{ field: 'inserted_waits', before: null }] })
})

describe('a family', () => {
  const family = (size: number, output: (op: number, sel: number) => number): CaseParts[] =>
    upTo(size * size).map((i) => {
      const [op, sel] = [Math.floor(i / size), i % size]
      return {
        name: `f.op=o${op}.sel=${sel}`,
        probe: 'f',
        sweep: { op: `o${op}`, sel },
        family: { template: 'v_${op} v10, ${sel}\n', params: { op: `o${op}`, sel: String(sel) } },
        body: `v_o${op} v10, ${sel}\n`,
        rowNames: ['only'],
        rows: [[[7], [output(op, sel)]]],
      }
    })

  test('of 4,096 different results is one short section, with its body as written', async () => {
    const text = await view(
      await compared(
        [],
        family(64, (op, sel) => 64 * op + sel),
      ),
    )
    for (const part of [
      'f (4,096 cases): 1 row, with 4,096 distinct outcomes.',
      '| v_${op} v10, ${sel}',
      'showing 20 of 4,096 outcomes',
    ])
      expect(text).toContain(part)
    expect(text).toMatch(/row 1 only\n.*\n +op=o0 sel=0 +00000000\n +op=o0 sel=1 +00000001\n/)
    expect(text.split('\n').length).toBeLessThan(45)
  })

  test('folds equal outcomes, and says when an axis matters', async () => {
    const text = await view(
      await compared(
        [],
        family(3, (op, sel) => (op === 1 ? sel + 1 : 0)),
      ),
    )
    expect(text).toContain('sel changes 1 of 1 word. It matters only where `op` is o1.')
    expect(text).toContain('op=o0/o2')
  })

  test('that changed in many ways is one section, which says in which cases', async () => {
    const after = family(16, (op, sel) => (op === 3 || op === 9 ? 100 + 16 * op + sel : 0))
    const text = await view(
      await compared(
        family(16, () => 0),
        after,
      ),
    )
    expect(text).toContain('f (32 of 256 cases, where `op` is o3 or o9): its cases differ in 32 ways.')
    expect(text.match(/Case +Row/g)).toHaveLength(1)
  })

  test('tells its skipped cases by their axes too', async () => {
    const cases = family(4, () => 0).map((one) =>
      one.sweep!.op === 'o2' ? { ...one, skipped: 'not on gfx1030' } : one,
    )
    expect(await view(await compared(cases, cases))).toContain('f (4 of 16 cases, where `op` is o2): not on gfx1030')
  })
})

test('a sweep shows what it does to approximated words', async () => {
  const cases = [0, 1].map((i): CaseParts => ({
    name: `p.i=${i}`,
    probe: 'p',
    sweep: { i },
    rows: [[[1], [0x3c00 + 64 * i]]],
    approximate: [1],
  }))
  expect(await view(await compared([], cases))).toMatch(
    /i changes 1 of 1 word[^]*3c00 1 \(approximate\) +3c40 1.0625 \(approximate\)/,
  )
})

describe('captured memory', () => {
  const stored = (...copies: number[][]): CaseParts => ({
    inputs: makeTable([[1]], 4),
    outputs: { count: 1, width: 0, words: new Uint32Array() },
    capture: ['extra'],
    captured: copies.map((words, workgroup): Capture => {
      const contents = { outputs: makeTable(words.map((word) => [word])) }
      return { space: 'extra', workgroup, contents, initial: new Uint32Array(words.length).fill(9) }
    }),
  })

  test('is shown as what changed', async () => {
    const text = await view(await compared([], [stored([9, 5, 9, 9])]))
    expect(text).toContain('The body changes 1 of the 4 words of the extra bytes.')
    expect(text).toMatch(/offset +initial +final\n +4 +00000009 +00000005\n$/)
  })

  test('is compared by workgroup and offset, though its size changed', async () => {
    const comparison = await compared([stored([1, 2], [3, 4])], [stored([1, 2, 9], [3, 9, 9])])
    expect((await comparisonJson(comparison, 9)).cases[0]).toMatchObject({
      status: 'changed',
      words: { paired: 4, differing: 1 },
      captured: [
        {
          space: 'extra',
          differences: [{ workgroup: 1, offset: 4, before: 4, after: 9, cause: 'unchanged on one side' }],
        },
      ],
    })
  })

  test('can be all that GPUs disagree on', async () => {
    const text = await fleetComment([on('gfx1030', [stored([1, 1, 1, 1])]), on('gfx1100', [stored([1, 1, 9, 9])])])
    expect(text).toMatch(/2 of 4 words of the extra bytes differ .*, exactly where the offset >= 8\./)
  })
})

describe('every input', () => {
  const exhaustive = (changed: Record<number, string | null>, parts: CaseParts = {}): CaseParts => ({
    inputColumns: [{ name: 'x', type: 'f16' }],
    outputColumns: [{ name: 'y', type: 'f16' }],
    exhausted: {
      rows: 65_536,
      blockRows: 1024,
      ranges: [{ first: 0n, step: 1n, count: 65_536 }],
      digests: upTo(64).map((block) => (block in changed ? changed[block] : '0'.repeat(16))),
    },
    ...parts,
  })
  const OTHER = '1000000000000000'

  test('a digest that differs is a change, though the sample is the same', async () => {
    const comparison = await compared([exhaustive({})], [exhaustive({ 32: OTHER })])
    expect(await view(comparison)).toMatch(
      /1 of 64 blocks of inputs differs, within .*every negative denormal[^]*from: 0x8000/,
    )
    expect((await comparisonJson(comparison, 0)).cases[0]).toMatchObject({
      reason: 'drift',
      where: expect.stringContaining('every negative denormal'),
      digests: { blocks: 64, differing: 1 },
    })
    const swept = [{}, { 32: OTHER }].map((changed, i) =>
      exhaustive(changed, { name: `p.i=${i}`, probe: 'p', sweep: { i } }),
    )
    expect(await view(await compared([], swept))).toContain('i changes 1 of 64 blocks of inputs')
    expect(await fleetComment([on('gfx1030', [exhaustive({})]), on('gfx1100', [exhaustive({ 1: OTHER })])])).toContain(
      'GPUs disagree on 1',
    )
  })

  test('a block with no digest is left out, and counted', async () => {
    const comparison = await compared([exhaustive({ 3: null })], [exhaustive({ 3: OTHER })])
    expect([isIdentical(comparison), await view(comparison)]).toEqual([
      true,
      expect.stringContaining('want of a digest: 1 block'),
    ])
  })

  const second = (parts: Partial<SameAs>): CaseParts =>
    exhaustive(
      {},
      {
        sameAs: {
          body: 'v_nop\n',
          masks: [0xffffffff],
          nansAlike: false,
          rows: 2 ** 32,
          differingRows: 0,
          undecidedRows: 0,
          examples: [],
          ...parts,
        },
      },
    )

  test.each(VIEW_FORMATS)('%s gives the verdict of same_as', async (format) => {
    const say = async (parts: Partial<SameAs>) => view(await compared([second(parts)], [second(parts)]), format)
    expect(await say({})).toContain('the same for all 4,294,967,296 inputs on gfx1030')
    expect(await say({ undecidedRows: 5 })).toContain('not known to be the same on gfx1030')
    const examples = [{ row: 32_257, input: [0x7e00, 0, 0, 0], output: [0], other: [0x3c00] }]
    const refuted = await say({ differingRows: 7, examples })
    expect(refuted).toContain('differ for 7 of 4,294,967,296 inputs on gfx1030')
    expect(refuted).toMatch(/32257[^]*(7e00|32256)[^]*(3c00|15360)/)
  })
})

describe('a model', () => {
  async function verified(answers: Record<string, CaseParts>) {
    const setup = makeSetup({ kind: 'model' })
    const comparer = new ModelComparer({ target: 'gfx1030', setup: makeSetup() }, { target: 'gfx1030', setup })
    const run = makeRun(
      Object.entries(answers).map(([name, parts]) => ({ ...parts, name })),
      { setup },
    )
    for (const entry of run.index.cases) {
      const answer = {
        truth: makeReport(WRAPPING),
        model: await run.report(entry.name),
        tolerances: [{ mask: 0x7fffffffn, ulps: 0 }],
      }
      await comparer.add(entry, entry.status === 'measured' ? answer : undefined)
    }
    return comparer.finish()
  }
  const declining: CaseParts = { failure: { kind: 'unsupported', message: 'no shifts yet' } }
  const ignorant = { ...VANISHING, unknown: upTo(64).fill(1) }

  test('has its declined cases, unknown words and tolerated words counted apart', async () => {
    const masked = shifts((shift) => (1 << shift) & 0x7fffffff)
    const comparison = await verified({
      masked,
      partly: { ...VANISHING, unknown: upTo(64).map((row) => row >> 5) },
      declining,
      ignorant,
    })
    const text = await view(comparison)
    expect(text).toContain('the model matches gfx1030 on 2 of 4 cases; 2 declined\n')
    expect(text).toMatch(/as unknown: 96 words[^]*within the mask .*: 2 words[^]*declining: no shifts yet/)
    expect(await comparisonJson(comparison, 0)).toMatchObject({ identical: true, counts: { same: 2, declined: 2 } })
  })

  test('that differs, or of which nothing was compared, has not passed', async () => {
    const [wrong, silent] = [await verified({ VANISHING }), await verified({ declining, ignorant })]
    expect([isIdentical(wrong), isIdentical(silent)]).toEqual([false, false])
    expect(await view(wrong)).toMatch(/gfx1030 +model +Cause/)
    expect(await view(silent)).toContain('nothing could be compared with gfx1030; 2 declined')
  })
})

test('the comment links the page, gives the command that pins, and mentions an absent runner', async () => {
  const text = await fleetComment([makeRun()], {
    pageUrl: 'https://github.example/page',
    patch: { cases: 1, command: 'git apply pins.patch', url: 'https://github.example/patch' },
    absent: ['The optional runner for gfx1100 gave nothing.'],
    warnings: [{ file: 'rows.txt', line: 1, message: 'a title was skipped' }],
  })
  expect(text).toMatch(/^### hw-oracle: 1 new case\n\[Open the page of results\]\(https:\/\/github.example\/page\)/)
  for (const part of ['```sh\ngit apply pins.patch\n```', 'gfx1100 gave nothing.', '`rows.txt:1` a title was skipped'])
    expect(text).toContain(part)
})
