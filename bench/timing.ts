import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'

export type Command = [program: string, ...flags: string[]]

/** Short commands are run more often, since the noise is a larger part of their time. */
const RUNS = { least: 5, most: 201, seconds: 20 }
const POLL_MS = 2

function timeOnce([program, ...flags]: Command): number {
  const start = performance.now()
  const { status, stderr } = spawnSync(program, flags, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' })
  // A comparison that finds differences exits with 1.
  if (status !== 0 && !(status === 1 && flags.includes('compare')))
    throw new Error(`${flags.join(' ')} exited with ${status}\n${stderr}`)
  return (performance.now() - start) / 1000
}

/** Each whole process's median time. They take turns, so that a machine's drift falls on all alike. */
export function secondsOfEach(commands: Command[], before?: () => void, allowedSeconds = RUNS.seconds): number[] {
  const rounds: number[][] = []
  const end = performance.now() + allowedSeconds * 1000
  while (rounds.length < RUNS.least || (rounds.length < RUNS.most && performance.now() < end)) {
    rounds.push(
      commands.map((command) => {
        before?.()
        return timeOnce(command)
      }),
    )
  }
  return commands.map((_, index) => rounds.map((times) => times[index]).sort((a, b) => a - b)[rounds.length >> 1])
}

/** `before` runs untimed ahead of each run. */
export function seconds(command: Command, before?: () => void): number {
  return secondsOfEach([command], before)[0]
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

/** The peak resident sizes of the process and of its worker, added up, from a run of its own. */
export async function megabytes([program, ...flags]: Command): Promise<number> {
  const child = spawn(program, flags, { stdio: 'ignore' })
  const peaks = new Map<string, number>()
  const poll = setInterval(() => {
    const children = readOrEmpty(`/proc/${child.pid}/task/${child.pid}/children`).split(' ')
    const workers = children.filter((pid) => pid && readOrEmpty(`/proc/${pid}/cmdline`).includes('dist/worker'))
    for (const pid of [String(child.pid), ...workers]) {
      const peak = /VmHWM:\s+(\d+)/.exec(readOrEmpty(`/proc/${pid}/status`))?.[1]
      if (peak) peaks.set(pid, Number(peak))
    }
  }, POLL_MS)
  await once(child, 'exit')
  clearInterval(poll)
  return ([...peaks.values()].reduce((sum, peak) => sum + peak, 0) * 1024) / 1e6
}
