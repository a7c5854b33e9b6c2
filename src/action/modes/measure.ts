import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { OracleError } from '../../common/errors.js'
import { formatResultsName } from '../../github/artifacts.js'
import { explainFailure } from '../../github/client.js'
import type { Case } from '../../model/case.js'
import type { Run } from '../../report/run.js'
import type { CommentInput } from '../../views/comment-input.js'
import { findBaseline } from '../baseline.js'
import { compareDevice, findingsOf } from '../findings.js'
import { RecordedFiles } from '../handed-files.js'
import type { Subject } from '../inputs/fleet-plan.js'
import { emulateToo, measureBase, measureSubject } from '../measuring.js'
import { setOutputs } from '../outputs.js'
import { writePatch } from '../pins.js'
import { attach, publish, summarise, upload, writePage } from '../publish.js'
import { deviceOf, NO_DEVICE, PARTS } from '../results-artifact.js'
import { filesOf, readCases, readsWorkspace, withAdvice } from '../sources.js'
import type { ActionStep } from '../step.js'
import { findSubject } from '../subject.js'

function runnerName({ inputs }: ActionStep): string {
  return inputs.name ?? inputs.target.at(0) ?? 'runner'
}

function artifactName(step: ActionStep, device: string): string {
  const { key, shard = { index: 1, count: 1 } } = step.inputs
  return formatResultsName({ key, runner: runnerName(step), shard, device, attempt: step.job.attempt })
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
  const device = await compareDevice(run, baseline, await emulateToo(step, cases, run))
  const findings = findingsOf(subject, { devices: [device] })
  const { answersRequests, results } = step
  await writePage(results, findings)
  if (baseline?.published && !answersRequests)
    await writeFile(path.join(results, PARTS.choice), JSON.stringify(baseline.published))
  const pinned = answersRequests ? await writePatch(step, subject, results, [run], findings) : 0
  const name = artifactName(step, deviceOf(run))
  const url = await upload(step, name, results)
  const attachments = answersRequests && url ? await attach(step, name, results, pinned) : {}
  return { ...findings, ...attachments, devices: [{ ...device, artifactUrls: url ? [url] : [] }] }
}

async function measureManifest(step: ActionStep, subject: Subject): Promise<CommentInput> {
  const files = new RecordedFiles(await filesOf(step, subject.commit))
  const cases = await readCases(files, step.inputs.manifest)
  if (!readsWorkspace(step)) subject.probes = files.digest
  if (cases instanceof OracleError) {
    const error = await withAdvice(step, subject, cases)
    await uploadError(step, error.message)
    return findingsOf(subject, { errors: error.problems })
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
