import { expect, test } from 'vitest'
import { definitionChanges } from '../../src/compare/changes.js'
import { compare } from '../../src/jobs/compare.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { tableOf } from '../../src/model/rows.js'
import { readReport } from '../../src/report/read-report.js'
import { readRun } from '../../src/report/read-run.js'
import { createReport } from '../../src/report/report.js'
import { masksOf } from '../support/reports.js'

// If one of these fails, the code has broken a promise. The fixtures are never remade.
const V1 = 'test/fixtures/v1'

test('a version-1 report opens', async () => {
  const report = await readReport(`${V1}/report.json`)
  expect([report.setup!.kind, report.target, [...report.outputs.words]]).toEqual([
    'emulator',
    'gfx1030',
    [0x4000, 0x7e01],
  ])
  expect((await compare(`${V1}/report.json`, `${V1}/run/add-f16.json`)).identical).toBe(true)
})

test('a version-1 run opens', async () => {
  const { counts } = await compare(`${V1}/run`, `${V1}/run`)
  expect(counts).toMatchObject({ same: 6, skipped: 1, failed: 1, unmet: 1 })
  const run = await readRun(`${V1}/run`)
  expect([...(await run.report('fma-f64')).inputs.words]).toEqual([0, 0x3ff80000, 0, 0x40000000, 0, 0xbff00000])
  expect(masksOf(await run.report('approximate'), 'approximate')).toEqual([1])
})

test('a version-1 manifest still gives the cases, settings and rows of its run', async () => {
  const cases = await readManifest(`${V1}/hw-oracle.yml`)
  const run = await readRun(`${V1}/run`)
  expect(cases.map(({ name }) => name)).toEqual(run.index.cases.map(({ name }) => name))
  for (const testCase of cases.filter((_, i) => run.index.cases[i].status === 'measured')) {
    const frozen = await run.report(testCase.name)
    const measured = {
      status: 'measured' as const,
      inputs: tableOf(testCase.rows),
      results: frozen,
      encoding: [],
      warnings: [],
    }
    expect(definitionChanges(frozen, createReport(testCase, measured, run.index.setup))).toEqual([])
    expect([...measured.inputs.words]).toEqual([...frozen.inputs.words])
  }
})
