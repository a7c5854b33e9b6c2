import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { deviceTitle } from '../compare/device-names.js'
import { explainFailure } from '../github/client.js'
import { annotate, log } from '../github/log.js'
import type { RunOptions } from '../jobs/options.js'
import { runCases } from '../jobs/run-cases.js'
import { rowEstimator } from '../jobs/run-progress.js'
import { loadManifest } from '../manifest/manifest.js'
import type { Case } from '../model/case.js'
import type { Run } from '../report/run.js'
import { type Baseline, measuredBaseline } from './baseline.js'
import { isOwnBase, type Subject } from './inputs/fleet-plan.js'
import { deviceOf, PARTS } from './results-artifact.js'
import { filesOfCommit } from './sources.js'
import type { ActionStep } from './step.js'

const PROGRESS_EVERY_MS = 15_000

/** An exhaustive case can take minutes, and a log has no line to redraw. */
function rowLogger(): RunOptions['onRows'] {
  const describe = rowEstimator()
  let logged = Date.now()
  return (done, total, caseName) => {
    const line = describe(done, total, caseName)
    if (Date.now() - logged < PROGRESS_EVERY_MS) return
    logged = Date.now()
    log(line)
  }
}

function measureInto(step: ActionStep, part: string, cases: Case[], options: Partial<RunOptions>): Promise<Run> {
  const { runtime, assembler, device, shard } = step.inputs
  return runCases(cases, {
    runtime,
    assembler,
    device,
    shard,
    out: path.join(step.results, part),
    signal: step.signal,
    onStart(setup, notes) {
      const title = deviceTitle({ target: setup.device.target, setup })
      for (const line of [`Measuring ${options.commit?.slice(0, 7)} on ${title}`, ...notes]) log(line)
    },
    onNote: log,
    onRows: rowLogger(),
    ...options,
  })
}

/** The results are still worth telling without what this would have added. */
async function optionally<T>(step: ActionStep, failure: string, attempt: () => Promise<T>): Promise<T | undefined> {
  try {
    return await attempt()
  } catch (error) {
    annotate('warning', `${failure}: ${explainFailure(error)}`)
    return undefined
  } finally {
    step.signal.throwIfAborted()
  }
}

export function measureSubject(step: ActionStep, { commit, narrowedTo }: Subject, cases: Case[]): Promise<Run> {
  return measureInto(step, PARTS.run, cases, { commit, target: step.inputs.target.at(0) ?? narrowedTo?.[0] })
}

/** Measures the base commit's manifest on the device that `run` came from, unless that GPU was given up on. */
export async function measureBase(step: ActionStep, subject: Subject, run: Run): Promise<Baseline | undefined> {
  const { baseline, manifest } = step.inputs
  if (baseline === 'none' || isOwnBase(subject) || run.index.stopped !== undefined) return undefined
  const { commit } = subject.base
  return optionally(step, 'The base commit could not be measured', async () => {
    const source = await filesOfCommit(step, commit)
    if (!(await source.has(manifest))) return undefined
    const cases = await loadManifest(source, manifest)
    const base = await measureInto(step, PARTS.baseline, cases, { commit, target: run.index.setup.device.target })
    if (deviceOf(base) !== deviceOf(run)) throw new OracleError('the GPU changed meanwhile')
    return measuredBaseline(base, subject)
  })
}

/** The emulator's answers for the target that `run` came from. */
export async function emulateToo(
  step: ActionStep,
  cases: Case[],
  { index: { setup, commit } }: Run,
): Promise<Run | undefined> {
  if (!step.inputs.compareEmulator || setup.kind === 'emulator') return undefined
  const options = { runtime: 'emulator', device: undefined, target: setup.device.target, commit } as const
  return optionally(step, 'The emulator did not run', () => measureInto(step, PARTS.emulator, cases, options))
}
