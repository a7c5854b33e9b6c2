import { OracleError } from '../common/errors.js'
import {
  acknowledge,
  authorise,
  isPullRequestEvent,
  readPullRequestEvent,
  takeUp,
  type MeasurementRequest,
  type Refusal,
} from '../github/authorise.js'
import { mergeBase } from '../github/baseline-search.js'
import { annotate } from '../github/log.js'
import { checkedOutCommit } from '../jobs/run-cases.js'
import type { Subject } from './inputs/fleet-plan.js'
import { markOutdated } from './outdated.js'
import { setOutputs } from './outputs.js'
import { reply } from './replies.js'
import { workspace } from './sources.js'
import type { ActionStep } from './step.js'

async function decline(step: ActionStep, { refused, askedOn, moved }: Refusal): Promise<undefined> {
  const sentence = `Nothing is measured: ${refused}.`
  annotate('notice', sentence)
  if (!step.answersRequests) return undefined
  step.isAnswered = true
  if (askedOn !== undefined) await reply(step, askedOn, sentence, moved !== undefined)
  if (moved && step.inputs.comment !== 'false') await markOutdated(step, moved.pull, moved.head)
  return undefined
}

async function baseOf(
  { github, job }: ActionStep,
  { pull, commit, base }: MeasurementRequest,
): Promise<Subject['base']> {
  const onDefaultBranch = pull === undefined && job.ref === `refs/heads/${job.defaultBranch}`
  const tip = base.commit ?? base.branch
  return { branch: base.branch, commit: onDefaultBranch ? commit : await mergeBase(github, tip, commit) }
}

async function requestedSubject(step: ActionStep): Promise<Subject | undefined> {
  const { github, job, inputs } = step
  if (job.event === 'workflow_run' && ['measure', 'report'].includes(inputs.mode))
    throw new OracleError(
      'Under workflow_run a label is good for one job: pass this step the "plan" of "mode: plan". If you do, GitHub ' +
        'has withheld that output, as it does with one that holds the text of a secret',
    )
  const asked = await authorise(github, job, inputs)
  if ('refused' in asked) return decline(step, asked)

  // Another job may have that target, so this one leaves the request to it.
  const [target] = inputs.target
  if (target && asked.targets?.includes(target) === false)
    return decline(step, { refused: `the request is for ${asked.targets.join(', ')}` })

  const base = await baseOf(step, asked)
  // A measuring job holds only a read token. The report's job takes the label off.
  const request = step.answersRequests ? await takeUp(github, job, asked) : asked
  if ('refused' in request) return decline(step, request)
  if (step.answersRequests) await acknowledge(github, job)
  const narrowedTo = request.targets && [...new Set(request.targets)].sort()
  return { commit: request.commit, pull: request.pull, order: request.order, base, narrowedTo }
}

/** With no request, only the payload can say whether the event is one to measure. */
async function offlineSubject(step: ActionStep): Promise<Subject | undefined> {
  const { job, inputs } = step
  const request = isPullRequestEvent(job) ? readPullRequestEvent(job, inputs) : undefined
  if (request && 'refused' in request) return decline(step, request)
  const commit = (await checkedOutCommit(workspace())) ?? job.commit
  return { commit, pull: request?.pull, order: job.runId, base: { branch: job.defaultBranch, commit } }
}

/** What this step is to measure, by its plan or its event. Absent, with a notice, where that is nothing. */
export async function findSubject(step: ActionStep): Promise<Subject | undefined> {
  const subject = (step.subject ??= await (step.isOffline ? offlineSubject(step) : requestedSubject(step)))
  // A plan approves only once it is made.
  const approved = subject !== undefined && step.inputs.mode !== 'plan'
  setOutputs({ approved, commit: subject?.commit, 'pull-request': subject?.pull })
  return subject
}
