import { mergeBase } from './baseline-search.js'
import { isForbidden, statusOf, unlessForbidden, unlessMissing, type GitHub } from './client.js'
import type { WorkflowJob } from './job.js'
import {
  hasRole,
  labelsOfRun,
  parseLabel,
  requestLabelsAmong,
  takeLabel,
  type RequestingRun,
  type RequestLabel,
  type Role,
} from './labels.js'
import { annotate } from './log.js'

/** The inputs that say who may ask, and what a manual start asks for. */
export interface RequestPolicy {
  label: string
  labelRole: Role
  requireLabel: 'true' | 'forks' | 'false'
  pullRequest?: number
  commit?: string
  onlyTargets?: string[]
}

/** What an event asks to have measured. */
export interface MeasurementRequest {
  commit: string
  pull?: number
  /** The branch to compare with, and its tip. */
  base: { branch: string; commit?: string }
  /** Grows with the time of asking, so that a late run can tell that it is the older. */
  order: number
  /** The labels that it answers, which come off. */
  labels: RequestLabel[]
  /** Absent where every target is asked for. */
  targets?: string[]
}

export interface Refusal {
  refused: string
  /** The pull request on which someone asked, and is owed the reason. */
  askedOn?: number
  /** A pull request that may have been pushed to. */
  moved?: { pull: number; head: string }
}

type Decision = MeasurementRequest | Refusal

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

/** The run whose end caused a `workflow_run` event. */
interface EndedRun extends RequestingRun {
  id: number
  run_attempt?: number
  event: string
  head_sha: string
  head_branch: string
  head_repository: { id: number; owner: { login: string } } | null
}

interface CommentPayload {
  action?: string
  issue?: { number: number; pull_request?: object }
  comment?: { id: number; body: string }
}

/** A request in someone's own words, by a comment or by hand. */
interface NamedRequest {
  pull: number
  commit?: string
  targets: string[]
}

export function isPullRequestEvent(job: WorkflowJob): boolean {
  return job.event === 'pull_request' || job.event === 'pull_request_target'
}

export function isFork({ head, base }: PullRequest): boolean {
  return head.repo?.id !== base.repo.id
}

/** The pull request of a `pull_request` or `pull_request_target` event. */
export function pullOfEvent(job: WorkflowJob): PullRequest | undefined {
  return isPullRequestEvent(job) ? (job.payload as PullRequestPayload).pull_request : undefined
}

export function endedRun(job: WorkflowJob): EndedRun | undefined {
  return job.event === 'workflow_run' ? (job.payload as { workflow_run: EndedRun }).workflow_run : undefined
}

/** The open pull requests from a run's branch. For a fork, the event itself lists none. */
export async function pullsOfRun({ api, repository }: GitHub, run: EndedRun): Promise<PullRequest[]> {
  const source = run.head_repository
  if (!source) return []
  const head = `${source.owner.login}:${run.head_branch}`
  const { data: pulls } = await api.rest.pulls.list({ ...repository, head, state: 'open', per_page: 100 })
  return pulls.filter((pull: PullRequest) => pull.head.repo?.id === source.id)
}

function needsLabel(pull: PullRequest, { requireLabel }: RequestPolicy): boolean {
  return requireLabel === 'true' || (requireLabel === 'forks' && isFork(pull))
}

function targetsOf(labels: RequestLabel[]): string[] | undefined {
  const targets = labels.flatMap(({ target }) => target ?? [])
  return targets.length > 0 && targets.length === labels.length ? targets : undefined
}

function requestFor(pull: PullRequest, commit: string, order: number, labels: RequestLabel[]): MeasurementRequest {
  const base = { branch: pull.base.ref, commit: pull.base.sha }
  return { commit, pull: pull.number, base, order, labels, targets: targetsOf(labels) }
}

function movedOf({ number, head }: PullRequest): Refusal['moved'] {
  return { pull: number, head: head.sha }
}

function lacksRole(login: string, deed: string, pull: number, policy: RequestPolicy): Refusal {
  return { refused: `${login} ${deed}, but lacks the ${policy.labelRole} role`, askedOn: pull }
}

/** What a pull request event asks for by its payload alone, whoever sent it. */
export function readPullRequestEvent(job: WorkflowJob, policy: RequestPolicy): Decision {
  const { action, label, pull_request: pull } = job.payload as PullRequestPayload
  if (action === 'labeled') {
    const asked = label && parseLabel(label.name, policy.label)
    if (asked) return requestFor(pull, pull.head.sha, job.runId, [asked])
    return { refused: `the label that was set is not "${policy.label}"` }
  }
  // Leaves the label to the workflow that it is meant for.
  if (!needsLabel(pull, policy)) return requestFor(pull, pull.head.sha, job.runId, [])
  // A label that is still on says nothing about what a stranger has pushed since.
  const standing = isFork(pull) ? [] : requestLabelsAmong(pull.labels, policy.label)
  if (standing.length > 0) return requestFor(pull, pull.head.sha, job.runId, standing)
  return { refused: `this commit has not been labelled "${policy.label}"`, moved: movedOf(pull) }
}

