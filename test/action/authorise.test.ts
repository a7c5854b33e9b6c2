import { beforeEach, describe, expect, test } from 'vitest'
import { authorise, type MeasurementRequest, type RequestPolicy, takeUp } from '../../src/github/authorise.js'
import { parseLabel } from '../../src/github/labels.js'
import { clientFor, jobOf } from '../support/stand-in-github/client.js'
import { type Event, type Pull, USERS } from '../support/stand-in-github/repository.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

const POLICY: RequestPolicy = { label: 'hw-oracle', labelRole: 'write', requireLabel: 'true' }
const refused = (reason: RegExp) => expect.objectContaining({ refused: expect.stringMatching(reason) })
const NO_FRESH_LABEL = refused(/set just before this run/)

let github: StandInGitHub
let pull: Pull

beforeEach(async () => {
  github = await StandInGitHub.start()
  pull = github.openPull({ a: '1' })
})

async function decide(event: Event, policy: Partial<RequestPolicy> = {}) {
  return authorise(await clientFor(github), jobOf(github, github.startRun(event)), { ...POLICY, ...policy })
}

/** The event as it reaches the default branch's workflow, through a workflow that the fork controls. */
function relayed(event: Event) {
  return github.complete(github.startRun(event, 'hw-oracle-request.yml'))
}

test.each([
  ['hw-oracle', { target: undefined }],
  ['HW-Oracle:GFX1030', { target: 'gfx1030' }],
  ['hw-oracle: gfx90a', { target: 'gfx90a' }],
  ['hw-oracle-wanted', undefined],
  ['hw-oracle:soon', undefined],
  ['bug', undefined],
])('reads the label %s', (name, expected) => {
  expect(parseLabel(name, 'hw-oracle')).toEqual(expected && { name, ...expected })
})

describe.each([
  ['pull_request', (event: Event) => event],
  ['pull_request_target', (event: Event) => github.asTarget(event)],
  ['workflow_run', relayed],
])('under %s', (_, via) => {
  test('a label asks for the labelled commit, though the branch has moved on', async () => {
    const labelled = pull.head.sha
    const event = via(github.label(pull, 'hw-oracle:gfx1030'))
    github.pushTo(pull, { a: '2' })
    expect(await decide(event)).toMatchObject({ commit: labelled, pull: 1, labels: [{ target: 'gfx1030' }] })
  })

  test('another label asks for nothing, even beside an old one', async () => {
    github.label(pull)
    github.pass(30)
    github.pushTo(pull, { a: '2' })
    expect(await decide(via(github.label(pull, 'bug')))).toHaveProperty('refused')
  })

  test("a fork's push asks for nothing, though the label has just been set", async () => {
    github.label(pull)
    expect(await decide(via(github.pushTo(pull, { a: '2' })))).toHaveProperty('refused')
  })

  test('the label counts only from someone with the role', async () => {
    const event = via(github.label(pull, 'hw-oracle', USERS.triager))
    expect(await decide(event)).toEqual(refused(/triager set the label, but lacks the write role/))
    expect(await decide(event, { labelRole: 'triage' })).toHaveProperty('commit')
  })

  test('`require-label: forks` lets only branches through unlabelled', async () => {
    const own = github.openPull({ a: '3' }, { fork: false })
    expect(await decide(via(github.pushTo(own, { a: '4' })), { requireLabel: 'forks' })).toHaveProperty('pull', 2)
    expect(await decide(via(github.pushTo(pull, { a: '4' })), { requireLabel: 'forks' })).toHaveProperty('refused')
    expect(await decide(via(github.pushTo(pull, { a: '5' })), { requireLabel: 'false' })).toHaveProperty('pull', 1)
  })
})

