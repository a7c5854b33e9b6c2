import { spawnSync, type ChildProcess } from 'node:child_process'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { fill, fillAll, holds } from './expressions.js'
import { UPSTREAM, type Event, type JobRecord, type RunRecord } from './repository.js'
import { jobVariables, ROOT, runStep, type StepOptions, type StepResult } from './runner.js'
import type { StandInGitHub } from './server.js'
import { isTriggered, usesTheAction } from './workflow.js'

/** A self-hosted runner. It takes one job at a time. */
export interface Desktop extends Pick<StepOptions, 'gpu' | 'wrapper' | 'env'> {
  labels: string[]
  asleep?: boolean
  /** Its guard's policy file. */
  guard?: string
  /** It takes a job and gets nowhere with it, until the job is cancelled or times out. */
  stuck?: boolean
}

type Conclusion = 'success' | 'failure' | 'cancelled' | 'skipped'

const QUEUE_HOURS = 24

/** A run or a job, in a concurrency group. */
interface Contender {
  group?: string
  readonly isOver: boolean
  cancel(reason: string): void
}

/** One entry of a job's matrix. */
class ScheduledJob implements Contender {
  group?: string
  machine?: Desktop
  child?: ChildProcess
  step?: StepResult
  outputs: Record<string, string> = {}
  isCancelled = false
  readonly record: JobRecord
  /** When it was queued, or started. */
  since: number

  constructor(
    readonly id: string,
    readonly definition: any,
    readonly contexts: any,
    github: StandInGitHub,
  ) {
    const name = fill(definition.name ?? id, contexts)
    this.record = { id: github.nextId(), name, status: 'queued', conclusion: null, steps: [], annotations: [] }
    this.since = github.now
  }

  get matrix() {
    return this.contexts.matrix
  }

  get result() {
    return this.record.conclusion ?? this.record.status
  }

  /** As the jobs that need it, and the run's conclusion, take it. */
  get outcome() {
    return this.result === 'failure' && this.definition['continue-on-error'] ? 'success' : this.result
  }

  get isOver() {
    return this.record.status === 'completed'
  }

  end(conclusion: Conclusion) {
    Object.assign(this.record, { status: 'completed', conclusion: this.isCancelled ? 'cancelled' : conclusion })
  }

  cancel(reason: string) {
    if (this.isOver || this.isCancelled) return
    this.isCancelled = true
    this.record.annotations.push(reason)
    if (this.child) this.child.kill('SIGINT')
    else this.end('cancelled')
  }
}

export class ScheduledRun implements Contender {
  group?: string
  results: ScheduledJob[] = []
  conclusion?: Conclusion | 'action_required'
  isCancelled = false

  constructor(
    readonly workflow: any,
    readonly record: RunRecord,
  ) {}

  get isOver() {
    return this.conclusion !== undefined
  }

  get title(): string {
    return fill(this.workflow['run-name'] ?? '', this.contexts())
  }

  /** The entries of one job's matrix. None while it waits for the jobs that it needs. */
  of(id: string) {
    return this.results.filter((job) => job.id === id)
  }

  needsOf(id: string): string[] {
    return [this.workflow.jobs[id].needs ?? []].flat()
  }

  hasEnded(id: string) {
    return this.of(id).length > 0 && this.of(id).every(({ isOver }) => isOver)
  }

