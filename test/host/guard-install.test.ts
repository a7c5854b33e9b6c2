import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { load } from 'js-yaml'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/common/package.js'
import { readPolicy } from '../../src/host/guard/policy.js'
import { CLI, FakeRunner } from './fake-runner.js'

const hookLine = ({ guard }: FakeRunner) => `ACTIONS_RUNNER_HOOK_JOB_STARTED=${guard}/job-started.sh`
const policyOf = ({ guard }: FakeRunner) => readPolicy(`${guard}/guard.yml`)
const envOf = ({ folder }: FakeRunner) => readFileSync(`${folder}/.env`, 'latin1')

test('by default it allows just what the shipped workflow needs', () => {
  const runner = new FakeRunner()
  expect(runner.install()).toMatchObject({ status: 0, killed: [] })
  const { on } = load(readFileSync(packageFile('templates/workflows/hw-oracle.yml'), 'utf8')) as any
  expect(policyOf(runner)).toEqual([
    { repository: 'octo/emu', workflows: ['hw-oracle.yml'], branches: on.push.branches, events: Object.keys(on) },
  ])
  expect(envOf(runner)).toBe(`${hookLine(runner)}\n`)
})

test.each([
  ['no last line end', 'LANG=C', 'LANG=C\nHOOK\nHW_ORACLE_MAX_TIMEOUT=1.5\n'],
  ['CRLF', 'A=1\r\n\r\nB=x=y\r\n', 'A=1\r\n\r\nB=x=y\r\nHOOK\r\nHW_ORACLE_MAX_TIMEOUT=1.5\r\n'],
  ['a BOM', '\xef\xbb\xbfHW_ORACLE_MAX_TIMEOUT=100000\n', '\xef\xbb\xbfHW_ORACLE_MAX_TIMEOUT=1.5\nHOOK\n'],
  ['bytes that are not UTF-8', 'NAME=caf\xe9\x85 $&\n', 'NAME=caf\xe9\x85 $&\nHOOK\nHW_ORACLE_MAX_TIMEOUT=1.5\n'],
  [
    'a name twice, and in other lines',
    'HW_ORACLE_MAX_TIMEOUT=9\n#HW_ORACLE_MAX_TIMEOUT=8\nHW_ORACLE_MAX_TIMEOUT=7\n',
    'HW_ORACLE_MAX_TIMEOUT=1.5\n#HW_ORACLE_MAX_TIMEOUT=8\nHW_ORACLE_MAX_TIMEOUT=1.5\nHOOK\n',
  ],
])('an .env with %s keeps its other bytes and its mode', (_, before, after) => {
  const runner = new FakeRunner()
  writeFileSync(`${runner.folder}/.env`, before, { encoding: 'latin1', mode: 0o600 })
  runner.install('--max-timeout', '1.5')
  expect(envOf(runner)).toBe(after.replace('HOOK', hookLine(runner)))
  expect(statSync(`${runner.folder}/.env`).mode & 0o777).toBe(0o600)
})

test("a second install replaces its repository's entry, and keeps other entries, comments and caps", () => {
  const runner = new FakeRunner()
  runner.install('--max-hangs', '1', '--max-exhaust', '90')
  runner.install('--repository', 'octo/compiler', '--branch', '1.0')
  const file = `${runner.guard}/guard.yml`
  writeFileSync(file, readFileSync(file, 'utf8').replace('octo/compiler', 'octo/compiler # until May'))
  runner.install('--repository', 'Octo/Emu', '--event', 'push,pull_request_target', '--workflow', 'gpu.yaml')
  expect(policyOf(runner)).toMatchObject([
    { repository: 'Octo/Emu', events: ['push', 'pull_request_target'], workflows: ['gpu.yaml'] },
    { repository: 'octo/compiler', branches: ['1.0'] },
  ])
  expect(readFileSync(file, 'utf8')).toContain('# until May')
  expect(envOf(runner)).toBe(`${hookLine(runner)}\nHW_ORACLE_MAX_HANGS=1\nHW_ORACLE_MAX_EXHAUST=90\n`)
})

test('another hook is replaced only when asked', () => {
  const runner = new FakeRunner()
  writeFileSync(`${runner.folder}/.env`, 'ACTIONS_RUNNER_HOOK_JOB_STARTED=/opt/mine.sh\n')
  expect(runner.install()).toMatchObject({ status: 2, stderr: expect.stringContaining('/opt/mine.sh') })
  expect(envOf(runner)).toContain('/opt/mine.sh')
  runner.install('--replace-hook')
  expect(envOf(runner)).toBe(`${hookLine(runner)}\n`)
})

test("a tight umask does not hide the guard from the runner's account", () => {
  const runner = new FakeRunner()
  const install = [process.execPath, CLI, 'guard', 'install', runner.folder, '--repository', 'octo/emu']
  runner.underWorker(['sh', '-c', 'umask 077; exec "$@"', 'sh', ...install])
  const modes = ['.', 'job-started.sh', 'guard.yml', 'dist/cli', 'dist/cli/index.js'].map(
    (name) => statSync(`${runner.guard}/${name}`).mode & 0o777,
  )
  expect(modes).toEqual([0o755, 0o755, 0o644, 0o755, 0o644])
})

test.each<[string, string[], (runner: FakeRunner) => void, string]>([
  ['a URL for a repository', ['--repository', 'https://github.com/octo/emu'], () => {}, 'must be OWNER/NAME'],
  ['a path for a workflow', ['--workflow', '.github/workflows/a.yml'], () => {}, 'must be a file name'],
  ['a pattern for a branch', ['--branch', 'release/*'], () => {}, 'must be a branch name'],
  ['an unknown event', ['--event', 'issues'], () => {}, 'must be one of push'],
  ['a cap of 0', ['--max-timeout', '0'], () => {}, 'above 0'],
  ["a folder inside the runner's", ['--folder', 'guard'], () => {}, "outside the runner's"],
  ['a folder with a space', ['--folder', '../../my guard'], () => {}, 'a space'],
  ['a folder with other files', ['--folder', '../..'], () => {}, 'holds something else'],
  ['no runner', [], ({ folder }) => rmSync(`${folder}/externals`, { recursive: true }), "not a runner's folder"],
  ['an old runner', [], ({ folder }) => rmSync(`${folder}/externals/node24`, { recursive: true }), 'update the runner'],
  ['a UTF-16 .env', [], ({ folder }) => writeFileSync(`${folder}/.env`, '\ufeffA=1', 'utf16le'), 'UTF-16'],
])('%s is refused before anything is written', (_, flags, prepare, message) => {
  const runner = new FakeRunner()
  writeFileSync(`${runner.folder}/.env`, 'LANG=C\n')
  prepare(runner)
  const before = envOf(runner)
  expect(runner.install(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  expect([envOf(runner), existsSync(runner.guard)]).toEqual([before, false])
})

test("a guard that the runner's Node cannot run is not put in .env", () => {
  const runner = new FakeRunner()
  mkdirSync(`${runner.folder}/externals/node26/bin`, { recursive: true })
  writeFileSync(`${runner.folder}/externals/node26/bin/node`, '#!/bin/sh\nexit 1\n')
  chmodSync(`${runner.folder}/externals/node26/bin/node`, 0o755)
  expect(runner.install()).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot run the guard') })
  expect(existsSync(`${runner.folder}/.env`)).toBe(false)
})
