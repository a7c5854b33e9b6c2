// However a request ends, whoever asked can see why, and no status stays pending.
import { beforeEach, expect, test } from 'vitest'
import { inputsOf } from '../support/stand-in-github/workflow.js'
import type { Reply } from '../support/stand-in-github/http.js'
import { USERS } from '../support/stand-in-github/repository.js'
import { Scheduler } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { ADD, emulate, emulatingDesktop, guardAllowing, manifest, OR, recipeUpTo, short, until } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const FLEET = [{ target: 'gfx1030' }, { target: 'gfx1100' }]
const states = (sha: string) => Object.values(github.statusesOf(sha)).map((it) => `${it.context} ${it.state}`)

function planOnly(fleet: object[] = FLEET) {
  const { workflows, main } = recipeUpTo(['plan'], fleet)
  return { main, scheduler: new Scheduler(github, workflows) }
}

/** Its runners take their jobs, and never finish. */
function stuckFleet(jobs: string[]) {
  const machines = FLEET.map(({ target }) => emulatingDesktop(target, { stuck: true }))
  return new Scheduler(github, recipeUpTo(jobs, FLEET).workflows, machines)
}

test('a label whose run waited for approval is answered, and a comment then needs no run of the fork', async () => {
  const { scheduler } = planOnly()
  const pull = github.openPull(manifest([ADD]), { obstacles: ['approval'] })
  expect(await scheduler.deliver(github.label(pull))).toBeUndefined()
  github.pass(600)
  await scheduler.approve()
  expect(github.answers).toEqual([expect.stringContaining('Comment "/hw-oracle COMMIT"')])
  expect(scheduler.last().title).toBe('Label hw-oracle on #1')

  const run = await scheduler.deliver(github.say(pull, `/hw-oracle ${short(pull.head.sha)} gfx1100 gfx1201`))
  // The label asked for every target, which this request does not answer.
  expect([run.title, pull.labels.length, github.reactions.length]).toEqual(['Comment on #1', 1, 1])
  expect(states(pull.head.sha)).toEqual(['hw-oracle:gfx1100 pending'])
})

test("other comments start no job, and a stranger's command is refused below it, as text", async () => {
  const { scheduler } = planOnly()
  const pull = github.openPull(manifest([ADD]))
  expect((await scheduler.deliver(github.say(pull, 'Looks good'))).conclusion).toBe('skipped')
  await scheduler.deliver(github.say(pull, `/hw-oracle ${pull.head.sha}`, USERS.stranger))
  expect(github.comments.at(-1)!.body).toMatch(
    /stranger asked, but lacks the write role.*\(http.*\/actions\/runs\/\d+\)/,
  )
  expect(github.statuses).toEqual([])
})

test('a manual start that names the whole fleet has the plain status', async () => {
  const pull = github.openPull(manifest([ADD]), { obstacles: ['conflict'] })
  const inputs = { 'pull-request': '1', commit: short(pull.head.sha), targets: 'gfx1100, gfx1030' }
  const run = await planOnly().scheduler.deliver(github.dispatch(inputs))
  expect([run.title, states(pull.head.sha)]).toEqual(['Manual start for #1', ['hw-oracle pending']])
})

test('a wrong input, full storage and a branch from before the set-up are each told on the pull request', async () => {
  const { scheduler, main } = planOnly()
  const early = github.openPull({ 'main.cpp': '' })
  github.push(manifest([ADD]))
  await scheduler.deliver(github.label(early))
  expect(github.answers.at(-1)).toContain('merge main into this branch')

  const pull = github.openPull({ 'main.cpp': '' })
  github.isStorageFull = true
  await scheduler.deliver(github.label(pull))
  expect([github.answers.at(-1), states(pull.head.sha)]).toEqual([
    expect.stringMatching(/storage quota/),
    ['hw-oracle error'],
  ])

  inputsOf(main, 'plan')['fail-on'] = 'drfit'
  await scheduler.deliver(github.label(pull))
  expect(github.answers.at(-1)).toContain('The input "fail-on": must be one of')
})

test.each([
  ['is spent', 0, []],
  ['runs out once the label is off', 5, []],
  ['has too little left for a measurement', 40, ['hw-oracle error']],
])('a rate limit that %s is told on the pull request', async (_, remaining, statuses) => {
  const pull = github.openPull(manifest([ADD]))
  github.rateLimit.remaining = remaining
  const run = await planOnly().scheduler.deliver(github.label(pull))
  expect(github.answers).toEqual([
    expect.stringMatching(/rate limit for this repository is used up until \d\d:\d\d UTC/),
  ])
  expect([run.conclusion, states(pull.head.sha)]).toEqual(['failure', statuses])
})

