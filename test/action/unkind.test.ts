// Desktops sleep, lists lag and connections drop.
import { readdirSync, readFileSync } from 'node:fs'
import { load } from 'js-yaml'
import { beforeEach, expect, test } from 'vitest'
import { DEFAULT_RULE } from '../../src/host/guard/events.js'
import { inputsOf } from '../support/stand-in-github/workflow.js'
import { digestOf } from '../support/stand-in-github/artifact-service.js'
import { ok } from '../support/stand-in-github/http.js'
import { runStep } from '../support/stand-in-github/runner.js'
import { deliver, type ScheduledRun, Scheduler } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'
import {
  ADD,
  defaultRecipe,
  emulatingDesktop,
  fleetFile,
  guardAllowing,
  manifest,
  OR,
  probe,
  recipeUpTo,
  resultsOf,
  short,
  until,
} from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const results = (run: ScheduledRun) => run.results.map(({ id, result }) => `${id} ${result}`)

test("a first-time contributor's conflicted fork gets one right answer, from a fleet with one runner asleep and one refused", async () => {
  const fleet = [{ target: 'gfx1030' }, { target: 'gfx1100', optional: true }, { target: 'gfx1010' }]
  const machines = [
    { labels: ['self-hosted', 'gfx1030'], gpu: 'gfx1030', guard: guardAllowing(DEFAULT_RULE.events) },
    emulatingDesktop('gfx1100', { asleep: true }),
    // As release 1.0.0 installed it, which knew of no comments.
    emulatingDesktop('gfx1010', { guard: guardAllowing(['push', 'schedule', 'workflow_run']) }),
  ]
  const workflows = readdirSync('templates/workflows').map((file) => readTemplate(`workflows/${file}`))
  const scheduler = new Scheduler(github, workflows, machines)
  const base = github.push({ ...manifest([ADD]), ...fleetFile(fleet) })
  await runStep(github, github.startRun(base), { gpu: 'gfx1030', inputs: { mode: 'measure', name: 'gfx1030' } })

  const pull = github.openPull(manifest([ADD, OR], 0), { obstacles: ['approval', 'conflict'] })
  expect(await scheduler.deliver(github.label(pull))).toBeUndefined()
  github.lastIndexedRun = 0
  const dropped = new Set<string>()
  github.intercept(/^GET \/blobs/, async (usual) => {
    const reply = await usual()
    const digest = digestOf(reply.body as Buffer)
    return { ...reply, isDropped: dropped.size < dropped.add(digest).size }
  })
  // The deadline is 20 minutes, which this test does not have.
  const run = await scheduler.deliver(github.say(pull, `/hw-oracle ${short(pull.head.sha)}`))

  expect(results(run)).toEqual([
    'plan success',
    'measure success',
    'measure failure',
    'optional queued',
    'report success',
    'conclude failure',
  ])
  expect([dropped.size, pull.labels, github.answers.length]).toEqual([3, [], 1])
  const [body] = github.answers
  expect(body).toContain('### hw-oracle: 1 case changed, 1 new; incomplete\n')
  expect(body).toContain(`the published results of the merge base, ${short(base.sha)}`)
  expect(body).toMatch(/`0002`.*`0000`/)
  expect(body).toContain('Never reported: gfx1010.')
  expect(body).toMatch(/gfx1010 failed before its first step.*guard must allow the event issue_comment/)
  expect(body).toContain('gfx1100 is optional, and is left out. It has not started')
  expect(github.statusesOf(pull.head.sha)).toEqual({
    'hw-oracle': expect.objectContaining({
      state: 'failure',
      description: 'Not hardware: 1 case changed, 1 new; incomplete',
    }),
  })
})

