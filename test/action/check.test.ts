import { beforeEach, expect, test } from 'vitest'
import { runStep } from '../support/stand-in-github/runner.js'
import { deliver } from '../support/stand-in-github/scheduler.js'
import { StandInGitHub } from '../support/stand-in-github/server.js'
import { readTemplate } from '../support/stand-in-github/workflow.js'
import { ADD, fleetFile, manifest, probe, readJson } from './project.js'

let github: StandInGitHub
beforeEach(async () => void (github = await StandInGitHub.start()))

function checkFork(files: Record<string, string>, target: string) {
  const run = github.startRun(github.pushTo(github.openPull(files), {}))
  return runStep(github, run, { inputs: { mode: 'check', source: 'commit', target } })
}

test("the default recipe checks a fork's push with no label, GPU or request", async () => {
  const workflows = [readTemplate('workflows/hw-oracle-check.yml')]
  github.push(fleetFile([{ target: 'gfx1030' }]))
  expect(await deliver(github, workflows, github.pushTo(github.openPull({ 'main.cpp': '' }), {}))).toEqual({})
  const runs = await deliver(github, workflows, github.pushTo(github.openPull(manifest([ADD])), {}))
  const { code, outputs, summary } = runs['hw-oracle-check.yml'].results[0].step!
  expect([code, outputs['hardware-executed'], github.requests]).toEqual([0, 'false', []])
  expect(summary).toContain('1 case assembled')
  expect(readJson(outputs['run-folder'], 'check.json')).toMatchObject({ hardware_executed: false })
})

test('a target that lacks an instruction fails at its line, and an unwritten output is a warning', async () => {
  const probes = [probe('mac', 'v_mac_f32 v10, v4, v5'), probe('silent', 'v_nop', '    targets: [gfx1010]\n')]
  const step = await checkFork(manifest(probes), 'gfx1010, gfx1100')
  expect(step).toMatchObject({ code: 1, outputs: { failed: '1', skipped: '1' } })
  expect(step.commands.slice(0, 2)).toMatchObject([
    { name: 'error', properties: { line: '6' }, message: expect.stringContaining('mac on gfx1100') },
    { name: 'warning', message: expect.stringContaining('v10') },
  ])
  expect(step.summary).toMatch(/gfx1010 .*\| 2 \| 0 \| 0 \|\n.*gfx1100 .*\| 0 \| 1 \| 1 \|/)
})

test("a broken manifest's errors are in the summary", async () => {
  const step = await checkFork(manifest([ADD.replace('outputs', 'ouputs')]), 'gfx1030')
  expect(step).toMatchObject({ code: 1, summary: expect.stringMatching(/hw-oracle.yml:8: .*outputs/) })
})
