import { OracleError } from '../../common/errors.js'
import { showStatus } from '../../github/commit-status.js'
import { log } from '../../github/log.js'
import { findingsOf } from '../findings.js'
import type { FleetPlan, Subject } from '../inputs/fleet-plan.js'
import { matrixOf } from '../inputs/fleet.js'
import { setOutputs } from '../outputs.js'
import { publish } from '../publish.js'
import { filesOf, readCases, readsWorkspace } from '../sources.js'
import type { ActionStep } from '../step.js'
import { findSubject } from '../subject.js'

/** A broken manifest is answered from here, and queues nothing on anyone's desktop. */
async function hasSoundManifest(step: ActionStep, subject: Subject): Promise<boolean> {
  if (readsWorkspace(step)) return true
  const cases = await readCases(filesOf(step, subject.commit), step.inputs.manifest)
  if (cases instanceof OracleError) await publish(step, subject, findingsOf(subject, { errors: cases.problems }))
  return !(cases instanceof OracleError)
}

/** Decides whether to measure, and on which runners. */
export async function plan(step: ActionStep): Promise<void> {
  const subject = await findSubject(step)
  if (!subject) return
  const { fleet = [], key, sharedInputs } = step.inputs
  const show = (state: 'pending' | 'failure', description: string): Promise<void> =>
    showStatus(step.github, step.job, { commit: subject.commit, key, state, description })

  const chosen = fleet.filter(({ target }) => subject.narrowedTo?.includes(target) ?? true)
  if (chosen.length === 0) {
    const targets = [...new Set(fleet.map(({ target }) => target))]
    const message = `No runner has ${subject.narrowedTo?.join(' or ')}. The fleet has ${targets.join(', ')}.`
    await show('failure', message)
    throw new OracleError(message)
  }
  if (!(await hasSoundManifest(step, subject))) return

  const runners = chosen.map(({ name, target, shards }) => ({ name, target, shards }))
  const planned: FleetPlan = { subject, attempt: step.job.attempt, runners, inputs: sharedInputs }
  setOutputs({ approved: true, matrix: matrixOf(chosen), plan: planned })
  const description = `Measuring ${subject.commit.slice(0, 7)} on ${runners.map(({ name }) => name).join(', ')}`
  log(description)
  await show('pending', description)
}
