import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { pinExpectations, pinnedTexts } from '../../src/jobs/pin.js'
import { readManifest } from '../../src/manifest/manifest.js'
import type { Case } from '../../src/model/case.js'
import { formatDigest, type InputRange, rowsIn } from '../../src/model/exhaustive.js'
import { checkExpectations } from '../../src/model/expectations.js'
import type { Results } from '../../src/model/results.js'
import { tableOf } from '../../src/model/rows.js'
import { createReport } from '../../src/report/report.js'
import { caseEntry } from '../../src/report/run.js'
import { makeSetup, makeTable, markedResults, saveRun } from '../support/reports.js'
import { entry, folderWith, HEAD, refusal } from './manifests.js'

// The runs here are made up. They only claim to be a GPU's, since nothing else is pinned.

type Device = Parameters<typeof makeSetup>[0]

/** Each workgroup changes `word` words of each captured space, from the second on. */
function resultsOf({ rows, outputWords, modes, capture, extra }: Case, word: number, unstable?: Uint16Array): Results {
  const words = Uint32Array.from(
    { length: rows.count * outputWords },
    (_, at) => word + Math.floor(at / outputWords) + 16 * modes.ieee,
  )
  const captured = capture?.flatMap((space) =>
    Array.from({ length: Math.ceil(rows.count / 1024) }, (_, workgroup) => {
      const initial = space === 'extra' ? new Uint32Array(new Uint8Array(extra).buffer) : undefined
      const after = (initial?.slice() ?? new Uint32Array(1024)).fill(0xa0 + workgroup, 1, 1 + word)
      return { space, workgroup, initial, contents: { outputs: { count: after.length, width: 1, words: after } } }
    }),
  )
  const exhausted = rows.kind === 'exhaustive' ? digestsOf(rows.ranges, word) : undefined
  return { ...markedResults({ count: rows.count, width: outputWords, words }, { unstable }), captured, exhausted }
}

function digestsOf(ranges: InputRange[], word: number) {
  const digests = Array.from({ length: rowsIn(ranges) / 1024 }, (_, block) =>
    block === 1 ? null : formatDigest(block, word),
  )
  return { rows: rowsIn(ranges), blockRows: 1024, ranges, digests }
}

function project(text: string) {
  const folder = folderWith({ 'm.yml': text })
  const [manifest, out] = ['m.yml', 'run'].map((name) => path.join(folder, name))
  async function save(word: number, device?: Device, unstable?: Uint16Array) {
    const setup = makeSetup(device)
    const cases = await readManifest(manifest)
    const measure = (one: Case) => ({
      status: 'measured' as const,
      inputs: tableOf(one.rows),
      results: resultsOf(one, word, unstable),
      encoding: [1],
      warnings: [],
    })
    const reports = new Map(cases.map((one) => [one.name, createReport(one, measure(one), setup)]))
    const index = { setup, time: '2026-01-01T00:00:00.000Z', cases: cases.map((one) => caseEntry(one, measure(one))) }
    return saveRun(out, { index, report: async (name) => reports.get(name)! })
  }

  /** Pins results made from `word`, and checks that the manifest then expects them. */
  async function pin(word: number, device?: Device, unstable?: Uint16Array) {
    await save(word, device, unstable)
    const { pinned } = await pinExpectations(manifest, out)
    for (const one of await readManifest(manifest)) {
      const result = checkExpectations(one.expectations, device?.target ?? 'gfx1030', resultsOf(one, word))!
      expect([result.checked > 0, result.unmet]).toEqual([true, 0])
    }
    return pinned
  }
  return { folder, manifest, out, save, pin, text: () => readFileSync(manifest, 'utf8') }
}

const PLAIN = HEAD + entry()
const pinned = (on: string, word: number) => `measured_on: [${on}]\n        rows:\n          - [0x0000000${word}]\n`

test('keeps comments and layout', async () => {
  const first = `# top\n${HEAD}${entry({ rows: '\n- [1,   2, 3, 4]   # why' })}`
  const second = `\n  # next\n${entry({ id: 'q', body: null })}    body: |\n      v_nop\n`
  const { pin, text } = project(`${first}${second}\n# end\n`)
  expect(await pin(5)).toBe(2)
  const added = `    expect:\n      - ${pinned('gfx1030', 5)}`
  expect(text()).toBe(`${first}${added}${second}${added}\n# end\n`)
  expect(await pin(5)).toBe(0)
})

test('GPUs that agree share an entry, and one that differs gets its own', async () => {
  const { pin, text } = project(PLAIN)
  await pin(5)
  await pin(5, { target: 'gfx1100' })
  expect(text()).toBe(`${PLAIN}    expect:\n      - ${pinned('gfx1030, gfx1100', 5)}`)
  await pin(6, { target: 'gfx1100' })
  await pin(7, { target: 'gfx1100' })
  expect(text()).toBe(
    `${PLAIN}    expect:\n      - ${pinned('gfx1030', 5)}      - targets: [gfx1100]\n        ${pinned('gfx1100', 7)}`,
  )
})

