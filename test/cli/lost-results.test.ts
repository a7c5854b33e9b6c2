import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, linkSync, readdirSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { refuseToOverwrite } from '../../src/common/files.js'
import { runCases } from '../../src/jobs/run-cases.js'
import { ownSession, type SessionLender } from '../../src/jobs/sessions.js'
import { OracleError } from '../../src/common/errors.js'
import { readManifest } from '../../src/manifest/manifest.js'
import { readRun } from '../../src/report/read-run.js'
import { manifestOf, workspace } from '../support/command-line.js'
import { makeRun, saveRun } from '../support/reports.js'

const SUM = 'v_add_nc_u32 v10, v4, v5'
const RUN = ['run', '--runtime', 'emulator', '--out', 'run']
const WAITING = { timeout: 60_000, interval: 10 }

/** It counts to 2^32, so the emulator does not see it for the endless loop that it nearly is. */
const ENDLESS = { body: '1: s_add_u32 s8, s8, 1\ns_cbranch_scc0 1b\nv_mov_b32 v10, s8', timeout: 600 }

async function withEarlierRun(probes: Parameters<typeof manifestOf>[0], files = {}) {
  const folder = workspace({ ...manifestOf(probes), ...files })
  await saveRun(folder.at('run'), makeRun([{ name: 'earlier' }]))
  return { ...folder, isKept: () => readdirSync(folder.at('run')).join() === 'earlier.json,run.json' }
}

const statuses = ({ cases }: any) => cases.map(({ status }: any) => status)

test('a machine that breaks in the middle of a run leaves the earlier one, and this one beside it', async () => {
  const { at, json, isKept } = await withEarlierRun({ first: SUM, second: SUM })
  const breaking: SessionLender = (request, use) =>
    ownSession()(request, (session) => {
      const measure = session.measure.bind(session)
      let calls = 0
      session.measure = (...cases) => {
        if (++calls > 1) throw new OracleError('the disk is full', 'machine')
        return measure(...cases)
      }
      return use(session)
    })
  const run = await runCases(await readManifest(at('.')), { runtime: 'emulator', out: at('run') }, breaking)
  expect(run).toMatchObject({ interrupted: true, folder: at('run.partial'), index: { stopped: 'the disk is full' } })
  expect([isKept(), statuses(json('run.partial/run.json'))]).toEqual([true, ['measured', 'skipped']])
})

test('Ctrl-C after a failed case exits with 2, and steps around a run.partial that is not ours', async () => {
  const probes = { bad: 'v_nonsense', first: SUM, stuck: ENDLESS }
  const { start, at, json, text, isKept } = await withEarlierRun(probes, { 'run.partial/notes.txt': 'mine' })
  const { child, finished } = start(RUN)
  const isMeasured = () => readdirSync(at('.')).some((name) => existsSync(at(name, 'first.json')))
  await expect.poll(isMeasured, WAITING).toBe(true)
  child.kill('SIGINT')
  expect(await finished).toMatchObject({ code: 2, stderr: expect.stringContaining('run.partial-2') })
  expect([isKept(), text('run.partial/notes.txt')]).toEqual([true, 'mine'])
  expect(statuses(json('run.partial-2/run.json'))).toEqual(['failed', 'measured', 'skipped'])
})

test('Ctrl-C as the worker starts leaves nothing behind', async () => {
  const { start, at, isKept } = await withEarlierRun({ stuck: ENDLESS })
  const { child, finished } = start(RUN)
  await expect.poll(() => readdirSync(at('tmp')).length, { ...WAITING, interval: 1 }).toBeGreaterThan(0)
  child.kill('SIGINT')
  expect((await finished).code).toBe(2)
  expect([isKept(), readdirSync(at('.')), readdirSync(at('tmp'))]).toEqual([true, ['hw-oracle.yml', 'run', 'tmp'], []])
})

const script = (source: string, ...flags: string[]) =>
  spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', source, ...flags], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })

test('runs that finish together into one folder leave one of them, whole', async () => {
  const { at } = workspace()
  const writers = ['a', 'b'].map((name) =>
    script(
      `import { makeRun, saveRun } from './test/support/reports.ts'
      const run = makeRun(Array.from({ length: 5 }, (_, index) => ({ name: '${name}' + index })))
      console.log('ready')
      await new Promise((go) => process.stdin.on('end', go).resume())
      for (let time = 0; time < 25; time++) await saveRun(process.argv[1], run)`,
      at('run'),
    ),
  )
  const ends = writers.map((writer) => once(writer, 'close'))
  await Promise.all(writers.map(({ stdout }) => once(stdout, 'data')))
  for (const { stdin } of writers) stdin.end()
  expect((await Promise.all(ends)).map(([code]) => code)).toEqual([0, 0])
  const names = (await readRun(at('run'))).index.cases.map(({ name }) => `${name}.json`)
  expect([readdirSync(at('.')), readdirSync(at('run'))]).toEqual([
    ['run', 'tmp'],
    [...names, 'run.json'],
  ])
})

test('an interrupted write leaves the earlier file and no other', async () => {
  const { at, text } = workspace({ 'table.h': 'earlier' })
  const writer = script(
    `import { writeWhole } from './src/common/files.ts'
    await writeWhole(process.argv[1], (async function* () {
      yield 'half'
      console.log('writing')
      await new Promise((done) => setTimeout(done, 600_000))
    })())`,
    at('table.h'),
  )
  await once(writer.stdout, 'data')
  expect(readdirSync(at('.'))).toHaveLength(3)
  writer.kill('SIGINT')
  expect(await once(writer, 'close')).toEqual([null, 'SIGINT'])
  expect([readdirSync(at('.')), text('table.h')]).toEqual([['table.h', 'tmp'], 'earlier'])
})

test('an input is known by any of its names, and a run by its reports', () => {
  const { at } = workspace({ 'r.json': '', 'other.json': '', 'run/case.json': '', 'run/report.html': '' })
  symlinkSync(at('r.json'), at('soft'))
  linkSync(at('r.json'), at('hard'))
  const attempt = (output: string, input: string) => () => refuseToOverwrite(at(output), [undefined, at(input)])
  for (const name of ['r.json', 'soft', 'hard']) expect(attempt(name, 'r.json')).toThrow('would overwrite the input')
  for (const name of ['run', 'run/case.json']) expect(attempt(name, 'run')).toThrow('would overwrite the input')
  for (const name of ['other.json', 'new.json', 'run/report.html']) expect(attempt(name, 'run')).not.toThrow()
})

test.each([
  ['export run/earlier.json --format csv --out run/earlier.json'],
  ['compare run run --out run/run.json'],
  ['verify --against run --out run -- true'],
])('%s is refused', async (line) => {
  const { run, at } = await withEarlierRun({ sum: SUM })
  expect(await run(line.split(' '))).toMatchObject({ code: 2, stderr: expect.stringContaining('would overwrite') })
  expect((await (await readRun(at('run'))).report('earlier')).inputs.count).toBeGreaterThan(0)
})