describe('a fork whose workflow fires on anything', () => {
  test("gets nothing from a maintainer's review while an old label is set", async () => {
    github.label(pull)
    const review = { ...github.act(pull, 'reviewed', USERS.maintainer), name: 'pull_request_review' }
    expect(await decide(relayed(review))).toEqual(refused(/came from "pull_request_review"/))
  })

  test("gets nothing from a maintainer's edit that leaves no trace on the timeline", async () => {
    github.label(pull)
    github.pass(120)
    const edit = { ...github.pushTo(pull, { a: '2' }), actor: USERS.maintainer }
    expect(await decide(relayed(edit))).toEqual(NO_FRESH_LABEL)
  })

  test('gets nothing by force-pushing between the label and the run', async () => {
    github.label(pull)
    github.pushTo(pull, { a: '2' })
    const pushed = github.act(pull, 'head_ref_force_pushed', USERS.stranger)
    expect(await decide(relayed({ ...pushed, actor: USERS.maintainer }))).toEqual(NO_FRESH_LABEL)
  })

  test('cannot use a label that was set after its run, or on another pull request', async () => {
    const early = relayed(github.act(pull, 'assigned', USERS.maintainer))
    github.pass(10)
    github.label(pull)
    expect(await decide(early)).toEqual(NO_FRESH_LABEL)

    const twin = github.openPull({ a: '2' }, { fork: false, branch: pull.head.ref })
    expect(await decide(relayed(github.act(twin, 'assigned', USERS.maintainer)))).toEqual(NO_FRESH_LABEL)
  })
})

describe('under workflow_run', () => {
  test('a label is used once, also by two runs that race', async () => {
    const client = await clientFor(github)
    const event = relayed(github.label(pull))
    const job = jobOf(github, github.startRun(event))
    const request = (await authorise(client, job, POLICY)) as MeasurementRequest

    expect(await takeUp(client, job, request)).toEqual(request)
    expect(pull.labels).toEqual([])
    expect(await takeUp(client, job, request)).toEqual(refused(/another run has used/))
    expect(await decide(event)).toEqual(NO_FRESH_LABEL)
  })

  test('of two labels, a run keeps the one that no other run took first', async () => {
    const client = await clientFor(github)
    github.label(pull, 'hw-oracle:gfx1030')
    const job = jobOf(github, github.startRun(relayed(github.label(pull, 'hw-oracle:gfx1100'))))
    const request = (await authorise(client, job, POLICY)) as MeasurementRequest
    github.unlabel(pull, 'hw-oracle:gfx1030', USERS.actions)
    expect(await takeUp(client, job, request)).toMatchObject({ targets: ['gfx1100'] })
    expect(pull.labels).toEqual([])
  })

  test("a maintainer's review since the label spoils it, though a review's entry has other fields", async () => {
    github.label(pull)
    github.pass(10)
    expect(await decide(relayed(github.act(pull, 'reviewed', USERS.maintainer)))).toMatchObject({ askedOn: 1 })
  })

  test('a label that cannot be taken off starts nothing', async () => {
    const client = await clientFor(github, { 'pull-requests': 'read' })
    const job = jobOf(github, github.startRun(relayed(github.label(pull))))
    await expect(takeUp(client, job, (await authorise(client, job, POLICY)) as MeasurementRequest)).rejects.toThrow(
      /not accessible/,
    )
  })

  test('labels set one after another make one request, past the first page of the timeline', async () => {
    for (let i = 0; i < 150; i++) github.act(pull, 'commented', USERS.stranger)
    github.label(pull, 'hw-oracle:gfx1030')
    github.pass(5)
    const request = await decide(relayed(github.label(pull, 'hw-oracle:gfx1100')))
    expect(request).toMatchObject({ labels: [{ target: 'gfx1030' }, { target: 'gfx1100' }] })
  })
})

test("a push to the repository's own branch is measured while the label is on", async () => {
  const own = github.openPull({ a: '2' }, { fork: false })
  expect(await decide(github.pushTo(own, { a: '3' }))).toHaveProperty('refused')
  github.label(own)
  expect(await decide(github.pushTo(own, { a: '4' }))).toHaveProperty('commit', own.head.sha)
})