test("renews a GPU's own words in place, after rows are added too", async () => {
  const { pin, text, manifest } = project(
    `${PLAIN}    expect:\n    - measured_on: [gfx1030]\n      rows:\n      - [0x1] # odd\n`,
  )
  await pin(2)
  expect(text()).toContain('      - [0x00000002] # odd\n')
  writeFileSync(manifest, text().replace('[[1, 2, 3, 4]]', '[[1, 2, 3, 4], [5, 6, 7, 8]]'))
  await pin(2)
  expect(text()).toContain('      - [0x00000002] # odd\n      - [0x00000003]\n')
})

test.each([
  '\n- [1] # by the manual',
  '[[1]] # by the manual',
  '\nmask: 0xff # by the manual\nrows: [1]',
  '{ rows: ["1"] } # by the manual',
  '\n- rows: [1] # by the manual',
  '[{ rows: [1] }] # by the manual',
])('what was written by hand stays for other targets: %j', async (written) => {
  const { pin, text, manifest } = project(HEAD + entry({ expect: written }))
  expect(await pin(1)).toBe(0)
  expect(await pin(2)).toBe(1)
  expect(text()).toContain('# by the manual')
  const [testCase] = await readManifest(manifest)
  expect(checkExpectations(testCase.expectations, 'gfx1100', { outputs: makeTable([[1]]) })!).toMatchObject({
    checked: 1,
    unmet: 0,
  })
})

test('a probe on one line, and a file saved on Windows', async () => {
  const probe = '  - { id: p, body: "v_nop", modes: game, outputs: 1, rows: [[1, 2, 3, 4]] }'
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const { pin, text } = project(windows(HEAD + probe))
  await pin(1)
  expect(text()).toBe(
    windows(HEAD + probe.replace(' }', ', expect: [{ measured_on: [gfx1030], rows: [[0x00000001]] }] }')),
  )
})

test("a sweep's large tables go into files", async () => {
  const { pin, text, folder } = project(
    HEAD + entry({ sweep: '{ ieee: all }', generate: '{ random: 5000 }', outputs: '{ x: f16, y: f64 }' }),
  )
  expect(await pin(1)).toBe(2)
  expect(text()).toContain(
    '- when: { ieee: 1 }\n        measured_on: [gfx1030]\n        rows_file: m.expected/p.ieee=1.txt\n',
  )
  expect(readFileSync(path.join(folder, 'm.expected/p.ieee=1.txt'), 'utf8')).toMatch(
    /^# x y\n0x00000011 0x0000001100000011\n/,
  )
  await pin(2)
  await pin(3, { target: 'gfx1100' })
  expect(await pin(2)).toBe(0)
})

test('unstable words are not pinned', async () => {
  const { pin, text } = project(HEAD + entry({ outputs: '2', repeat: '2' }))
  await pin(1, {}, Uint16Array.of(0b10))
  expect(text()).toContain('- [0x00000001, any]')
})

test.each<[Device, string]>([
  [{ kind: 'emulator' }, 'these come from the emulator'],
  [{ kind: 'stand-in' }, 'these come from the stand-in driver'],
  [{ targetOverride: 'HSA_OVERRIDE_GFX_VERSION=10.3.0' }, 'measure without it'],
])('refuses results of %j', async (device, message) => {
  const { pin, text } = project(PLAIN)
  expect(await refusal(pin(1, device))).toEqual([expect.stringContaining(message)])
  expect(text()).toBe(PLAIN)
})

test.each([
  ['v10, v4', 'v10, v5'],
  ['3, 4]]', '3, 5]]'],
  ['denorm16: 3', 'denorm16: 0'],
  ['outputs: 1', 'outputs: 2'],
])('refuses a run from before %s became %s', async (before, after) => {
  const { save, manifest, out } = project(PLAIN)
  await save(1)
  writeFileSync(manifest, PLAIN.replace(before, after))
  expect(await refusal(pinExpectations(manifest, out))).toEqual([
    expect.stringContaining('p has changed since this run'),
  ])
})

test('refuses an edit that an alias would carry to another probe', async () => {
  const shared =
    HEAD + entry({ expect: '&e\n- rows: [1]' }) + entry({ id: 'q', expect: '*e', modes: null, sweep: '{ modes: all }' })
  const original = shared.replace('modes: all', 'modes: all, ieee: [1]').replace('rows: [1]', 'rows: [17]')
  const { pin, text } = project(original)
  expect(await refusal(pin(1))).toEqual([expect.stringContaining('pinning would change other probes too')])
  expect(text()).toBe(original)
})

