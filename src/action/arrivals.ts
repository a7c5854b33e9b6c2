import { setTimeout as sleep } from 'node:timers/promises'
import { type Artifact, listArtifacts } from '../github/artifacts.js'
import { log } from '../github/log.js'
import type { FleetPlan } from './inputs/fleet-plan.js'
import { NO_DEVICE } from './results-artifact.js'
import type { ActionStep } from './step.js'

/** One measuring job, and its artifact if that has come. */
export interface AwaitedJob {
  runner: string
  shard: Artifact['shard']
  /** As planned. */
  target?: string
  artifact?: Artifact
}

/** Each look costs one of the token's 1,000 requests an hour. */
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 30_000

export function describeAwaited({ runner, shard }: AwaitedJob): string {
  return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner
}

/** `artifacts` are newest first, so a job that was re-run speaks with its last attempt. */
function slotsOf(runner: string, count: number, artifacts: Artifact[]): AwaitedJob[] {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count)
  return Array.from({ length: count }, (_, at) => ({
    runner,
    shard: { index: at + 1, count },
    artifact: own.find(({ shard }) => shard.index === at + 1),
  }))
}

function plannedSlots({ runners, attempt }: FleetPlan, artifacts: Artifact[]): AwaitedJob[] {
  const current = artifacts.filter((artifact) => artifact.attempt >= attempt)
  return runners.flatMap(({ name, target, shards }) => slotsOf(name, shards, current).map((it) => ({ ...it, target })))
}

/** With no plan, the artifacts themselves tell which runners, devices and shards there are. */
function observedSlots(artifacts: Artifact[]): AwaitedJob[] {
  const failures = artifacts.filter(({ device }) => device === NO_DEVICE)
  const measured = artifacts.filter(({ device }) => device !== NO_DEVICE)
  const devices = new Map(measured.map((artifact) => [`${artifact.runner} ${artifact.device}`, artifact]))
  const silent = new Map(failures.map((artifact) => [artifact.runner, artifact]))
  for (const { runner } of measured) silent.delete(runner)
  return [...devices.values(), ...silent.values()]
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap(({ runner, device, shard }) =>
      slotsOf(runner, shard.count, [...measured.filter((it) => it.device === device), ...failures]),
    )
}

/** Waits for the planned jobs' artifacts, but only until the deadline, since desktops go offline. */
export async function awaitArrivals({ github, job, inputs, signal }: ActionStep): Promise<AwaitedJob[]> {
  const deadline = Date.now() + inputs.waitMinutes * 60_000
  let told = ''
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    const artifacts = await listArtifacts(github, job.runId, inputs.key)
    if (!inputs.plan) return observedSlots(artifacts)
    const slots = plannedSlots(inputs.plan, artifacts)
    const awaited = slots.flatMap((slot) => (slot.artifact ? [] : describeAwaited(slot))).join('; ')
    if (!awaited || Date.now() >= deadline) return slots
    if (awaited !== told) log(`Waiting for ${(told = awaited)}`)
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal })
  }
}
