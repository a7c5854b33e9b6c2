import { OracleError } from '../common/errors.js'
import {
  authorise,
  isPullRequestEvent,
  type MeasurementRequest,
  readPullRequestEvent,
  useUpLabels,
} from '../github/authorise.js'
import { mergeBase } from '../github/baseline-search.js'
import { annotate } from '../github/log.js'
import type { Subject } from './inputs/fleet-plan.js'
import { setOutputs } from './outputs.js'
import { workspaceCommit } from './sources.js'
import type { ActionStep } from './step.js'

function decline(reason: string): undefined {
  annotate('notice', `Nothing is measured: ${reason}.`)
  return undefined
}

function narrowing({ labels }: MeasurementRequest): string[] | undefined {
  const targets = labels.flatMap(({ target }) => target ?? [])
  return targets.length > 0 && targets.length === labels.length ? targets : undefined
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
    throw new OracleError('Under workflow_run a label is good for one job: pass this step the "plan" of "mode: plan"')
  const request = await authorise(github, job, inputs)
  if ('refused' in request) return decline(request.refused)

  const narrowedTo = narrowing(request)
  const [target] = inputs.target
  if (target && narrowedTo?.includes(target) === false) return decline(`the label asks for ${narrowedTo.join(', ')}`)

  const base = await baseOf(step, request)
  // A measuring job holds only a read token. The report's job takes the label off.
  const refusal = inputs.mode === 'measure' ? undefined : await useUpLabels(github, job, request)
  if (refusal) return decline(refusal.refused)
  return { commit: request.commit, pull: request.pull, order: request.order, base, narrowedTo }
}

/** With no request, only the payload can say whether the event is one to measure. */
function offlineSubject({ job, inputs }: ActionStep): Subject | undefined {
  const request = isPullRequestEvent(job) ? readPullRequestEvent(job, inputs) : undefined
  if (request && 'refused' in request) return decline(request.refused)
  const commit = workspaceCommit() ?? job.commit
  return { commit, pull: request?.pull, order: job.runId, base: { branch: job.defaultBranch, commit } }
}

/** What this step is to measure, by its plan or its event. Absent, with a notice, where that is nothing. */
export async function findSubject(step: ActionStep): Promise<Subject | undefined> {
  const subject = step.inputs.plan?.subject ?? (step.isOffline ? offlineSubject(step) : await requestedSubject(step))
  // A plan approves only once it is made.
  const approved = subject !== undefined && step.inputs.mode !== 'plan'
  setOutputs({ approved, commit: subject?.commit, 'pull-request': subject?.pull })
  return subject
}
