import { Git, type Files } from './git.js'

export const USERS = {
  maintainer: { id: 1, login: 'maintainer', type: 'User', role: 'maintain' },
  triager: { id: 2, login: 'triager', type: 'User', role: 'triage' },
  stranger: { id: 3, login: 'stranger', type: 'User', role: 'read' },
  actions: { id: 4, login: 'github-actions[bot]', type: 'Bot', role: 'none' },
  app: { id: 5, login: 'project-app[bot]', type: 'Bot', role: 'none' },
}
export type User = (typeof USERS)['maintainer']

export const UPSTREAM = { id: 10, full_name: 'project/emulator', owner: { login: 'project' }, default_branch: 'main' }
const FORK = { id: 11, full_name: 'stranger/emulator', owner: { login: 'stranger' }, default_branch: 'main' }

export type Permissions = Record<string, 'read' | 'write'>

type Obstacle = 'conflict' | 'approval'

export interface Pull {
  number: number
  state: string
  node_id: string
  user: User
  labels: { name: string }[]
  /** Why its `pull_request` events start no run, or none yet. */
  obstacles: Obstacle[]
  head: { sha: string; ref: string; repo: typeof UPSTREAM }
  base: { sha: string; ref: string; repo: typeof UPSTREAM }
}

export interface Event {
  name: string
  payload: any
  actor: User
  /** `GITHUB_SHA` and `GITHUB_REF`. */
  sha: string
  ref: string
  /** What the list of runs says. */
  head: Pull['head']
  /** The files that a `paths` filter sees. */
  changed?: string[]
  obstacle?: Obstacle
}

export interface RunRecord {
  id: number
  workflow: string
  event: Event
  attempt: number
  createdAt: number
  jobs: JobRecord[]
}

export interface JobRecord {
  id: number
  name: string
  status: 'queued' | 'in_progress' | 'completed'
  conclusion: string | null
  steps: { name: string; conclusion: string | null }[]
  annotations: string[]
}

export interface Artifact {
  id: number
  runId: number
  name: string
  expiresAt: number
  /** The file itself, where it was uploaded with no archive. */
  zip: Buffer
  mimeType?: string
  /** Absent until the upload is finalised. */
  digest?: string
}

export function timestamp(time: number) {
  return new Date(time).toISOString().replace(/\.\d+Z/, 'Z')
}

export function describeRun({ id, workflow, event, createdAt }: RunRecord) {
  return {
    id,
    path: `.github/workflows/${workflow}`,
    event: event.name,
    actor: event.actor,
    created_at: timestamp(createdAt),
    head_sha: event.head.sha,
    head_branch: event.head.ref,
    head_repository: event.head.repo,
    repository: UPSTREAM,
  }
}

/** What GitHub knows about one repository, and the things that people do to it. Each of those gives its event. */
export class Repository {
  git = new Git()
  branches: Record<string, string> = { main: this.git.commit(undefined, { 'README.md': 'An emulator.\n' }) }
  pulls: Pull[] = []
  timeline: ({ pull: number; event: string } & Record<string, unknown>)[] = []
  comments: { id: number; pull: number; user: User; body: string }[] = []
  reactions: { comment: number; content: string }[] = []
  statuses: { sha: string; context: string; state: string; description: string; target_url: string }[] = []
  runs: RunRecord[] = []
  artifacts: Artifact[] = []
  tokens = new Map<string, { user: User; permissions: Permissions }>()
  /** Seconds from an event to its run. */
  runDelay = 3
  /** Filtered lists of runs come from a search index, which lacks the runs after this one. */
  lastIndexedRun = Infinity
  isStorageFull = false
  private lastId = 1000
  /** The clock moves only when told to, so that a slow machine changes nothing. */
  now = Date.now()

  /** The comments that the action wrote. */
  get answers() {
    return this.comments.filter(({ user }) => user.type === 'Bot').map(({ body }) => body)
  }

  /** What a commit shows: the latest status of each context. */
  statusesOf(sha: string) {
    return Object.fromEntries(this.statuses.filter((it) => it.sha === sha).map((it) => [it.context, it]))
  }

  nextId() {
    return ++this.lastId
  }

  pass(seconds: number) {
    this.now += seconds * 1000
  }

  issueToken(permissions: Permissions, user = USERS.actions) {
    const token = `token-${this.nextId()}`
    this.tokens.set(token, { user, permissions })
    return token
  }

  push(files: Files, branch = 'main') {
    this.branches[branch] = this.git.commit(this.branches[branch] ?? this.branches.main, files)
    return { ...this.onBranch('push', { repository: UPSTREAM }, branch), changed: Object.keys(files) }
  }

  schedule() {
    return this.onBranch('schedule', { schedule: '17 3 * * 1' })
  }

  dispatch(inputs: Record<string, string> = {}, actor = USERS.maintainer, branch = 'main') {
    return { ...this.onBranch('workflow_dispatch', { inputs, sender: actor, repository: UPSTREAM }, branch), actor }
  }

