import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { dump } from 'js-yaml'
import { vi } from 'vitest'
import { unpack } from '../../src/github/unpack.js'
import { digestOf, zipOf } from '../support/stand-in-github/artifact-service.js'
import { type Artifact, type Event, UPSTREAM } from '../support/stand-in-github/repository.js'
import { ROOT, runStep, scratchFolder, type StepOptions } from '../support/stand-in-github/runner.js'
import type { Desktop } from '../support/stand-in-github/scheduler.js'
import type { StandInGitHub } from '../support/stand-in-github/server.js'
import { inputsOf, readTemplate } from '../support/stand-in-github/workflow.js'

/** Its second row is 0x0002 while denormals are kept, and 0 once they are flushed. */
export const ADD = `  - id: add-f16
    body: v_add_f16 v10, v4, v5
    modes: game
    outputs: 1
    rows: [[0x3c00, 0x3c00, 0, 0], [1, 1, 0, 0]]
`

export function probe(id: string, body: string, more = '') {
  return `  - id: ${id}\n    body: ${body}\n    modes: game\n    outputs: 1\n    rows: [[0x1200, 0x34, 0, 0]]\n${more}`
}

export const OR = probe('or', 'v_or_b32 v10, v4, v5')

/** The first probe is on line 5. */
export function manifest(probes: string[], denorm16 = 3) {
  const modes = `ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: ${denorm16}, round32: 0, round16: 0, fp16_overflow: 0`
  return { 'hw-oracle.yml': `version: 1\nmodes:\n  game: { ${modes} }\nprobes:\n${probes.join('')}` }
}

/** One step on the emulator, in a new run of the event. */
export function emulate(
  github: StandInGitHub,
  event: Event,
  inputs: StepOptions['inputs'] = {},
  step: StepOptions = {},
) {
  return runStep(github, github.startRun(event), { ...step, inputs: { runtime: 'emulator', ...inputs } })
}

/** The workflows that `init` copies, with a fleet filled in. */
export function defaultRecipe(fleet: object[]) {
  const workflows = readdirSync(path.join(ROOT, 'templates/workflows')).map((file) => readTemplate(`workflows/${file}`))
  const main = workflows.find(({ file }) => file === 'hw-oracle.yml')
  Object.assign(inputsOf(main, 'plan'), { 'fleet-file': '', fleet: JSON.stringify(fleet) })
  return { workflows, main }
}

/** The default recipe with only the named jobs, where a test has no need of the others. */
export function recipeUpTo(jobs: string[], fleet: object[]) {
  const { workflows, main } = defaultRecipe(fleet)
  main.jobs = Object.fromEntries(jobs.map((id) => [id, main.jobs[id]]))
  // Stands for the check, whose end is all that the next workflow sees of it.
  workflows.find(({ file }) => file === 'hw-oracle-check.yml').jobs.check.steps = []
  return { workflows, main }
}

export const fleetFile = (fleet: object[]) => ({ '.github/hw-oracle-fleet.yml': dump(fleet) })

/** A runner that emulates its target, which takes less time than a stand-in GPU. */
export function emulatingDesktop(target: string, more: Partial<Desktop> = {}): Desktop {
  return { labels: ['self-hosted', target], env: { HW_ORACLE_RUNTIME: 'emulator' }, ...more }
}

/** Waits for something that the running jobs bring about. */
export function until(happened: () => unknown) {
  return vi.waitUntil(happened, { timeout: 100_000, interval: 20 })
}

export function resultsOf(github: StandInGitHub) {
  return github.artifacts.filter(({ name }) => /shard\d+of\d+\.attempt\d+$/.test(name))
}

export async function filesOf({ zip }: Artifact) {
  const [archive, folder] = ['a.zip', 'out'].map((name) => path.join(scratchFolder(), name))
  writeFileSync(archive, zip)
  await unpack(archive, folder, Infinity, () => true)
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const files = entries.map((entry) => path.join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [path.relative(folder, file), readFileSync(file, 'utf8')]))
}

export function readJson(folder: string, file: string) {
  return JSON.parse(readFileSync(path.join(folder, file), 'utf8'))
}

export const short = (commit: string) => commit.slice(0, 7)

/** Changes a file of an artifact, as if it had been uploaded so. */
export async function tamper(artifact: Artifact, file: string, from: string | RegExp, to: string) {
  const files = await filesOf(artifact)
  artifact.zip = await zipOf({ ...files, [file]: files[file].replace(from, to) })
  artifact.digest = digestOf(artifact.zip)
}

/** The path of a guard's policy. */
export function guardAllowing(events: string[]) {
  const file = path.join(scratchFolder(), 'guard.yml')
  const rule = { repository: UPSTREAM.full_name, workflows: ['hw-oracle.yml'], branches: ['main'], events }
  writeFileSync(file, dump({ version: 1, allow: [rule] }))
  return file
}
