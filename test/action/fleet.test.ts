import { readdirSync } from 'node:fs'
import { beforeEach, expect, test } from 'vitest'
import { digestOf, zipOf } from '../support/stand-in-github/artifact-service.js'
import { USERS } from '../support/stand-in-github/repository.js'
import { runStep } from '../support/stand-in-github/runner.js'
import { deliver, Scheduler } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { inputsOf, readTemplate } from '../support/stand-in-github/workflow.js'
import {
  ADD,
  defaultRecipe,
  emulatingDesktop,
  filesOf,
  fleetFile,
  manifest,
  OR,
  probe,
  short,
  tamper,
} from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const desktop = (target: string) => ({ labels: ['self-hosted', target], gpu: target })
const emulated = (target: string, more = {}) => ({ target, runtime: 'emulator', 'runs-on': 'ubuntu-latest', ...more })

/** One encoding: v_max_u32 on gfx10, and v_or_b32 on gfx9. */
const RAW = probe('raw', '.long 0x28140b04', '    wave: 64\n')

test("a fork's pull request goes through two GPUs, one in two shards, to one comment", async () => {
  const { workflows } = defaultRecipe([
    { target: 'gfx1030', shards: 2 },
    { target: 'gfx906', runtime: 'hip' },
  ])
  const machines = [desktop('gfx1030'), desktop('gfx906')]
  const wide = (text: string) => `${text}    wave: 64\n`
  const kept = [wide(ADD), wide(probe('and', 'v_and_b32 v10, v4, v4'))]

  const push = github.push(manifest([...kept, wide(probe('gone', 'v_mov_b32 v10, v4'))]))
  await deliver(github, workflows, push, machines)
  const pull = github.openPull(manifest([...kept, RAW], 0))
  const labelledCommit = pull.head.sha
  const event = github.label(pull)
  github.pushTo(pull, manifest([OR]))
  const run = (await deliver(github, workflows, event, machines))['hw-oracle.yml']

  expect(run.results.map(({ id, result }) => `${id} ${result}`)).toEqual(
    ['plan', 'measure', 'measure', 'measure', 'optional', 'report', 'conclude', 'catch-up'].map(
      (id) => `${id} ${['optional', 'catch-up'].includes(id) ? 'skipped' : 'success'}`,
    ),
  )
  for (const { step } of run.of('measure')) expect(readdirSync(step!.outputs['run-folder']).length).toBeGreaterThan(1)
  expect(github.comments).toHaveLength(1)
  const { body } = github.comments[0]
  expect(body).toMatch(/### hw-oracle: 1 case changed, 1 new, 1 removed, 1 the same; GPUs disagree on 1\n/)
  expect(body).toContain(`\`${short(labelledCommit)}\` against \`main\` at \`${short(push.sha)}\``)
  expect(body).toMatch(/Stand-in GPU \(gfx1030\), HSA.*reports 1.*reports 2.*\n.*Stand-in GPU \(gfx906\), HIP/)
  expect(body).toContain('published results of the merge base')
  expect(body).toMatch(/`0002`.*`0000`.*flushed denormal/)
  expect(body).toMatch(/GPUs disagree\n[^#]*`00001200` \| `00001234`/)
  expect(run.of('conclude')[0].step!.outputs).toMatchObject({ disagreements: '1', missing: '0', removed: '1' })
  expect(String(github.artifacts.at(-1)!.zip)).toMatch(/^<!doctype html>[^]*GPUs disagree on 1/i)
  expect(body).toContain(`/artifacts/${github.artifacts.at(-1)!.id})`)
  expect(body).toContain(`**Outdated.** The probes have changed since \`${short(labelledCommit)}\``)
  expect(pull.labels).toEqual([])
  expect(github.statuses.map(({ sha, state }) => [sha, state])).toEqual(
    ['pending', 'success', 'success'].map((state) => [labelledCommit, state]),
  )
  expect(github.statuses[2].description).toMatch(/^Not hardware: /)
})

test("a stranger's events and broken manifests queue nothing on a desktop", async () => {
  const { workflows } = defaultRecipe([{ target: 'gfx1030' }])
  const request = workflows.find(({ file }) => file === 'hw-oracle-request.yml')
  const rewritten = { ...request, on: { pull_request: null }, jobs: { any: { 'runs-on': 'ubuntu-latest', steps: [] } } }
  const main = workflows.filter(({ file }) => file === 'hw-oracle.yml')
  const measuring = async (files: any[], event: any) =>
    (await deliver(github, files, event))['hw-oracle.yml'].of('measure')

  const pull = github.openPull(manifest([ADD]))
  github.label(pull)
  expect(await measuring([rewritten, ...main], github.pushTo(pull, manifest([OR])))).toMatchObject([
    { result: 'skipped' },
  ])
  expect(await measuring(workflows, github.label(pull, 'bug', USERS.triager))).toMatchObject([{ result: 'skipped' }])
  expect([github.comments, github.statuses]).toEqual([[], []])

  const broken = github.openPull(manifest([probe('leak', '.incbin "secret"')]))
  expect(await measuring(workflows, github.label(broken))).toMatchObject([{ result: 'skipped' }])
  expect(github.comments).toMatchObject([{ pull: 2, body: expect.stringContaining('1 error in the manifest') }])
  expect(github.statuses).toMatchObject([{ state: 'failure' }])
})

test('a label with a target narrows the fleet, and one that no runner has is answered', async () => {
  const { workflows } = defaultRecipe([emulated('gfx1030'), emulated('gfx1100')])
  const pull = github.openPull(manifest([ADD]))
  const run = (await deliver(github, workflows, github.label(pull, 'hw-oracle:gfx1100')))['hw-oracle.yml']
  expect(run.of('measure')).toMatchObject([{ matrix: { target: 'gfx1100' }, result: 'success' }])
  expect(github.comments[0].body).toContain('The request was for gfx1100 only.')
  expect(Object.keys(github.statusesOf(pull.head.sha))).toEqual(['hw-oracle:gfx1100'])

  await deliver(github, workflows, github.label(pull, 'hw-oracle:gfx1201'))
  expect(github.statuses.at(-1)).toMatchObject({
    state: 'error',
    context: 'hw-oracle:gfx1201',
  })
  expect(github.answers[1]).toContain('No runner has gfx1201. The fleet has gfx1030, gfx1100.')
})

test("a runner's failure is told at once, and re-running its job completes the comment", async () => {
  github.push(manifest([ADD]))
  const twin = { target: 'gfx1030', name: 'twin', 'runs-on': 'twin' }
  const { workflows, main } = defaultRecipe([{ target: 'gfx1030' }, twin])
  inputsOf(main, 'plan')['compare-emulator'] = true
  const machines = [desktop('gfx1030'), { labels: ['twin'], gpu: 'gfx1010' }]
  const scheduler = new Scheduler(github, workflows, machines)
  const run = await scheduler.deliver(github.label(github.openPull(manifest([ADD, OR]))))
  expect(github.comments[0].body).toMatch(/twin could not measure: .*gfx1010/)
  expect(run.of('conclude')[0].result).toBe('failure')

  machines[1].gpu = 'gfx1030'
  await scheduler.rerun(run, run.of('measure')[1])
  expect(run.of('conclude')[0].result).toBe('success')
  expect(github.comments).toHaveLength(1)
  const { body } = github.comments[0]
  expect(body).toContain('### hw-oracle: 1 new case, 1 the same\n')
  expect(body.match(/^\| Stand-in GPU \(gfx1030\)/gm)).toHaveLength(2)
  expect(body).toContain("The runners, in the table's order: gfx1030, twin.")
  expect(body).toContain('measured in this run')
  expect(body).toContain('The GPUs agree with each other on the 2 cases')
  expect(body).toContain('The emulator models 2 measured cases, and is surprised by none.')
})

test("with no plan, the report takes the run's artifacts, and trusts none of them", async () => {
  const run = github.startRun(github.label(github.openPull(manifest([ADD]), { fork: false })))
  await runStep(github, run, { inputs: { mode: 'measure', runtime: 'emulator', name: 'honest' } })
  const [honest] = github.artifacts
  const files = await filesOf(honest)
  const edited = (file: string, from: string | RegExp, to: string) => ({
    ...files,
    [file]: files[file].replace(from, to),
  })
  const forgeries = {
    stale: edited('run/run.json', run.event.head.sha, '0'.repeat(40)),
    disguised: edited('run/run.json', /gfx1030/g, 'gfx1100'),
    torn: edited('run/add-f16.json', /\]\s*\}\s*$/, ''),
    bomb: { ...files, 'run/zeros.json': '0'.repeat(2 ** 21) },
    loud: { 'error.txt': '@everyone\n::add-mask::x\n</details>' },
  }
  for (const [runner, forged] of Object.entries(forgeries)) {
    const zip = await zipOf(forged)
    const name = honest.name.replace('honest', runner).replace(/(?<=loud\.)[^.]+/, 'failed')
    github.artifacts.push({ ...honest, id: github.nextId(), name, zip, digest: digestOf(zip) })
  }

  const step = await runStep(github, run, { inputs: { mode: 'report', 'max-artifact-size': 1 } })
  const { body } = github.comments[0]
  expect(step).toMatchObject({ code: 1, outputs: { new: '1', missing: '5' } })
  expect(body).toMatch(/stale sent .* is not of commit/)
  expect(body).toMatch(/disguised sent .* is not from the device/)
  expect(body).toMatch(/torn sent .*add-f16.json/)
  expect(body).toMatch(/bomb sent .* more than 1 MiB/)
  expect(body).not.toMatch(/@everyone|<\/details>|hw-oracle test-/)
  expect(step.commands.filter(({ message }) => message === 'x')).toEqual([])
})

test('`compare-emulator` lists where the GPU surprises the emulator', async () => {
  const run = github.startRun(github.label(github.openPull(manifest([OR]), { fork: false })))
  await runStep(github, run, { gpu: 'gfx1030', inputs: { mode: 'measure', 'compare-emulator': true } })
  // The stand-in GPU is the emulator underneath, so a surprise has to be planted.
  await tamper(github.artifacts[0], 'run/or.json', `[${0x1234}]`, `[${0xbeef}]`)
  await runStep(github, run, { inputs: { mode: 'report', upload: false } })
  expect(github.comments[0].body).toMatch(/is surprised by 1\.[^]*1234.*beef/)
})

test("the pull_request_target recipe comments on a first-time contributor's fork, and another label satisfies nothing", async () => {
  const workflow = readTemplate('recipes/pull-request-target.yml')
  github.push(fleetFile([{ target: 'gfx1030' }]))
  const pull = github.openPull(manifest([ADD]), { obstacles: ['approval'] })
  const scheduler = new Scheduler(github, [workflow], [emulatingDesktop('gfx1030')])
  const jobsFor = async (label: string) => {
    await scheduler.deliver(github.asTarget(github.label(pull, label)))
    return scheduler.last(workflow.file).results
  }
  const skipped = (await jobsFor('bug')).map(({ record }) => record.name)
  expect(github.statuses).toEqual([])
  const ran = (await jobsFor('hw-oracle')).filter(({ step }) => step)
  expect(ran.map(({ step }) => [step!.code, step!.notices])).toEqual(Array(4).fill([0, []]))
  expect(ran.filter(({ record }) => skipped.includes(record.name))).toEqual([])
  expect(github.answers).toEqual([expect.stringContaining(short(pull.head.sha))])
  expect(github.statusesOf(pull.head.sha)).toMatchObject({ 'hw-oracle': { state: 'success' } })
})
