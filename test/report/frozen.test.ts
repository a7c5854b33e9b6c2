import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { definitionChanges } from '../../src/compare/changes.js'
import { compare } from '../../src/jobs/compare.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { blockDigest } from '../../src/model/exhaustive.js'
import { tableOf } from '../../src/model/rows.js'
import { readReport } from '../../src/report/read-report.js'
import { readRun } from '../../src/report/read-run.js'
import { createReport } from '../../src/report/report.js'
import { reportChunks } from '../../src/report/write-report.js'
import { makeTable, masksOf } from '../support/reports.js'

// If one of these fails, the code has broken a promise. The fixtures are never remade.
const V1 = 'test/fixtures/v1'
const V2 = 'test/fixtures/v2'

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

test('a run with version-2 reports opens, whole', async () => {
  const run = await readRun(`${V2}/run`)
  const [compares, store, wide, every] = await Promise.all(
    ['compares.op=nge', 'store', 'wide', 'every-input'].map(run.report),
  )
  expect([compares.outputRegisters, compares.rowNames, [...compares.outputs.words]]).toEqual([
    ['vcc[lane]'],
    ['ordered', 'unordered'],
    [1, 1],
  ])
  expect([store.captured![0].initial![1], store.captured![0].contents.outputs.words[1]]).toEqual([0x08070605, 0x11])
  expect(masksOf(wide, 'approximate')).toEqual([2 ** 16])
  expect(every.exhausted!.digests).toEqual([blockDigest(makeTable([5, 6, 7, 8].map((x) => [~x])))])
  expect(every.sameAs).toMatchObject({ rows: 4, differingRows: 4 })
  for (const { name } of run.index.cases) {
    const rewritten = Buffer.concat([...reportChunks(await run.report(name))]).toString()
    expect(JSON.parse(rewritten)).toMatchObject(JSON.parse(readFileSync(`${V2}/run/${name}.json`, 'utf8')))
  }
})

test.each([V1, V2])('the manifest in %s still gives the cases, settings and rows of its run', async (folder) => {
  const cases = await readManifest(`${folder}/hw-oracle.yml`)
  const run = await readRun(`${folder}/run`)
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
