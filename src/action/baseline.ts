import { readdirSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { publishedRuns, wholeMeasurements, type RunQuery } from '../github/baseline-search.js'
import { explainFailure } from '../github/client.js'
import { annotate } from '../github/log.js'
import { folderSource } from '../manifest/files/file-source.js'
import { mergeShards } from '../report/merge-runs.js'
import { readRun } from '../report/read-run.js'
import { INDEX_FILE, reportFileName, type Run } from '../report/run.js'
import { handedFilesPrefix } from './handed-files.js'
import { isOwnBase, shortCommit, type PublishedBaseline, type Subject } from './inputs/fleet-plan.js'
import { deviceOf, fetchParts, PARTS, readDevicePart } from './results-artifact.js'
import { filesByApi, readsWorkspace, workspace } from './sources.js'
import type { ActionStep } from './step.js'

export interface Baseline {
  run: Run
  /** Tells the reader which baseline this is. */
  sentence: string
  /** Where it came from, if from an earlier run. */
  published?: PublishedBaseline
}

export function measuredBaseline(run: Run, { base }: Subject): Baseline {
  return { run, sentence: `Baseline: the merge base, ${shortCommit(base.commit)}, measured in this run.` }
}

export function baselineQuery({ job, inputs }: ActionStep, subject: Subject): RunQuery {
  return {
    commit: subject.base.commit,
    // Another branch may have left the default branch long ago.
    ancestors: subject.base.branch === job.defaultBranch,
    beforeRun: isOwnBase(subject) ? job.runId : undefined,
    workflow: inputs.baselineWorkflow ?? job.workflow,
    defaultBranch: job.defaultBranch,
  }
}

/** The nearest published measurement of each runner's device, nearest first. `probes` is the digest of the base's files. */
export async function searchBaselines(
  { github, inputs: { key } }: ActionStep,
  query: RunQuery,
  isEnough: (found: PublishedBaseline[]) => boolean,
  probes?: string,
): Promise<PublishedBaseline[]> {
  const found = new Map<string, PublishedBaseline>()
  for await (const run of publishedRuns(github, query)) {
    const hasSameProbes = !!probes && run.artifacts.some(({ name }) => name.startsWith(handedFilesPrefix(key, probes)))
    for (const shards of wholeMeasurements(run, key)) {
      const measurer = `${shards[0].runner} ${shards[0].device}`
      if (!found.has(measurer)) found.set(measurer, { commit: run.commit, runId: run.runId, hasSameProbes, shards })
    }
    if (isEnough([...found.values()])) break
  }
  return [...found.values()]
}

/** Among identical GPUs of the nearest run, the runner's own is preferred, since it is likely to have the same driver. */
export function chooseBaseline(
  found: PublishedBaseline[],
  device: string,
  runner: string,
): PublishedBaseline | undefined {
  const ofDevice = found.filter(({ shards }) => shards[0].device === device)
  return ofDevice.find(({ runId, shards }) => runId === ofDevice[0].runId && shards[0].runner === runner) ?? ofDevice[0]
}

export async function downloadPublished(step: ActionStep, { shards, commit }: PublishedBaseline): Promise<Run> {
  const runs: Run[] = []
  for (const artifact of shards) {
    const folder = await fetchParts(step, artifact, step.scratchFolder(), [PARTS.run])
    runs.push(await readDevicePart(folder, PARTS.run, artifact, commit))
  }
  return mergeShards(runs)
}

function publishedSentence(subject: Subject, { commit, hasSameProbes }: PublishedBaseline): string {
  const { base } = subject
  if (isOwnBase(subject)) return `Baseline: the last published results, of ${shortCommit(commit)}.`
  if (commit === base.commit) return `Baseline: the published results of the merge base, ${shortCommit(commit)}.`
  const start = `Baseline: the published results of ${shortCommit(commit)}`
  if (hasSameProbes) return `${start}, which has the same probes as the merge base, ${shortCommit(base.commit)}.`
  return (
    `${start}, the nearest measured ancestor of the merge base, ${shortCommit(base.commit)}. ` +
    `What ${base.branch} changed between them shows here too.`
  )
}

export async function publishedBaseline(
  step: ActionStep,
  subject: Subject,
  published: PublishedBaseline,
): Promise<Baseline> {
  return { run: await downloadPublished(step, published), sentence: publishedSentence(subject, published), published }
}

async function findPublished(
  step: ActionStep,
  subject: Subject,
  device: string,
  runner: string,
): Promise<Baseline | undefined> {
  const choose = (found: PublishedBaseline[]): PublishedBaseline | undefined => chooseBaseline(found, device, runner)
  const chosen = choose(
    step.inputs.plan?.baselines ?? (await searchBaselines(step, baselineQuery(step, subject), (it) => !!choose(it))),
  )
  if (!chosen) return undefined
  try {
    const baseline = await publishedBaseline(step, subject, chosen)
    return baseline.run.index.stopped === undefined ? baseline : undefined
  } catch (error) {
    annotate('warning', `The baseline of run ${chosen.runId} is not used: ${explainFailure(error)}`)
    return undefined
  }
}

interface ListedFiles {
  /** Empty where there is no such folder. */
  list(folder: string): Promise<string[]>
  read(file: string, maxBytes: number): Promise<Uint8Array>
}

function workspaceFiles(): ListedFiles {
  const list = (folder: string): Promise<string[]> => {
    const inside = path.join(workspace(), folder)
    return Promise.resolve(statSync(inside, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(inside) : [])
  }
  return { ...folderSource(workspace()), list }
}

/** Fetches the reports only if the index is the device's. */
async function fetchRun(
  step: ActionStep,
  files: ListedFiles,
  folder: string,
  device: string,
): Promise<Run | undefined> {
  const copy = step.scratchFolder()
  const fetch = async (name: string): Promise<void> =>
    writeFileSync(path.join(copy, name), await files.read(path.posix.join(folder, name), step.maxArtifactBytes))
  await fetch(INDEX_FILE)
  const run = await readRun(copy)
  if (deviceOf(run) !== device) return undefined
  for (const { name, status } of run.index.cases) if (status === 'measured') await fetch(reportFileName(name))
  return run
}

/**
 * The device's run in the `baseline` input's folder, which is a run or holds one for each device. It is read from the
 * base commit, so that a pull request cannot choose its own baseline.
 */
export async function committedBaseline(
  step: ActionStep,
  { base }: Subject,
  device: string,
): Promise<Baseline | undefined> {
  const { baseline, plan } = step.inputs
  if (typeof baseline !== 'object') return undefined
  const files = readsWorkspace(step) && !plan ? workspaceFiles() : filesByApi(step, base.commit)
  const inside = (await files.list(baseline.folder)).map((name) => path.posix.join(baseline.folder, name))
  for (const folder of [baseline.folder, ...inside]) {
    if (!(await files.list(folder)).includes(INDEX_FILE)) continue
    const run = await fetchRun(step, files, folder, device)
    if (run) return { run, sentence: `Baseline: the reports committed in ${folder}.` }
  }
  annotate('warning', `The baseline folder ${baseline.folder} holds no run of ${device}.`)
  return undefined
}

/** For a measuring job: the results that already exist for its device, where the `baseline` input says to look. */
export async function findBaseline(
  step: ActionStep,
  subject: Subject,
  run: Run,
  runner: string,
): Promise<Baseline | undefined> {
  try {
    if (step.inputs.baseline !== 'auto') return await committedBaseline(step, subject, deviceOf(run))
    return step.isOffline ? undefined : await findPublished(step, subject, deviceOf(run), runner)
  } catch (error) {
    annotate('warning', `The search for a baseline failed: ${explainFailure(error)}`)
    return undefined
  }
}
