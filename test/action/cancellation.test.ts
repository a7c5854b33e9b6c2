import type { ChildProcess } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { beforeEach, expect, test, vi } from 'vitest'
import { readRun } from '../../src/report/read-run.js'
import { runStep, scratchFolder, type StepResult } from '../support/stand-in-github/runner.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { ADD, emulate, manifest, probe, resultsOf } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

function interruptAt(text: string) {
  return (child: ChildProcess) =>
    child.stdout!.on('data', (chunk) => String(chunk).includes(text) && child.kill('SIGINT'))
}

function expectCleanEnd({ code, errors, env }: StepResult) {
  expect([code, errors]).toEqual([1, ['The job was cancelled, so nothing more is published.']])
  expect(readdirSync(env.RUNNER_TEMP, { recursive: true }).filter((file) => /scratch|\/\./.test(String(file)))).toEqual(
    [],
  )
  expect(readdirSync(env.TMPDIR).filter((file) => file.startsWith('hw-oracle'))).toEqual([])
  expect([resultsOf(github), github.comments]).toEqual([[], []])
}

test('cancelling a measurement leaves a valid partial run, and publishes no partial baseline', async () => {
  const endless = probe('endless', '"spin: s_add_u32 s8, s8, 1\\ns_cbranch_scc0 spin"', '    timeout: 600\n')
  const env = { RUNNER_TEMP: scratchFolder() }
  const hasFirstReport = () => readdirSync(env.RUNNER_TEMP, { recursive: true }).join().includes('add-f16.json')
  const onSpawn = (child: ChildProcess) => vi.waitUntil(hasFirstReport, 100_000).finally(() => child.kill('SIGINT'))
  const step = await emulate(github, github.push(manifest([ADD, endless])), {}, { env, onSpawn })
  expectCleanEnd(step)
  expect((await readRun(step.outputs['run-folder'])).index.stopped).toMatch(/cancel/)
  expect(step.summary).toContain('incomplete')
})

test('cancelling a report ends its wait', async () => {
  const run = github.startRun(github.push(manifest([ADD])))
  const { plan } = (await runStep(github, run, { inputs: { mode: 'plan', fleet: '- target: gfx1030' } })).outputs
  expectCleanEnd(await runStep(github, run, { inputs: { mode: 'report', plan }, onSpawn: interruptAt('Waiting') }))
})

test('cancelling does not wait for a request that is never answered', async () => {
  let child: ChildProcess
  github.intercept(/twirp/, () => new Promise(() => child.kill('SIGTERM')))
  expectCleanEnd(await emulate(github, github.push(manifest([ADD])), {}, { onSpawn: (it) => (child = it) }))
})
