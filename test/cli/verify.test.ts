import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import type * as Library from '../../src/index.js'
import { manifestOf, workspace } from '../support/command-line.js'

// The bundle's worker starts several times faster than one from the source.
const library: typeof Library = await import(packageFile('dist/library/index.js'))

const SUM = 'v_add_nc_u32 v10, v4, v5'
const WAITING = { timeout: 60_000, interval: 10 }

/** A model that logs its requests, and answers each probe with the expression of that name; by default with sums. */
function modelOf(answers: Record<string, string> = {}) {
  const cases = Object.entries(answers).map(([probe, answer]) => `${JSON.stringify(probe)}: async () => ${answer}`)
  return {
    'model.mjs': `
      import fs from 'node:fs'
      import readline from 'node:readline'
      for await (const line of readline.createInterface(process.stdin)) {
        fs.appendFileSync('requests', JSON.stringify({ pid: process.pid, ...JSON.parse(line) }) + '\\n')
        const { probe, rows, first_workgroup } = JSON.parse(line)
        const sums = rows.map(([a, b]) => [a + b])
        const answer = await ({ ${cases.join(',')} }[probe]?.() ?? { rows: sums })
        console.log(typeof answer === 'string' ? answer : JSON.stringify(answer))
      }`,
  }
}

function project(probes: Parameters<typeof manifestOf>[0], answers?: Record<string, string>) {
  const folder = workspace({ ...manifestOf(probes), ...modelOf(answers) })
  const { at, text } = folder
  return {
    ...folder,
    measure: () => library.run({ manifest: at('.'), out: at('run'), runtime: 'emulator' }),
    async verify(options: Partial<Library.VerifyModelOptions> = {}) {
      const usual = { manifest: at('.'), command: [process.execPath, 'model.mjs'], cwd: at('.'), onStderr() {} }
      const { cases } = await library.verify({ ...usual, ...options })
      return Object.fromEntries(cases.map((one) => [one.name, one])) as Record<string, any>
    },
    requests: () =>
      text('requests')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  }
}

const statuses = (cases: Record<string, any>) =>
  Object.fromEntries(Object.values(cases).map(({ name, status }) => [name, status]))
const pinned = (...names: string[]) => Object.fromEntries(names.map((name) => [name, { body: SUM, expect: [[7]] }]))

describe('against a run', () => {
  test('a large case comes in requests cut between workgroups, and one wrong row is found', async () => {
    const generate = { product: { v4: { from: 0, to: 8299 }, v5: 1 } }
    const { at, measure, verify, requests } = project(
      { sum: { body: SUM, generate, extra: [{ u16: [0x0201] }] } },
      { sum: '({ rows: sums.map(([sum]) => [sum === 8250 ? 0 : sum]) })' },
    )
    await measure()
    const { sum } = await verify({ against: at('run') })
    expect(sum).toMatchObject({ status: 'changed', differences: [{ row: 8250, before: 8250, after: 0 }] })
    expect(sum.where).toContain('8249')
    const [first, second] = requests()
    expect(first).toMatchObject({
      ...{ protocol: 1, case: 'sum', probe: 'sum', params: {}, assembly_target: 'gfx1030', wave_size: 32 },
      ...{ body: `${SUM}\n`, encoding: [0x4a140b04], output_words: 1, extra_hex: '0102', extra_offset: 16 * 1024 },
      ...{ lds_bytes: 4096, total_rows: 8300, workgroup_rows: 1024, first_row: 0 },
    })
    expect(second).toMatchObject({ pid: first.pid, first_row: 8192, first_workgroup: 8 })
    expect([first.rows.length, second.rows.length, second.rows[0]]).toEqual([8192, 108, [8192, 1, 0, 0]])
  })

  test('what was edited or not measured is not compared, nor is a word that the run only approximates', async () => {
    const sine = { body: 'v_sin_f32 v11, v4\nv_mov_b32 v10, 1', outputs: 2, rows: [[0x3dcccccd, 0, 0, 0]] }
    const probes = { sine, body: SUM, rows: SUM, bad: 'v_nonsense' }
    const { at, write, measure, verify } = project(probes, { sine: '({ rows: [[1, 0]] })' })
    await measure()
    const edits = { body: `${SUM}\ns_nop 0`, rows: { body: SUM, rows: [[1, 1, 0, 0]] }, added: SUM }
    write('hw-oracle.yml', manifestOf({ ...probes, ...edits })['hw-oracle.yml'])
    expect(await verify({ against: at('run') })).toMatchObject({
      sine: { status: 'same', words: { approximate: 1 } },
      body: { status: 'skipped', note: expect.stringContaining('edited since the run (body)') },
      rows: { status: 'skipped', note: expect.stringContaining('(rows)') },
      bad: { status: 'skipped', note: expect.stringContaining('failed in the run') },
      added: { status: 'skipped', note: 'it is not in the run' },
    })
  })

  test("a model's answers are of their own kind, and are no truth", async () => {
    const { at, json, measure, verify } = project({ sum: SUM })
    await measure()
    await verify({ against: at('run'), out: at('answers') })
    for (const file of ['run.json', 'sum.json'])
      expect(json(`answers/${file}`)).toMatchObject({ schema_version: 2, runtime: 'model', hardware_executed: false })
    await expect(verify({ against: at('answers') })).rejects.toThrow("a model's answers")
    await expect(verify({ out: at('run') })).rejects.toThrow('holds a measured run')
  })
})

