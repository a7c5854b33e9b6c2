import { describe, expect, test } from 'vitest'
import { folderSource } from '../../src/manifest/files/file-source.js'
import { casesFromOptions, loadManifest } from '../../src/manifest/manifest.js'
import { tableOf } from '../../src/model/rows.js'
import { entry, folderWith, HEAD, loadProbe, loadText, MODES, refusal, rowsOf } from './manifests.js'

test('a probe with only the required keys', async () => {
  const [testCase, ...others] = await loadProbe({})
  expect(others).toEqual([])
  expect({ ...testCase, rows: rowsOf(tableOf(testCase.rows)) }).toEqual({
    name: 'p',
    probe: 'p',
    location: { file: 'm.yml', line: 5 },
    sweep: {},
    body: {
      text: 'v_mov_b32 v10, v4\n',
      file: 'm.yml',
      statements: [{ line: 6, textLine: 1, assembly: 'v_mov_b32 v10, v4' }],
      trusted: false,
    },
    modes: { ieee: 0, denorm32: 0, denorm16: 3, dx10_clamp: 1, round32: 0, round16: 0, fp16_overflow: 0 },
    waveSize: 32,
    ldsBytes: 4096,
    memory: 'fine',
    extra: new Uint8Array(),
    resources: [],
    expectations: [],
    rows: [[1, 2, 3, 4]],
    outputWords: 1,
    timeoutSeconds: 10,
    repeat: 1,
    padding: 'zeros',
    hazards: 'wait',
    unsupported: 'fail',
  })
})

test('settings', async () => {
  const settings = { wave: '64', lds: '0x100', memory: 'coarse', timeout: '0.5', repeat: '3', targets: 'gfx11*' }
  expect(await loadProbe({ ...settings, description: 'Why?', outputs: '{ x: f64, y: u16 }' })).toMatchObject([
    {
      waveSize: 64,
      ldsBytes: 256,
      memory: 'coarse',
      timeoutSeconds: 0.5,
      repeat: 3,
      targets: ['gfx11*'],
      description: 'Why?',
      outputWords: 3,
    },
  ])
})

test("no digit and no sign is lost to YAML's numbers", async () => {
  const inputs = '{ a: u64, b: f32, c: f16x2, d: u32, e: f64 }'
  const [testCase] = await loadProbe({
    inputs,
    rows: '\n- [18446744073709551613, -0, [1, -2], 010, 1]\n- 1 .inf 0 "2" 0x1',
  })
  expect(rowsOf(tableOf(testCase.rows))).toEqual([
    [0xfffffffd, 0xffffffff, 0x80000000, 0xc0003c00, 10, 0, 0x3ff00000],
    [1, 0, 0x7f800000, 0, 2, 1, 0],
  ])
})

test('files saved on Windows give the same cases', async () => {
  const text =
    HEAD + entry({ body: '|\nv_nop\nv_nop' }) + entry({ id: 'q', body_file: 'sub\\b.s', rows_file: 'sub/r.txt' })
  const load = async (save: (clean: string) => string) => {
    const cases = await loadText(save(text), { 'sub/b.s': save('v_nop\n'), 'sub/r.txt': save('5 6 7 8\n') })
    return cases.map((testCase) => ({ ...testCase, rows: tableOf(testCase.rows) }))
  }
  expect(await load((clean) => `\uFEFF${clean.replaceAll('\n', '\r\n')}`)).toEqual(await load((clean) => clean))
})

test('anchors and merges', async () => {
  const text = `version: 1\nprobes:\n  - &p\n    id: a\n    body: v_nop\n    modes: &m ${MODES}\n    outputs: 2\n    rows: [[1, 2, 3, 4]]
  - { <<: *p, id: b, modes: { <<: *m, ieee: 1 } }\n`
  const [a, b] = await loadText(text)
  expect(b).toMatchObject({ name: 'b', outputWords: 2, modes: { ...a.modes, ieee: 1 }, body: a.body })
})

