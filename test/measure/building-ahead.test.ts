import { readdirSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { encodingOf } from '../../src/kernel/code-object.js'
import { Builder } from '../../src/measure/builder.js'
import { supervise } from '../../src/measure/supervisor.js'
import { parseTarget } from '../../src/model/target.js'
import { manifestOf, workspace } from '../support/command-line.js'
import { makeCase } from '../support/run-body.js'

test('a foreseen kernel is not built again, but one for other settings is', () =>
  supervise(async (supervisor) => {
    await supervisor.openAssembler('gfx1030')
    const calls = vi.spyOn(await supervisor.worker(), 'call')
    const builder = new Builder(parseTarget('gfx1030'), supervisor)
    const [first, second] = [1, 2].map((value) => makeCase(`v_mov_b32 v10, ${value}`, [[0]]))
    expect([builder.foresee([first, second]), builder.foresee([first, second], { areLast: true })]).toEqual([0, 2])

    const prepared = []
    for await (const batch of builder.prepare([first, { ...first, waveSize: 64 }, second])) prepared.push(...batch)
    expect(prepared.map(([, built]) => built.object.waveSize)).toEqual([32, 64, 32])
    expect(calls.mock.calls.map(([, , specs]) => specs.length)).toEqual([2, 1])
  }))

test('a busy builder takes only whole batches ahead, and only a few', () =>
  supervise(async (supervisor) => {
    await supervisor.openAssembler('gfx1030')
    const calls = vi.spyOn(await supervisor.worker(), 'call')
    const builder = new Builder(parseTarget('gfx1030'), supervisor)
    const cases = Array.from({ length: 500 }, (_, at) => makeCase(`v_mov_b32 v10, ${1000 + at}`, [[0]]))
    const offers = [
      [0, 40],
      [40, 80],
      [40, 500],
      [168, 500],
      [296, 500],
    ]
    expect(offers.map(([from, to]) => builder.foresee(cases.slice(from, to)))).toEqual([40, 0, 128, 128, 0])

    const literals = []
    for await (const batch of builder.prepare(cases))
      literals.push(...batch.map(([, { object, kernel }]) => encodingOf(object, kernel)[1]))
    expect(literals).toEqual(cases.map((_, at) => 1000 + at))
    expect(calls.mock.calls.map(([, , specs]) => specs.length)).toEqual([40, 128, 128, 88, 116])
  }))

test('a foreseen body that crashes the assembler costs only itself, also with a build waiting behind it', () =>
  supervise(async (supervisor) => {
    await supervisor.openAssembler('gfx1030')
    const builder = new Builder(parseTarget('gfx1030'), supervisor)
    const bodies = ['s_nop 0', 'v_mov_b32 v10, (-9223372036854775807-1)/-1', 's_nop 1']
    const cases = bodies.map((body) => makeCase(body, [[0]], { trusted: true }))
    for (const some of [cases.slice(0, 2), cases.slice(2)])
      expect(builder.foresee(some, { areLast: true })).toBe(some.length)
    const { value } = await builder.prepare(cases).next()
    const crashed = expect.stringContaining('assembler crashed')
    expect(value.map(([, built]) => built.failure?.message)).toEqual([undefined, crashed, undefined])
  }))

const ODD_ONES = [
  'v_mov_b32 v10, v4, v5',
  '.long 0x7e140304',
  'v_mov_b32 v10, v[256]',
  { body: 'v_mov_b32 v10, extra_offset', extra: { zeros: 8 }, sweep: { wave: [32, 64] } },
  { body: 'v_mov_b32 v10, 1', targets: 'gfx11*' },
]

/** Long enough to be still in reading once the worker is ready, with each odd one all through it. */
const LONG = Object.fromEntries(
  Array.from({ length: 1500 }, (_, at) => [
    `p${at}`,
    ODD_ONES[(at % 500) - 490] ?? { body: `v_add_nc_u32 v10, ${at}, v4` },
  ]),
)

test('a long manifest gives the same run whether or not it is built ahead, and a bad body costs only itself', async () => {
  const { run, json, text, at } = workspace(manifestOf(LONG))
  const flags = ['run', '--runtime', 'emulator', '--out']
  // Nothing is built ahead where only some cases may be chosen.
  const results = await Promise.all([run([...flags, 'ahead']), run([...flags, 'in-turn', '--only', '*'])])
  expect(results[0]).toEqual({ ...results[1], code: 1 })
  expect(results[0].stdout).toContain('1,494 cases emulated, 6 failed, 3 skipped')
  expect(json('ahead/run.json').cases).toEqual(json('in-turn/run.json').cases)
  const reports = readdirSync(at('in-turn')).filter((name) => name !== 'run.json')
  expect(reports.filter((name) => text(`ahead/${name}`) !== text(`in-turn/${name}`))).toEqual([])
  expect(json('ahead/p1499.json').rows[0].output).toEqual([1502])
})

test('a mistake at the end of a long manifest is told alone, and leaves nothing behind', async () => {
  const { run, at } = workspace(manifestOf({ ...LONG, last: { body: 's_nop 0', modes: 'absent' } }))
  const { code, stdout, stderr } = await run(['run', '--runtime', 'emulator', '--out', 'run'])
  expect([code, stdout, stderr]).toEqual([
    2,
    '',
    expect.stringMatching(/^hw-oracle.yml:\d+: there is no mode set.*\n$/),
  ])
  expect([readdirSync(at()), readdirSync(at('tmp'))]).toEqual([['hw-oracle.yml', 'tmp'], []])
})

test('why no GPU was found is told also where the worker has long since given up', async () => {
  const { run } = workspace({
    ...manifestOf({ rows: { body: 's_nop 0', rows_file: 'rows.txt' } }),
    'rows.txt': '1 2 3 4\n'.repeat(4_000_000),
  })
  const { code, stderr } = await run(['run', '--runtime', 'hsa', '--out', 'run'], {
    env: { HW_ORACLE_HSA: 'absent.so' },
  })
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^The hsa runtime found no AMD GPU:\n.*absent.so/)])
})
