import type { SingleBar } from 'cli-progress'
import { OracleError } from '../common/errors.js'
import { STOP_SIGNALS } from '../common/files.js'
import type { Supervisor } from '../measure/supervisor.js'
import { EXIT } from './output.js'

export interface Progress {
  update: (done: number, total: number) => void
  stop: () => void
}

const QUIET_MS = 700

/** npx passes on the Ctrl-C that the terminal has already sent, so only a later one is the user's second. */
const IMPATIENCE_MS = 2000

/** A bar on a terminal's stderr, once a run has proved to be long. */
export async function startProgress(): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined
  const { default: bars } = await import('cli-progress')
  const start = performance.now()
  let bar: SingleBar | undefined
  return {
    update(done, total) {
      if (!bar && performance.now() - start > QUIET_MS) {
        bar = new bars.SingleBar(
          { format: '{bar} {value} of {total} cases', clearOnComplete: true },
          bars.Presets.shades_classic,
        )
        bar.start(total, done)
      }
      bar?.update(done)
    },
    stop: () => bar?.stop(),
  }
}

/**
 * Runs a job that Ctrl-C, or a runner's cancellation, asks to wind up. Everything that the job must clear away belongs
 * inside it, its worker included. A second Ctrl-C does not wait.
 */
export async function untilInterrupted<Result>(job: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController()
  let asked = Infinity
  const abort = (name: NodeJS.Signals): void => {
    if (name === 'SIGINT' && performance.now() - asked > IMPATIENCE_MS) process.exit(EXIT.broken)
    asked = Math.min(asked, performance.now())
    controller.abort()
  }
  for (const signal of STOP_SIGNALS) process.on(signal, abort)
  try {
    return await job(controller.signal)
  } catch (error) {
    // A terminal's Ctrl-C also reaches a worker that is just starting, whose end is then no fault of the machine.
    const namesFile = error instanceof OracleError && error.problems.some(({ file }) => file !== undefined)
    throw controller.signal.aborted && !namesFile ? new OracleError('Cancelled.', 'cancelled') : error
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, abort)
  }
}

/** The worker starts first, so that its start-up and that of the modules which the job loads overlap. */
export function withEarlyWorker<Result>(
  job: (supervisor: Supervisor, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return untilInterrupted(async (signal) => {
    const { supervise } = await import('../measure/supervisor.js')
    return supervise((supervisor) => job(supervisor, signal))
  })
}
