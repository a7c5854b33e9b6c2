import { groupBy } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { deviceTitle } from '../../compare/device-names.js'
import { findDisagreements } from '../../compare/disagreements.js'
import { explainFailure, isRateLimited } from '../../github/client.js'
import { artifactUrl } from '../../github/job.js'
import { mergeShards } from '../../report/merge-runs.js'
import type { Run } from '../../report/run.js'
import type { CommentInput, DeviceComparison } from '../../views/comment-input.js'
import { awaitArrivals, describeAwaited } from '../arrivals.js'
import { committedBaseline, measuredBaseline, publishedBaseline, type Baseline } from '../baseline.js'
import { receive, unusable, type Absence, type Delivery } from '../deliveries.js'
import { compareDevice, findingsOf } from '../findings.js'
import { shortCommit, type Subject } from '../inputs/fleet-plan.js'
import { setOutputs } from '../outputs.js'
import { writePatch } from '../pins.js'
import { attach, publish, upload, writePage } from '../publish.js'
import { cancelledSentence, giveUpOn } from '../replies.js'
import { deviceOf } from '../results-artifact.js'
import type { ActionStep } from '../step.js'
import { findSubject } from '../subject.js'

interface ComparedRunner {
  runner: string
  run: Run
  compared: DeviceComparison
}

function merged(parts: (Run | undefined)[]): Run | undefined {
  const present = parts.filter((run) => run !== undefined)
  return present.length > 0 ? mergeShards(present) : undefined
}

/**
 * The baseline that the measuring jobs used. None is sought here, and one that cannot be had is an error: a second
 * search could find another, or none, and so make a changed case a new one.
 */
async function baselineOf(
  step: ActionStep,
  subject: Subject,
  shards: Delivery[],
  run: Run,
): Promise<Baseline | undefined> {
  const brought = merged(shards.map(({ baseline }) => baseline))
  const measured = brought && measuredBaseline(brought, subject)
  if (shards.every(({ baseline }) => baseline)) return measured
  const published = shards.find((shard) => shard.published)?.published
  try {
    if (published) return await publishedBaseline(step, subject, published)
    return (await committedBaseline(step, subject, deviceOf(run))) ?? measured
  } catch (error) {
    if (isRateLimited(error)) throw error
    throw new OracleError(`their baseline could not be read: ${explainFailure(error)}`)
  }
}

async function joinShards(step: ActionStep, subject: Subject, shards: Delivery[]): Promise<ComparedRunner> {
  const run = mergeShards(shards.map((shard) => shard.run))
  const baseline = await baselineOf(step, subject, shards, run)
  const compared = await compareDevice(run, baseline, merged(shards.map(({ emulated }) => emulated)))
  const artifactUrls = shards.map(({ artifact }) => artifactUrl(step.job, artifact.id))
  return { runner: shards[0].job.runner, run, compared: { ...compared, artifactUrls } }
}

/** Identical GPUs have the same title, so only their runners' names tell them apart. */
function runnerOrder(runners: ComparedRunner[]): string[] {
  const titles = new Set(runners.map(({ compared }) => deviceTitle(compared.comparison.after)))
  const names = runners.map(({ runner }) => runner).join(', ')
  return titles.size < runners.length ? [`The runners, in the table's order: ${names}.`] : []
}

function sentenceOf(subject: string, cause: string): string {
  return `${subject} ${cause.trim().replace(/\.$/, '')}.`
}

/** Adds to `absences` the runners whose results cannot be compared. */
async function compareRunners(
  step: ActionStep,
  subject: Subject,
  deliveries: Delivery[],
  absences: Absence[],
): Promise<ComparedRunner[]> {
  // Some of an optional runner's shards would make an incomplete run, which fails.
  const excused = new Set(absences.flatMap(({ job }) => (job.optional ? job.runner : [])))
  const usable = deliveries.filter(({ job }) => !excused.has(job.runner))
  const runners: ComparedRunner[] = []
  for (const shards of groupBy(usable, ({ artifact }) => `${artifact.runner} ${artifact.device}`)) {
    try {
      runners.push(await joinShards(step, subject, shards))
    } catch (error) {
      absences.push(...shards.map(({ job }) => unusable(step, job, error)))
    }
  }
  return runners
}

async function findingsOfFleet(
  subject: Subject,
  runners: ComparedRunner[],
  absences: Absence[],
): Promise<CommentInput> {
  const [required, optional] = [false, true].map((it) => absences.filter(({ job }) => !!job.optional === it))
  const causes = required.flatMap(({ job, cause }) => (cause ? sentenceOf(describeAwaited(job), cause) : []))
  return findingsOf(subject, {
    devices: runners.map(({ compared }) => compared),
    disagreements: await findDisagreements(runners.map(({ run }) => run)),
    missing: required.map(({ job }) => describeAwaited(job)),
    absent: groupBy(optional, ({ job }) => job.runner).map(([{ job, cause = 'has sent nothing' }]) =>
      sentenceOf(`${job.runner} is optional, and is left out. It`, cause),
    ),
    notices: [...runnerOrder(runners), ...causes],
  })
}

/** Why the request is to have no results, so that the comment keeps those that it has. */
function whyCalledOff(subject: Subject, deliveries: Delivery[], absences: Absence[]): string | undefined {
  const decisive = absences.filter(({ job }) => !job.optional || deliveries.length === 0)
  if (decisive.some(({ calledOff }) => calledOff === 'replaced'))
    return `The measurement of ${shortCommit(subject.commit)} was replaced by a newer request.`
  const isCancelled = deliveries.length === 0 && decisive.some(({ calledOff }) => calledOff === 'cancelled')
  return isCancelled ? cancelledSentence(subject) : undefined
}

/** Makes one comment of the measuring jobs' artifacts. */
export async function report(step: ActionStep): Promise<void> {
  const subject = await findSubject(step)
  if (!subject) return
  const { job, inputs } = step
  const awaited = await awaitArrivals(step)
  if (awaited.length === 0)
    throw new OracleError(
      `This run has no results under the key "${inputs.key}". With no "plan", this job must "need" the measuring jobs`,
    )
  const deliveries: Delivery[] = []
  const absences: Absence[] = []
  for (const one of awaited) {
    const received = await receive(step, subject, one)
    if ('run' in received) deliveries.push(received)
    else absences.push(received)
  }
  setOutputs({ 'run-folder': step.results })
  const calledOff = whyCalledOff(subject, deliveries, absences)
  if (calledOff) {
    await giveUpOn(step, subject, calledOff)
    throw new OracleError(calledOff, 'cancelled')
  }

  const runners = await compareRunners(step, subject, deliveries, absences)
  const findings = await findingsOfFleet(subject, runners, absences)
  const folder = step.scratchFolder()
  const name = `${inputs.key}.page.${job.id}.attempt${job.attempt}`
  await writePage(folder, findings)
  const pinned = await writePatch(
    step,
    subject,
    folder,
    runners.map(({ run }) => run),
    findings,
  )
  await upload(step, name, folder)
  await publish(step, subject, { ...findings, ...(await attach(step, name, folder, pinned)) })
}
