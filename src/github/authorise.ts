import { type GitHub, isForbidden } from './client.js'
import type { WorkflowJob } from './job.js'
import {
  hasRole,
  labelsBehind,
  parseLabel,
  type RequestingRun,
  type RequestLabel,
  type Role,
  takeLabel,
} from './labels.js'
import { annotate } from './log.js'

export interface LabelPolicy {
  label: string
  labelRole: Role
  requireLabel: 'true' | 'forks' | 'false'
}

/** What an event asks to have measured. */
export interface MeasurementRequest {
  commit: string
  pull?: number
  /** The branch to compare with, and its tip. */
  base: { branch: string; commit?: string }
  /** Grows with the time of asking, so that a late run can tell that it is the older. */
  order: number
  /** None where no label was needed. */
  labels: RequestLabel[]
}

interface Refusal {
  refused: string
}

interface PullRequest {
  number: number
  labels: { name: string }[]
  head: { sha: string; repo: { id: number } | null }
  base: { sha: string; ref: string; repo: { id: number } }
}

interface PullRequestPayload {
  action: string
  label?: { name: string }
  sender: { login: string }
  pull_request: PullRequest
}

interface WorkflowRunPayload {
  workflow_run: RequestingRun & {
    id: number
    event: string
    head_sha: string
    head_branch: string
    head_repository: { id: number; owner: { login: string } } | null
  }
}

/** Only someone with write access can cause these. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'merge_group']

export function isPullRequestEvent(job: WorkflowJob): boolean {
  return job.event === 'pull_request' || job.event === 'pull_request_target'
}

function isFork({ head, base }: PullRequest): boolean {
  return head.repo?.id !== base.repo.id
}

function needsLabel(pull: PullRequest, { requireLabel }: LabelPolicy): boolean {
  return requireLabel === 'true' || (requireLabel === 'forks' && isFork(pull))
}

function requestFor(pull: PullRequest, commit: string, order: number, labels: RequestLabel[]): MeasurementRequest {
  return { commit, pull: pull.number, base: { branch: pull.base.ref, commit: pull.base.sha }, order, labels }
}

/** What a pull request event asks for by its payload alone, whoever sent it. */
export function readPullRequestEvent(job: WorkflowJob, policy: LabelPolicy): MeasurementRequest | Refusal {
  const { action, label, pull_request: pull } = job.payload as PullRequestPayload
  if (action === 'labeled') {
    const asked = label && parseLabel(label.name, policy.label)
    if (asked) return requestFor(pull, pull.head.sha, job.runId, [asked])
    return { refused: `the label that was set is not "${policy.label}"` }
  }
  // Leaves the label to the workflow that it is meant for.
  if (!needsLabel(pull, policy)) return requestFor(pull, pull.head.sha, job.runId, [])
  // A label that is still on says nothing about what a stranger has pushed since.
  const standing = isFork(pull) ? [] : pull.labels.flatMap(({ name }) => parseLabel(name, policy.label) ?? [])
  if (standing.length > 0) return requestFor(pull, pull.head.sha, job.runId, standing)
  return { refused: `this commit has not been labelled "${policy.label}"` }
}

function lacksRole(login: string, policy: LabelPolicy): Refusal {
  return { refused: `${login} set the label, but lacks the ${policy.labelRole} role` }
}

async function fromPullRequest(
  github: GitHub,
  job: WorkflowJob,
  policy: LabelPolicy,
): Promise<MeasurementRequest | Refusal> {
  const request = readPullRequestEvent(job, policy)
  const { action, sender, pull_request: pull } = job.payload as PullRequestPayload
  if ('refused' in request || action !== 'labeled' || !needsLabel(pull, policy)) return request
  return (await hasRole(github, sender.login, policy.labelRole)) ? request : lacksRole(sender.login, policy)
}

async function fromWorkflowRun(
  github: GitHub,
  job: WorkflowJob,
  policy: LabelPolicy,
): Promise<MeasurementRequest | Refusal> {
  const { workflow_run: run } = job.payload as WorkflowRunPayload
  if (run.event !== 'pull_request') return { refused: `the requesting run came from "${run.event}", not from a label` }
  const source = run.head_repository
  if (!source) return { refused: "the pull request's repository is gone" }

  const head = `${source.owner.login}:${run.head_branch}`
  const { data: pulls } = await github.api.rest.pulls.list({ ...github.repository, head, state: 'open', per_page: 100 })
  for (const pull of pulls.filter((candidate: PullRequest) => candidate.head.repo?.id === source.id)) {
    const labels = await labelsBehind(github, pull.number, run, policy.label)
    const request = requestFor(pull, run.head_sha, run.id, labels)
    if (!needsLabel(pull, policy)) return request
    if (labels.length === 0) continue
    return (await hasRole(github, run.actor.login, policy.labelRole)) ? request : lacksRole(run.actor.login, policy)
  }
  return {
    refused:
      `no open pull request has a label "${policy.label}" that ${run.actor.login} set just before this run. ` +
      'To measure, set the label again (take it off first if it is on)',
  }
}

/** Decides whether the job's event may have a commit measured. Changes nothing. */
export async function authorise(
  github: GitHub,
  job: WorkflowJob,
  policy: LabelPolicy,
): Promise<MeasurementRequest | Refusal> {
  if (isPullRequestEvent(job)) return fromPullRequest(github, job, policy)
  if (job.event === 'workflow_run') return fromWorkflowRun(github, job, policy)
  if (!TRUSTED_EVENTS.includes(job.event)) return { refused: `"${job.event}" events never start a measurement` }
  return { commit: job.commit, base: { branch: job.defaultBranch }, order: job.runId, labels: [] }
}

/** Takes the request's labels off. Under `workflow_run` that is what uses them up, so there it has to succeed. */
export async function useUpLabels(
  github: GitHub,
  job: WorkflowJob,
  { pull, labels }: MeasurementRequest,
): Promise<Refusal | undefined> {
  const mustSucceed = job.event === 'workflow_run'
  if (pull === undefined) return undefined
  for (const { name } of labels) {
    try {
      const taken = await takeLabel(github, pull, name)
      if (!taken && mustSucceed) return { refused: `another run has used the label "${name}"` }
    } catch (error) {
      if (mustSucceed || !isForbidden(error)) throw error
      annotate('notice', `The token is read-only, so "${name}" stays on. To measure again, take it off and set it.`)
    }
  }
  return undefined
}