test('each file is read once, and paths start at the manifest', async () => {
  const shared = { body_file: '../b.s', rows_file: 'r.txt', extra_file: './r.txt' }
  const text = HEAD + entry(shared) + entry({ ...shared, id: 'q' })
  const source = folderSource(folderWith({ 'd/m.yml': text, 'b.s': 'v_nop', 'd/r.txt': '1 2 3 4' }))
  const reads: string[] = []
  const read = (file: string, most: number) => (reads.push(file), source.read(file, most))
  const [p, q] = await loadManifest({ ...source, read }, 'd/m.yml')
  expect(reads).toEqual(['d/m.yml', 'd/r.txt', 'b.s'])
  expect(q.body).toBe(p.body)
  expect(tableOf(q.rows)).toBe(tableOf(p.rows))
})

test('only a trusted body may have directives', async () => {
  const source = folderSource(folderWith({ 'm.yml': HEAD + entry({ body: '|\n.rept 2\n.endr' }) }))
  expect(await refusal(loadManifest(source, 'm.yml'))).toHaveLength(2)
  expect(await loadManifest(source, 'm.yml', { trustBody: true })).toMatchObject([{ body: { trusted: true } }])
})

test("a program's options are read as a manifest's keys are", async () => {
  const modes = { ieee: 0, denorm32: 0, denorm16: 3, dx10_clamp: 1, round32: 0, round16: 0, fp16_overflow: 0 }
  const inputs = { a: 'f32', b: 'u64', c: 'f32' }
  const options = { body: 'v_nop', modes, inputs, outputs: 1, wave: 64, lds: undefined }
  const [testCase] = await casesFromOptions({ ...options, rows: [[-0, 2n ** 64n - 1n, -Infinity]] })
  expect(testCase).toMatchObject({ name: 'probe', waveSize: 64, ldsBytes: 4096, modes })
  expect(rowsOf(tableOf(testCase.rows))).toEqual([[0x80000000, 0xffffffff, 0xffffffff, 0xff800000]])
  expect(await refusal(casesFromOptions({ ...options, wave: 16, rows_file: 'r.txt' }))).toEqual([
    '"wave" must be 32 or 64, not "16"',
    'r.txt: only a manifest can name a file',
  ])
})