describe('against pinned results', () => {
  test('masks, ulps and unknown words are honoured, on both sides', async () => {
    const float = { body: 'v_mov_b32 v10, v4', outputs: { x: 'f32' } }
    const twoRows = {
      body: SUM,
      rows: [
        [3, 4, 0, 0],
        [1, 1, 0, 0],
      ],
    }
    const { verify, requests } = project(
      {
        masked: { body: SUM, expect: { mask: '0xf', rows: [[0x17]] } },
        near: { ...float, expect: { ulps: 2, rows: [['0x00000009']] } },
        far: { ...float, expect: { ulps: 1, rows: [['0x00000009']] } },
        plain: { ...float, expect: [['0x00000009']] },
        half: { ...float, outputs: { x: 'u16' }, expect: [[7]] },
        any: { ...twoRows, expect: [[7], ['any']] },
        unsure: { ...twoRows, expect: [[7], [99]] },
        silent: { body: SUM, expect: [[7]] },
        unpinned: SUM,
      },
      { half: '({ rows: [[0xabcd0007]] })', unsure: '({ rows: [[7], [null]] })', silent: '({ rows: [[null]] })' },
    )
    const { silent, ...rest } = statuses(await verify())
    expect(rest).toEqual({
      ...{ masked: 'same', near: 'same', far: 'changed', plain: 'changed' },
      ...{ half: 'same', any: 'same', unsure: 'same', unpinned: 'skipped' },
    })
    expect(silent).toBe('declined')
    expect(requests()[0].encoding).toEqual([0x4a140b04])
    expect(statuses(await verify({ only: ['plain', 'far'], ulps: 2 }))).toEqual({ plain: 'same', far: 'changed' })
  })

  test('captured memory is compared, word by word', async () => {
    const store = {
      body: 'v_mov_b32 v8, extra_offset\nglobal_store_dword v8, v4, s[4:5]',
      ...{ outputs: undefined, padding: 'inactive', extra: [{ u32: [1, 2] }], capture: ['extra'] },
      expect: { captured: { extra: { 0: [3] } } },
    }
    const giving = (words: string) =>
      `({ captured: [{ space: 'extra', workgroup: first_workgroup, words: ${words} }] })`
    const { verify, requests } = project(
      { right: store, wrong: store, short: store },
      { right: giving('[3, 2]'), wrong: giving('[3, 0]'), short: giving('[3]') },
    )
    expect(statuses(await verify())).toEqual({ right: 'same', wrong: 'changed', short: 'failed' })
    expect(requests()[0]).toMatchObject({ capture: { extra: 2 }, padding: 'inactive', output_words: 0 })
  })

  test('the target is the one that the pins name, and must be chosen among several', async () => {
    const on = (target: string, word: number) => ({ targets: [target], rows: [[word]] })
    const { verify, requests } = project({
      one: { body: SUM, expect: on('gfx1010', 7) },
      two: { body: SUM, expect: [on('gfx1010', 7), on('gfx1030', 8)] },
      none: SUM,
    })
    expect(statuses(await verify({ only: ['one'] }))).toEqual({ one: 'same' })
    expect(requests()[0].assembly_target).toBe('gfx1010')
    await expect(verify()).rejects.toThrow('gfx1010, gfx1030: choose one target')
    await expect(verify({ only: ['none'] })).rejects.toThrow('pins no results')
    expect((await verify({ target: 'gfx1030' })).two.status).toBe('changed')
  })
})

