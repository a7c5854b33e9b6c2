import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { refuse } from '../support/stand-in-github/http.js'
import { runStep, scratchFolder } from '../support/stand-in-github/runner.js'
import { deliver } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'
import { ADD, emulate, filesOf, manifest, OR, probe, readJson, resultsOf, short } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const labelled = (files: Record<string, string>) => github.label(github.openPull(files, { fork: false }))

test('push to main, label, read the comment, push and label again, see it updated', async () => {
  const workflows = [readTemplate('recipes/one-gpu.yml')]
  const machines = [{ labels: ['self-hosted'], gpu: 'gfx1030' }]
  const stepOf = async (event: any) =>
    (await deliver(github, workflows, event, machines))['one-gpu.yml'].results[0].step!

  const push = github.push(manifest([ADD]))
  expect((await stepOf(push)).code).toBe(0)
  expect(github.artifacts[0].name).toMatch(/^hw-oracle\.runner\.stand-in-gfx1030-\w{4}\.shard1of1\.attempt1$/)

  const pull = github.openPull(manifest([ADD, OR], 0), { fork: false })
  const first = await stepOf(github.label(pull))
  const [{ id, body }] = github.comments
  expect(first).toMatchObject({ code: 0, errors: [], warnings: [] })
  expect(first.outputs).toMatchObject({ changed: '1', new: '1', commit: pull.head.sha, 'hardware-executed': 'false' })
  expect(body).toContain('### hw-oracle: 1 case changed, 1 new')
  expect(body).toContain(`\`${short(pull.head.sha)}\` against \`main\` at \`${short(push.sha)}\``)
  expect(body).toContain('published results of the merge base')
  expect(body).toMatch(/Not hardware[^]*denorm16[^]*flushed denormal[^]*1234/)
  expect(body).toContain(first.outputs['artifact-url'])
  expect(body).toContain(first.outputs['page-url'])
  expect(github.artifacts.at(-1)).toMatchObject({ mimeType: 'text/html', name: expect.stringMatching(/\.html$/) })
  expect(github.statusesOf(pull.head.sha)).toMatchObject({ 'hw-oracle': { state: 'success' } })
  expect(body.endsWith(first.summary)).toBe(true)
  expect(pull.labels).toEqual([])

  const files = await filesOf(resultsOf(github)[1])
  expect(Object.keys(files).sort()).toEqual(['report.html', 'run/add-f16.json', 'run/or.json', 'run/run.json'])
  expect(JSON.parse(files['run/add-f16.json']).rows.map((row: any) => row.output)).toEqual([[0x4000], [0]])
  expect(readJson(first.outputs['run-folder'], 'run.json')).toMatchObject({ commit: pull.head.sha })

  await stepOf(github.pushTo(pull, manifest([ADD, OR])))
  expect(github.comments[0].body).toContain('Outdated')
  await stepOf(github.label(pull))
  expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('hw-oracle: 1 new case, 1 the same') }])
  expect(github.comments[0].body).not.toContain('Outdated')
})

test('`mode: measure` with no upload and no comment makes no request, and needs no token', async () => {
  const inputs = { mode: 'measure', upload: false, comment: false, token: '' }
  const step = await emulate(github, github.push({}), inputs, { checkout: manifest([ADD]) })
  expect(step).toMatchObject({ code: 0, summary: expect.stringContaining('4000') })
  expect(readJson(step.outputs['run-folder'], 'add-f16.json').rows[1].output).toEqual([2])
  expect(github.requests).toEqual([])
})

test("another label, or another target's, measures nothing and stays on", async () => {
  const pull = github.openPull(manifest([ADD]), { fork: false })
  for (const label of ['bug', 'hw-oracle:gfx1100']) {
    const step = await emulate(github, github.label(pull, label), { target: 'gfx1030' })
    expect(step).toMatchObject({
      code: 0,
      outputs: { approved: 'false' },
      notices: [expect.stringMatching(/^Nothing is/)],
    })
  }
  expect([pull.labels.length, github.artifacts, github.comments]).toEqual([2, [], []])
})

test('a late, older run leaves the newer comment', async () => {
  const pull = github.openPull(manifest([ADD]), { fork: false })
  const older = github.startRun(github.label(pull))
  pull.labels = []
  github.pushTo(pull, manifest([OR]))
  await emulate(github, github.label(pull), { upload: false })
  const newer = github.comments[0].body

  const late = await runStep(github, older, { inputs: { runtime: 'emulator', upload: false } })
  expect(late).toMatchObject({ code: 0, summary: expect.stringContaining('add-f16') })
  expect(github.comments).toMatchObject([{ body: newer }])
})

test('a broken manifest is answered with annotations and a comment, as text', async () => {
  const step = await emulate(github, labelled(manifest([ADD, probe('x', 'v_nop', '    "##[stop-commands]@all": 1\n')])))
  expect(step.code).toBe(1)
  expect(step.commands[0]).toMatchObject({ name: 'error', properties: { file: 'hw-oracle.yml', line: '15' } })
  expect(new Set(step.commands.map(({ name }) => name))).toEqual(new Set(['error']))
  expect(github.comments[0].body).toMatch(/1 error in the manifest[^]*hw-oracle.yml:15/)
})

