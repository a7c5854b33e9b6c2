import { copyFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../common/errors.js'
import { uploadFile, uploadFolder } from '../github/artifacts.js'
import { explainFailure, isForbidden, isRateLimited } from '../github/client.js'
import { type CommentMarker, postComment, type Posted, roomInComment } from '../github/comment.js'
import { artifactUrl } from '../github/job.js'
import { annotate, log } from '../github/log.js'
import { PAGE_FILE } from '../report/run.js'
import type { CommentInput } from '../views/comment-input.js'
import { overviewOf } from '../views/findings/overview.js'
import { renderHtml } from '../views/html/page.js'
import { renderComment } from '../views/markdown/comment.js'
import { annotateFindings } from './annotations.js'
import { conditionsOf, failStep, tally } from './findings.js'
import { isOwnBase, type Subject } from './inputs/fleet-plan.js'
import { MAX_PREAMBLE_LENGTH, preambleOf } from './outdated.js'
import { MAX_SUMMARY_BYTES, setOutputs, writeSummary } from './outputs.js'
import { setStatus } from './replies.js'
import { PATCH_FILE } from './results-artifact.js'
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
    const { id } = await uploadFolder(name, folder, step.inputs.retentionDays)
    const url = artifactUrl(step.job, id)
    setOutputs({ 'artifact-name': name, 'artifact-id': id, 'artifact-url': url })
    return url
  } catch (error) {
    failStep(messageOf(error))
    return undefined
  }
}

/** Uploads the folder's page, and its patch for `pinned` cases, once more: each alone, to be opened with no unzipping. */
export async function attach(
  step: ActionStep,
  name: string,
  folder: string,
  pinned: number,
): Promise<Pick<CommentInput, 'pageUrl' | 'patch'>> {
  const { job, inputs } = step
  const uploadAlone = async (file: string): Promise<number | undefined> => {
    const copy = path.join(step.scratchFolder(), name + path.extname(file))
    await copyFile(path.join(folder, file), copy)
    step.signal.throwIfAborted()
    try {
      return (await uploadFile(copy, inputs.retentionDays)).id
    } catch (error) {
      annotate('warning', messageOf(error))
      return undefined
    }
  }
  if (!inputs.upload) return {}
  const page = await uploadAlone(PAGE_FILE)
  const patch = pinned > 0 ? await uploadAlone(PATCH_FILE) : undefined
  const [pageUrl, url] = [page, patch].map((id) => (id === undefined ? undefined : artifactUrl(job, id)))
  setOutputs({ 'page-url': pageUrl, 'patch-url': url })
  const command = `gh api repos/${job.repository.owner}/${job.repository.repo}/actions/artifacts/${patch}/zip | git apply`
  return { pageUrl, patch: url ? { cases: pinned, command, url } : undefined }
}

/** What needs no request. */
export function summarise(findings: CommentInput): void {
  const kinds = findings.devices.map(({ comparison }) => comparison.after.setup?.kind)
  writeSummary(renderComment(findings, MAX_SUMMARY_BYTES))
  setOutputs({ ...tally(findings), 'hardware-executed': kinds.length > 0 && kinds.every((it) => it === 'hardware') })
  annotateFindings(findings)
}

/** Keeps the one comment of a key. `render` is given the room that there is. */
export async function keepComment(
  step: ActionStep,
  pull: number,
  marker: CommentMarker,
  mayCreate: boolean,
  render: (room: number) => string | Promise<string>,
): Promise<void> {
  try {
    const posted = await postComment(step.github, pull, marker, await render(roomInComment(marker)), mayCreate)
    log(LOGGED[posted.action])
    setOutputs({ 'comment-url': posted.url })
  } catch (error) {
    if (isRateLimited(error)) throw error
    if (!isForbidden(error)) return failStep(`The results are in the job summary only: ${explainFailure(error)}`)
    // A verifying job is meant to have no such token.
    if (step.inputs.mode !== 'verify')
      annotate('notice', 'The token cannot comment, so the results are in the job summary only.')
  }
}

async function comment(step: ActionStep, subject: Subject, findings: CommentInput): Promise<void> {
  const { inputs, job } = step
  const { pull, order } = subject
  if (pull === undefined || inputs.comment === 'false') return
  const mayCreate = inputs.comment === 'true' || conditionsOf(findings).length > 0
  const render = async (room: number): Promise<string> =>
    (await preambleOf(step, subject, pull)) + renderComment(findings, room - MAX_PREAMBLE_LENGTH)
  await keepComment(step, pull, { key: inputs.key, order, attempt: job.attempt }, mayCreate, render)
}

/** Tells the findings everywhere, and fails the step as `fail-on` says. */
export async function publish(step: ActionStep, subject: Subject, findings: CommentInput): Promise<void> {
  const { failOn } = step.inputs
  const { verdict } = overviewOf(findings)
  // What is merged has been accepted: its changes do not fail the default branch.
  const failures = conditionsOf(findings).filter(
    (it) => failOn.includes(it) && !(it === 'changes' && isOwnBase(subject)),
  )
  summarise(findings)
  log(`hw-oracle: ${verdict}`)
  if (failures.length > 0) failStep(`"fail-on" has ${failures.join(' and ')}: ${verdict}`)
  step.signal.throwIfAborted()
  if (!step.answersRequests) return

  await comment(step, subject, findings)
  const isEmulated = findings.devices.some(({ comparison }) => comparison.after.setup?.kind !== 'hardware')
  const description = isEmulated ? `Not hardware: ${verdict}` : verdict
  const state = failures.length > 0 || findings.devices.length === 0 ? 'failure' : 'success'
  await setStatus(step, subject, state, description)
  step.isAnswered = true
}
