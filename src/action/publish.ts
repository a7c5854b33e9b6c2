import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../common/errors.js'
import { uploadFolder } from '../github/artifacts.js'
import { explainFailure, isForbidden } from '../github/client.js'
import { postComment, type Posted, roomInComment } from '../github/comment.js'
import { showStatus } from '../github/commit-status.js'
import { artifactUrl } from '../github/job.js'
import { annotate, log } from '../github/log.js'
import { PAGE_FILE } from '../report/run.js'
import type { CommentInput } from '../views/comment-input.js'
import { overviewOf } from '../views/findings/overview.js'
import { renderHtml } from '../views/html/page.js'
import { renderComment } from '../views/markdown/comment.js'
import { annotateFindings } from './annotations.js'
import { isOwnBase } from './baseline.js'
import { conditionsOf, failStep, tally } from './findings.js'
import type { Subject } from './inputs/fleet-plan.js'
import { MAX_SUMMARY_BYTES, setOutputs, writeSummary } from './outputs.js'
import type { ActionStep } from './step.js'

const LOGGED: Record<Posted['action'], string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  superseded: 'The comment already answers a newer request, and is left as it is.',
  withheld: 'Nothing changed, so no comment is started.',
}

export async function writePage(folder: string, findings: CommentInput): Promise<void> {
  await writeFile(path.join(folder, PAGE_FILE), renderHtml(findings))
}

/** Gives the artifact's address. A failure fails the step, but the results are still told. */
export async function upload(step: ActionStep, name: string, folder: string): Promise<string | undefined> {
  if (!step.inputs.upload) return undefined
  step.signal.throwIfAborted()
  try {
    const id = await uploadFolder(name, folder, step.inputs.retentionDays)
    const url = artifactUrl(step.job, id)
    setOutputs({ 'artifact-name': name, 'artifact-id': id, 'artifact-url': url })
    return url
  } catch (error) {
    failStep(messageOf(error))
    return undefined
  }
}

/** What needs no request. */
export function summarise(findings: CommentInput): void {
  const kinds = findings.devices.map(({ comparison }) => comparison.after.setup?.kind)
  writeSummary(renderComment(findings, MAX_SUMMARY_BYTES))
  setOutputs({ ...tally(findings), 'hardware-executed': kinds.length > 0 && kinds.every((it) => it === 'hardware') })
  annotateFindings(findings)
}

async function comment(
  step: ActionStep,
  { pull, order }: Subject,
  findings: CommentInput,
): Promise<Posted | undefined> {
  const { inputs, job } = step
  if (pull === undefined || inputs.comment === 'false') return undefined
  const marker = { key: inputs.key, order, attempt: job.attempt }
  const text = renderComment(findings, roomInComment(marker))
  const mayCreate = inputs.comment === 'true' || conditionsOf(findings).length > 0
  try {
    const posted = await postComment(step.github, pull, marker, text, mayCreate)
    log(LOGGED[posted.action])
    setOutputs({ 'comment-url': posted.url })
    return posted
  } catch (error) {
    if (isForbidden(error)) annotate('notice', 'The token cannot comment, so the results are in the job summary only.')
    else failStep(`The results are in the job summary only: ${explainFailure(error)}`)
    return undefined
  }
}

/** Tells the findings everywhere, and fails the step as `fail-on` says. */
export async function publish(step: ActionStep, subject: Subject, findings: CommentInput): Promise<void> {
  const { mode, failOn, key } = step.inputs
  const { verdict } = overviewOf(findings)
  // What is merged has been accepted: its changes do not fail the default branch.
  const failures = conditionsOf(findings).filter(
    (it) => failOn.includes(it) && !(it === 'changes' && isOwnBase(subject)),
  )
  summarise(findings)
  log(`hw-oracle: ${verdict}`)
  if (failures.length > 0) failStep(`"fail-on" has ${failures.join(' and ')}: ${verdict}`)
  step.signal.throwIfAborted()
  if (mode === 'measure') return

  if ((await comment(step, subject, findings))?.action === 'superseded') return
  const isEmulated = findings.devices.some(({ comparison }) => comparison.after.setup?.kind !== 'hardware')
  const description = isEmulated ? `Not hardware: ${verdict}` : verdict
  const state = failures.length > 0 || findings.devices.length === 0 ? 'failure' : 'success'
  await showStatus(step.github, step.job, { commit: subject.commit, key, state, description })
}
