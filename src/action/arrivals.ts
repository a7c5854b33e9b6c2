import { setTimeout as sleep } from 'node:timers/promises'
import { listArtifacts, resultsAmong, type ResultsArtifact } from '../github/artifacts.js'
import { log } from '../github/log.js'
import { listJobs, type ListedJob } from '../github/run-jobs.js'
import type { FleetPlan } from './inputs/fleet-plan.js'
import { NO_DEVICE } from './results-artifact.js'
import type { ActionStep } from './step.js'

/** One measuring job, and its artifact if that has come. */
export interface AwaitedJob {
  runner: string
  shard: ResultsArtifact['shard']
  /** As planned. */
  target?: string
  optional?: boolean
  /** Absent where no job of the run has a name that tells. */
  listed?: ListedJob
  artifact?: ResultsArtifact
}

/** A look costs a request only where something has changed since the last. */
const FIRST_PAUSE_MS = 500
const LONGEST_PAUSE_MS = 30_000

export function describeAwaited({ runner, shard }: AwaitedJob): string {
  return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner
}

/** `artifacts` are newest first, so a job that was re-run speaks with its last attempt. */
function jobsOf(runner: string, count: number, artifacts: ResultsArtifact[]): AwaitedJob[] {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count)
  return Array.from({ length: count }, (_, at) => ({
    runner,
    shard: { index: at + 1, count },
    artifact: own.find(({ shard }) => shard.index === at + 1),
  }))
}

/** The API does not give a job's matrix entry, so it goes by the name: the templates' end in `gfx1030 (1/2)`. */
function listedAs({ runner, shard }: AwaitedJob, listed: ListedJob[]): ListedJob | undefined {
  const namesakes = listed.filter(({ name }) => ` ${name}`.endsWith(` ${runner} (${shard.index}/${shard.count})`))
  return namesakes.length === 1 ? namesakes[0] : undefined
}

function plannedJobs({ runners, attempt }: FleetPlan, artifacts: ResultsArtifact[], listed: ListedJob[]): AwaitedJob[] {
  const current = artifacts.filter((artifact) => artifact.attempt >= attempt)
  return runners.flatMap(({ name, target, shards, optional }) =>
    jobsOf(name, shards, current).map((job) => ({ ...job, target, optional, listed: listedAs(job, listed) })),
  )
}

/** With no plan, the artifacts themselves tell which runners, devices and shards there are. */
function observedJobs(artifacts: ResultsArtifact[]): AwaitedJob[] {
  const failures = artifacts.filter(({ device }) => device === NO_DEVICE)
  const measured = artifacts.filter(({ device }) => device !== NO_DEVICE)
  const devices = new Map(measured.map((artifact) => [`${artifact.runner} ${artifact.device}`, artifact]))
  const silent = new Map(failures.map((artifact) => [artifact.runner, artifact]))
  for (const { runner } of measured) silent.delete(runner)
  return [...devices.values(), ...silent.values()]
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap(({ runner, device, shard }) =>
      jobsOf(runner, shard.count, [...measured.filter((it) => it.device === device), ...failures]),
    )
}

export function hasStarted({ artifact, listed }: AwaitedJob): boolean {
  return artifact !== undefined || listed?.status === 'in_progress' || listed?.status === 'completed'
}

/** An optional runner is waited for only once it is at work, or while nobody else can answer. */
function worthWaitingFor(jobs: AwaitedJob[]): AwaitedJob[] {
  const isOpen = ({ artifact, listed }: AwaitedJob): boolean => !artifact && listed?.status !== 'completed'
  const awake = new Set(jobs.filter(hasStarted).map(({ runner }) => runner))
  const awaited = jobs.filter((job) => isOpen(job) && (!job.optional || awake.has(job.runner)))
  const hasOthers = jobs.some(({ optional, artifact }) => !optional || (artifact && artifact.device !== NO_DEVICE))
  return hasOthers ? awaited : jobs.filter(isOpen)
}

/** Waits for the planned jobs to send results or to end, but only until the deadline, since desktops go offline. */
export async function awaitArrivals({ github, job, inputs, signal }: ActionStep): Promise<AwaitedJob[]> {
  const { plan, key, waitMinutes } = inputs
  const arrived = async (): Promise<ResultsArtifact[]> => resultsAmong(await listArtifacts(github, job.runId), key)
  if (!plan) return observedJobs(await arrived())
  const deadline = Date.now() + waitMinutes * 60_000
  let told = ''
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    // In this order, a job that has ended has had its artifact listed.
    const listed = await listJobs(github, job.runId)
    const jobs = plannedJobs(plan, await arrived(), listed)
    const awaited = worthWaitingFor(jobs).map(describeAwaited).join('; ')
    if (!awaited || Date.now() >= deadline) return jobs
    if (awaited !== told) log(`Waiting for ${(told = awaited)}`)
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal })
  }
}
