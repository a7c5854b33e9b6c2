import type { SingleBar } from 'cli-progress'
import { OracleError } from '../common/errors.js'
import { STOP_SIGNALS } from '../common/files.js'
import { rowEstimator } from '../jobs/run-progress.js'
import type { Supervisor } from '../measure/supervisor.js'
import { EXIT, tell } from './output.js'

export interface Progress {
  cases: (done: number, total: number) => void
  /** Within a case that tries every input. */
  rows: (done: number, total: number, caseName: string) => void
  stop: () => void
}

const QUIET_MS = 700
const LOG_EVERY_MS = 10_000

/** npx passes on the Ctrl-C that the terminal has already sent, so only a later one is the user's second. */
const IMPATIENCE_MS = 2000

/** A bar on a terminal's stderr, once a run has proved to be long. A log gets a line now and then, for a long case. */
export async function startProgress(): Promise<Progress> {
  const bars = process.stderr.isTTY ? (await import('cli-progress')).default : undefined
  const start = performance.now()
  const estimate = rowEstimator()
  let [bar, logged] = [undefined as SingleBar | undefined, start]
  const show = (share: number, text: string): void => {
    if (!bar && bars && performance.now() - start > QUIET_MS) {
      bar = new bars.SingleBar(
        { format: '{bar} {text}', clearOnComplete: true, barsize: 20 },
        bars.Presets.shades_classic,
      )
      bar.start(1, share, { text })
    }
    bar?.update(share, { text })
  }
  return {
    cases: (done, total) => show(done / total, `${done} of ${total} cases`),
    rows(done, total, caseName) {
      const text = estimate(done, total, caseName)
      show(done / total, text)
      if (bars || performance.now() - logged < LOG_EVERY_MS) return
      logged = performance.now()
      tell(text)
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