test("a failure marks the body's line and an unmet expectation the probe's, and both fail the job", async () => {
  const broken = probe('broken', '').replace('body: ', 'body_file: broken.s')
  const pinned = probe('pinned', 'v_or_b32 v10, v4, v5', '    expect: [[0x1235]]\n')
  const event = labelled({ ...manifest([pinned, broken]), 'broken.s': 'v_nop\nv_frobnicate v10\n' })
  const step = await emulate(github, event)
  expect(step).toMatchObject({ code: 1, outputs: { failed: '1', unmet: '1' } })
  expect(step.commands.filter(({ properties }) => properties.file)).toMatchObject([
    { properties: { file: 'hw-oracle.yml', line: '5' }, message: expect.stringMatching(/1234.*1235/) },
    { properties: { file: 'broken.s', line: '2' }, message: expect.stringContaining('invalid instruction') },
  ])
  expect(step.errors.at(-1)).toMatch(/"fail-on" has errors and expectations/)
  expect(github.comments[0].body).toContain('invalid instruction')
  expect((await emulate(github, event, { 'fail-on': 'drift', upload: false, comment: false })).code).toBe(0)
})

test('`fail-on: changes` fails a pull request, but not main once it is merged', async () => {
  await emulate(github, github.push(manifest([ADD])))
  const inputs = { 'fail-on': 'changes', upload: false, comment: false }
  expect((await emulate(github, labelled(manifest([ADD], 0)), inputs)).code).toBe(1)
  expect(await emulate(github, github.push(manifest([ADD], 0)), inputs)).toMatchObject({
    code: 0,
    outputs: { changed: '1' },
  })
  expect(github.comments).toEqual([])
})

test('a runner with no GPU fails, and says so in the comment', async () => {
  const step = await runStep(github, github.startRun(labelled(manifest([ADD]))), { inputs: { 'fail-on': 'none' } })
  expect(step).toMatchObject({ code: 1, errors: [expect.stringMatching(/GPU/)] })
  expect(github.comments[0].body).toMatch(/nothing was measured[^]*GPU/)
  expect(step.log).not.toMatch(/^\s+at /m)
})

test('when GitHub fails, the reports are on disk and the summary is written', async () => {
  github.push(manifest([ADD]))
  github.intercept(/actions|twirp|comments/, () => refuse(400, 'Out of order'))
  const step = await emulate(github, labelled(manifest([ADD], 0)))
  expect(step).toMatchObject({ code: 1, summary: expect.stringContaining('1 case changed') })
  expect(step.errors).toEqual([expect.stringMatching(/^Could not upload/), expect.stringMatching(/job summary only/)])
  expect(readdirSync(step.outputs['run-folder'])).toEqual(['add-f16.json', 'run.json'])
})

test('a missing permission is named', async () => {
  const step = await emulate(github, github.push(manifest([ADD])), {}, { permissions: {} })
  expect(step.errors.at(-1)).toMatch(/Give the job's token this permission: contents=read/)
})

test('`source: workspace` refuses a checkout of another commit', async () => {
  const GITHUB_WORKSPACE = path.join(scratchFolder(), 'checkout')
  const git = (...args: string[]) => execFileSync('git', args, { encoding: 'utf8', env: { PATH: process.env.PATH } })
  git('init', '--quiet', GITHUB_WORKSPACE)
  writeFileSync(path.join(GITHUB_WORKSPACE, 'hw-oracle.yml'), manifest([ADD])['hw-oracle.yml'])
  git(
    '-C',
    GITHUB_WORKSPACE,
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '--allow-empty',
    '-m.',
  )
  const sha = git('-C', GITHUB_WORKSPACE, 'rev-parse', 'HEAD').trim()

  const push = github.push({})
  const run = (event: any) =>
    emulate(github, event, { source: 'workspace', upload: false }, { env: { GITHUB_WORKSPACE } })
  expect((await run(push)).errors.at(-1)).toContain(`holds ${short(sha)}, but ${short(push.sha)} is to be measured`)
  expect(await run({ ...push, sha })).toMatchObject({ code: 0, outputs: { new: '1' } })
})

test('`retention-days` reaches the artifact', async () => {
  await emulate(github, github.push(manifest([ADD])), { 'retention-days': 3 })
  expect(Math.round((github.artifacts[0].expiresAt - Date.now()) / 86_400_000)).toBe(3)
})

test("reports of schema version 2, a second body and the manifest's warnings all reach the comment", async () => {
  const scalar = (body: string) => `  - id: scalar
    body: ${body} s10, s8, s9
    modes: game
    inputs: { a: u32 in s8, b: u32 in s9 }
    outputs: { sum: u32 in s10, carry: bit in scc }
    rows: { wraps: [0xffffffff, 2] }
`
  await emulate(github, github.push(manifest([scalar('s_add_u32')])))
  expect(JSON.parse((await filesOf(github.artifacts[0]))['run/scalar.json']).schema_version).toBe(2)
  const twin = probe('twin', 'v_or_b32 v10, v4, v5', '    same_as: v_and_b32 v10, v4, v5\n').replace(
    /rows: .*/,
    'rows_file: rows.txt',
  )
  const step = await emulate(
    github,
    labelled({ ...manifest([scalar('s_sub_u32'), twin]), 'rows.txt': '40000000 40400000 41200000 40800000\n' }),
  )
  expect(step).toMatchObject({ code: 1, outputs: { changed: '1', unmet: '1' } })
  expect(step.errors[0]).toMatch(/twin on gfx1030: the two bodies differ for 1 of 1 row/)
  expect(step.warnings).toEqual([expect.stringMatching(/^rows.txt:1: /)])
  expect(github.answers[0]).toMatch(/wraps/)
  expect(github.answers[0]).toContain('rows.txt:1')
})
