import { compareRuns } from '../compare/compare-runs.js'
import { countCases, type Counts } from '../compare/comparison.js'
import { annotate } from '../github/log.js'
import type { Run } from '../report/run.js'
import type { CommentInput, DeviceComparison } from '../views/comment-input.js'
import type { Baseline } from './baseline.js'
import type { Subject } from './inputs/fleet-plan.js'
import type { ActionInputs } from './inputs/inputs.js'

const NO_BASELINE = 'There is no baseline, so every case counts as new.'

/** The cases of other shards are not this shard's to account for. */
function cutToShard(baseline: Run, { index: { shard, cases } }: Run): Run {
  if (!shard || shard.count === 1) return baseline
  const names = new Set(cases.map(({ name }) => name))
  return {
    ...baseline,
    index: { ...baseline.index, cases: baseline.index.cases.filter(({ name }) => names.has(name)) },
  }
}

export async function compareDevice(run: Run, baseline?: Baseline, emulated?: Run): Promise<DeviceComparison> {
  return {
    comparison: await compareRuns(baseline && cutToShard(baseline.run, run), run),
    baseline: baseline?.sentence ?? NO_BASELINE,
    surprises: emulated && (await compareRuns(emulated, run)),
  }
}

/** All that the comment, the summary and the page tell. */
export function findingsOf(subject: Subject, found: Partial<CommentInput>): CommentInput {
  const { devices = [], notices = [] } = found
  const baselines = devices.flatMap(({ comparison }) => comparison.before ?? [])
  const [commit, ...others] = new Set(baselines.map((baseline) => baseline.commit))
  const narrowed = subject.narrowedTo ? [`The request was for ${subject.narrowedTo.join(' and ')} only.`] : []
  const lacking = subject.lacking?.length ? [`No runner has ${subject.lacking.join(' or ')}.`] : []
  return {
    ...found,
    head: { commit: subject.commit, label: subject.pull === undefined ? 'this run' : 'this pull request' },
    base: baselines.length > 0 ? { label: subject.base.branch, commit: others.length ? undefined : commit } : undefined,
    devices,
    notices: [...narrowed, ...lacking, ...notices],
  }
}

interface Tally extends Counts {
  disagreements: number
  missing: number
  absent: number
}

type FailOn = Exclude<ActionInputs['failOn'][number], 'mismatches' | 'none'>

export function tally({ devices, disagreements = [], missing = [], absent = [] }: CommentInput): Tally {
  const disputed = new Set(disagreements.filter(({ differing }) => differing > 0).map(({ name }) => name))
  const counts = countCases(devices.map(({ comparison }) => comparison))
  return { ...counts, disagreements: disputed.size, missing: missing.length, absent: absent.length }
}

/** The conditions of `fail-on` that hold. With none, everything is the same as in the baseline. */
export function conditionsOf(findings: CommentInput): FailOn[] {
  const counts = tally(findings)
  const isCutShort = findings.devices.some(({ comparison }) => comparison.after.stopped !== undefined)
  const holds: Record<FailOn, boolean> = {
    errors: counts.failed + counts.missing > 0 || isCutShort || findings.devices.length === 0,
    expectations: counts.unmet > 0,
    drift: counts.drifted > 0,
    changes: counts.changed + counts.new + counts.removed > 0,
  }
  return (Object.keys(holds) as FailOn[]).filter((condition) => holds[condition])
}

/** Fails the step once it has done all the rest. */
export function failStep(message: string): void {
  annotate('error', message)
  process.exitCode = 1
}
