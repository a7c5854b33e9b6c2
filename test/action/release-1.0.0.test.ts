// The workflows in release-1.0.0/ are as that release's `init` and recipes gave them. Never edit them.
import { beforeEach, expect, test } from 'vitest'
import { ok } from '../support/stand-in-github/http.js'
import { USERS } from '../support/stand-in-github/repository.js'
import { Scheduler } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readWorkflow } from '../support/stand-in-github/workflow.js'
import { ADD, emulate, emulatingDesktop, guardAllowing, manifest, until } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const frozen = (...names: string[]) => names.map((name) => readWorkflow(`test/action/release-1.0.0/${name}.yml`))
const DEFAULT_RECIPE = ['hw-oracle', 'hw-oracle-request', 'hw-oracle-check']

test('its default recipe and its guard take a label to a comment, with one baseline for all jobs', async () => {
  const guard = guardAllowing(['push', 'schedule', 'workflow_run'])
  const scheduler = new Scheduler(github, frozen(...DEFAULT_RECIPE), [emulatingDesktop('gfx1030', { guard })])
  await emulate(github, github.push(manifest([ADD])))
  const pull = github.openPull({})
  scheduler.start(github.pushTo(pull, manifest([ADD], 0)), github.label(pull))
  await until(() => scheduler.last()?.hasEnded('measure'))
  github.intercept(/workflows.*runs$/, () => ok({ total_count: 0, workflow_runs: [] }))
  await scheduler.settle()

  const steps = scheduler.runs.flatMap(({ results }) => results.flatMap(({ step }) => step ?? []))
  expect(steps.map(({ code, notices, warnings }) => [code, notices, warnings])).toEqual(Array(5).fill([0, [], []]))
  expect(github.answers).toEqual([expect.stringMatching(/1 case changed\n[^]*published results of the merge base/)])
  expect(github.statusesOf(pull.head.sha)['hw-oracle'].state).toBe('success')
})

test('when its concurrency group cancels a run, that run says so, and leaves no status pending', async () => {
  const scheduler = new Scheduler(github, frozen(...DEFAULT_RECIPE), [emulatingDesktop('gfx1030', { stuck: true })])
  const pull = github.openPull(manifest([ADD]))
  scheduler.start(github.label(pull))
  await until(() => github.requests.some((line) => line.endsWith('/jobs')))
  await scheduler.deliver(github.label(pull, 'hw-oracle', USERS.triager))
  expect(github.answers).toEqual([
    expect.stringContaining('was cancelled'),
    expect.stringContaining('lacks the write role'),
  ])
  expect(github.statusesOf(pull.head.sha)['hw-oracle'].state).toBe('error')
})

test.each(['one-gpu', 'pull-request-target'])(
  'its recipe %s, which may set no status, comments with no complaint',
  async (name) => {
    const scheduler = new Scheduler(github, frozen(name), [emulatingDesktop('gfx1030')])
    const event = github.label(github.openPull(manifest([ADD]), { fork: false }))
    await scheduler.deliver(event, github.asTarget(event))
    for (const { step } of scheduler.runs[0].results) expect(step).toMatchObject({ code: 0, notices: [], warnings: [] })
    expect(github.answers).toEqual([expect.stringContaining('1 new case')])
  },
)