  /** Puts a pull request into the merge queue. */
  enqueue({ number, head, base }: Pull) {
    const tip = this.branches[base.ref]
    const branch = `gh-readonly-queue/${base.ref}/pr-${number}-${tip}`
    this.branches[branch] = this.git.commit(tip, this.git.commits.get(head.sha)!.files)
    const group = { head_sha: this.branches[branch], base_sha: tip, base_ref: `refs/heads/${base.ref}` }
    return this.onBranch(
      'merge_group',
      { action: 'checks_requested', merge_group: group, repository: UPSTREAM },
      branch,
    )
  }

  say(pull: Pull, body: string, actor = USERS.maintainer) {
    const comment = { id: this.nextId(), pull: pull.number, user: actor, body }
    this.comments.push(comment)
    this.act(pull, 'commented', actor)
    const issue = { number: pull.number, pull_request: {} }
    const payload = { action: 'created', issue, comment, sender: actor, repository: UPSTREAM }
    return { ...this.onBranch('issue_comment', payload), actor }
  }

  openPull(
    files: Files,
    { fork = true, branch = `topic-${this.pulls.length}`, base = 'main', obstacles = [] as Obstacle[] } = {},
  ) {
    const pull = {
      number: this.pulls.length + 1,
      state: 'open',
      node_id: `PR_${this.pulls.length + 1}`,
      user: fork ? USERS.stranger : USERS.maintainer,
      labels: [],
      obstacles,
      head: { sha: this.git.commit(this.branches[base], files), ref: branch, repo: fork ? FORK : UPSTREAM },
      base: { sha: this.branches[base], ref: base, repo: UPSTREAM },
    }
    this.pulls.push(pull)
    return pull as Pull
  }

  pushTo(pull: Pull, files: Files) {
    pull.head = { ...pull.head, sha: this.git.commit(pull.head.sha, files) }
    // A commit's entry has neither an actor nor a time of GitHub's.
    this.timeline.push({ pull: pull.number, event: 'committed', sha: pull.head.sha })
    return this.onPull(pull, 'synchronize', pull.user)
  }

  label(pull: Pull, name = 'hw-oracle', actor = USERS.maintainer) {
    if (pull.labels.some((label) => label.name === name)) throw new Error(`${name} is already set`)
    pull.labels.push({ name })
    return this.act(pull, 'labeled', actor, { name })
  }

  unlabel(pull: Pull, name: string, actor: User) {
    pull.labels = pull.labels.filter((label) => label.name !== name)
    return this.act(pull, 'unlabeled', actor, { name })
  }

  /** Anything that shows on the timeline. */
  act(pull: Pull, event: string, actor: User, label?: { name: string }) {
    const time = timestamp(this.now)
    const fields = event === 'reviewed' ? { user: actor, submitted_at: time } : { actor, created_at: time, label }
    this.timeline.push({ pull: pull.number, event, ...fields })
    return this.onPull(pull, event, actor, label)
  }

  /** The same event as the base branch's workflow gets it. */
  asTarget(event: Event): Event {
    return {
      ...event,
      name: 'pull_request_target',
      sha: this.branches.main,
      ref: 'refs/heads/main',
      obstacle: undefined,
    }
  }

  startRun(event: Event, workflow = 'hw-oracle.yml') {
    this.pass(this.runDelay)
    const run = { id: this.nextId(), workflow, event, attempt: 1, createdAt: this.now, jobs: [] as JobRecord[] }
    this.runs.push(run)
    return run
  }

  /** The `workflow_run` event. As for a fork, it names no pull request. */
  complete(run: RunRecord, name = 'hw-oracle request', conclusion = 'success', title = name) {
    const workflowRun = { ...describeRun(run), name, conclusion, display_title: title, pull_requests: [] }
    const payload = { action: 'completed', workflow_run: workflowRun, repository: UPSTREAM }
    return { ...this.onBranch('workflow_run', payload), actor: run.event.actor }
  }

  private onBranch(name: string, payload: object, branch = 'main'): Event {
    const sha = this.branches[branch]
    const head = { sha, ref: branch, repo: UPSTREAM }
    return { name, payload, actor: USERS.maintainer, sha, ref: `refs/heads/${branch}`, head }
  }

  private onPull(pull: Pull, action: string, actor: User, label?: { name: string }): Event {
    pull.base.sha = this.branches[pull.base.ref]
    const payload = structuredClone({
      action,
      number: pull.number,
      label,
      sender: actor,
      pull_request: pull,
      repository: UPSTREAM,
    })
    // The merge commit has none of the pull request's files, so that measuring it by mistake shows.
    const sha = this.git.commit(pull.base.sha, {})
    const changed = this.git.changes(this.git.mergeBase(pull.base.sha, pull.head.sha), pull.head.sha)
    const obstacle = pull.obstacles.find((it) => it === 'conflict') ?? pull.obstacles.at(0)
    const ref = `refs/pull/${pull.number}/merge`
    return { name: 'pull_request', payload, actor, sha, ref, head: pull.head, changed, obstacle }
  }
}
