import { readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { fill, fillAll, holds } from './expressions.js'
import type { Event, Run } from './repository.js'
import { ROOT, runStep, type Step, type StepResult } from './runner.js'
import type { StandInGitHub } from './server.js'

/** A self-hosted runner that is online. */
interface Machine extends Pick<Step, 'gpu' | 'env'> {
  labels: string[]
}

interface JobResult {
  id: string
  matrix: any
  /** A job is `queued` for good where no machine has its labels. */
  result: 'success' | 'failure' | 'skipped' | 'queued'
  outputs: Record<string, string>
  step?: StepResult
}

export function readTemplate(file: string) {
  const workflow = parse(readFileSync(path.join(ROOT, 'templates', file), 'utf8'))
  return { ...workflow, file: path.basename(file) }
}

/** The inputs of a job's step that uses the action, to change as a user would. */
export function inputsOf(workflow: any, job: string) {
  return (workflow.jobs[job].steps.find((step: any) => step.uses?.startsWith('OWNER/hw-oracle-action@')).with ??= {})
}

function triggers({ on }: any, { name, payload, head }: Event) {
  if (!(name in on)) return false
  const { types, branches, workflows } = on[name] ?? {}
  const actions = types ?? (name.startsWith('pull_request') ? ['opened', 'synchronize', 'reopened'] : undefined)
  const filters = [
    [actions, payload.action],
    [branches, head.ref],
    [workflows, payload.workflow_run?.name],
  ]
  return filters.every(([allowed, value]) => !allowed || allowed.includes(value))
}

/** Runs a workflow file's jobs side by side, as their `needs`, `if`, matrix, `runs-on` and `permissions` say. */
class WorkflowRun {
  private jobs = new Map<string, Promise<JobResult[]>>()
  results: JobResult[] = []

  constructor(
    private github: StandInGitHub,
    readonly workflow: any,
    readonly run: Run,
    public machines: Machine[],
  ) {}

  /** The results of one job's matrix. */
  of(id: string) {
    return this.results.filter((job) => job.id === id)
  }

  async finish() {
    this.results = (await Promise.all(Object.keys(this.workflow.jobs).map((id) => this.job(id)))).flat()
    return this
  }

  /** "Re-run this job": it and the jobs that need it, in a new attempt. */
  async rerun(chosen: JobResult) {
    this.run.attempt++
    const others = this.of(chosen.id).filter((job) => job !== chosen)
    const again = this.contextsOf(chosen.id).then((contexts) => this.execute(chosen.id, contexts, chosen.matrix))
    this.jobs.set(chosen.id, Promise.all([...others, again]))
    for (const id of this.jobs.keys()) if (this.needsOf(id).includes(chosen.id)) this.jobs.delete(id)
    return this.finish()
  }

  private needsOf(id: string): string[] {
    return [this.workflow.jobs[id].needs ?? []].flat()
  }

  private job(id: string) {
    if (!this.jobs.has(id)) this.jobs.set(id, this.schedule(id))
    return this.jobs.get(id)!
  }

  private async contextsOf(id: string) {
    const needs: Record<string, Pick<JobResult, 'result' | 'outputs'>> = {}
    for (const need of this.needsOf(id)) {
      const results = await this.job(need)
      const worst = ['queued', 'failure'].map((result) => results.find((job) => job.result === result))
      const { result, outputs } = worst.find(Boolean) ?? results[0]
      needs[need] = { result, outputs }
    }
    const { name, payload, sha } = this.run.event
    return { needs, github: { event_name: name, event: payload, sha } }
  }

  private async schedule(id: string): Promise<JobResult[]> {
    const contexts = await this.contextsOf(id)
    const job = this.workflow.jobs[id]
    const needed = Object.values(contexts.needs).map(({ result }) => result)
    if (needed.includes('queued')) return [{ id, matrix: {}, result: 'queued', outputs: {} }]
    const succeeded = needed.every((result) => result === 'success')
    if (!holds(job.if, contexts, succeeded)) return [{ id, matrix: {}, result: 'skipped', outputs: {} }]
    const entries: object[] = job.strategy ? fill(job.strategy.matrix, contexts).include : [{}]
    return Promise.all(entries.map((matrix) => this.execute(id, contexts, matrix)))
  }

  private async execute(id: string, outer: object, matrix: object): Promise<JobResult> {
    const job = this.workflow.jobs[id]
    const contexts = { ...outer, matrix }
    const labels: string[] = [fill(job['runs-on'], contexts)].flat()
    const hosted = { labels: ['ubuntu-latest'] }
    const machine: Machine | undefined = [hosted, ...this.machines].find((it) =>
      labels.every((l) => it.labels.includes(l)),
    )
    if (!machine) return { id, matrix, result: 'queued', outputs: {} }

    const ours = job.steps.find((step: any) => step.uses?.startsWith('OWNER/hw-oracle-action@'))
    if (!ours) return { id, matrix, result: 'success', outputs: {} }
    const checksOut = job.steps.some((step: any) => step.uses?.startsWith('actions/checkout@'))
    const step = await runStep(this.github, this.run, {
      ...machine,
      job: id,
      inputs: fillAll(ours.with, contexts),
      permissions: job.permissions ?? this.workflow.permissions,
      checkout: checksOut ? (this.github.git.commits.get(this.run.event.head.sha)!.files as Step['checkout']) : {},
    })
    const outputs = fillAll(job.outputs, { ...contexts, steps: { [ours.id]: { outputs: step.outputs } } })
    return { id, matrix, result: step.code === 0 || ours['continue-on-error'] ? 'success' : 'failure', outputs, step }
  }
}

/** Runs the workflows that an event triggers, then those that their completion does. Gives the runs by file name. */
export async function deliver(github: StandInGitHub, workflows: any[], event: Event, machines: Machine[] = []) {
  const runs: Record<string, WorkflowRun> = {}
  for (const workflow of workflows.filter((it) => triggers(it, event))) {
    const run = await new WorkflowRun(github, workflow, github.startRun(event, workflow.file), machines).finish()
    const conclusion = ['failure', 'success'].find((result) => run.results.some((job) => job.result === result))
    const completed = github.complete(run.run, workflow.name, conclusion ?? 'skipped')
    Object.assign(runs, { [workflow.file]: run }, await deliver(github, workflows, completed, machines))
  }
  return runs
}
