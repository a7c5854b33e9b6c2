import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatProblem } from '../../src/common/errors.js'
import { importManifest } from '../../src/jobs/import.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { parseYaml } from '../../src/manifest/yaml/checked.js'
import { blockLines } from '../../src/manifest/yaml/write.js'
import type { Case } from '../../src/model/case.js'
import { checkExpectations } from '../../src/model/expectations.js'
import { tableOf } from '../../src/model/rows.js'
import { parseTarget } from '../../src/model/target.js'
import { definitionOf } from '../../src/report/definition.js'
import { createReport, type Report } from '../../src/report/report.js'
import { GAME_MODES, makeReport, makeSetup, makeTable, writeReport } from '../support/reports.js'
import { folderWith, loadProbe, loadText, refusal, rowsOf, SEEDED } from './manifests.js'
import * as z from 'zod/mini'

// The reports here are made up. They only claim to be a GPU's, since nothing else is pinned.

const PROBE = {
  id: 'add.f16',
  instruction: 'v_add_f16',
  description: 'NaNs: which?',
  body: 'v_add_f16 v10, v4, v5',
  output_registers: 1,
  wave_size: 64,
  floating_point_modes: GAME_MODES,
  lds_bytes: 4096,
  memory: 'fine',
  rows: [
    { name: 'one + one', input: [15360, '0x3c00', 0, 4294967295] },
    { name: '7', input: [1, 2, 3, 4] },
    { name: 'one + one', input: [5, 6, 7, 8] },
  ],
}

const catalogueOf = (...probes: object[]) => JSON.stringify({ schema_version: 1, probes }, null, '\t')
const importCatalogue = (text: string) => importManifest([path.join(folderWith({ 'c.json': text }), 'c.json')])

async function importReports(reports: Report[], files: Record<string, Uint8Array> = {}, out?: string) {
  const folder = folderWith(files)
  const names = reports.map((_, index) => path.join(folder, `${index}.json`))
  for (const [index, report] of reports.entries()) await writeReport(names[index], report)
  const extra = Object.keys(files).map((name) => path.join(folder, name))
  const { text, warnings } = await importManifest(names, { extra, out: out && path.join(folder, out) })
  return { folder, text, warnings: warnings.map(({ message }) => message) }
}

const unmetOn = ({ expectations }: Case, target: string, report: Report) =>
  checkExpectations(expectations, target, report)?.unmet

test("a catalogue keeps its rows' names and order, and its fine memory", async () => {
  const atomic = {
    ...PROBE,
    id: 'run',
    body: '  global_atomic_add v1, v4, s[4:5]\n',
    wave_size: 32,
    rows: [{ input: [0, 0, 0, 0] }],
  }
  const { text, warnings } = await importCatalogue(catalogueOf(PROBE, atomic))
  const [first, second] = await loadText(text)
  expect(first).toMatchObject({
    name: 'add-f16',
    description: 'v_add_f16: NaNs: which?',
    waveSize: 64,
    modes: GAME_MODES,
    rowNames: ['one + one', 'row 7', 'one + one 2'],
  })
  expect(rowsOf(tableOf(first.rows))).toEqual([
    [0x3c00, 0x3c00, 0, 0xffffffff],
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ])
  expect([second.name, second.memory, second.body.text, warnings]).toEqual(['probe-run', 'fine', atomic.body, []])
})

test("a catalogue's mistakes are told by line, and so is a body that needs trust", async () => {
  const lines = await refusal(importCatalogue(catalogueOf({ ...PROBE, wave_size: 48, memory: undefined })))
  expect(lines).toEqual([
    expect.stringMatching(/c.json:4: "memory" is missing/),
    expect.stringMatching(/c.json:10: "wave_size" must be 32 or 64/),
  ])
  const wide = catalogueOf({ ...PROBE, rows: [{ input: [0, 0, 0, 2 ** 32] }] })
  expect(await refusal(importCatalogue(wide))).toEqual([
    expect.stringMatching(/c.json:28: "4294967296" is out of range/),
  ])
  const { warnings } = await importCatalogue(catalogueOf({ ...PROBE, body: '.rept 2\n.endr' }))
  expect(warnings.map(formatProblem)).toEqual([
    expect.stringMatching(/c.json:8: the body of add-f16 runs only with --trust-body/),
  ])
})

test('a catalogue or a report in place of a manifest points to import', async () => {
  expect(await refusal(loadText(catalogueOf(PROBE)))).toEqual([
    expect.stringMatching(/a catalogue of probes.*hw-oracle import m.yml/),
  ])
  expect(await refusal(loadText(readFileSync('test/fixtures/v1/report.json')))).toEqual([
    expect.stringContaining('this is a report'),
  ])
})

test("several GPUs' reports make one probe, and only hardware is pinned", async () => {
  const on = (target: string, word: number, kind: 'hardware' | 'emulator' = 'hardware') =>
    makeReport({ setup: makeSetup({ target, kind }), rows: [[[1], [word]]] })
  const reports = [on('gfx1010', 9, 'emulator'), on('gfx1030', 1), on('gfx1100', 2), on('gfx1036', 1), on('gfx1030', 3)]
  const { text, warnings } = await importReports(reports)
  const [testCase, ...others] = await loadText(text)
  expect([others, testCase.expectations.map(({ targets, measuredOn }) => [targets, measuredOn])]).toEqual([
    [],
    [
      [undefined, ['gfx1030', 'gfx1036']],
      [['gfx1100'], ['gfx1100']],
    ],
  ])
  expect(reports.map((report) => unmetOn(testCase, report.target, report))).toEqual([1, 0, 0, 0, 1])
  expect(warnings).toEqual([
    expect.stringContaining('come from the emulator'),
    expect.stringContaining('has other results'),
  ])
})