describe('a model that misbehaves', () => {
  test('costs one case each time, and is started again', async () => {
    const faults: Record<string, [answer: string, message: RegExp]> = {
      crash: ["(console.error('last words'), process.exit(3))", /exit code 3[^]*\nlast words$/],
      chatter: ["'debug: adding'", /"debug: adding" is not a JSON object.*stderr/],
      twice: ['\'{"rows":[[7]]}\\n{"rows":[[7]]}\'', /after its answer/],
      few: ['({ rows: [] })', /gave 0 rows for 1/],
      flat: ['({ rows: [7] })', /row 1 must be a list of 1 word, not 7/],
      signed: ['({ rows: [[-1]] })', /row 1 has -1/],
      text: ["({ rows: [['0x7']] })", /row 1 has "0x7"/],
    }
    const answers = Object.fromEntries(Object.entries(faults).map(([name, [answer]]) => [name, answer]))
    const { verify, requests } = project(pinned(...Object.keys(faults), 'declines', 'fine'), {
      ...answers,
      declines: "({ unsupported: 'no adder yet' })",
    })
    const cases = await verify()
    for (const [name, [, message]] of Object.entries(faults))
      expect(cases[name]).toMatchObject({ status: 'failed', failure: { message: expect.stringMatching(message) } })
    expect([cases.declines.status, cases.fine.status]).toEqual(['declined', 'same'])
    expect(new Set(requests().map(({ pid }) => pid)).size).toBe(Object.keys(faults).length + 1)
  })

  test('one that hangs is a timeout, and one that never answers ends the run', async () => {
    const { verify } = project(pinned('a', 'b', 'c'))
    const silent = { command: ['sleep', '600'], timeout: 0.05 }
    const { a, b } = await verify({ ...silent, only: ['a', 'b'] })
    expect([a.failure.kind, b.failure.kind]).toEqual(['timeout', 'timeout'])
    await expect(verify(silent)).rejects.toThrow(/3 times in a row.*flush/)
  })
})

describe('the command', () => {
  const MODEL = ['--', process.execPath, 'model.mjs', '--format', 'its own']

  test('exits with 0 for a match, 1 for a difference, and 2 where nothing was compared', async () => {
    const answers = { wrong: '({ rows: [[8]] })', declines: "(console.error('thinking'), { unsupported: 'no' })" }
    const { run, measure } = project(pinned('right', 'wrong', 'declines'), answers)
    await measure()
    const verify = (only: string) => run(['verify', '.', '--against', 'run', '--only', only, ...MODEL])
    expect(await verify('right,declines')).toMatchObject({ code: 0, stderr: 'thinking\n' })
    expect([(await verify('wrong')).code, (await verify('declines')).code]).toEqual([1, 2])
    expect(await run(['verify', 'node', 'model.mjs'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('after --'),
    })
    expect(await run(['verify', '--against', 'run', '--', './absent'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"./absent" did not start'),
    })
  })

  test("Ctrl-C ends the model's children too, and writes nothing", async () => {
    const { start, at, text, measure } = project(pinned('a'))
    await measure()
    const script = 'sleep 600 & echo $! > new; mv new pid; wait'
    const { child, finished } = start(['verify', '--against', 'run', '--out', 'answers', '--', 'sh', '-c', script])
    await expect.poll(() => existsSync(at('pid')), WAITING).toBe(true)
    child.kill('SIGINT')
    expect([(await finished).code, existsSync(at('answers'))]).toEqual([2, false])
    const status = `/proc/${text('pid').trim()}/status`
    await expect.poll(() => !existsSync(status) || /State:\tZ/.test(readFileSync(status, 'utf8')), WAITING).toBe(true)
  })
})
