import { pullThatAsked } from '../github/authorise.js'
import { explainFailure, isRateLimited } from '../github/client.js'
import { postReply } from '../github/comment.js'
import { showStatus, type CommitStatus } from '../github/commit-status.js'
import { runUrl } from '../github/job.js'
import { annotate } from '../github/log.js'
import { link, text } from '../views/markdown/escape.js'
import { shortCommit, statusContext, type Subject } from './inputs/fleet-plan.js'
import type { ActionStep } from './step.js'

/** Pull requests and the merge queue get a status, which a branch rule can require. False if a better one stands. */
export async function setStatus(
  { github, job, inputs }: ActionStep,
  subject: Subject,
  state: CommitStatus['state'],
  description: string,
): Promise<boolean> {
  if (subject.pull === undefined && job.event !== 'merge_group') return true
  const context = statusContext(inputs.key, subject)
  return showStatus(github, job, { commit: subject.commit, context, state, description })
}

/** Tells a pull request why a request has no results. A `standing` reason is not told twice in a row. */
export async function reply(step: ActionStep, pull: number, sentence: string, isStanding = false): Promise<void> {
  const { inputs, job } = step
  if (inputs.comment === 'false') return
  const marker = { key: inputs.key, order: step.subject?.order ?? job.runId, attempt: job.attempt }
  const words = `**${text(inputs.key)}:** ${text(sentence)}`
  try {
    await postReply(
      step.github,
      pull,
      marker,
      `${words} (${link('The run', runUrl(job))})\n`,
      (last) => last.text.startsWith(words) && (isStanding || last.order === marker.order),
    )
  } catch (error) {
    annotate('notice', `The pull request is not told: ${explainFailure(error)}`)
  }
}

/** Ends a request that will have no results: its status stops being pending, and its pull request hears why. */
export async function giveUpOn(step: ActionStep, subject: Subject, sentence: string): Promise<void> {
  step.isAnswered = true
  const isLatest = await setStatus(step, subject, 'error', sentence).catch((error: unknown) => {
    annotate('warning', `The commit's status is left as it was: ${explainFailure(error)}`)
    return true
  })
  if (isLatest && subject.pull !== undefined) await reply(step, subject.pull, sentence)
}

export function rateLimitSentence({ github }: ActionStep): string {
  const time = new Date(github.allowance.resetsAt + 60_000).toISOString().slice(11, 16)
  return `GitHub's rate limit for this repository is used up until ${time} UTC. If no results follow then, ask again.`
}

export function cancelledSentence({ commit }: Subject): string {
  return `The measurement of ${shortCommit(commit)} was cancelled.`
}

async function answer(step: ActionStep, sentenceFor: (subject?: Subject) => string): Promise<void> {
  const { subject, inputs, job } = step
  if (!step.answersRequests || step.isAnswered || !inputs.token) return
  if (subject) return giveUpOn(step, subject, sentenceFor(subject))
  const pull = await pullThatAsked(step.github, job, inputs).catch(() => undefined)
  if (pull !== undefined) await reply(step, pull, sentenceFor())
}

export function answerFailure(step: ActionStep, error: unknown): Promise<void> {
  return answer(step, () =>
    isRateLimited(error) ? rateLimitSentence(step) : `There are no results: ${explainFailure(error)}`,
  )
}

export function answerCancellation(step: ActionStep): Promise<void> {
  return answer(step, (subject) => (subject ? cancelledSentence(subject) : 'The request was cancelled.'))
}