test("the Python tool's report is pinned, and gfx12's runs nowhere else", async () => {
  const { text } = await importReports([
    { ...makeReport(), setup: undefined },
    makeReport({ setup: makeSetup({ target: 'gfx1201' }) }),
  ])
  expect((await loadText(text)).map(({ name, targets, expectations }) => [name, targets, expectations.length])).toEqual(
    [
      ['add-f16', undefined, 1],
      ['add-f16-2', ['gfx12*'], 1],
    ],
  )
})

test.each<Record<string, string | null>>([
  {
    inputs: '{ a: f16, b: u64 in s8, c: bit in vcc }',
    outputs: '{ y: f64, z: bit in scc }',
    rows: '{ "a: b": [1, 2, 1] }',
  },
  {
    wave: '64',
    lds: '0',
    repeat: '2',
    padding: 'inactive',
    hazards: 'keep',
    generate: '{ random: 100 }',
    outputs: '20',
  },
  {
    extra: '{ u8: [1, 2, 3] }',
    buffers: '{ s8: { stride: 4, records: 1, format: 8_8_8_8_UNORM, oob_select: 1, dst_sel: x001 } }',
  },
  {
    images: '{ s8: { format: 8_UINT, width: 3, texels: { u8: [1, 2, 3] } } }',
    samplers: '{ s16: { filter: bilinear, clamp: last_texel } }',
  },
  { rows: null, inputs: '{ a: i16, b: f16, c: u32 }', exhaust: '{ a: { from: -2, to: 2, step: 2 }, b: all, c: 7 }' },
  { outputs: '{ y: f32, z: u32 }', same_as: '{ body: v_nop, mask: { z: 0xff }, nans: alike }' },
])('the report of %j gives the same probe again', async (fields) => {
  const [original] = await loadProbe(fields)
  const { rows, sameAs, outputWords } = original
  const results = {
    outputs: makeTable(Array.from({ length: rows.count }, (_, row) => Array(outputWords).fill(row % 2))),
    exhausted:
      rows.kind === 'exhaustive'
        ? { rows: 3 << 16, blockRows: 1024, ranges: rows.ranges, digests: Array(192).fill('0'.repeat(16)) }
        : undefined,
    sameAs: sameAs && { ...sameAs, body: sameAs.body.text, rows: 1, differingRows: 0, undecidedRows: 0, examples: [] },
  }
  const report = createReport(
    original,
    { status: 'measured', inputs: tableOf(rows), results, encoding: [1], warnings: [] },
    makeSetup(),
  )
  const { folder, warnings } = await importReports([report], { 'x.bin': Uint8Array.of(1, 2, 3) }, 'new.yml')
  const [again] = await readManifest(path.join(folder, 'new.yml'))
  const asked = (one: Case) => [
    definitionOf(one, parseTarget('gfx1030')),
    tableOf(one.rows),
    [one.inputColumns, one.outputColumns, one.outputWords, one.rowNames, one.sameAs?.masks, one.sameAs?.nansAlike],
  ]
  expect([asked(again), warnings]).toEqual([asked(original), []])
  expect(checkExpectations(again.expectations, 'gfx1030', report)).toMatchObject({
    unmet: 0,
    checked: expect.toSatisfy((count) => count >= rows.count),
  })
})

test('extra bytes come from a capture, or are asked for', async () => {
  const initial = Uint32Array.of(7, 8)
  const extra = { extraBytes: 8, extraSha256: createHash('sha256').update(initial).digest('hex') }
  const captured = [{ space: 'extra', workgroup: 0, initial, contents: { outputs: makeTable([[7], [9]]) } }]
  const { text } = await importReports([makeReport({ ...extra, capture: ['extra'], captured })])
  expect(text).toContain('extra:\n      u32: [0x00000007, 0x00000008]\n')
  expect(text).toContain('0x4: [0x00000009]')
  const without = await importReports([makeReport(extra)])
  expect(without.warnings).toEqual([expect.stringContaining('import it again with --extra FILE')])
  expect(await refusal(loadText(without.text))).toEqual([expect.stringContaining('.bin: there is no such file')])
})

test('the run of release 1.0.0 is imported, and no file is replaced', async () => {
  const out = path.join(folderWith({}), 'm.yml')
  const { probes } = await importManifest(['test/fixtures/v1/run'], { out })
  expect(probes).toBe(readdirSync('test/fixtures/v1/run').length - 1)
  expect(await refusal(importManifest(['test/fixtures/v1/run'], { out }))).toEqual([
    expect.stringContaining('import replaces none'),
  ])
})

test('any text is written as YAML that reads back, and as nothing that a log obeys', () => {
  const piece = fc.constantFrom(
    ...'a 1 : # - [ ] { } , " \' | * & ! ? % :: ##[ \\ null \n \n \t \x1b \x85 \u2028 \u202e é'.split(' '),
    ' ',
  )
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''))
  const readsBack = fc.property(text, text, (a, b) => {
    const value = { first: a, nested: [{ [`k${b}`]: b, list: [a, b] }], last: `${b}\n` }
    const written = `${blockLines(value).join('\n')}\n`
    expect(parseYaml(written, 'f', z.unknown(), 'it').value).toEqual(value)
    expect(written).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]|\u202e/mu)
  })
  fc.assert(readsBack, { ...SEEDED, numRuns: 2000 })
})