test('an optional runner that sleeps fails nothing and holds up no job, and is added when it wakes', async () => {
  const sleeper = emulatingDesktop('gfx1100', { asleep: true })
  const { workflows } = defaultRecipe([{ target: 'gfx1030' }, { target: 'gfx1100', optional: true }])
  const scheduler = new Scheduler(github, workflows, [emulatingDesktop('gfx1030'), sleeper])
  const pull = github.openPull(manifest([ADD]))
  const run = await scheduler.deliver(github.label(pull))
  expect(results(run)).toEqual([
    'plan success',
    'measure success',
    'optional queued',
    'report success',
    'conclude success',
  ])
  expect(github.answers[0]).toMatch(/### hw-oracle: 1 new case\n[^]*gfx1100 is optional/)
  expect(github.statusesOf(pull.head.sha)['hw-oracle'].state).toBe('success')
  await expect(scheduler.rerun(run, run.of('measure')[0])).rejects.toThrow(/whole run/)

  // By then the plan's files are gone, and are read from the commit.
  scheduler.pass(20 * 3600)
  github.artifacts.find(({ name }) => name.includes('.files.'))!.expiresAt = 0
  sleeper.asleep = false
  await scheduler.settle()
  expect([run.conclusion, github.answers]).toEqual(['success', [expect.stringContaining('The GPUs agree')]])
  expect(github.answers[0]).not.toContain('optional')
})

test('the report says why each job ended with no results, and names a required runner that sleeps at the deadline', async () => {
  const fleet = ['gfx1030', 'gfx1100', 'gfx1010'].map((target) => ({ target }))
  const { workflows, main } = recipeUpTo(['plan', 'measure', 'report', 'conclude'], fleet)
  inputsOf(main, 'measure').assembler = 'gas'
  inputsOf(main, 'report')['wait-minutes'] = 0.01
  const machines = [emulatingDesktop('gfx1030'), emulatingDesktop('gfx1100', { stuck: true })]
  const scheduler = new Scheduler(github, workflows, machines)
  await scheduler.deliver(github.label(github.openPull(manifest([ADD]))))
  expect(github.answers[0]).toMatch(/gfx1100 is still measuring[^]*gfx1010 has not started: its machine is asleep/)
  expect(github.statuses.at(-1)!.state).toBe('failure')

  scheduler.pass(25 * 3600)
  await scheduler.settle()
  expect(github.answers).toHaveLength(1)
  expect(github.answers[0]).toContain('gfx1030 failed (The input "assembler": must be one of comgr, clang).')
  expect(github.answers[0]).toMatch(/gfx1100 ran out of time .*30m0s[^]*gfx1010 ran out of time .*awaiting a runner/)
})

test('every job uses the baseline that the plan chose, and one that is lost is an error, not a new case', async () => {
  const { workflows } = recipeUpTo(['plan', 'measure', 'report'], [{ target: 'gfx1030' }])
  const machines = [emulatingDesktop('gfx1030')]
  const published = github.push(manifest([ADD]))
  await deliver(github, recipeUpTo(['plan', 'measure'], [{ target: 'gfx1030' }]).workflows, published, machines)
  github.push({ 'main.cpp': '' })
  const scheduler = new Scheduler(github, workflows, machines)
  const pull = github.openPull(manifest([ADD], 0))
  scheduler.start(github.label(pull))
  await until(() => scheduler.last()?.hasEnded('plan'))
  github.intercept(/workflows.*runs$/, () => ok({ total_count: 0, workflow_runs: [] }))
  await scheduler.settle()
  expect(github.answers[0]).toContain('### hw-oracle: 1 case changed\n')
  expect(github.answers[0]).toContain(`results of ${short(published.sha)}, which has the same probes as the merge base`)

  resultsOf(github)[0].expiresAt = 0
  await scheduler.rerun(scheduler.last(), scheduler.last().of('report')[0])
  expect(github.answers[0]).toMatch(/incomplete[^]*their baseline could not be read/)
  expect(github.statusesOf(pull.head.sha)['hw-oracle'].state).toBe('failure')
})

test('six runners, 300 files and no published baseline cost at most 100 requests, waiting included', async () => {
  // Binary contents, or a great length, keep a file from GraphQL. So do the Latin-1 comments here, at less cost.
  const names = Array.from({ length: 300 }, (_, i) => `probes/${i}.s`)
  const bodies = (comment: string) =>
    Object.fromEntries(names.map((name, i) => [name, Buffer.from(`v_mov_b32 v10, ${i} ; ${comment}\n`, 'latin1')]))
  const probes = names.map((name, i) =>
    probe(`p${i}`, '', i ? '    targets: [gfx900]\n' : '').replace('body: ', `body_file: ${name}`),
  )
  const fleet = Array.from({ length: 6 }, (_, i) => ({ target: 'gfx1030', name: `desktop${i}` }))
  for (let i = 0; i < 10; i++)
    github.startRun(github.push({ ...manifest(probes), ...bodies('é'), ...fleetFile(fleet) }))
  const workflows = readdirSync('templates/workflows').map((file) => readTemplate(`workflows/${file}`))
  // One machine takes the jobs in turn, so that the report sees each start and each end.
  const scheduler = new Scheduler(github, workflows, [emulatingDesktop('gfx1030')])
  const run = await scheduler.deliver(github.label(github.openPull(bodies('è'))))

  expect(run.conclusion).toBe('success')
  expect(github.answers[0]).toMatch(/1 the same[^]*measured in this run/)
  expect(github.requests.filter((line) => line.includes('/git/trees/'))).toHaveLength(2)
  expect(github.charged).toBeLessThanOrEqual(100)
})

test("with `source: workspace`, a fork's commit is checked out as the manual says", async () => {
  const { workflows, main } = recipeUpTo(['plan', 'measure', 'report'], [{ target: 'gfx1030' }])
  const manual = readFileSync('docs/action-reference.md', 'utf8')
  const [checkout] = load(/```yaml\n(- uses: actions\/checkout[^`]*unsafe[^`]*)```/.exec(manual)![1]) as any[]
  inputsOf(main, 'plan').source = 'workspace'
  main.jobs.measure.steps.unshift(checkout)
  const run = await new Scheduler(github, workflows, [emulatingDesktop('gfx1030')]).deliver(
    github.label(github.openPull(manifest([ADD]))),
  )
  expect([run.conclusion, github.answers]).toEqual(['success', [expect.stringContaining('1 new case')]])
})
