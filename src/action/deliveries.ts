import { createReadStream, existsSync } from 'node:fs'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { OracleError } from '../common/errors.js'
import type { Artifact } from '../github/artifacts.js'
import type { Run } from '../report/run.js'
import type { AwaitedJob } from './arrivals.js'
import type { Subject } from './inputs/fleet-plan.js'
import { fetchParts, NO_DEVICE, PARTS, readDevicePart, readPart, whyUnusable } from './results-artifact.js'
import type { ActionStep } from './step.js'

/** What one measuring job sent. */
export interface Delivery {
  slot: AwaitedJob
  artifact: Artifact
  run: Run
  baseline?: Run
  emulated?: Run
}

/** A job that gave no results. It has no `cause` if nothing came from it at all. */
export interface Absence {
  slot: AwaitedJob
  cause?: string
}

const MAX_ERROR_BYTES = 1000

async function open(
  step: ActionStep,
  subject: Subject,
  slot: AwaitedJob,
  artifact: Artifact,
): Promise<Delivery | Absence> {
  const folder = await fetchParts(step, artifact, step.results, Object.values(PARTS))
  if (artifact.device === NO_DEVICE) {
    const error = await text(createReadStream(path.join(folder, PARTS.error), { end: MAX_ERROR_BYTES }))
    return { slot, cause: `could not measure: ${error}` }
  }
  const has = (part: string): boolean => existsSync(path.join(folder, part))
  const run = await readDevicePart(folder, PARTS.run, artifact, subject.commit)
  const { target } = run.index.setup.device
  if (target !== (slot.target ?? target)) throw new OracleError(`it is from a ${target}, not a ${slot.target}`)
  const baseline = has(PARTS.baseline)
    ? await readDevicePart(folder, PARTS.baseline, artifact, subject.base.commit)
    : undefined
  const emulated = has(PARTS.emulator) ? await readPart(folder, PARTS.emulator, artifact, subject.commit) : undefined
  if (emulated && emulated.index.setup.kind !== 'emulator') throw new OracleError('its "emulator" is not emulated')
  return { slot, artifact, run, baseline, emulated }
}

export function unusable(step: ActionStep, slot: AwaitedJob, error: unknown): Absence {
  return { slot, cause: `sent results that cannot be used: ${whyUnusable(step, error)}` }
}

/** One runner's bad artifact costs only that runner's results. */
export async function receive(step: ActionStep, subject: Subject, slot: AwaitedJob): Promise<Delivery | Absence> {
  if (!slot.artifact) return { slot }
  return open(step, subject, slot, slot.artifact).catch((error: unknown) => unusable(step, slot, error))
}
