import { publishedBaselines, type PublishedBaseline } from '../github/baseline-search.js'
import { explainFailure } from '../github/client.js'
import { annotate } from '../github/log.js'
import { mergeShards } from '../report/merge-runs.js'
import type { Run } from '../report/run.js'
import { deviceOf, PARTS } from './artifact-layout.js'
import { committedRun } from './committed-baseline.js'
import { fetchParts, readDevicePart } from './fetch-run.js'
import type { Subject } from './plan-format.js'
import type { Step } from './step.js'

export interface Baseline {
  run: Run
  /** Tells the reader which baseline this is. */
  sentence: string
}

function short(commit: string): string {
  return commit.slice(0, 7)
}

/** The default branch is compared with its own past. */
export function isOwnBase({ commit, base }: Subject): boolean {
  return commit === base.commit
}

export function measuredBaseline(run: Run, { base }: Subject): Baseline {
  return { run, sentence: `Baseline: the merge base, ${short(base.commit)}, measured in this run.` }
}

function publishedSentence(subject: Subject, commit: string): string {
  const { base } = subject
  if (isOwnBase(subject)) return `Baseline: the last published results, of ${short(commit)}.`
  if (commit === base.commit) return `Baseline: the published results of the merge base, ${short(commit)}.`
  return (
    `Baseline: the published results of ${short(commit)}, the nearest measured ancestor of the merge base, ` +
    `${short(base.commit)}. What ${base.branch} changed between them shows here too.`
  )
}

async function download(step: Step, { artifacts, commit, runId }: PublishedBaseline): Promise<Run | undefined> {
  try {
    const shards: Run[] = []
    for (const artifact of artifacts) {
      const folder = await fetchParts(step, artifact, step.scratchFolder(), [PARTS.run])
      shards.push(await readDevicePart(folder, PARTS.run, artifact, commit))
    }
    const run = mergeShards(shards)
    return run.index.stopped === undefined ? run : undefined
  } catch (error) {
    annotate('warning', `The baseline of run ${runId} is not used: ${explainFailure(error)}`)
    return undefined
  }
}

async function published(step: Step, subject: Subject, device: string, runner: string): Promise<Baseline | undefined> {
  const { job, settings } = step
  const candidates = publishedBaselines(step.github, {
    commit: subject.base.commit,
    // Another branch may have left the default branch long ago.
    ancestors: subject.base.branch === job.defaultBranch,
    beforeRun: isOwnBase(subject) ? job.runId : undefined,
    workflow: settings.baselineWorkflow ?? job.workflow,
    defaultBranch: job.defaultBranch,
    key: settings.key,
    device,
    runner,
  })
  for await (const candidate of candidates) {
    const run = await download(step, candidate)
    if (run) return { run, sentence: publishedSentence(subject, candidate.commit) }
  }
  return undefined
}

async function committed(step: Step, subject: Subject, device: string, folder: string): Promise<Baseline | undefined> {
  const found = await committedRun(step, subject.base.commit, folder, device)
  return found && { run: found.run, sentence: `Baseline: the reports committed in ${found.folder}.` }
}

/** The results that already exist for a run's device, where the `baseline` input says to look. */
export async function findBaseline(
  step: Step,
  subject: Subject,
  run: Run,
  runner: string,
): Promise<Baseline | undefined> {
  const { baseline } = step.settings
  try {
    if (typeof baseline === 'object') return await committed(step, subject, deviceOf(run), baseline.folder)
    return baseline === 'auto' && !step.isOffline ? await published(step, subject, deviceOf(run), runner) : undefined
  } catch (error) {
    annotate('warning', `The search for a baseline failed: ${explainFailure(error)}`)
    return undefined
  }
}
