import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { ALLOWED_JOB } from './fake-runner.js'
import { FORK_JOB, guardedRunner, testHook, writeScript } from './hook-tests.js'

const commandUnder = (shell: string) => (guard: string) => [`/bin/${shell}`, '-e', `${guard}/job-started.sh`]

describe.each(['bash', 'sh'])('under %s', (shell) => testHook(commandUnder(shell)))

test.each(['bash', 'sh'])('under %s the hook needs no PATH, and fails closed when it is interrupted', (shell) => {
  const runner = guardedRunner()
  const command = commandUnder(shell)(runner.guard)
  expect(runner.underWorker(command, { ...ALLOWED_JOB, PATH: '/nowhere' })).toMatchObject({ status: 0, killed: [] })
  expect(runner.underWorker(command, { ...ALLOWED_JOB, ...FORK_JOB, PATH: '/nowhere' }).killed).toEqual([
    'Runner.Worker',
  ])

  // The newest Node is chosen. This one signals the hook, whose id the wrapper below wrote down.
  const pidFile = path.join(runner.root, 'hook.pid')
  writeScript(
    `${runner.folder}/externals/node26/bin/node`,
    `read -r hook <${pidFile}; kill -s TERM $hook; echo 'allowed: all'`,
  )
  const recorded = ['/bin/sh', '-c', `echo $$ >${pidFile}; exec "$@"`, 'sh', ...command]
  const { killed, stdout } = runner.underWorker(recorded, ALLOWED_JOB)
  expect([killed, stdout]).toEqual([['Runner.Worker'], expect.stringContaining('refused: the hook was interrupted')])
})
