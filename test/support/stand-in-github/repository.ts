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

export interface Pull {
  number: number
  state: string
  labels: { name: string }[]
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
}

export interface Run {
  id: number
  workflow: string
  event: Event
  attempt: number
  createdAt: number
}

export interface Artifact {
  id: number
  runId: number
  name: string
  expiresAt: number
  zip: Buffer
  /** Absent until the upload is finalised. */
  digest?: string
}

export function timestamp(time: number) {
  return new Date(time).toISOString().replace(/\.\d+Z/, 'Z')
}

export function describeRun({ id, workflow, event, createdAt }: Run) {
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
  timeline: { pull: number; event: string; actor: User; created_at: string; label?: { name: string } }[] = []
  comments: { id: number; pull: number; user: User; body: string }[] = []
  statuses: { sha: string; context: string; state: string; description: string }[] = []
  runs: Run[] = []
  artifacts: Artifact[] = []
  tokens = new Map<string, { user: User; permissions: Permissions }>()
  private lastId = 1000
  /** The clock moves only when told to, so that a slow machine changes nothing. */
  now = Date.now()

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
    return this.onBranch('push', { repository: UPSTREAM }, branch)
  }

  schedule() {
    return this.onBranch('schedule', { schedule: '17 3 * * 1' })
  }

  openPull(files: Files, { fork = true, branch = `topic-${this.pulls.length}`, base = 'main' } = {}) {
    const pull = {
      number: this.pulls.length + 1,
      state: 'open',
      labels: [],
      head: { sha: this.git.commit(this.branches[base], files), ref: branch, repo: fork ? FORK : UPSTREAM },
      base: { sha: this.branches[base], ref: base, repo: UPSTREAM },
    }
    this.pulls.push(pull)
    return pull as Pull
  }

  pushTo(pull: Pull, files: Files) {
    pull.head = { ...pull.head, sha: this.git.commit(pull.head.sha, files) }
    return this.onPull(pull, 'synchronize', USERS.stranger)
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
    this.timeline.push({ pull: pull.number, event, actor, created_at: timestamp(this.now), label })
    return this.onPull(pull, event, actor, label)
  }

  /** The same event as the base branch's workflow gets it. */
  asTarget(event: Event): Event {
    return { ...event, name: 'pull_request_target', sha: this.branches.main, ref: 'refs/heads/main' }
  }

  startRun(event: Event, workflow = 'hw-oracle.yml') {
    this.pass(3)
    const run = { id: this.nextId(), workflow, event, attempt: 1, createdAt: this.now }
    this.runs.push(run)
    return run
  }

  /** The `workflow_run` event. As for a fork, it names no pull request. */
  complete(run: Run, name = 'hw-oracle request', conclusion = 'success') {
    const workflowRun = { ...describeRun(run), name, conclusion, pull_requests: [] }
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
    const payload = structuredClone({ action, label, sender: actor, pull_request: pull, repository: UPSTREAM })
    // The merge commit has none of the pull request's files, so that measuring it by mistake shows.
    const sha = this.git.commit(pull.base.sha, {})
    return { name: 'pull_request', payload, actor, sha, ref: `refs/pull/${pull.number}/merge`, head: pull.head }
  }
}