  contexts(needed: string[] = []) {
    const { name, payload, sha, ref, actor } = this.record.event
    const needs = needed.map((id) => [id, { result: worstOf(this.of(id)), outputs: this.of(id).at(-1)!.outputs }])
    const names = { ref, ref_name: ref.replace(/^refs\/\w+\//, ''), actor: actor.login, run_id: this.record.id }
    const github = { event_name: name, event: payload, sha, ...names }
    return { github, inputs: payload.inputs ?? {}, needs: Object.fromEntries(needs), matrix: {} }
  }

  wants(id: string) {
    const ancestors = (job: string): string[] => this.needsOf(job).flatMap((need) => [need, ...ancestors(need)])
    const results = ancestors(id).map((need) => worstOf(this.of(need)))
    return holds(this.workflow.jobs[id].if, this.contexts(this.needsOf(id)), results, this.isCancelled)
  }

  /** A job whose `if` still holds, as `always()` does, goes on. */
  cancel(reason: string) {
    this.isCancelled = true
    for (const job of this.results) if (!this.wants(job.id)) job.cancel(reason)
  }
}

function worstOf(jobs: ScheduledJob[]) {
  const order = ['failure', 'cancelled', 'success'] as const
  return order.find((result) => jobs.some(({ outcome }) => outcome === result)) ?? 'skipped'
}

/** GitHub's side of running workflows: triggers, approval, concurrency groups, queues, time-outs and re-runs. */
export class Scheduler {
  runs: ScheduledRun[] = []
  /** In their order of arrival. */
  private contenders: Contender[] = []
  private steps = new Set<Promise<void>>()

  constructor(
    private github: StandInGitHub,
    readonly workflows: any[],
    readonly machines: Desktop[] = [],
  ) {
    onTestFinished(async () => {
      const jobs = this.runs.splice(0).flatMap(({ results }) => results)
      for (const { child } of jobs) child?.kill('SIGKILL')
      await Promise.allSettled(this.steps)
    })
  }

  /** The newest run of a workflow. */
  last(file = 'hw-oracle.yml') {
    return this.runs.findLast(({ workflow }) => workflow.file === file)!
  }

  /** Starts what the events trigger, and does not wait for it. */
  start(...events: Event[]) {
    for (const event of events) this.trigger(event)
    this.advance()
  }

  /** Waits until no step is running. Jobs may still be queued. */
  async settle() {
    this.advance()
    while (this.steps.size > 0) await Promise.race(this.steps)
  }

  async deliver(...events: Event[]) {
    this.start(...events)
    await this.settle()
    return this.last()
  }

  /** Lets time pass on GitHub's clock, for time-outs and queues. */
  pass(seconds: number) {
    this.github.pass(seconds)
    this.advance()
  }

  cancel(run: ScheduledRun) {
    run.cancel('The run was canceled by @maintainer.')
    this.advance()
  }

  /** Releases every run that waits for approval. Whether they keep their time is not documented: here they do not. */
  async approve() {
    for (const run of this.runs.filter(({ conclusion }) => conclusion === 'action_required')) {
      run.record.createdAt = this.github.now
      this.admit(run)
    }
    await this.settle()
  }

  /** "Re-run this job": it and the jobs that need it, in a new attempt. */
  async rerun(run: ScheduledRun, job: ScheduledJob) {
    if (!run.isOver) throw new Error('A job cannot be re-run until its whole run has ended')
    const dependsOnIt = (id: string): boolean => run.needsOf(id).some((need) => need === job.id || dependsOnIt(need))
    run.record.attempt++
    run.results = run.results.filter((other) => other !== job && !dependsOnIt(other.id))
    Object.assign(run, { conclusion: undefined, isCancelled: false })
    this.queue(run, job.id, job.contexts)
    await this.settle()
  }

  private trigger(event: Event) {
    if (event.obstacle === 'conflict') return
    for (const workflow of this.workflows.filter((it) => isTriggered(it, event))) {
      const run = new ScheduledRun(workflow, this.github.startRun(event, workflow.file))
      this.runs.push(run)
      if (event.obstacle === 'approval') run.conclusion = 'action_required'
      else this.admit(run)
    }
  }

  private admit(run: ScheduledRun) {
    run.conclusion = undefined
    this.contend(run, run.workflow.concurrency, run.contexts())
  }

  /** A newcomer always cancels those that wait for their turn, and with `cancel-in-progress` the one that has it. */
  private contend(newcomer: Contender, concurrency: any, contexts: object) {
    if (!concurrency) return
    newcomer.group = fill(concurrency.group, contexts).toLowerCase()
    const rivals = this.contenders.filter(({ group, isOver }) => group === newcomer.group && !isOver)
    for (const rival of rivals.slice(fill(concurrency['cancel-in-progress'], contexts) ? 0 : 1))
      rival.cancel(`Canceling since a higher priority waiting request for ${newcomer.group} exists`)
    this.contenders.push(newcomer)
  }

  private hasTurn(contender: Contender) {
    const { group } = contender
    return !group || this.contenders.find((it) => it.group === group && !it.isOver) === contender
  }

  private advance() {
    const state = () => JSON.stringify(this.runs.map((run) => [run.conclusion, run.results.map((job) => job.result)]))
    for (let before = ''; before !== (before = state());)
      for (const run of this.runs) if (!run.isOver && (run.isCancelled || this.hasTurn(run))) this.advanceRun(run)
  }

  private advanceRun(run: ScheduledRun) {
    const ids = Object.keys(run.workflow.jobs)
    for (const id of ids)
      if (run.of(id).length === 0 && run.needsOf(id).every((it) => run.hasEnded(it))) this.expand(run, id)
    for (const job of run.results) this.advanceJob(run, job)
    run.record.jobs = run.results.map(({ record }) => record)
    if (!ids.every((id) => run.hasEnded(id))) return
    run.conclusion = run.isCancelled ? 'cancelled' : worstOf(run.results)
    this.trigger(this.github.complete(run.record, run.workflow.name, run.conclusion, run.title))
  }

  private expand(run: ScheduledRun, id: string) {
    const definition = run.workflow.jobs[id]
    const contexts = run.contexts(run.needsOf(id))
    if (!run.wants(id)) {
      // GitHub leaves the expressions in a skipped job's name as they are written.
      const skipped = new ScheduledJob(id, {}, contexts, this.github)
      skipped.record.name = definition.name ?? id
      skipped.end('skipped')
      return void run.results.push(skipped)
    }
    const entries: object[] = definition.strategy ? fill(definition.strategy.matrix, contexts).include : [{}]
    if (entries.length === 0) throw new Error(`The matrix of ${id} is empty, which fails a run`)
    for (const matrix of entries) this.queue(run, id, { ...contexts, matrix })
  }

  private queue(run: ScheduledRun, id: string, contexts: object) {
    const job = new ScheduledJob(id, run.workflow.jobs[id], contexts, this.github)
    run.results.push(job)
    this.contend(job, job.definition.concurrency, contexts)
  }

  private advanceJob(run: ScheduledRun, job: ScheduledJob) {
    const minutes = (this.github.now - job.since) / 60_000
    const limit = job.definition['timeout-minutes'] ?? 360
    const exceeded = 'The job has exceeded the maximum execution time'
    if (job.result === 'in_progress' && minutes > limit) job.cancel(`${exceeded} of ${limit}m0s`)
    if (job.result !== 'queued') return
    if (minutes > QUEUE_HOURS * 60) return job.cancel(`${exceeded} while awaiting a runner for ${QUEUE_HOURS}h0m0s`)
    job.machine = this.hasTurn(job)
      ? this.machineFor([fill(job.definition['runs-on'], job.contexts)].flat())
      : undefined
    if (!job.machine) return
    job.since = this.github.now
    job.record.status = 'in_progress'
    job.record.steps = [{ name: 'Set up job', conclusion: 'success' }]
    if (job.machine.stuck) return
    const step = this.execute(run, job, job.machine).then((conclusion) => {
      job.end(conclusion)
      this.steps.delete(step)
      this.advance()
    })
    this.steps.add(step)
  }

  private machineFor(labels: string[]): Desktop | undefined {
    if (labels[0].startsWith('ubuntu-')) return { labels }
    const busy = this.runs.flatMap(({ results }) => results).filter(({ result }) => result === 'in_progress')
    return this.machines.find(
      (it) => !it.asleep && !busy.some(({ machine }) => machine === it) && labels.every((l) => it.labels.includes(l)),
    )
  }

  private async execute(run: ScheduledRun, job: ScheduledJob, machine: Desktop): Promise<Conclusion> {
    const { definition, contexts, record } = job
    if (machine.guard && !isLetThrough(machine.guard, run.record)) {
      // The hook kills the worker, which leaves neither a message nor a finished step.
      record.steps.push({ name: 'Set up runner', conclusion: null })
      return 'failure'
    }
    const checkout = definition.steps.find((step: any) => step.uses?.startsWith('actions/checkout@'))
    const files = checkout ? this.checkOut(run.record.event, fillAll(checkout.with, contexts)) : {}
    if (!files) {
      record.steps.push({ name: 'Run actions/checkout', conclusion: 'failure' })
      record.annotations.push(
        `Refusing to check out fork pull request code from a '${run.record.event.name}' workflow.`,
      )
      return 'failure'
    }
    const ours = definition.steps.find(usesTheAction)
    if (!ours) return 'success'
    const step = await runStep(this.github, run.record, {
      gpu: machine.gpu,
      wrapper: machine.wrapper,
      env: { RUNNER_ENVIRONMENT: this.machines.includes(machine) ? 'self-hosted' : 'github-hosted', ...machine.env },
      job: job.id,
      inputs: fillAll(ours.with, contexts),
      permissions: definition.permissions ?? run.workflow.permissions,
      checkout: files,
      onSpawn: (child) => (job.child = child),
    })
    job.step = step
    record.steps.push({ name: `Run ${ours.uses}`, conclusion: step.code === 0 ? 'success' : 'failure' })
    record.annotations.push(...step.errors)
    const outputs = Object.entries(fillAll(definition.outputs, { ...contexts, steps: { [ours.id]: step } }))
    job.outputs = Object.fromEntries(outputs.filter(([, value]) => !step.secrets.some((it) => value.includes(it))))
    return step.code === 0 || ours['continue-on-error'] ? 'success' : 'failure'
  }

  /** Nothing, where actions/checkout refuses. */
  private checkOut(event: Event, { ref, 'allow-unsafe-pr-checkout': isAllowed }: Record<string, string>) {
    const { workflow_run: requesting, pull_request: pull } = event.payload
    const source = requesting?.head_repository ?? pull?.head.repo ?? UPSTREAM
    const isPrivileged = ['workflow_run', 'pull_request_target'].includes(event.name)
    const isForks = source.id !== UPSTREAM.id && ref === (requesting?.head_sha ?? pull.head.sha)
    if (isPrivileged && isForks && !isAllowed) return undefined
    return this.github.git.commits.get(ref ?? (isPrivileged ? event.sha : event.head.sha))!.files as Record<
      string,
      string
    >
  }
}

function isLetThrough(policy: string, run: RunRecord) {
  const command = [path.join(ROOT, 'dist/cli/index.js'), 'guard', 'check', policy]
  return spawnSync(process.execPath, command, { env: jobVariables(run) }).status === 0
}

/** Runs the workflows that an event triggers, then those that their completion does. Gives the runs by file name. */
export async function deliver(github: StandInGitHub, workflows: any[], event: Event, machines: Desktop[] = []) {
  const scheduler = new Scheduler(github, workflows, machines)
  await scheduler.deliver(event)
  return Object.fromEntries(scheduler.runs.map((run) => [run.workflow.file as string, run]))
}
