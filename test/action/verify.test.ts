import { beforeEach, expect, test } from 'vitest'
import { renderVerdict } from '../../src/action/model-verdict.js'
import { inputsOf } from '../support/stand-in-github/workflow.js'
import { runStep } from '../support/stand-in-github/runner.js'
import { Scheduler } from '../support/stand-in-github/scheduler.js'
import type { Event } from '../support/stand-in-github/repository.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'
import { manifest, probe, resultsOf, tamper } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

const integers = (id: string, body: string) =>
  probe(id, body).replace(
    /rows: .*/,
    'inputs: { a: u32, b: u32 }\n    generate: { product: { a: { from: 1, to: 3 }, b: { from: 0, to: 63 } } }',
  )
const PROBES = manifest([
  integers('or', 'v_or_b32 v10, v4, v5'),
  integers('and', 'v_and_b32 v10, v4, v5'),
  integers('shift', 'v_lshlrev_b32 v10, v5, v4'),
])

function model(functions: Record<string, string>) {
  const table = Object.entries(functions).map(([id, formula]) => `${id}: (a, b) => ${formula}`)
  return {
    'model.cjs': `const functions = { ${table} }
console.error('::add-mask::x', Object.keys(process.env).filter((name) => /TOKEN/.test(name)))
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { probe, rows } = JSON.parse(line), f = functions[probe]
  console.log(JSON.stringify(f ? { rows: rows.map(([a, b]) => [f(a, b) >>> 0]) } : { unsupported: '@all </table>' }))
})`,
  }
}

const COMMAND = JSON.stringify([process.execPath, 'model.cjs'])

function verifying() {
  const workflows = ['verify', 'verify-comment'].map((name) => readTemplate(`recipes/${name}.yml`))
  inputsOf(workflows[0], 'verify').command = COMMAND
  const scheduler = new Scheduler(github, workflows)
  return async (event: Event) => {
    await scheduler.deliver(event)
    return scheduler.last('verify.yml').results[0].step!
  }
}

test("a fork's model is held to main's published results, and only a newly broken case fails", async () => {
  const verify = verifying()
  const push = github.push({ ...PROBES, ...model({ or: 'a ^ b', shift: 'a << b' }) })
  await runStep(github, github.startRun(push), { gpu: 'gfx1030', inputs: { mode: 'measure' } })
  expect(await verify(push)).toMatchObject({ code: 0, summary: expect.stringContaining('on 1 of 3 cases\n') })

  const pull = github.openPull({})
  const step = await verify(github.pushTo(pull, model({ or: 'a | b', shift: '(b < 32 ? a << b : 0)' })))
  const headline = 'matches a stand-in gfx1030 on 1 of 3 cases; this pull request fixes 1 and breaks 1'
  expect(step).toMatchObject({
    code: 1,
    outputs: { fixed: '1', broken: '1' },
    summary: expect.stringContaining(headline),
  })
  expect([step.secrets.includes('x'), step.log.includes('TOKEN')]).toEqual([false, false])
  expect(github.answers).toEqual([expect.stringContaining(headline)])
  expect(github.answers[0]).toMatch(
    /Not hardware[^]*declined 1 case[^]*\| shift \| \*\*broken\*\*: differs \| \w+ where b >= 32[^]*\| or \| fixed/,
  )

  // Where the hardware itself has changed since main's verdict, the model is not to blame.
  await tamper(resultsOf(github)[0], 'run/shift.json', /("output": ?\[)1\]/, '$15]')
  expect(await verify(github.pushTo(pull, model({ or: 'a ^ b', shift: 'a << b' })))).toMatchObject({
    code: 0,
    outputs: { changed: '2', broken: '0' },
  })
  expect(github.answers).toEqual([expect.stringContaining('on 0 of 3 cases; this pull request fixes 0 and breaks 0')])
})

test('with nothing published the pinned results are the truth, and a model that answers nothing is no success', async () => {
  const pinned = manifest([probe('or', 'v_or_b32 v10, v4, v5', '    expect: [[0x1234]]\n')])
  const verify = (files: Record<string, string>, inputs = {}) =>
    runStep(github, github.startRun(github.label(github.openPull({}, { fork: false }))), {
      checkout: files,
      inputs: { mode: 'verify', command: COMMAND, upload: false, ...inputs },
    })
  expect(await verify({ ...pinned, ...model({ or: 'a' }) }, { 'fail-on': 'mismatches' })).toMatchObject({
    code: 1,
    outputs: { changed: '1' },
  })
  expect(github.answers[0]).toContain('matches the results pinned for gfx1030 on 0 of 1 case\n')
  expect((await verify({ ...pinned, ...model({}) })).errors).toEqual([expect.stringMatching(/^Nothing was compared/)])
})

test("it runs no fork's code on a self-hosted runner, or with the default branch's token", async () => {
  const event = github.pushTo(github.openPull({}), {})
  const inputs = { mode: 'verify', command: 'model' }
  const selfHosted = await runStep(github, github.startRun(event), {
    inputs,
    env: { RUNNER_ENVIRONMENT: 'self-hosted' },
  })
  const privileged = await runStep(github, github.startRun(github.asTarget(event)), { inputs })
  expect([selfHosted.errors, privileged.errors]).toEqual([
    [expect.stringContaining("only on GitHub's own runners")],
    [expect.stringContaining('not pull_request_target')],
  ])
  expect(github.requests).toEqual([])
})

test("a verdict is the pull request's own word, and stays text within the comment's room", () => {
  const cases = Array.from({ length: 500 }, () => ({
    name: '@all |\n# <b>',
    status: 'failed' as const,
    detail: '<'.repeat(9000),
  }))
  const target = { target: 'gfx1030', truth: 'hardware' as const, cases, uncompared: 0 }
  const comment = renderVerdict({ commit: 'a'.repeat(40), isOfPull: true, targets: Array(64).fill(target) }, 65_000)
  expect(comment.length).toBeLessThan(65_000)
  expect(renderVerdict({ commit: 'a'.repeat(40), isOfPull: true, targets: [target] }, 65_000)).not.toMatch(
    /@all|<|\n# /,
  )
})
