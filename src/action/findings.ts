import { compareRuns } from '../compare/compare-runs.js'
import type { Run } from '../report/run.js'
import type { CommentInput, DeviceComparison } from '../views/comment-input.js'
import type { Baseline } from './baseline.js'
import type { Subject } from './plan-format.js'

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
  const narrowed = subject.narrowedTo ? [`The label asked for ${subject.narrowedTo.join(' and ')} only.`] : []
  return {
    ...found,
    head: { commit: subject.commit, label: subject.pull === undefined ? 'this run' : 'this pull request' },
    base: baselines.length > 0 ? { label: subject.base.branch, commit: others.length ? undefined : commit } : undefined,
    devices,
    notices: [...narrowed, ...notices],
  }
}
