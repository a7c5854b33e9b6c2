import { expect, test } from 'vitest'
import type { Run } from '../../src/report/run.js'
import { createRunSummary } from '../../src/views/text/run-summary.js'
import { makeRun, makeSetup, type CaseParts } from '../support/reports.js'

async function summarise(run: Run) {
  const summary = createRunSummary()
  for (const { name, status } of run.index.cases) if (status === 'measured') summary.add(await run.report(name))
  return summary.render(run.index)
}

test('tells the device, the results, the sweep and what went wrong', async () => {
  const swept = [0, 3].map((denorm16): CaseParts => {
    return {
      name: `tiny.denorm16=${denorm16}`,
      probe: 'tiny',
      sweep: { denorm16 },
      modes: { denorm16 },
      rows: [[[1, 1], [denorm16 ? 2 : 0]]],
    }
  })
  const expectations = {
    checked: 2,
    unmet: 1,
    examples: [{ row: 2, column: 'v10', expected: '0x7e00', actual: '0x7e01' }],
  }
  const failure = { kind: 'assembly' as const, file: 'typo.s', line: 1, message: 'invalid instruction' }
  const cases = [{ expectations }, ...swept, { name: 'typo', failure }, { name: 'later', skipped: 'only for gfx11*' }]
  expect(await summarise(makeRun(cases, { setup: makeSetup({ kind: 'emulator' }) }))).toMatchInlineSnapshot(`
    "Emulator (gfx1030), not hardware; assembled by comgr 2.4
    Not hardware: these results are emulated. No GPU produced them.

    add-f16: 2 rows.
      Under ieee=0 denorm32=0 denorm16=3 dx10_clamp=1 round32=0 round16=0 fp16_overflow=0 in wave32.

      Row  v4        v5      v10
      1    3c00 1    3c00 1  4000 2
      2    7e01 nan  3c00 1  7e01 nan

    tiny (2 cases): 1 row, with 2 distinct outcomes.
      denorm16 changes 1 of 1 word (1 flushed denormal).
      Under ieee=0 denorm32=0 dx10_clamp=1 round32=0 round16=0 fp16_overflow=0 in wave32.

      What the sweep changes:
      Row  v4         v5         denorm16=0  denorm16=3   Cause
      1    0001 6e-8  0001 6e-8  0000 0      0002 1.2e-7  flushed denormal

    == Skipped ==
    later: only for gfx11*

    == Unmet expectations ==
    add-f16: 1 of 2 pinned values is not met.
      Row 2, v10: expected 0x7e00, got 0x7e01.

    == Failed ==
    typo: it does not assemble.
      | typo.s:1: invalid instruction

    3 cases emulated, 1 failed, 1 skipped, 1 of 2 pinned values met."
  `)
})

test('stays short for many probes and rows', async () => {
  const rows: CaseParts['rows'] = Array.from({ length: 100 }, (_, i) => [[i], [i]])
  const cases = Array.from({ length: 960 }, (_, i) => ({
    name: `p${i}`,
    rows,
    failure: i % 2 ? { kind: 'fault' as const, message: 'no' } : undefined,
  }))
  const text = await summarise(makeRun(cases))
  expect(text.split('\n').length).toBeLessThan(400)
  for (const part of [
    'showing 6 of 100 rows',
    'and 456 more probes',
    'and 460 more\n',
    '480 cases measured, 480 failed.',
  ])
    expect(text).toContain(part)
})

test('gives no command to a terminal or a runner', async () => {
  const text = '::error::a\n::error::b ##[error] \x1b[2J\r'
  const run = makeRun(
    [
      { name: text, description: text },
      { name: 'b', failure: { kind: 'fault', message: text } },
    ],
    { stopped: text },
  )
  expect(await summarise(run)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu)
})
