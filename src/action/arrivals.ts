import { setTimeout as sleep } from 'node:timers/promises'
import { listArtifacts, type Artifact } from '../github/artifacts.js'
import { log } from '../github/log.js'
import { NO_DEVICE } from './artifact-layout.js'
import type { Plan } from './plan-format.js'
import type { Step } from './step.js'

/** One measuring job, and its artifact if that has come. */
export interface Slot {
  runner: string
  shard: Artifact['shard']
  /** As planned. */
  target?: string
  artifact?: Artifact
}

/** Each look costs one of the token's 1,000 requests an hour. */
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 30_000

export function describeSlot({ runner, shard }: Slot): string {
  return shard.count > 1 ? `${runner}, shard ${shard.index}/${shard.count}` : runner
}

/** `artifacts` are newest first, so a job that was re-run speaks with its last attempt. */
function slotsOf(runner: string, count: number, artifacts: Artifact[]): Slot[] {
  const own = artifacts.filter((artifact) => artifact.runner === runner && artifact.shard.count === count)
  return Array.from({ length: count }, (_, at) => ({
    runner,
    shard: { index: at + 1, count },
    artifact: own.find(({ shard }) => shard.index === at + 1),
  }))
}

function plannedSlots({ runners, attempt }: Plan, artifacts: Artifact[]): Slot[] {
  const current = artifacts.filter((artifact) => artifact.attempt >= attempt)
  return runners.flatMap(({ name, target, shards }) => slotsOf(name, shards, current).map((it) => ({ ...it, target })))
}

/** With no plan, the artifacts themselves tell which runners, devices and shards there are. */
function observedSlots(artifacts: Artifact[]): Slot[] {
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
export async function awaitArrivals({ github, job, settings, signal }: Step): Promise<Slot[]> {
  const deadline = Date.now() + settings.waitMinutes * 60_000
  let told = ''
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    const artifacts = await listArtifacts(github, job.runId, settings.key)
    if (!settings.plan) return observedSlots(artifacts)
    const slots = plannedSlots(settings.plan, artifacts)
    const awaited = slots.flatMap((slot) => (slot.artifact ? [] : describeSlot(slot))).join('; ')
    if (!awaited || Date.now() >= deadline) return slots
    if (awaited !== told) log(`Waiting for ${(told = awaited)}`)
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal })
  }
}
