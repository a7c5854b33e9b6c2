import { groupBy } from '../../common/collections.js'
import { OracleError } from '../../common/errors.js'
import { deviceTitle } from '../../compare/device-names.js'
import { findDisagreements } from '../../compare/disagreements.js'
import { artifactUrl } from '../../github/job.js'
import { mergeShards } from '../../report/merge-runs.js'
import type { Run } from '../../report/run.js'
import type { CommentInput, DeviceComparison } from '../../views/comment-input.js'
import { awaitArrivals, type AwaitedJob, describeAwaited } from '../arrivals.js'
import { type Baseline, findBaseline, measuredBaseline } from '../baseline.js'
import { type Absence, type Delivery, receive, unusable } from '../deliveries.js'
import { compareDevice, findingsOf } from '../findings.js'
import type { Subject } from '../inputs/fleet-plan.js'
import { setOutputs } from '../outputs.js'
import { publish, upload, writePage } from '../publish.js'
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

/** A shard brings a baseline only where it found none published, so one that all of them bring is the one to use. */
async function baselineOf(
  step: ActionStep,
  subject: Subject,
  shards: Delivery[],
  run: Run,
): Promise<Baseline | undefined> {
  const brought = merged(shards.map(({ baseline }) => baseline))
  const isWhole = shards.every(({ baseline }) => baseline)
  const found = isWhole ? undefined : await findBaseline(step, subject, run, shards[0].slot.runner)
  return found ?? (brought && measuredBaseline(brought, subject))
}

async function joinShards(step: ActionStep, subject: Subject, shards: Delivery[]): Promise<ComparedRunner> {
  const run = mergeShards(shards.map((shard) => shard.run))
  const baseline = await baselineOf(step, subject, shards, run)
  const compared = await compareDevice(run, baseline, merged(shards.map(({ emulated }) => emulated)))
  const artifactUrls = shards.map(({ artifact }) => artifactUrl(step.job, artifact.id))
  return { runner: shards[0].slot.runner, run, compared: { ...compared, artifactUrls } }
}

/** Identical GPUs have the same title, so only their runners' names tell them apart. */
function runnerOrder(devices: ComparedRunner[]): string[] {
  const titles = new Set(devices.map(({ compared }) => deviceTitle(compared.comparison.after)))
  const names = devices.map(({ runner }) => runner).join(', ')
  return titles.size < devices.length ? [`The runners, in the table's order: ${names}.`] : []
}

async function gather(step: ActionStep, subject: Subject, slots: AwaitedJob[]): Promise<CommentInput> {
  const deliveries: Delivery[] = []
  const absences: Absence[] = []
  for (const slot of slots) {
    const received = await receive(step, subject, slot)
    if ('run' in received) deliveries.push(received)
    else absences.push(received)
  }
  const devices: ComparedRunner[] = []
  for (const shards of groupBy(deliveries, ({ artifact }) => `${artifact.runner} ${artifact.device}`)) {
    try {
      devices.push(await joinShards(step, subject, shards))
    } catch (error) {
      absences.push(...shards.map(({ slot }) => unusable(step, slot, error)))
    }
  }
  const causes = absences.flatMap(({ slot, cause }) => (cause ? `${describeAwaited(slot)} ${cause}` : []))
  return findingsOf(subject, {
    devices: devices.map(({ compared }) => compared),
    disagreements: await findDisagreements(devices.map(({ run }) => run)),
    missing: absences.map(({ slot }) => describeAwaited(slot)),
    notices: [...runnerOrder(devices), ...causes],
  })
}

/** Makes one comment of the measuring jobs' artifacts. */
export async function report(step: ActionStep): Promise<void> {
  const subject = await findSubject(step)
  if (!subject) return
  const { job, inputs } = step
  const slots = await awaitArrivals(step)
  if (slots.length === 0)
    throw new OracleError(
      `This run has no results under the key "${inputs.key}". With no "plan", this job must "need" the measuring jobs`,
    )
  const findings = await gather(step, subject, slots)
  setOutputs({ 'run-folder': step.results })

  const pageFolder = step.scratchFolder()
  await writePage(pageFolder, findings)
  await upload(step, `${inputs.key}.page.${job.id}.attempt${job.attempt}`, pageFolder)
  await publish(step, subject, findings)
}
