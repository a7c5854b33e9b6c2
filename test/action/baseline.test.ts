import { beforeEach, expect, test } from 'vitest'
import { zipOf } from '../support/stand-in-github/artifact-service.js'
import type { Files } from '../support/stand-in-github/git.js'
import { deliver } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { ADD, defaultRecipe, emulate, filesOf, manifest, OR, resultsOf, short, tamper } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

function measurePull(files: Files, inputs = {}, base = 'main') {
  const event = github.label(github.openPull(files, { fork: false, base }))
  return emulate(github, event, { upload: false, comment: false, ...inputs })
}

const MEASURED_HERE = /Baseline: the merge base, \w{7}, measured in this run/

test('the nearest measured ancestor stands in for the merge base, but not on another branch', async () => {
  const measured = github.push(manifest([ADD]))
  await emulate(github, measured)
  const base = github.push({ 'README.md': 'New.\n' })
  expect((await measurePull(manifest([ADD, OR]))).summary).toContain(
    `results of ${short(measured.sha)}, the nearest measured ancestor of the merge base, ${short(base.sha)}.`,
  )

  github.push(manifest([ADD], 0), 'release')
  const onRelease = await measurePull(manifest([ADD, OR], 0), {}, 'release')
  expect(onRelease).toMatchObject({ outputs: { same: '1', new: '1' }, summary: expect.stringMatching(MEASURED_HERE) })
})

test.each([
  ['has expired', async () => github.pass(91 * 86_400), []],
  ['has the wrong digest', async () => (github.artifacts[0].zip = await zipOf({})), [expect.stringMatching(/digest/)]],
  [
    'is of a newer format',
    () => tamper(github.artifacts[0], 'run/run.json', /("schema_version": ?)1/, '$19'),
    [expect.stringMatching(/is not used/)],
  ],
])('the base commit is measured there and then when its artifact %s', async (_, spoil, warnings) => {
  await emulate(github, github.push(manifest([ADD])))
  await spoil()
  const step = await measurePull(manifest([ADD], 0))
  expect(step).toMatchObject({
    code: 0,
    warnings,
    outputs: { changed: '1' },
    summary: expect.stringMatching(MEASURED_HERE),
  })
})

test('a broken manifest on main does not stop the pull request that mends it', async () => {
  github.push({ 'hw-oracle.yml': 'probes: 1' })
  const step = await measurePull(manifest([ADD]))
  expect(step).toMatchObject({
    code: 0,
    outputs: { new: '1' },
    warnings: [expect.stringMatching(/base commit could not/)],
  })
})

test("a fork's measurement never becomes a baseline, though its run carries main's branch and commit", async () => {
  const main = github.push(manifest([ADD]))
  const fromFork = github.label(github.openPull(manifest([ADD], 0), { branch: 'main' }))
  await emulate(github, github.complete(github.startRun(fromFork, 'hw-oracle-request.yml')), { comment: false })
  await tamper(github.artifacts[0], 'run/run.json', fromFork.head.sha, main.sha)

  const step = await measurePull(manifest([ADD]))
  expect(step).toMatchObject({ outputs: { same: '1' }, summary: expect.stringMatching(MEASURED_HERE) })
})

test('a folder of committed runs is read from the base commit, for the right device', async () => {
  const committed: Files = { 'golden/README.md': 'Pinned.\n' }
  for (const target of ['gfx1010', 'gfx1030']) {
    await emulate(github, github.push(manifest(target === 'gfx1030' ? [ADD] : [OR])), { target })
    for (const [file, text] of Object.entries(await filesOf(resultsOf(github).at(-1)!)))
      committed[file.replace(/^run\//, `golden/${target}/`)] = text
  }
  github.push(committed)
  const step = await measurePull({ ...manifest([ADD], 0), 'golden/gfx1030/run.json': null }, { baseline: 'golden' })
  expect(step.outputs).toMatchObject({ changed: '1', removed: '0' })
  expect(step.summary).toContain('Baseline: the reports committed in golden/gfx1030.')

  const checkout = { ...(committed as Record<string, string>), ...manifest([ADD]) }
  const inputs = { mode: 'measure', upload: false, baseline: 'golden' }
  expect((await emulate(github, github.push({}), inputs, { checkout })).outputs.same).toBe('1')
})

test('`baseline: none` looks for none and measures none', async () => {
  github.push(manifest([ADD]))
  expect((await measurePull({}, { baseline: 'none' })).outputs.new).toBe('1')
  expect(github.requests.filter((line) => line.includes('/actions/'))).toEqual([])
})

test('a scheduled run reports drift after a driver update, and fails so that someone hears of it', async () => {
  const { workflows } = defaultRecipe([{ target: 'gfx1030' }])
  const machines = [{ labels: ['self-hosted', 'gfx1030'], gpu: 'gfx1030' }]
  await deliver(github, workflows, github.push(manifest([OR])), machines)
  const [before] = resultsOf(github)
  await tamper(before, 'run/or.json', `[${0x1234}]`, `[${0x1235}]`)
  await tamper(before, 'run/or.json', /("runtime_version": ?)"[^"]*"/, '$1"0.9-older"')

  const run = (await deliver(github, workflows, github.schedule(), machines))['hw-oracle.yml']
  const { step } = run.of('conclude')[0]
  expect(step).toMatchObject({ code: 1, outputs: { drifted: '1' }, warnings: [expect.stringMatching(/drifted/)] })
  expect(step!.summary).toContain('0.9-older')
  expect(github.comments).toEqual([])
})
