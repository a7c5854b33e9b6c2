import { beforeEach, describe, expect, test } from 'vitest'
import { authorise, type LabelPolicy, useUpLabels } from '../../src/github/authorise.js'
import { parseLabel } from '../../src/github/labels.js'
import type { Request } from '../../src/measure/protocol.js'
import { clientFor, jobOf } from '../support/stand-in-github/client.js'
import { type Event, type Pull, USERS } from '../support/stand-in-github/repository.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

const POLICY: LabelPolicy = { label: 'hw-oracle', labelRole: 'write', requireLabel: 'true' }
const refused = (reason: RegExp) => ({ refused: expect.stringMatching(reason) })
const NO_FRESH_LABEL = refused(/set just before this run/)

let github: StandInGitHub
let pull: Pull

beforeEach(async () => {
  github = await StandInGitHub.start()
  pull = github.openPull({ a: '1' })
})

async function decide(event: Event, policy: Partial<LabelPolicy> = {}) {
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
    const request = (await authorise(client, job, POLICY)) as Request

    expect(await useUpLabels(client, job, request)).toBeUndefined()
    expect(pull.labels).toEqual([])
    expect(await useUpLabels(client, job, request)).toEqual(refused(/another run has used/))
    expect(await decide(event)).toEqual(NO_FRESH_LABEL)
  })

  test('a label that cannot be taken off starts nothing', async () => {
    const client = await clientFor(github, { 'pull-requests': 'read' })
    const job = jobOf(github, github.startRun(relayed(github.label(pull))))
    await expect(useUpLabels(client, job, (await authorise(client, job, POLICY)) as Request)).rejects.toThrow(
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

test('events that a stranger can cause measure nothing', async () => {
  expect(await decide({ ...github.push({}), name: 'issue_comment' })).toEqual(refused(/"issue_comment" events/))
})
