import path from 'node:path'
import { OracleError } from '../common/errors.js'
import { type ResultsArtifact, downloadArtifact } from '../github/artifacts.js'
import { explainFailure } from '../github/client.js'
import { deviceKey } from '../model/device.js'
import { readRun } from '../report/read-run.js'
import type { Run } from '../report/run.js'
import type { ActionStep } from './step.js'

/** The parts of a measuring job's artifact, beside the page. Each folder is a run. */
export const PARTS = {
  run: 'run',
  /** Only where the job measured the base commit itself. */
  baseline: 'baseline',
  /** Only where it used a published baseline: which one. */
  choice: 'baseline.json',
  emulator: 'emulator',
  /** The only part, where the job could measure nothing. */
  error: 'error.txt',
}

/** Beside the page, where hardware gave results to pin. */
export const PATCH_FILE = 'pins.patch'

/** Stands for the device in the name of an artifact that holds only an error. */
export const NO_DEVICE = 'failed'

/** Runs are each other's baselines or shards only if this is the same. */
export function deviceOf({ index: { setup } }: Run): string {
  return `${setup.kind}-${deviceKey(setup.device)}`
}

/** Unpacks the named parts of an artifact into a folder of its name, and gives that folder. */
export async function fetchParts(
  step: ActionStep,
  artifact: ResultsArtifact,
  parent: string,
  parts: string[],
): Promise<string> {
  const folder = path.join(parent, artifact.name)
  const isWanted = (file: string): boolean => parts.includes(file.split('/')[0])
  await downloadArtifact(step.github, artifact, folder, step.maxArtifactBytes, isWanted)
  return folder
}

/** An artifact is untrusted: its run must be of the expected commit, and of the shard that its name claims. */
export async function readPart(folder: string, part: string, artifact: ResultsArtifact, commit: string): Promise<Run> {
  const run = await readRun(path.join(folder, part))
  const { index, count } = run.index.shard ?? { index: 1, count: 1 }
  if (run.index.commit !== commit) throw new OracleError(`its "${part}" is not of commit ${commit.slice(0, 7)}`)
  if (index !== artifact.shard.index || count !== artifact.shard.count)
    throw new OracleError(`its "${part}" is not the shard that its name says`)
  return run
}

/** As `readPart`, for a run that must also come from the device that the name claims. */
export async function readDevicePart(
  folder: string,
  part: string,
  artifact: ResultsArtifact,
  commit: string,
): Promise<Run> {
  const run = await readPart(folder, part, artifact, commit)
  if (deviceOf(run) !== artifact.device)
    throw new OracleError(`its "${part}" is not from the device that its name says`)
  return run
}

/** Why a download or its files are of no use, without this machine's folders. */
export function whyUnusable(step: ActionStep, error: unknown): string {
  return explainFailure(error).replaceAll(step.results + path.sep, '')
}
