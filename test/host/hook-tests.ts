import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { ALLOWED_JOB, FakeRunner } from './fake-runner.js'

export const FORK_JOB = {
  GITHUB_EVENT_NAME: 'pull_request',
  GITHUB_WORKFLOW_REF: 'octo/emu/.github/workflows/hw-oracle.yml@refs/pull/7/merge',
}

export function guardedRunner() {
  const runner = new FakeRunner()
  expect(runner.install().status).toBe(0)
  copyFileSync(packageFile('templates/hooks/job-started.ps1'), path.join(runner.guard, 'job-started.ps1'))
  return runner
}

export function writeScript(file: string, body: string) {
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, `#!/bin/sh\n${body}\n`)
  chmodSync(file, 0o755)
}

const replaceGuard = (code: string) => (runner: FakeRunner) =>
  writeFileSync(path.join(runner.guard, 'dist/cli/index.js'), code)

const BREAKAGES: [string, (runner: FakeRunner) => void, string][] = [
  ['a missing policy', ({ guard }) => rmSync(`${guard}/guard.yml`), 'guard.yml: cannot read'],
  ['a broken policy', ({ guard }) => writeFileSync(`${guard}/guard.yml`, 'version: 1\nallow: ['), 'guard.yml:2: '],
  [
    'a missing Node',
    ({ folder }) => renameSync(`${folder}/externals/node24`, `${folder}/externals/node16`),
    'no Node 20',
  ],
  ['a missing runner-folder.txt', ({ guard }) => rmSync(`${guard}/runner-folder.txt`), 'refused: '],
  ['a missing program', ({ guard }) => rmSync(`${guard}/dist`, { recursive: true }), 'no verdict'],
  ['a silent guard', replaceGuard(''), 'no verdict (exit code 0)'],
  [
    'a crash after a yes',
    replaceGuard("console.log('allowed: all'); process.kill(process.pid, 'SIGKILL')"),
    'no verdict',
  ],
]

/** What holds for both hooks. `commandFor` starts one as the runner does. */
export function testHook(commandFor: (guard: string) => string[], environment = {}) {
  const startJob = (runner: FakeRunner, variables = {}) =>
    runner.underWorker(commandFor(runner.guard), { ...environment, ...ALLOWED_JOB, ...variables })

  test('lets an allowed job run, whatever the checkout, PATH and NODE_OPTIONS hold', () => {
    const runner = guardedRunner()
    const marker = path.join(runner.root, 'marker')
    for (const name of ['node', 'node.exe']) writeScript(path.join(runner.workspace, name), `: >${marker}`)
    writeFileSync(path.join(runner.workspace, 'guard.yml'), 'version: 1\nallow: []\n')
    writeFileSync(path.join(runner.workspace, 'early.cjs'), `require('fs').writeFileSync('${marker}', '')`)
    const variables = {
      PATH: `${runner.workspace}:${process.env.PATH}`,
      NODE_OPTIONS: `--require ${runner.workspace}/early.cjs`,
    }
    const { status, stdout, killed } = startJob(runner, variables)
    expect([status, killed, existsSync(marker)]).toEqual([0, [], false])
    expect(stdout).toBe(`hw-oracle guard: allowed: ${ALLOWED_JOB.GITHUB_WORKFLOW_REF} on workflow_run\n`)
  })

  test("kills the nearest Runner.Worker of a fork's job, and nothing else, and logs why", () => {
    const runner = guardedRunner()
    expect(startJob(runner, FORK_JOB).killed).toEqual(['Runner.Worker'])
    expect(readFileSync(`${runner.folder}/_diag/hw-oracle-guard.log`, 'utf8')).toBe(
      'run 77: refused: guard.yml does not allow the event pull_request for octo/emu\n',
    )
  })

  test('kills it also where the log cannot be written', () => {
    const runner = guardedRunner()
    rmSync(`${runner.folder}/_diag`, { recursive: true })
    expect(startJob(runner, FORK_JOB).killed).toEqual(['Runner.Worker'])
  })

  test.each(BREAKAGES)('fails closed on %s', (_, damage, message) => {
    const runner = guardedRunner()
    damage(runner)
    const { stdout, killed } = startJob(runner)
    expect([killed, stdout]).toEqual([['Runner.Worker'], expect.stringContaining(message)])
  })
}
