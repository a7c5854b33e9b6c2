import { readdirSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { type PublishedBaseline, publishedBaselines } from '../github/baseline-search.js'
import { explainFailure } from '../github/client.js'
import { CommitFiles } from '../github/commit-files.js'
import { annotate } from '../github/log.js'
import { folderSource } from '../manifest/files/file-source.js'
import { mergeShards } from '../report/merge-runs.js'
import { readRun } from '../report/read-run.js'
import { INDEX_FILE, reportFileName, type Run } from '../report/run.js'
import type { Subject } from './inputs/fleet-plan.js'
import { deviceOf, fetchParts, PARTS, readDevicePart } from './results-artifact.js'
import { readsWorkspace, workspace } from './sources.js'
import type { ActionStep } from './step.js'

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

async function download(step: ActionStep, { artifacts, commit, runId }: PublishedBaseline): Promise<Run | undefined> {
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

async function published(
  step: ActionStep,
  subject: Subject,
  device: string,
  runner: string,
): Promise<Baseline | undefined> {
  const { job, inputs } = step
  const candidates = publishedBaselines(step.github, {
    commit: subject.base.commit,
    // Another branch may have left the default branch long ago.
    ancestors: subject.base.branch === job.defaultBranch,
    beforeRun: isOwnBase(subject) ? job.runId : undefined,
    workflow: inputs.baselineWorkflow ?? job.workflow,
    defaultBranch: job.defaultBranch,
    key: inputs.key,
    device,
    runner,
  })
  for await (const candidate of candidates) {
    const run = await download(step, candidate)
    if (run) return { run, sentence: publishedSentence(subject, candidate.commit) }
  }
  return undefined
}

async function committed(
  step: ActionStep,
  subject: Subject,
  device: string,
  folder: string,
): Promise<Baseline | undefined> {
  const found = await committedRun(step, subject.base.commit, folder, device)
  return found && { run: found.run, sentence: `Baseline: the reports committed in ${found.folder}.` }
}

/** The results that already exist for a run's device, where the `baseline` input says to look. */
export async function findBaseline(
  step: ActionStep,
  subject: Subject,
  run: Run,
  runner: string,
): Promise<Baseline | undefined> {
  const { baseline } = step.inputs
  try {
    if (typeof baseline === 'object') return await committed(step, subject, deviceOf(run), baseline.folder)
    return baseline === 'auto' && !step.isOffline ? await published(step, subject, deviceOf(run), runner) : undefined
  } catch (error) {
    annotate('warning', `The search for a baseline failed: ${explainFailure(error)}`)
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
 * The device's run in a folder that is a run, or that holds one for each device. It is read from the base commit, so
 * that a pull request cannot choose its own baseline.
 */
export async function committedRun(
  step: ActionStep,
  baseCommit: string,
  parent: string,
  device: string,
): Promise<{ run: Run; folder: string } | undefined> {
  const files = readsWorkspace(step) && !step.inputs.plan ? workspaceFiles() : new CommitFiles(step.github, baseCommit)
  const inside = (await files.list(parent)).map((name) => path.posix.join(parent, name))
  for (const folder of [parent, ...inside]) {
    if (!(await files.list(folder)).includes(INDEX_FILE)) continue
    const run = await fetchRun(step, files, folder, device)
    if (run) return { run, folder }
  }
  annotate('warning', `The baseline folder ${parent} holds no run of ${device}.`)
  return undefined
}