async function fromPullRequest(github: GitHub, job: WorkflowJob, policy: RequestPolicy): Promise<Decision> {
  const request = readPullRequestEvent(job, policy)
  const { action, sender, pull_request: pull } = job.payload as PullRequestPayload
  if ('refused' in request || action !== 'labeled' || !needsLabel(pull, policy)) return request
  const isEntitled = await hasRole(github, sender.login, policy.labelRole)
  return isEntitled ? request : lacksRole(sender.login, 'set the label', pull.number, policy)
}

async function fromWorkflowRun(github: GitHub, job: WorkflowJob, policy: RequestPolicy): Promise<Decision> {
  const { workflow_run: run } = job.payload as { workflow_run: EndedRun }
  const { label } = policy
  if (run.event !== 'pull_request') return { refused: `the requesting run came from "${run.event}", not from a label` }
  const { login } = run.actor
  let refusal: Refusal = {
    refused: `no open pull request has a label "${label}" that ${login} set just before this run`,
  }
  for (const pull of await pullsOfRun(github, run)) {
    const isLabelled = requestLabelsAmong(pull.labels, label).length > 0
    const { behind = [], stale = [] } = isLabelled ? await labelsOfRun(github, pull.number, run, label) : {}
    const request = requestFor(pull, run.head_sha, run.id, behind)
    if (!needsLabel(pull, policy)) return request
    if (behind.length > 0) {
      const isEntitled = await hasRole(github, login, policy.labelRole)
      return isEntitled ? request : lacksRole(login, 'set the label', pull.number, policy)
    }
    refusal = { ...refusal, moved: movedOf(pull) }
    if (stale.length === 0) continue
    refusal.askedOn = pull.number
    refusal.refused =
      `the label "${stale[0].name}" was not set just before this run, so it is not known which commit it was meant ` +
      `for. Comment "/${label} COMMIT", or take the label off and set it again`
  }
  return refusal
}

