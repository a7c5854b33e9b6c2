import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { OracleError } from '../../common/errors.js'
import { formatArtifactName } from '../../github/artifacts.js'
import { explainFailure } from '../../github/client.js'
import type { Case } from '../../model/case.js'
import type { Run } from '../../report/run.js'
import type { CommentInput } from '../../views/comment-input.js'
import { findBaseline } from '../baseline.js'
import { compareDevice, findingsOf } from '../findings.js'
import type { Subject } from '../inputs/fleet-plan.js'
import { emulate, measureBase, measureSubject } from '../measuring.js'
import { setOutputs } from '../outputs.js'
import { publish, summarise, upload, writePage } from '../publish.js'
import { deviceOf, NO_DEVICE, PARTS } from '../results-artifact.js'
import { filesOf, readCases } from '../sources.js'
import type { ActionStep } from '../step.js'
import { findSubject } from '../subject.js'

function runnerName({ inputs }: ActionStep): string {
  return inputs.name ?? inputs.target.at(0) ?? 'runner'
}

function artifactName(step: ActionStep, device: string): string {
  const { key, shard = { index: 1, count: 1 } } = step.inputs
  return formatArtifactName({ key, runner: runnerName(step), shard, device, attempt: step.job.attempt })
}

/** Tells the report's job why there will be no results, so that it need not wait for them. */
async function uploadError(step: ActionStep, message: string): Promise<void> {
  if (step.inputs.mode !== 'measure') return
  const folder = step.scratchFolder()
  await writeFile(path.join(folder, PARTS.error), message)
  await upload(step, artifactName(step, NO_DEVICE), folder)
}

async function compareAndUpload(step: ActionStep, subject: Subject, cases: Case[], run: Run): Promise<CommentInput> {
  if (step.signal.aborted) summarise(findingsOf(subject, { devices: [await compareDevice(run)] }))
  step.signal.throwIfAborted()

  const baseline = (await findBaseline(step, subject, run, runnerName(step))) ?? (await measureBase(step, subject, run))
  const device = await compareDevice(run, baseline, await emulate(step, cases, run))
  await writePage(step.results, findingsOf(subject, { devices: [device] }))
  const url = await upload(step, artifactName(step, deviceOf(run)), step.results)
  return findingsOf(subject, { devices: [{ ...device, artifactUrls: url ? [url] : [] }] })
}

async function measureManifest(step: ActionStep, subject: Subject): Promise<CommentInput> {
  const cases = await readCases(filesOf(step, subject.commit), step.inputs.manifest)
  if (cases instanceof OracleError) {
    await uploadError(step, cases.message)
    return findingsOf(subject, { errors: cases.problems })
  }
  const run = await measureSubject(step, subject, cases)
  setOutputs({ 'run-folder': path.join(step.results, PARTS.run) })
  return compareAndUpload(step, subject, cases, run)
}

/** Both `measure` and `all`, which differ only in whether `publish` comments. */
export async function measure(step: ActionStep): Promise<void> {
  const subject = await findSubject(step)
  if (!subject) return
  const findings = await measureManifest(step, subject).catch(async (error: unknown) => {
    step.signal.throwIfAborted()
    // The label is gone by now, so whoever set it is owed an answer.
    const cause = explainFailure(error)
    await uploadError(step, cause)
    await publish(step, subject, findingsOf(subject, { notices: [cause] }))
    throw error
  })
  await publish(step, subject, findings)
}
