import { createReadStream, existsSync } from 'node:fs'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { OracleError } from '../common/errors.js'
import type { ResultsArtifact } from '../github/artifacts.js'
import { isRateLimited } from '../github/client.js'
import { endingOf, type Ending } from '../github/run-jobs.js'
import type { Run } from '../report/run.js'
import type { AwaitedJob } from './arrivals.js'
import { publishedBaselineSchema, type PublishedBaseline, type Subject } from './inputs/fleet-plan.js'
import { fetchParts, NO_DEVICE, PARTS, readDevicePart, readPart, whyUnusable } from './results-artifact.js'
import type { ActionStep } from './step.js'

/** What one measuring job sent. */
export interface Delivery {
  job: AwaitedJob
  artifact: ResultsArtifact
  run: Run
  /** The base commit, where the job measured it. */
  baseline?: Run
  /** The earlier run that the job compared with. */
  published?: PublishedBaseline
  emulated?: Run
}

/** A job that gave no results. It has no `cause` if nothing is known of it. */
export interface Absence extends Partial<Ending> {
  job: AwaitedJob
}

const MAX_ERROR_BYTES = 1000
const MAX_CHOICE_BYTES = 2 ** 20

function readStart(folder: string, part: string, bytes: number): Promise<string> {
  return text(createReadStream(path.join(folder, part), { end: bytes }))
}

async function readChoice(folder: string, { device }: ResultsArtifact): Promise<PublishedBaseline> {
  const { data } = publishedBaselineSchema.safeParse(
    JSON.parse(await readStart(folder, PARTS.choice, MAX_CHOICE_BYTES)),
  )
  if (data?.shards.every((shard) => shard.device === device)) return data
  throw new OracleError(`its "${PARTS.choice}" names no baseline of its device`)
}

async function open(
  step: ActionStep,
  subject: Subject,
  job: AwaitedJob,
  artifact: ResultsArtifact,
): Promise<Delivery | Absence> {
  const folder = await fetchParts(step, artifact, step.results, Object.values(PARTS))
  if (artifact.device === NO_DEVICE)
    return { job, cause: `could not measure: ${await readStart(folder, PARTS.error, MAX_ERROR_BYTES)}` }
  const has = (part: string): boolean => existsSync(path.join(folder, part))
  const run = await readDevicePart(folder, PARTS.run, artifact, subject.commit)
  const { target } = run.index.setup.device
  if (target !== (job.target ?? target)) throw new OracleError(`it is from a ${target}, not a ${job.target}`)
  const baseline = has(PARTS.baseline)
    ? await readDevicePart(folder, PARTS.baseline, artifact, subject.base.commit)
    : undefined
  const published = has(PARTS.choice) ? await readChoice(folder, artifact) : undefined
  const emulated = has(PARTS.emulator) ? await readPart(folder, PARTS.emulator, artifact, subject.commit) : undefined
  if (emulated && emulated.index.setup.kind !== 'emulator') throw new OracleError('its "emulator" is not emulated')
  return { job, artifact, run, baseline, published, emulated }
}

/** A spent rate limit is no fault of the runner's. */
export function unusable(step: ActionStep, job: AwaitedJob, error: unknown): Absence {
  if (isRateLimited(error)) throw error
  return { job, cause: `sent results that cannot be used: ${whyUnusable(step, error)}` }
}

async function explainAbsence({ github, job: { event } }: ActionStep, job: AwaitedJob): Promise<Absence> {
  const { listed } = job
  if (!listed) return { job }
  if (listed.status === 'completed') return { job, ...(await endingOf(github, listed, event)) }
  const isAtWork = listed.status === 'in_progress'
  return { job, cause: isAtWork ? 'is still measuring' : 'has not started: its machine is asleep, offline or busy' }
}

/** One runner's bad artifact costs only that runner's results. */
export async function receive(step: ActionStep, subject: Subject, job: AwaitedJob): Promise<Delivery | Absence> {
  if (!job.artifact) return explainAbsence(step, job)
  return open(step, subject, job, job.artifact).catch((error: unknown) => unusable(step, job, error))
}