/** Reads a new comment on a pull request whose first line is `/LABEL COMMIT TARGET...`. */
function readCommand(job: WorkflowJob, label: string): NamedRequest | undefined {
  const { action, issue, comment } = job.payload as CommentPayload
  const line =
    comment?.body
      .trimStart()
      .split(/[\r\n]/)[0]
      .toLowerCase() ?? ''
  const command = `/${label.toLowerCase()}`
  if (action !== 'created' || !issue?.pull_request || !`${line} `.replace(/\s/g, ' ').startsWith(`${command} `))
    return undefined
  const [commit, ...targets] = line
    .slice(command.length)
    .split(/[\s,`]+/)
    .filter(Boolean)
  return { pull: issue.number, commit, targets }
}

/** GitHub resolves no abbreviation that two commits share, so a look-alike that was pushed since is not measured. */
async function resolveCommit({ api, repository }: GitHub, ref: string): Promise<string | undefined> {
  try {
    const { sha } = (await api.rest.repos.getCommit({ ...repository, ref, per_page: 1 })).data
    return sha.startsWith(ref) ? sha : undefined
  } catch (error) {
    return statusOf(error) === 422 ? undefined : unlessMissing(error)
  }
}

/** Whether the commit is one of the pull request's own, and not its base's or another's. */
async function isOfPull(github: GitHub, commit: string, { head, base }: PullRequest): Promise<boolean> {
  const isIn = async (tip: string): Promise<boolean> =>
    (await mergeBase(github, tip, commit).catch(unlessMissing)) === commit
  return commit === head.sha || ((await isIn(head.sha)) && !(await isIn(base.sha)))
}

async function fromNamed(
  github: GitHub,
  job: WorkflowJob,
  policy: RequestPolicy,
  named: NamedRequest,
): Promise<Decision> {
  const { sender } = job.payload as PullRequestPayload
  const refuse = (refused: string): Refusal => ({ refused, askedOn: named.pull })
  const answer = await github.api.rest.pulls.get({ ...github.repository, pull_number: named.pull }).catch(unlessMissing)
  if (!answer) return { refused: `there is no pull request ${named.pull}` }
  if (!(await hasRole(github, sender.login, policy.labelRole)))
    return lacksRole(sender.login, 'asked', named.pull, policy)
  const pull = answer.data
  if (pull.state !== 'open') return refuse('this pull request is closed')

  const last = pull.head.sha.slice(0, 7)
  // A commit's address will do too.
  const abbreviation = /(?:^|\/)([0-9a-f]{7,40})$/.exec(named.commit?.toLowerCase() ?? '')?.[1]
  if (!abbreviation) return refuse(`name the commit whose probes you have read, as in "/${policy.label} ${last}"`)
  const unknown = named.targets.find((target) => !/^gfx[0-9a-f]+$/.test(target))
  if (unknown) return refuse(`"${unknown}" is not a target, such as gfx1030. Put other words on the next line`)
  const commit = await resolveCommit(github, abbreviation)
  if (!commit || !(await isOfPull(github, commit, pull)))
    return refuse(`${abbreviation} does not name one commit of this pull request, whose last is ${pull.head.sha}`)

  const targets = named.targets.length > 0 ? named.targets : undefined
  const answered = requestLabelsAmong(pull.labels, policy.label).filter(
    (it) => targets?.includes(it.target ?? '') ?? true,
  )
  return { ...requestFor(pull, commit, job.runId, answered), targets }
}

function fromComment(github: GitHub, job: WorkflowJob, policy: RequestPolicy): Promise<Decision> | Refusal {
  const named = readCommand(job, policy.label)
  if (named) return fromNamed(github, job, policy, named)
  return { refused: `this is not a new comment on a pull request that starts with "/${policy.label}"` }
}

/** Only someone with write access can cause these events. */
function fromBranch(_: GitHub, job: WorkflowJob): MeasurementRequest {
  const { merge_group: queue } = job.payload as { merge_group?: { base_ref: string; base_sha: string } }
  const base = { branch: queue?.base_ref.replace('refs/heads/', '') ?? job.defaultBranch, commit: queue?.base_sha }
  return { commit: job.commit, base, order: job.runId, labels: [] }
}

function fromDispatch(github: GitHub, job: WorkflowJob, policy: RequestPolicy): Promise<Decision> | Decision {
  const { pullRequest: pull, commit, onlyTargets: targets = [] } = policy
  if (pull !== undefined) return fromNamed(github, job, policy, { pull, commit, targets })
  if (commit !== undefined) return { refused: 'a commit is named only with its pull request' }
  return { ...fromBranch(github, job), targets: targets.length > 0 ? targets : undefined }
}

const EVENTS: Partial<Record<string, typeof fromDispatch>> = {
  pull_request: fromPullRequest,
  pull_request_target: fromPullRequest,
  workflow_run: fromWorkflowRun,
  issue_comment: fromComment,
  workflow_dispatch: fromDispatch,
  push: fromBranch,
  schedule: fromBranch,
  merge_group: fromBranch,
}

/** Decides whether the job's event may have a commit measured. Changes nothing. */
export async function authorise(github: GitHub, job: WorkflowJob, policy: RequestPolicy): Promise<Decision> {
  return EVENTS[job.event]?.(github, job, policy) ?? { refused: `"${job.event}" events never start a measurement` }
}

/**
 * Takes the request's labels off. Under `workflow_run` that is what uses them up, so there it has to succeed, and the
 * request is left with only those that no other run took first.
 */
export async function takeUp(github: GitHub, job: WorkflowJob, request: MeasurementRequest): Promise<Decision> {
  if (request.pull === undefined) return request
  const mustSucceed = job.event === 'workflow_run'
  const taken: RequestLabel[] = []
  for (const label of request.labels) {
    try {
      if (await takeLabel(github, request.pull, label.name)) taken.push(label)
    } catch (error) {
      if (mustSucceed || !isForbidden(error)) throw error
      annotate(
        'notice',
        `The token is read-only, so "${label.name}" stays on. To measure again, take it off and set it.`,
      )
    }
  }
  if (!mustSucceed || request.labels.length === 0) return request
  if (taken.length === 0) return { refused: `another run has used the label "${request.labels[0].name}"` }
  return { ...request, labels: taken, targets: targetsOf(taken) }
}

/** Shows the writer of a command that it was taken up, as a label does by coming off. */
export async function acknowledge({ api, repository }: GitHub, job: WorkflowJob): Promise<void> {
  const { comment } = job.payload as CommentPayload
  if (job.event !== 'issue_comment' || !comment) return
  await api.rest.reactions
    .createForIssueComment({ ...repository, comment_id: comment.id, content: 'rocket' })
    .catch(unlessMissing)
    .catch(unlessForbidden)
}

/** The pull request on which someone may be waiting for this job. It asks nothing of the REST API, which may be spent. */
export async function pullThatAsked(
  github: GitHub,
  job: WorkflowJob,
  policy: RequestPolicy,
): Promise<number | undefined> {
  if (job.event === 'issue_comment') return readCommand(job, policy.label)?.pull
  if (job.event === 'workflow_dispatch') return policy.pullRequest
  if (isPullRequestEvent(job)) {
    const request = readPullRequestEvent(job, policy)
    return 'refused' in request ? undefined : request.pull
  }
  const run = endedRun(job)
  if (!run) return undefined
  type Node = { number: number; headRepository: { databaseId: number } | null; labels: { nodes: { name: string }[] } }
  const { repository } = await github.api.graphql<{ repository: { pullRequests: { nodes: Node[] } } }>(
    'query ($owner: String!, $repo: String!, $branch: String!) { repository(owner: $owner, name: $repo) { ' +
      'pullRequests(headRefName: $branch, states: OPEN, last: 50) { ' +
      'nodes { number headRepository { databaseId } labels(first: 50) { nodes { name } } } } } }',
    { ...github.repository, branch: run.head_branch },
  )
  return repository.pullRequests.nodes.find(
    ({ headRepository, labels }) =>
      headRepository?.databaseId === run.head_repository?.id &&
      requestLabelsAmong(labels.nodes, policy.label).length > 0,
  )?.number
}