describe('mistakes', () => {
  test('all come at once, each with its line', async () => {
    const text = `${HEAD}  - id: a
    body: |
      v_nop
      s_branch nowhere
    modes: gmae
    outputs: 1
    timeuot: 3
    rows:
      - [1, 2, 3]
      - [1, 2, 3, 4]
      - [1, 2, 3, 1.5]
${entry({ id: 'A', body_file: 'b.s', rows_file: 'none.txt' })}`
    expect(await refusal(loadText(text, { 'b.s': '\n.text' }))).toEqual([
      'm.yml:8: the label "nowhere" is not defined',
      'm.yml:9: there is no mode set "gmae": did you mean "game"?',
      'm.yml:11: unknown key "timeuot": did you mean "timeout"?',
      'm.yml:13: this row has 3 words, but needs 4',
      expect.stringContaining('m.yml:15: "1.5" is a float in an untyped column'),
      'm.yml:16: the id "A" is already used on line 5: ids name files, so they must differ by more than case',
      'm.yml:18: none.txt: there is no such file',
      expect.stringContaining('b.s:2: the directive ".text"'),
    ])
  })

  test.each<[Record<string, string | null>, string]>([
    [{ bdy: 'v_nop', body: null }, 'unknown key "bdy": did you mean "body"?'],
    [{ output: '1', outputs: null }, 'unknown key "output": did you mean "outputs"?'],
    [{ wave64: 'true' }, 'did you mean "wave"?'],
    [{ outputs: null }, '"outputs" is missing'],
    [{ body: null }, '"body" or "body_file" is missing'],
    [{ rows: null }, '"rows", "rows_file", "generate" or "exhaust" is missing'],
    [{ body_file: 'b.s', body: 'v_nop' }, 'give only one of "body" and "body_file"'],
    [{ modes: null }, '"modes" is missing: state or sweep each of ieee, denorm32'],
    [{ modes: MODES.replace('ieee: 0, ', '') }, '"modes" lacks ieee: all seven modes'],
    [{ modes: MODES.replace('ieee', 'iee') }, 'unknown key "iee": did you mean "ieee"?'],
    [{ modes: MODES.replace('ieee: 0', 'ieee: true') }, '"ieee" must be 0 or 1, not "true"'],
    [{ modes: 'constructor' }, 'there is no mode set "constructor"'],
    [{ wave: '48' }, '"wave" must be 32 or 64, not "48"'],
    [{ lds: '65537' }, '"lds" must be a whole number from 0 to 65,536'],
    [{ outputs: '97' }, '"outputs" must be a whole number from 1 to 96'],
    [{ outputs: '{ x: f33 }' }, '"x" must be one of b32, u16'],
    [
      { inputs: `{ ${Array.from({ length: 33 }, (_, at) => `c${at}: f64`).join(', ')} }` },
      'these columns take 66 words',
    ],
    [{ timeout: '0' }, '"timeout" must be a number of seconds above 0'],
    [{ targets: '[navi21]' }, 'each entry of "targets" must be a target such as gfx1030'],
    [{ rows: '[]' }, 'but it is empty'],
    [{ rows: '[[1, 2, 3, [4]]]' }, 'a value of type b32 must be a number or raw bits'],
    [{ rows_file: 'empty.txt' }, 'this file has no rows'],
    [{ id: '../x' }, '"id" must be letters, digits'],
    [{ id: 'a.b' }, '"id" must be letters, digits'],
    [{ id: 'NUL' }, 'reserved on Windows'],
    [{ id: 'Run' }, 'reserved, for run.json'],
    [{ id: 'check' }, 'reserved, for check.json'],
    [{ body_file: '../b.s' }, 'leads out of the repository'],
    [{ body_file: 'a\\..\\..\\b.s' }, 'leads out of the repository'],
    [{ body_file: '/b.s' }, 'must be a path relative to the manifest'],
    [{ body_file: 'C:\\b.s' }, 'must be a path relative to the manifest'],
    [{ body: '>\nv_nop ; first\nv_nop' }, 'write a body of several lines under "body: |"'],
    [{ body: 'v_nop ; first\nv_nop' }, 'write a body of several lines under "body: |"'],
    [{ body: '"v_nop\\n\\n.text"' }, 'the directive ".text"'],
    [{ body: 'loop: s_branch loop' }, 'Write a body that has a colon under "body: |"'],
    [{ lds: '!!int 4' }, 'the manifest takes no YAML tags'],
    [{ lds: '*x' }, 'no anchor "&x"'],
  ])('%j', async (fields, message) => {
    const lines = await refusal(loadProbe(fields, { 'empty.txt': '' }))
    expect(lines).toEqual([expect.stringContaining(message)])
    expect(lines[0]).toMatch(/^m.yml:5: /)
  })

  test.each<[string | Buffer, string]>([
    ['', 'm.yml: the manifest is empty'],
    ['- 1', 'm.yml:1: the manifest must be a mapping with version and probes, not a list'],
    ['probes: []', 'm.yml:1: "version" is missing'],
    ['version: 2\nother: 1', 'm.yml:1: this manifest is of version 2, and this hw-oracle reads version 1: update it'],
    ['version: 1\nprobes: []\nversion: 1', 'm.yml:3: the key "version" is given twice'],
    ['version: 1\nprobes:\n\t- id: a', 'm.yml:3: this line is indented with a tab'],
    ['version:\u00a01\nprobes: []', 'm.yml:1: this line has a no-break space'],
    ['```yaml\nversion: 1\n```', 'Remove the lines of ```'],
    ['version: 1\nprobes: []\n---\nversion: 1', 'the manifest must be one YAML document'],
    [Buffer.from('\uFEFFversion: 1', 'utf16le'), 'm.yml: this file is UTF-16'],
  ])('%j', async (text, message) => {
    expect(await refusal(loadText(text))).toEqual([expect.stringContaining(message)])
  })
})