test('a rate limit that is spent meanwhile is told, and the results follow once it lifts', async () => {
  const { workflows, main } = recipeUpTo(['plan', 'measure', 'report', 'conclude'], [FLEET[0]])
  main.jobs.report.needs = ['plan', 'measure']
  const pull = github.openPull(manifest([ADD]))
  // The report finds it spent for half an hour, and the concluding job for a moment more.
  const spendFor = (ms: number) => (usual: () => Reply | Promise<Reply>) => {
    github.rateLimit = { remaining: 0, resetsAt: Date.now() + ms }
    return usual()
  }
  for (const ms of [1_800_000, 500]) github.intercept(/jobs$/, spendFor(ms), 1)
  const run = await new Scheduler(github, workflows, [emulatingDesktop('gfx1030')]).deliver(github.label(pull))
  expect([run.of('report')[0].step!.code, github.requests.includes('POST /graphql')]).toEqual([1, true])
  expect([github.answers, states(pull.head.sha)]).toEqual([
    [expect.stringContaining('1 new case')],
    ['hw-oracle success'],
  ])
})

test('only an approved request for the same runners cancels an earlier one', async () => {
  const scheduler = stuckFleet(['plan', 'measure', 'conclude'])
  scheduler.workflows.find(({ file }) => file === 'hw-oracle.yml').jobs.conclude.needs = ['plan', 'measure']
  const pull = github.openPull(manifest([ADD]))
  const old = pull.head.sha
  const first = await scheduler.deliver(github.label(pull))
  await scheduler.deliver(github.label(pull, 'hw-oracle:gfx1100'), github.label(pull, 'hw-oracle', USERS.triager))
  expect(first.of('measure').map(({ result }) => result)).toEqual(['in_progress', 'in_progress'])

  github.pushTo(pull, manifest([OR]))
  const second = await scheduler.deliver(github.say(pull, `/hw-oracle ${pull.head.sha}`))
  expect(first.of('measure').map(({ result }) => result)).toEqual(['cancelled', 'cancelled'])
  expect(states(old)).toEqual(['hw-oracle error', 'hw-oracle:gfx1100 pending'])
  expect(github.answers.at(-1)).toContain(`The measurement of ${short(old)} was replaced by a newer request.`)

  // On the same commit, the newer request's status stands, and there is nothing to tell.
  const answers = github.answers
  await scheduler.deliver(github.say(pull, `/hw-oracle ${pull.head.sha}`))
  expect([second.isOver, states(pull.head.sha), github.answers]).toEqual([true, ['hw-oracle pending'], answers])
})

test('a run that is cancelled by hand says so once, and ends its status', async () => {
  const scheduler = stuckFleet(['plan', 'measure', 'report', 'conclude'])
  const pull = github.openPull(manifest([ADD]))
  scheduler.start(github.label(pull))
  await until(() => github.requests.some((line) => line.endsWith('/jobs')))
  scheduler.cancel(scheduler.last())
  await scheduler.settle()
  expect(github.answers).toEqual([expect.stringContaining(`The measurement of ${short(pull.head.sha)} was cancelled.`)])
  expect(states(pull.head.sha)).toEqual(['hw-oracle error'])
})

test('the merge queue gets the status, through a guard that allows it', async () => {
  const { workflows, main } = recipeUpTo(['plan', 'measure', 'report'], [FLEET[0]])
  main.on.merge_group = null
  github.push(manifest([ADD]))
  const event = github.enqueue(github.openPull(manifest([ADD, OR])))
  const guard = guardAllowing(['merge_group'])
  const run = await new Scheduler(github, workflows, [emulatingDesktop('gfx1030', { guard })]).deliver(event)
  expect(run.of('report')[0].step!.outputs).toMatchObject({ same: '1', new: '1' })
  expect(states(event.sha)).toEqual(['hw-oracle success'])
})

test("the repository's own branches can be measured with no label, and a fork's cannot", async () => {
  const { scheduler, main } = planOnly()
  inputsOf(main, 'plan')['require-label'] = 'forks'
  const [own, fork] = [false, true].map((fork) => github.openPull({}, { fork }))
  await scheduler.deliver(github.pushTo(own, manifest([ADD])), github.pushTo(fork, manifest([ADD])))
  expect([states(own.head.sha), states(fork.head.sha), github.answers]).toEqual([['hw-oracle pending'], [], []])
})

test("a fork's push marks the comment outdated only while the probes differ from the measured ones", async () => {
  const { scheduler } = planOnly()
  const files = {
    ...manifest([OR.replace(/body: .*/, 'body_file: probes/or.s')]),
    'probes/or.s': 'v_or_b32 v10, v4, v5',
  }
  const pull = github.openPull(files)
  await emulate(github, github.say(pull, `/hw-oracle ${pull.head.sha}`), { upload: false })
  const [measured] = github.answers

  await scheduler.deliver(github.pushTo(pull, { 'probes/or.s': 'v_xor_b32 v10, v4, v5' }))
  expect(github.answers[0]).toMatch(
    /^<!--.*\n<!--.*\n> \[!IMPORTANT\]\n> \*\*Outdated\.\*\*.*\n\n### hw-oracle: 1 new case/,
  )
  await scheduler.deliver(github.pushTo(pull, { ...files, 'main.cpp': '' }))
  expect(github.answers).toEqual([measured])
})
