// These bodies hang and fault on purpose, so they only ever run on the stand-in driver.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { manifestOf, workspace } from '../support/command-line.js'

const GOOD = 'v_add_nc_u32 v10, v4, v5'
const HANG = { body: 'spin: s_branch spin', timeout: 1 }
const MEMORY_FAULT = 'global_store_dword v[8:9], v4, off'
const WAITING = { timeout: 60_000, interval: 50 }

/**
 * HIP 5.2 now and then misses the driver's memory event, and the fault then shows as a time-out. It is the system's
 * HIP: the pass on ROCm 6.3 sets ROCM_PATH.
 */
const retryOnHip52 = (runtime: string) =>
  runtime === 'hip' && !process.env.ROCM_PATH ? { retry: { count: 2, condition: /timeout/ } } : {}

const statuses = (index: any) =>
  Object.fromEntries(index.cases.map((entry: any) => [entry.name, entry.failure?.kind ?? entry.status]))
const named = (index: any, name: string) => index.cases.find((entry: any) => entry.name === name)

function reportsSoFar(at: (...parts: string[]) => string) {
  return readdirSync(at('.'), { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('first.json'))
}

function workerOf(pid: number) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ')
  return children.find((child) => readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('dist/worker'))!
}

const isRunning = (pid: string) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))

describe.each(['hsa', 'hip'])('on %s', (runtime) => {
  const RUN = ['run', '--runtime', runtime, '--out', 'run']

  test('each fault costs only its own case', retryOnHip52(runtime), async () => {
    const faults = {
      hang: [HANG, 'timeout', /did not finish within 1 s/],
      memory: [MEMORY_FAULT, 'fault', /^Memory access fault by GPU node-1 on address/],
      illegal: ['s_code_end', 'fault', /^HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION/],
      abort: ['image_load v10, v4, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D', 'fault', /ended with SIGABRT/],
      // The branch leads into the literal, which is s_endpgm.
      short: ['s_branch 1\ns_mov_b32 s0, 0xbf810000', 'fault', /row 1 never stored/],
      stray: ['global_store_dword v2, v4, s[6:7] offset:64', 'fault', /outside its buffers, at s\[6:7\] \+ 2048/],
      crash: ['v_mov_b32 v10, (-9223372036854775807-1)/-1', 'assembly', /assembler crashed.*SIGFPE/],
    } as const
    const probes = Object.entries(faults).flatMap(([name, [probe]]) => [
      [name, probe],
      [`after-${name}`, GOOD],
    ])
    const { run, json, at } = workspace(manifestOf(Object.fromEntries(probes)))
    const { code, stderr } = await run([...RUN, '--trust-body'], { standIn: [] })

    expect(code, stderr).toBe(1)
    const index = json('run/run.json')
    for (const [name, [, kind, message]] of Object.entries(faults)) {
      expect(named(index, name).failure.kind, name).toBe(kind)
      expect(named(index, name).failure.message).toMatch(message)
      expect(existsSync(at('run', `${name}.json`))).toBe(false)
      expect(json(`run/after-${name}.json`)).toMatchObject({ hardware_executed: false, rows: [{ output: [7] }] })
    }
    expect(readdirSync(at('tmp'))).toEqual([])
  })

  test("a hang skips its probe's other cases, and the owner caps time-outs and hangs", async () => {
    const patient = { ...HANG, timeout: 600 }
    const { run, json } = workspace(
      manifestOf({ a: { ...patient, sweep: { ieee: [0, 1] } }, b: GOOD, c: patient, d: GOOD }),
    )
    const { code } = await run(RUN, { standIn: [], env: { HW_ORACLE_MAX_TIMEOUT: '1.5', HW_ORACLE_MAX_HANGS: '2' } })
    const index = json('run/run.json')
    expect(code).toBe(1)
    expect(Object.values(statuses(index))).toEqual(['timeout', 'skipped', 'measured', 'timeout', 'skipped'])
    expect(index.cases[0].failure.message).toContain('1.5 s')
    expect(index.stopped).toMatch(/hung/)
  })

  test('a GPU that stays bad stops the run, and what was measured is kept', retryOnHip52(runtime), async () => {
    const { run, json } = workspace(manifestOf({ first: GOOD, bad: MEMORY_FAULT, last: GOOD }))
    const { code, stdout } = await run(RUN, { standIn: ['--stay-bad'] })
    expect(code).toBe(1)
    expect(Object.values(statuses(json('run/run.json'))).join()).toBe('measured,fault,skipped')
    expect(stdout).toMatch(/failed its known-answer check/)
    expect(json('run/first.json').rows[0].output).toEqual([7])
  })

  test.each(['SIGINT', 'SIGTERM'] as const)(
    '%s during a hang leaves a valid partial run and nothing else',
    async (signal) => {
      const { start, run, json, at } = workspace(
        manifestOf({ first: GOOD, stuck: { ...HANG, timeout: 600 }, last: GOOD }),
      )
      const { child, finished } = start(RUN, { standIn: [] })
      await expect.poll(() => reportsSoFar(at), WAITING).toHaveLength(1)
      const worker = workerOf(child.pid!)
      child.kill(signal)

      expect((await finished).code).toBe(2)
      expect(isRunning(worker)).toBe(false)
      expect(statuses(json('run/run.json'))).toEqual({ first: 'measured', stuck: 'skipped', last: 'skipped' })
      expect(readdirSync(at('.'), { recursive: true }).sort()).toEqual([
        'hw-oracle.yml',
        'run',
        'run/first.json',
        'run/run.json',
        'tmp',
      ])
      expect((await run(['compare', 'run', 'run'])).stderr).toBe('')
    },
  )
})

test('a cancelled run goes beside an earlier run, not over it', async () => {
  const { start, run, write, json, text, at } = workspace(manifestOf({ earlier: GOOD }))
  await run(['run', '--out', 'run'], { standIn: [] })
  const before = text('run/run.json')
  write('hw-oracle.yml', manifestOf({ first: GOOD, stuck: { ...HANG, timeout: 600 } })['hw-oracle.yml'])
  const { child, finished } = start(['run', '--out', 'run'], { standIn: [] })
  await expect.poll(() => reportsSoFar(at), WAITING).toHaveLength(1)
  child.kill('SIGTERM')
  expect((await finished).stderr).toContain('run.partial')
  expect(text('run/run.json')).toBe(before)
  expect(statuses(json('run.partial/run.json'))).toEqual({ first: 'measured', stuck: 'skipped' })
})

test('a second job waits for the GPU, on either runtime, and a killed job frees it', async () => {
  const { start, write, at } = workspace(manifestOf({ first: GOOD, stuck: { ...HANG, timeout: 15 } }))
  write('other.yml', manifestOf({ other: GOOD })['hw-oracle.yml'])
  const shared = { standIn: [], env: { HW_ORACLE_LOCK_DIR: at('locks') } }
  const holder = start(['run', '--runtime', 'hsa', '--out', 'held'], shared)
  await expect.poll(() => reportsSoFar(at), WAITING).toHaveLength(1)
  const worker = workerOf(holder.child.pid!)

  const waiter = start(['run', 'other.yml', '--runtime', 'hip', '--out', 'other'], shared)
  await expect.poll(() => waiter.output.stderr, WAITING).toMatch(/Waiting for another job/)
  expect(existsSync(at('other/other.json'))).toBe(false)
  holder.child.kill('SIGKILL')

  expect((await waiter.finished).code).toBe(0)
  await expect.poll(() => isRunning(worker), WAITING).toBe(false)
  expect(readdirSync(at('tmp'))).toEqual([])
})
