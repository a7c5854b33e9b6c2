import { spawn } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { gpuBackend } from '../../src/backends/gpu.js'
import { measureCases } from '../../src/measure/measure-cases.js'
import { Session } from '../../src/measure/session.js'
import { ownerLimits } from '../../src/measure/settings.js'
import { Supervisor } from '../../src/measure/supervisor.js'
import type { Outcome } from '../../src/model/outcome.js'
import { manifestOf, workspace } from '../support/command-line.js'
import { makeCase } from '../support/run-body.js'

const WAITING = { timeout: 60_000, interval: 20 }

/** It never repeats a state, so the emulator cannot tell that it is endless. */
const BUSY = 'again: s_add_u32 s8, s8, 1\ns_addc_u32 s9, s9, 0\ns_cmp_eq_u32 s9, -1\ns_cbranch_scc0 again'

function workersOf(pid: number) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
  )
  return children.filter((child) => readFileSync(`/proc/${child}/cmdline`, 'utf8').includes('worker/')).map(Number)
}

const isRunning = (pid: number) => existsSync(`/proc/${pid}/cwd`)

function useTemporaryFolder(folder: string) {
  vi.stubEnv('TMPDIR', folder)
  onTestFinished(() => void vi.unstubAllEnvs())
}

test('a killed command leaves no busy worker and no temporary folder', async () => {
  const { start, at } = workspace(manifestOf({ first: 's_nop 0', busy: { body: BUSY, timeout: 600 } }))
  const { child, finished } = start(['run', '--runtime', 'emulator', '--out', 'run'])
  const files = () => readdirSync(at('.'), { recursive: true, encoding: 'utf8' })
  await expect.poll(() => files().some((file) => file.endsWith('first.json')), WAITING).toBe(true)
  const [worker] = workersOf(child.pid!)
  child.kill('SIGKILL')
  await finished
  expect(readdirSync(at('tmp'))).toEqual([])
  await expect.poll(() => isRunning(worker), WAITING).toBe(false)
})

test('Ctrl-C before the worker has started leaves no temporary folder', async () => {
  const { at } = workspace()
  const script = "import { Supervisor } from './src/measure/supervisor.ts'; new Supervisor(); process.kill(0, 'SIGINT')"
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    env: { ...process.env, TMPDIR: at('tmp') },
    detached: true,
  })
  expect(await new Promise((resolve) => child.on('close', (_, signal) => resolve(signal)))).toBe('SIGINT')
  expect(readdirSync(at('tmp')).filter((name) => name.startsWith('hw-oracle'))).toEqual([])
})

// Nobody can make a folder in /sys, whatever the account.
test.each([
  ['/nowhere', /does not exist/],
  ['/sys', /read-only|cannot be written/],
])('%s as the temporary folder is the fault of the machine', (folder, cause) => {
  useTemporaryFolder(folder)
  expect(() => new Supervisor()).toThrow(
    expect.objectContaining({ code: 'machine', message: expect.stringMatching(cause) }),
  )
})

test("a runtime that cannot allocate or load is the machine's fault", () => {
  const fail = () => {
    throw new Error('out of resources')
  }
  const backend = gpuBackend({ allocate: fail, free: fail, copy: fail, load: fail })
  for (const step of [() => backend.stage(4), () => backend.load({} as any)])
    expect(step).toThrow(expect.objectContaining({ code: 'machine' }))
})

/** Breaks the machine once the first body is measured, and gives each one's status and why the run stopped. */
async function interfere(bodies: string[], breakMachine: (worker: number, folder: string) => void) {
  const { at } = workspace()
  useTemporaryFolder(at('tmp'))
  const session = await Session.open({ runtime: 'emulator' })
  onTestFinished(() => session.close())
  const statuses: string[] = []
  const onBroken = vi.fn()
  const onOutcome = (_: unknown, { status }: Outcome) => {
    if (statuses.push(status) === 1) breakMachine(workersOf(process.pid)[0], at('tmp'))
  }
  // A case with a capture is not measured far ahead of the outcomes before it.
  const cases = bodies.map((body) => makeCase(body, [[0]], { capture: ['extra'] }))
  const stopped = await measureCases(session, cases, { limits: ownerLimits(), onOutcome, onBroken })
  expect(onBroken).toHaveBeenCalledWith(expect.objectContaining({ code: 'machine' }))
  return [...statuses, stopped]
}

test('when the worker is killed in the middle of a run, no body is blamed', async () => {
  const result = await interfere(['s_nop 0', BUSY], (worker) => process.kill(worker, 'SIGKILL'))
  expect(result).toEqual(['measured', 'skipped', expect.stringMatching(/out of memory/)])
})

test('when the temporary folder goes in the middle of a run, no body is blamed', async () => {
  // The last is too long to share a build with the others, so it is assembled after they have run.
  const bodies = ['s_nop 0', 's_nop 1', 's_nop 2\n'.repeat(8192)]
  const result = await interfere(bodies, (_, folder) => rmSync(folder, { recursive: true }))
  expect(result).toEqual(['measured', 'measured', 'skipped', expect.stringMatching(/temporary folder/)])
})
