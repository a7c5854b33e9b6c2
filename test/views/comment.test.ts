import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareRuns } from '../../src/compare/compare-runs.js'
import { findDisagreements } from '../../src/compare/disagreements.js'
import type { Run } from '../../src/report/run.js'
import { type CommentInput, MAX_COMMENT_LENGTH, renderComment } from '../../src/views/markdown/comment.js'
import { markdownToHtml } from '../support/browser.js'
import { type CaseParts, makeRun, makeSetup } from '../support/reports.js'
import { hostileText, inputFilledWith } from './hostile.js'

const URL = 'https://github.example/artifacts/1'

async function inputOf(pairs: [Run | undefined, Run][], rest: Partial<CommentInput> = {}): Promise<CommentInput> {
  const comparisons = await Promise.all(pairs.map((pair) => compareRuns(...pair)))
  return {
    head: { commit: 'a1b2c3d4e5f60718', label: 'this pull request' },
    base: { commit: '9f8e7d6c5b4a3921', label: 'main' },
    devices: comparisons.map((comparison) => ({ comparison, artifactUrls: [URL] })),
    disagreements: await findDisagreements(pairs.map(([, after]) => after)),
    ...rest,
  }
}

const comment = async (...args: Parameters<typeof inputOf>) => renderComment(await inputOf(...args), MAX_COMMENT_LENGTH)
const on = (target: string, cases: CaseParts[]) => makeRun(cases, { setup: makeSetup({ target }) })
const sum = (word: number): CaseParts => ({
  rows: [
    [[1, 1], [word]],
    [[0x3c00, 0x3c00], [0x4000]],
  ],
})
const manyRows = (count: number, offset = 0): CaseParts['rows'] =>
  Array.from({ length: count }, (_, i) => [[i, 1], [i + offset]])

test('the verdict, then why a case changed, then a new probe with its results', async () => {
  const fresh: CaseParts = {
    name: 'mul',
    description: 'Why not?',
    body: 'v_mul_f32 v10, v4, v4\n',
    rows: [[[0x40000000], [0x40800000]]],
  }
  const after = makeRun([{ ...sum(0), modes: { denorm16: 0 } }, fresh, { name: 'other' }])
  expect(await comment([[makeRun([sum(2), { name: 'other' }]), after]])).toMatchInlineSnapshot(`
    "### hw-oracle: 1 case changed, 1 new, 1 the same
    \`a1b2c3d\` against \`main\` at \`9f8e7d6\`

    | GPU | Changed | New | Removed | Failed | Same | |
    | --- | --: | --: | --: | --: | --: | --- |
    | Test GPU (gfx1030), HSA | 1 | 1 | | | 1 | [reports](https://github.example/artifacts/1) |

    #### Changed

    **add-f16** on gfx1030: \`denorm16\` 3 -> 0. 1 of 2 words differs (1 flushed denormal).

    | Row | v4 | v5 | main | this pull request | Cause |
    | --: | --- | --- | --- | --- | --- |
    | 1 | \`0001\` 6e-8 | \`0001\` 6e-8 | \`0002\` 1.2e-7 | \`0000\` 0 | flushed denormal |

    #### New

    **mul** on gfx1030: 1 row.

    - Why not?
    - Under \`ieee=0 denorm32=0 denorm16=3 dx10_clamp=1 round32=0 round16=0 fp16_overflow=0\` in wave32.

    \`\`\`asm
    v_mul_f32 v10, v4, v4
    \`\`\`

    | Row | v4 | v10 |
    | --: | --- | --- |
    | 1 | \`40000000\` 2 | \`40800000\` 4 |
    "
  `)
})