test('a workflow that needs no label leaves it for the one that does', async () => {
  const own = github.openPull({ a: '2' }, { fork: false })
  github.label(own, 'hw-oracle:gfx1100')
  expect(await decide(github.pushTo(own, { a: '3' }), { requireLabel: 'false' })).toHaveProperty('labels', [])
})

test('other events that a stranger can cause measure nothing', async () => {
  expect(await decide({ ...github.push({}), name: 'issues' })).toEqual(refused(/"issues" events/))
})

describe('a comment', () => {
  const first = () => pull.head.sha.slice(0, 7)

  test.each([
    ['/hw-oracle SHORT', undefined],
    ['/HW-Oracle  `SHORT`  GFX1030, gfx1100\r\nThanks!', ['gfx1030', 'gfx1100']],
    ['/hw-oracle http://gh.localhost/project/emulator/pull/1/commits/FULL', undefined],
  ])('%j asks for the commit that it names, though a push has followed', async (body, targets) => {
    const commit = pull.head.sha
    const event = github.say(pull, body.replace('SHORT', first()).replace('FULL', commit))
    github.pushTo(pull, { a: '2' })
    expect(await decide(event)).toMatchObject({ commit, pull: 1, targets })
  })

  test.each<[string, () => Event, RegExp]>([
    ['from a triager', () => github.say(pull, `/hw-oracle ${first()}`, USERS.triager), /lacks the write role/],
    ['with no commit', () => github.say(pull, '/hw-oracle gfx1030'), /name the commit .* "\/hw-oracle \w{7}"/],
    ['with other words', () => github.say(pull, `/hw-oracle ${first()} please`), /"please" is not a target/],
    ['with no such commit', () => github.say(pull, '/hw-oracle 0000000'), /does not name one commit/],
    ["with the base's commit", () => github.say(pull, `/hw-oracle ${pull.base.sha}`), /does not name one commit/],
    [
      "with another pull request's commit",
      () => github.say(pull, `/hw-oracle ${github.openPull({ b: '1' }).head.sha}`),
      /does not name one commit/,
    ],
    [
      'with an abbreviation that a later commit shares',
      () => {
        const event = github.say(pull, `/hw-oracle ${first()}`)
        const lookAlike = first().padEnd(40, '0')
        github.git.commits.set(lookAlike, github.git.commits.get(pull.head.sha)!)
        pull.head = { ...pull.head, sha: lookAlike }
        return event
      },
      /does not name one commit/,
    ],
    ['on a closed pull request', () => github.say(Object.assign(pull, { state: 'closed' }), '/hw-oracle'), /closed/],
  ])('%s is refused, and owed the reason', async (_, event, reason) => {
    expect(await decide(event())).toEqual({ refused: expect.stringMatching(reason), askedOn: 1 })
  })

  test.each(['Try /hw-oracle', '> /hw-oracle 1234567', '/hw-oracle-images 1234567'])(
    '%j asks nothing',
    async (body) => {
      expect(await decide(github.say(pull, body))).toEqual(refused(/not a new comment/))
    },
  )
})

test('a manual start measures its branch, or a named commit for someone with the role', async () => {
  const onlyTargets = ['gfx1030']
  expect(await decide(github.dispatch(), { onlyTargets })).toMatchObject({
    commit: github.branches.main,
    targets: onlyTargets,
  })
  const named = { pullRequest: 1, commit: pull.head.sha }
  expect(await decide(github.dispatch(), named)).toMatchObject({ commit: pull.head.sha, pull: 1 })
  expect(await decide(github.dispatch(), { ...named, labelRole: 'admin' })).toMatchObject({ askedOn: 1 })
  expect(await decide(github.dispatch(), { pullRequest: 9 })).toEqual(refused(/no pull request 9/))
})
