import { OracleError } from '../../common/errors.js'
import { explainFailure, isForbidden, isRateLimited } from '../../github/client.js'
import { annotate, log } from '../../github/log.js'
import { baselineQuery, searchBaselines } from '../baseline.js'
import { findingsOf } from '../findings.js'
import { handOn, RecordedFiles } from '../handed-files.js'
import {
  isOwnBase,
  shortCommit,
  statusContext,
  type FleetPlan,
  type PublishedBaseline,
  type Subject,
} from '../inputs/fleet-plan.js'
import { matrixOf, type FleetEntry } from '../inputs/fleet.js'
import { setOutputs } from '../outputs.js'
import { publish } from '../publish.js'
import { giveUpOn, rateLimitSentence, setStatus } from '../replies.js'
import { filesByApi, readCases, readFleet, readsWorkspace, withAdvice } from '../sources.js'
import type { ActionStep } from '../step.js'
import { findSubject } from '../subject.js'

/** What a request costs at most, on six runners. With less left, it could end with no way to say so. */
const REQUESTS_NEEDED = 100

async function refuse(step: ActionStep, subject: Subject, sentence: string): Promise<never> {
  await giveUpOn(step, subject, sentence)
  throw new OracleError(sentence)
}

/** Also settles what the subject is narrowed to: nothing, if that is the whole fleet. */
async function chooseRunners(step: ActionStep, subject: Subject): Promise<FleetEntry[]> {
  const fleet = await readFleet(step)
  const asked = subject.narrowedTo
  if (!asked) return fleet
  const targets = [...new Set(fleet.map(({ target }) => target))]
  const chosen = fleet.filter(({ target }) => asked.includes(target))
  if (chosen.length === 0)
    return refuse(step, subject, `No runner has ${asked.join(' or ')}. The fleet has ${targets.join(', ')}.`)
  subject.narrowedTo = chosen.length < fleet.length ? asked.filter((target) => targets.includes(target)) : undefined
  subject.lacking = asked.filter((target) => !targets.includes(target))
  return chosen
}

/** Read now, since any runner may lack a published baseline and have to measure the base. */
async function readBase(step: ActionStep, subject: Subject, folder: string): Promise<RecordedFiles | undefined> {
  const { baseline, manifest } = step.inputs
  if (baseline === 'none' || isOwnBase(subject)) return undefined
  const commit = filesByApi(step, subject.base.commit)
  const files = new RecordedFiles(commit, folder)
  if (await commit.has(manifest).catch(unlessBroken)) await readCases(files, manifest)
  return files
}

/** A manifest on the base that is a bad link must not stop the pull request that mends it. */
function unlessBroken(error: unknown): false {
  if (error instanceof OracleError) return false
  throw error
}

/** A runner's device is not known yet, so each measuring job picks its own from these. */
async function chooseBaselines(
  step: ActionStep,
  subject: Subject,
  runners: FleetEntry[],
  probes?: string,
): Promise<FleetPlan['baselines']> {
  if (step.inputs.baseline !== 'auto') return undefined
  const isFor = ({ name, target }: FleetEntry, { shards: [{ runner, device }] }: PublishedBaseline): boolean =>
    runner === name && device.split('-').includes(target)
  const isEnough = (found: PublishedBaseline[]): boolean => runners.every((it) => found.some((one) => isFor(it, one)))
  try {
    const found = await searchBaselines(step, baselineQuery(step, subject), isEnough, probes)
    return found.filter(({ shards }) => runners.some(({ target }) => shards[0].device.split('-').includes(target)))
  } catch (error) {
    if (isRateLimited(error)) throw error
    const message = `Each runner looks for its own baseline, since this job cannot: ${explainFailure(error)}`
    if (isForbidden(error)) log(message)
    else annotate('warning', message)
    return undefined
  }
}

/** Reads the files once for every job. A broken manifest is answered from here, and queues nothing on a desktop. */
async function prepare(
  step: ActionStep,
  subject: Subject,
  runners: FleetEntry[],
): Promise<Partial<FleetPlan> | undefined> {
  if (readsWorkspace(step)) return { baselines: await chooseBaselines(step, subject, runners) }
  const folder = step.scratchFolder()
  const head = new RecordedFiles(filesByApi(step, subject.commit), folder)
  const cases = await readCases(head, step.inputs.manifest)
  subject.probes = head.digest
  if (cases instanceof OracleError) {
    await publish(step, subject, findingsOf(subject, { errors: (await withAdvice(step, subject, cases)).problems }))
    return undefined
  }
  const base = await readBase(step, subject, folder)
  const commits = { [subject.commit]: head, ...(base && { [subject.base.commit]: base }) }
  return {
    files: step.inputs.upload ? await handOn(step, folder, head.digest, commits) : undefined,
    baselines: await chooseBaselines(step, subject, runners, base?.digest),
  }
}

/** Decides whether to measure, on which runners, and against what. */
export async function plan(step: ActionStep): Promise<void> {
  const subject = await findSubject(step)
  if (!subject) return
  const { job, inputs } = step
  const chosen = await chooseRunners(step, subject)
  const { remaining, resetsAt } = step.github.allowance
  if (
    subject.pull !== undefined &&
    remaining < REQUESTS_NEEDED &&
    resetsAt - Date.now() > inputs.rateLimitMinutes * 60_000
  )
    return refuse(step, subject, rateLimitSentence(step))
  const prepared = await prepare(step, subject, chosen)
  if (!prepared) return

  const description = `Measuring ${shortCommit(subject.commit)} on ${chosen.map(({ name }) => name).join(', ')}`
  log(description)
  step.signal.throwIfAborted()
  // An older request that is planned late must not cancel the jobs of a newer one.
  if (!(await setStatus(step, subject, 'pending', description)))
    return annotate('notice', 'Nothing is measured: a newer request has this commit in hand.')

  const runners = chosen.map(({ name, target, shards, optional }) => ({ name, target, shards, optional }))
  const planned: FleetPlan = { subject, attempt: job.attempt, runners, inputs: inputs.sharedInputs, ...prepared }
  // A pull request's new request replaces its last one for the same runners. Nothing replaces a branch's run.
  const group = `${statusContext(inputs.key, subject)}-${subject.pull ? `pull${subject.pull}` : `run${job.runId}`}`
  const matrixWhere = (isOptional: boolean): object | undefined => {
    const entries = chosen.filter(({ optional }) => optional === isOptional)
    return entries.length > 0 ? matrixOf(entries, group) : undefined
  }
  setOutputs({
    approved: true,
    plan: planned,
    matrix: matrixOf(chosen, group),
    'required-matrix': matrixWhere(false),
    'optional-matrix': matrixWhere(true),
  })
}