describe('tells', () => {
  test('drift, with what differs in the set-up', async () => {
    const text = await comment([
      [makeRun([sum(2)]), makeRun([sum(0)], { setup: makeSetup({ driverVersion: '6.2.0' }) })],
    ])
    expect(text).toContain('1 case changed (1 drifted)')
    expect(text).toContain('The set-up differs: `driver_version` `6.1.0` -> `6.2.0`.')
  })

  test("a body's edit", async () => {
    const text = await comment([[makeRun([sum(2)]), makeRun([{ ...sum(0), body: 'v_sub_f16 v10, v4, v5\n' }])]])
    expect(text).toContain('```diff\n-v_add_f16 v10, v4, v5\n+v_sub_f16 v10, v4, v5\n```')
  })

  test('a failure once for a whole sweep and fleet, with its message', async () => {
    const failure = { kind: 'assembly' as const, file: 'a.s', line: 3, message: 'invalid instruction' }
    const cases = [0, 1].map((ieee) => ({ name: `p.ieee=${ieee}`, probe: 'p', failure }))
    const text = await comment([
      [undefined, on('gfx1030', cases)],
      [undefined, on('gfx1100', cases)],
    ])
    expect(text).toContain('**p** (2 cases) on gfx1030, gfx1100: it does not assemble.')
    expect(text.match(/a\.s:3: invalid instruction/g)).toHaveLength(1)
  })

  test('where GPUs disagree, or that they do not', async () => {
    const fleet = (...words: number[]) =>
      words.map((word, i): [undefined, Run] => [undefined, on(`gfx103${i}`, [sum(word)])])
    const text = await comment(fleet(2, 0, 2))
    expect(text).toContain('1 new case; GPUs disagree on 1')
    expect(text).toContain('| gfx1030, gfx1032 | gfx1031 | Cause |')
    expect(await comment(fleet(2, 2))).toContain('The GPUs agree with each other on the 1 case')
  })

  test('GPUs apart when they differ only past the rows shown', async () => {
    const rows = manyRows(300)!
    const text = await comment([
      [undefined, on('gfx1030', [{ rows }])],
      [undefined, on('gfx1100', [{ rows: rows.with(299, [[299, 1], [0]]) }])],
    ])
    expect(text).toContain('**add-f16** on gfx1030: 300 rows')
  })

  test('a sweep that changed in one table, not one for each case', async () => {
    const sweep = (output: (i: number) => number) =>
      makeRun(Array.from({ length: 16 }, (_, i) => ({ ...sum(output(i)), name: `p.${i}`, probe: 'p', sweep: { i } })))
    const tables = (text: string) => text.match(/^(\| Case )?\| Row /gm)!.length
    expect(tables(await comment([[sweep(() => 2), sweep(() => 0)]]))).toBe(1)
    expect(tables(await comment([[sweep(() => 2), sweep((i) => i + 3)]]))).toBe(1)
  })

  test('a rare cause even in a short table', async () => {
    const rows = (offset: number, last: number) =>
      [...manyRows(500, 0x3c00 + offset)!, [[999], [last]]] as CaseParts['rows']
    const text = await comment([[makeRun([{ rows: rows(0, 0) }]), makeRun([{ rows: rows(1, 0x8000) }])]])
    expect(text.slice(0, text.indexOf('<details>'))).toContain('| sign of zero |')
  })

  test("the emulator's surprises", async () => {
    const run = makeRun([sum(0)])
    const input = await inputOf([[run, run]])
    input.devices[0].surprises = await compareRuns(makeRun([sum(2)], { setup: makeSetup({ kind: 'emulator' }) }), run)
    const text = renderComment(input, MAX_COMMENT_LENGTH)
    expect(text).toContain('### hw-oracle: 1 case the same\n')
    expect(text).toContain('| emulator | gfx1030 | Cause |')
  })

  test('who never reported, an overridden target, and errors in the manifest', async () => {
    const run = makeRun([{}], { setup: makeSetup({ targetOverride: 'HSA_OVERRIDE_GFX_VERSION=10.3.0' }) })
    const text = await comment([[run, run]], { missing: ['gfx1100, shard 2/2'] })
    for (const part of [
      'the same; incomplete',
      'Never reported: gfx1100, shard 2/2.',
      'HSA_OVERRIDE_GFX_VERSION=10.3.0',
    ])
      expect(text).toContain(part)
    const errors = [{ file: 'hw-oracle.yml', line: 4, message: 'unknown key' }]
    expect(await comment([], { errors })).toMatch(
      /^### hw-oracle: 1 error in the manifest\n[^]*hw-oracle.yml:4: unknown key/,
    )
  })

  test.each(['emulator', 'stand-in'] as const)('that the %s is not hardware, however short it is', async (kind) => {
    const input = await inputOf([[undefined, makeRun([{}], { setup: makeSetup({ kind }) })]])
    for (const length of [MAX_COMMENT_LENGTH, 500, 200]) expect(renderComment(input, length)).toMatch(/not hardware/i)
    expect(await comment([[undefined, makeRun()]])).not.toMatch(/not hardware/i)
  })
})

describe('fits', () => {
  const probes = (prefix: string, count: number, offset: number) =>
    Array.from({ length: count }, (_, i) => ({ name: `${prefix}é${i}`, rows: manyRows(40, offset) }))

  test('by shortening every table before it drops a section', async () => {
    const text = await comment([[undefined, makeRun(probes('new', 60, 0))]])
    expect(text.match(/^\*\*new/gm)).toHaveLength(60)
    expect(text).toContain(`**Cut to fit:** each table's lines past 16. Everything is in [the reports](${URL}).`)
  })

  test('by dropping sections evenly from each kind and GPU, at any length', async () => {
    const failed = { name: 'last', failure: { kind: 'fault' as const, message: 'x'.repeat(100_000) } }
    const pair = (target: string, offset: number): [Run, Run] => [
      on(target, probes('old', 200, 0)),
      on(target, [...probes('old', 200, offset), ...probes('new', 200, offset), failed]),
    ]
    const input = await inputOf([pair('gfx1030', 1), pair('gfx1100', 2)])
    const text = renderComment(input, MAX_COMMENT_LENGTH)
    const counts = [
      /^\*\*old.* on gfx1030/gm,
      /^\*\*old.* on gfx1100/gm,
      /^\*\*new.* on gfx1030/gm,
      /^\*\*new.* on gfx1100/gm,
    ].map((pattern) => text.match(pattern)!.length)
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1)
    expect(text).toContain('**last**')
    expect(text).toContain(`${400 - counts[0] - counts[1]} sections under "Changed"`)
    expect(text.length).toBeGreaterThan(MAX_COMMENT_LENGTH - 1500)
    for (const length of [0, 50, 700, 2000, 9000, MAX_COMMENT_LENGTH])
      expect(Buffer.byteLength(renderComment(input, length))).toBeLessThanOrEqual(length)
  })
})

test("a stranger's text changes no structure, mentions no one and commands no runner", async () => {
  const render = async (text: string) => renderComment(await inputFilledWith(text), 1 << 20)
  const structure = (html: string) =>
    html.match(/<(?!\/?code>|br>)[^>]*>/g)!.map((tag) => tag.replace(/href="https:\/\/github\.example\/[^"]*"/, ''))
  const expected = structure(markdownToHtml(await render('harmless')))
  const property = fc.asyncProperty(hostileText, async (text) => {
    const markdown = await render(text)
    const html = markdownToHtml(markdown)
    expect(structure(html)).toEqual(expected)
    const prose = html.replace(/<pre>[^]*?<\/pre>|<code>.*?<\/code>|<a [^>]*>/g, '')
    expect(prose).not.toMatch(/@\w|#\d|\bGH-\d|:smile:/)
    expect(markdown).not.toMatch(/^\s*::|##\[|<!--|[^\P{Cc}\n\t]|\u202e/mu)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})