test('writes through no link', async () => {
  const { pin, folder } = project(HEAD + entry({ generate: '{ random: 100 }' }))
  const elsewhere = folderWith({})
  symlinkSync(elsewhere, path.join(folder, 'm.expected'))
  expect(await refusal(pin(1))).toEqual([expect.stringContaining('is a link')])
  expect(existsSync(path.join(elsewhere, 'p.txt'))).toBe(false)
})

test('a family is pinned by its params, and named rows by their names', async () => {
  const fields = { body: 'v_not_b32 v10, ${x}', params: '{ x: ["v4 ; a", -1] }', outputs: '{ n: u32 in s10 }' }
  const rows = '\n"no: 1": [1, 2, 3, 4]\n7: [5, 6, 7, 8]'
  const { pin, text, manifest } = project(HEAD + entry({ ...fields, rows }))
  expect(await pin(1)).toBe(2)
  expect(text()).toContain(
    '- when: { x: v4_a }\n        measured_on: [gfx1030]\n        rows:\n          7: [0x00000002]\n          "no: 1": [0x00000001]\n',
  )
  expect(await pin(1)).toBe(0)
  writeFileSync(manifest, text().replace('7: [5', 'new: [5'))
  expect(await pin(1)).toBe(2)
  expect(text()).toContain('"no: 1": [0x00000001]\n          new: [0x00000002]\n')
  writeFileSync(manifest, text().replace('"no: 1": [1', '- [1').replace('new: [5', '- [5'))
  expect(await pin(1)).toBe(2)
  expect(text()).toContain('rows:\n          - [0x00000001]\n')
})

test('rows by name that were written by hand stay for other targets', async () => {
  const { pin, text } = project(HEAD + entry({ rows: '{ a: 1 2 3 4 }', expect: '\na: [1] # by the manual' }))
  expect([await pin(1), await pin(2)]).toEqual([0, 1])
  expect(text()).toContain('- rows: \n          a: [1] # by the manual\n      - targets: [gfx1030]')
})

test('captured memory is pinned as what changed, in a file when that is much', async () => {
  const { pin, text, folder } = project(
    HEAD + entry({ outputs: null, capture: '[extra, lds]', extra: '{ u32: [7, 8, 9] }' }),
  )
  await pin(2)
  const changes = '\n            0x4: [0x000000a0, 0x000000a0]\n'
  expect(text()).toContain(`captured:\n          extra:${changes}          lds:${changes}`)
  await pin(0)
  expect(text()).toContain('captured:\n          extra: {}\n          lds: {}\n')
  await pin(1)
  await pin(1000)
  expect(text()).toContain('captured_file: m.expected/p.captured.txt\n')
  expect(readFileSync(path.join(folder, 'm.expected/p.captured.txt'), 'utf8')).toContain(
    '\nextra 0 0x4 0x000000a0 0x000000a0\nlds 0 0x4 ',
  )
})

test('a capture that is added later is pinned too, for each workgroup', async () => {
  const { pin, text, manifest } = project(HEAD + entry({ generate: '{ random: 1025 }' }))
  await pin(1)
  writeFileSync(manifest, text().replace('    expect:', '    capture: lds\n    expect:'))
  expect(await pin(1)).toBe(1)
  expect(text()).toContain('lds:\n            - 0x4: [0x000000a0]\n            - 0x4: [0x000000a1]\n')
})

test('digests are pinned with the sample, but not where a word is inexact', async () => {
  const fields = { rows: null, inputs: '{ x: u32 }', exhaust: '{ x: { from: 0, to: 3071 } }' }
  const { pin, text, manifest, folder } = project(HEAD + entry(fields))
  await pin(1)
  expect(text()).toContain(
    'rows_file: m.expected/p.txt\n        digests: [0x0000000000000001, any, 0x0000000200000001]\n',
  )
  writeFileSync(manifest, text().replace('3071', '8191'))
  expect(await pin(1)).toBe(1)
  expect(readFileSync(path.join(folder, 'm.expected/p.digests.txt'), 'utf8')).toContain('\n0000000000000001\nany\n')
})

test('the same edits can be had as texts, from any source, with nothing written', async () => {
  const original = HEAD + entry({ generate: '{ random: 100 }' })
  const { save, pin, text, folder } = project(original)
  const source = { display: (file: string) => file, read: async () => Buffer.from(original) }
  const { pinned, files } = await pinnedTexts(source, 'sub/m.yml', await save(1))
  expect([pinned, text()]).toEqual([1, original])
  await pin(1)
  const written = ['m.expected/p.txt', 'm.yml'].map((name) => [
    `sub/${name}`,
    readFileSync(path.join(folder, name), 'utf8'),
  ])
  expect([...files]).toEqual(written)
  expect(await refusal(pinnedTexts(source, 'm.yml', await save(1, { kind: 'stand-in' })))).toHaveLength(1)
})
