import { beforeEach, expect, test } from 'vitest'
import { chooseBaseline, searchBaselines } from '../../src/action/baseline.js'
import type { PublishedBaseline } from '../../src/action/inputs/fleet-plan.js'
import { ActionStep } from '../../src/action/step.js'
import type { RunQuery } from '../../src/github/baseline-search.js'
import { plantArtifact } from '../support/stand-in-github/artifact-service.js'
import { clientFor } from '../support/stand-in-github/client.js'
import type { Event } from '../support/stand-in-github/repository.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'

const DEVICE = 'hardware-gfx1030-73bf'
let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

function name({ key = 'hw-oracle', runner = 'a', device = DEVICE, shard = '1of1', attempt = 1 } = {}) {
  return `${key}.${runner}.${device}.shard${shard}.attempt${attempt}`
}

function publish(event: Event, names = [name()], workflow?: string) {
  const run = github.startRun(event, workflow)
  for (const it of names) plantArtifact(github, run.id, it)
  return { commit: event.sha, runId: run.id }
}

async function best(
  commit: string,
  { device = DEVICE, runner = 'a', ...more }: Partial<RunQuery> & { device?: string; runner?: string } = {},
) {
  const query = { workflow: 'hw-oracle.yml', defaultBranch: 'main', commit, ancestors: true, ...more }
  const step = { github: await clientFor(github), inputs: { key: 'hw-oracle' } } as ActionStep
  const choose = (found: PublishedBaseline[]) => chooseBaseline(found, device, runner)
  const chosen = choose(await searchBaselines(step, query, (found) => !!choose(found)))
  return chosen && { ...chosen, artifacts: chosen.shards.map((artifact) => artifact.name) }
}

test('finds a recent run that the filtered lists do not show yet', async () => {
  github.lastIndexedRun = publish(github.push({})).runId
  const recent = publish(github.push({}))
  expect(await best(recent.commit)).toMatchObject(recent)
  expect(await best(github.push({}).sha)).toMatchObject(recent)
})

test('finds an old commit among hundreds of runs in three requests', async () => {
  const [wanted] = Array.from({ length: 250 }, () => publish(github.push({})))
  expect(await best(wanted.commit)).toMatchObject(wanted)
  expect(github.requests).toHaveLength(3)
})

test('falls back to the nearest measured ancestor, never to a descendant', async () => {
  publish(github.push({}))
  const nearest = publish(github.push({}))
  const unmeasured = github.push({})
  publish(github.push({}))
  expect(await best(unmeasured.sha)).toMatchObject(nearest)
  expect(await best(unmeasured.sha, { ancestors: false })).toBeUndefined()
})

test('gives up in a few requests for a GPU that no run has', async () => {
  const runs = Array.from({ length: 50 }, () => publish(github.push({})))
  expect(await best(runs.at(-1)!.commit, { device: 'hardware-gfx1100-744c' })).toBeUndefined()
  expect(github.requests.length).toBeLessThan(16)
})

test('trusts only push and schedule runs of the workflow on the default branch', async () => {
  const push = github.push({})
  const forkNamedMain = github.label(github.openPull({}, { branch: 'main' }))
  publish({ ...forkNamedMain, head: { ...forkNamedMain.head, sha: push.sha } })
  publish({ ...push, head: { ...forkNamedMain.head, sha: push.sha } })
  publish(github.complete(github.startRun(forkNamedMain, 'hw-oracle-request.yml')))
  publish(github.asTarget(forkNamedMain))
  publish(github.say(github.pulls[0], '/hw-oracle'))
  publish(github.dispatch())
  publish({ ...push, head: { ...push.head, ref: 'topic' } })
  publish(push, [name()], 'other.yml')
  expect(await best(push.sha)).toBeUndefined()

  const scheduled = publish(github.schedule())
  expect(await best(push.sha)).toMatchObject(scheduled)
  expect(await best(push.sha, { beforeRun: scheduled.runId })).toBeUndefined()
})

test.each([
  ['another chip', { device: 'hardware-gfx1030-73a5' }],
  ['another kind of result', { device: 'stand-in-gfx1030-73bf' }],
  ['another key', { key: 'images' }],
  ['half of the shards', { shard: '1of2' }],
])('passes over %s', async (_, fields) => {
  expect(await best(publish(github.push({}), [name(fields)]).commit)).toBeUndefined()
})

test('passes over what has expired', async () => {
  const { commit } = publish(github.push({}))
  github.pass(91 * 86_400)
  expect(await best(commit)).toBeUndefined()
})

test("takes each shard's newest attempt, and prefers the same runner", async () => {
  const shards = [name({ shard: '1of2', attempt: 2 }), name({ shard: '2of2' })]
  const twin = name({ runner: 'b', attempt: 3 })
  const { commit } = publish(github.push({}), [name({ shard: '1of2' }), ...shards, twin])
  expect((await best(commit))!.artifacts).toEqual(shards)
  expect((await best(commit, { runner: 'c' }))!.artifacts).toEqual([twin])
})

test('finds nothing for a workflow that has never run', async () => {
  expect(await best(github.push({}).sha)).toBeUndefined()
})
