// What users of similar actions have reported. Each test names the project and its issue.
import { beforeEach, expect, test } from 'vitest'
import { USERS } from '../support/stand-in-github/repository.js'
import { runStep } from '../support/stand-in-github/runner.js'
import { deliver } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'
import { ADD, emulate, filesOf, manifest, OR, probe, resultsOf } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const openPull = (files: Record<string, string>) => github.openPull(files, { fork: false })

test("github-action-benchmark 267: compares with the pull request's base, not with the last run", async () => {
  await emulate(github, github.push(manifest([ADD])))
  const pull = openPull(manifest([ADD, OR]))
  await emulate(github, github.push(manifest([ADD], 0)))
  const step = await emulate(github, github.label(pull), { comment: false, upload: false })
  expect(step.outputs).toMatchObject({ changed: '0', same: '1', new: '1' })
})

test('github-action-benchmark 56: a read-only token leaves the results in the summary, with a notice', async () => {
  const workflow = readTemplate('recipes/emulator-preview.yml')
  const pull = github.openPull(manifest([ADD]))
  const [{ step: preview }] = (await deliver(github, [workflow], github.pushTo(pull, {})))[workflow.file].results
  for (const step of [preview!, await emulate(github, github.label(pull))]) {
    expect(step).toMatchObject({ code: 0, errors: [], summary: expect.stringContaining('1 new case') })
    expect(step.notices.at(-1)).toMatch(/job summary only/)
  }
  expect(github.comments).toEqual([])
})

test('sticky-pull-request-comment 1395, 1408: a large result fits the comment, and no output carries it', async () => {
  const rows = Array.from({ length: 300 }, (_, row) => `${row} 1 2 3\n`).join('')
  const probes = Array.from({ length: 200 }, (_, i) =>
    probe(`add-${i}`, `v_add_nc_u32 v10, ${i}, v4`).replace(/rows: .*/, 'rows_file: rows.txt'),
  )
  const step = await emulate(github, github.label(openPull({ ...manifest(probes), 'rows.txt': rows })))
  expect(step.code).toBe(0)
  expect(github.comments[0].body).toMatch(/200 new cases[^]*Cut to fit/)
  expect(github.comments[0].body.split('Cut to fit')[1]).toContain(step.outputs['page-url'])
  expect(step.summary.length).toBeGreaterThan(65_536)
  expect(JSON.stringify(step.outputs).length).toBeLessThan(2000)
})

test('compressed-size-action 81, 80: each key has its comment, found again under a personal token', async () => {
  const event = github.label(openPull(manifest([ADD])))
  const token = github.issueToken({ contents: 'read', actions: 'read', 'pull-requests': 'write' }, USERS.maintainer)
  for (const key of ['alu', 'memory', 'alu']) await emulate(github, event, { key, token, upload: false })
  expect(github.comments.map(({ body }) => /key=(\w+)/.exec(body)![1])).toEqual(['alu', 'memory'])
  expect(github.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(1)
})

test('compressed-size-action 120: `comment: on-change` is quiet until something changes', async () => {
  github.push(manifest([ADD]))
  const pull = openPull({ 'README.md': 'Reworded.\n' })
  await emulate(github, github.label(pull), { comment: 'on-change', upload: false })
  expect(github.comments).toEqual([])
  github.pushTo(pull, manifest([ADD], 0))
  await emulate(github, github.label(pull), { comment: 'on-change', upload: false })
  expect(github.comments).toHaveLength(1)
})

test('reg-actions 108: a long history takes only a few requests', async () => {
  await emulate(github, github.push(manifest([ADD])))
  const pull = openPull(manifest([ADD, OR]))
  for (let i = 0; i < 300; i++) github.startRun(github.push({}))
  github.requests = []
  const step = await emulate(github, github.label(pull), { comment: false, upload: false })
  expect(step.summary).toContain('published results of the merge base')
  expect(github.requests.filter((line) => line.includes('/actions/'))).toHaveLength(4)
})

test('reg-actions 118: with no baseline, the results are still uploaded and shown', async () => {
  await emulate(github, github.label(openPull(manifest([OR]))))
  expect(await filesOf(github.artifacts[0])).toHaveProperty(['run/or.json'])
  expect(github.comments[0].body).toMatch(/There is no baseline[^]*00001234/)
})

test("CodSpeed 520: another GPU's results are no baseline", async () => {
  const raw = manifest([probe('raw', '.long 0x28140b04', '    wave: 64\n')])
  await emulate(github, github.push(raw), { target: 'gfx906' })
  const step = await emulate(github, github.label(openPull({})), { target: 'gfx1030', comment: false, upload: false })
  expect(step).toMatchObject({ outputs: { same: '1' }, summary: expect.stringContaining('measured in this run') })
})

test('bencher 618: many result files make one comment, which names a shard that is missing', async () => {
  const run = github.startRun(github.label(openPull(manifest([ADD, OR]))))
  const jobs = [{ shard: '1/2' }, { shard: '2/2' }, { shard: '1/2', target: 'gfx1100' }]
  for (const job of jobs) await runStep(github, run, { inputs: { mode: 'measure', runtime: 'emulator', ...job } })
  expect(github.comments).toEqual([])
  await runStep(github, run, { inputs: { mode: 'report' } })
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(/2 new cases[^]*Never reported: gfx1100, shard 2\/2/) },
  ])
})

test('upload-artifact 634, 585: a clashing artifact is named, and a re-run does not clash', async () => {
  const run = github.startRun(github.push(manifest([ADD])))
  const step = () => runStep(github, run, { inputs: { runtime: 'emulator' } })
  const taken = (await step()).outputs['artifact-name']
  expect(await step()).toMatchObject({
    code: 1,
    errors: [expect.stringMatching(`${taken}: .*its own "name" or "key"`)],
  })
  run.attempt++
  expect((await step()).code).toBe(0)
})

test('upload-artifact 747: every request goes through the proxy', async () => {
  // The clients bypass a proxy for 127.0.0.1, but do not know this spelling of it.
  const url = `http://[::ffff:7f00:1]:${github.port}`
  const env = { GITHUB_API_URL: url, ACTIONS_RESULTS_URL: url, http_proxy: github.url }
  await emulate(github, github.push(manifest([ADD])), {}, { env })
  const step = await emulate(github, github.label(openPull({})), {}, { env })
  expect(step).toMatchObject({ code: 0, warnings: [], summary: expect.stringContaining('published results') })
  expect(github.proxied).toBe(github.requests.length)
})

test('checkout 226: a checkout with CRLF line ends gives the same probe', async () => {
  const files = { ...manifest([OR.replace(/body: .*/, 'body_file: or.s')]), 'or.s': 'v_nop\nv_or_b32 v10, v4, v5\n' }
  await emulate(github, github.push(files))
  const checkout = Object.fromEntries(
    Object.entries(files).map(([file, text]) => [file, text.replaceAll('\n', '\r\n')]),
  )
  const step = await emulate(github, github.label(openPull({})), { source: 'workspace', comment: false }, { checkout })
  expect(step.outputs).toMatchObject({ same: '1', changed: '0' })
  const [lf, crlf] = await Promise.all(resultsOf(github).map(filesOf))
  expect(crlf['run/or.json']).toBe(lf['run/or.json'])
})
