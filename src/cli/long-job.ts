import { setImmediate } from 'node:timers/promises'
import type { SingleBar } from 'cli-progress'
import { OracleError } from '../common/errors.js'
import { STOP_SIGNALS } from '../common/system.js'
import type { DeviceOptions } from '../jobs/options.js'
import { rowEstimator } from '../jobs/run-progress.js'
import type { SessionLender } from '../jobs/sessions.js'
import type { Builder } from '../measure/builder.js'
import { deviceRequest } from '../measure/settings.js'
import type { StartedWorker } from '../measure/start-worker.js'
import { Supervisor } from '../measure/supervisor.js'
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

interface Interruption {
  signal: AbortSignal
  release: () => void
}

/** Ctrl-C, or a runner's cancellation, aborts the signal. A second Ctrl-C does not wait. */
function watchForInterruption(): Interruption {
  const controller = new AbortController()
  let asked = Infinity
  const abort = (name: NodeJS.Signals): void => {
    if (name === 'SIGINT' && Date.now() - asked > IMPATIENCE_MS) process.exit(EXIT.broken)
    asked = Math.min(asked, Date.now())
    controller.abort()
  }
  for (const signal of STOP_SIGNALS) process.on(signal, abort)
  return { signal: controller.signal, release: () => STOP_SIGNALS.forEach((signal) => process.off(signal, abort)) }
}

const early: { interruption?: Interruption; supervisor?: Supervisor; ending?: Promise<void> } = {}

/** For the command that will call `withDevice`. */
export function adoptEarlyWorker(worker: StartedWorker): void {
  early.interruption = watchForInterruption()
  early.supervisor = new Supervisor(worker)
}

/** Also where the command never came to use it, as with a wrong flag. */
export async function endEarlyWorker(): Promise<void> {
  await (early.ending ?? early.supervisor?.dismiss())
  early.interruption?.release()
}

/** Runs a job that can be asked to wind up. Everything that the job must clear away belongs inside it. */
export async function untilInterrupted<Result>(job: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const { signal, release } = early.interruption ?? watchForInterruption()
  try {
    return await job(signal)
  } catch (error) {
    // What a cancellation cuts off is no fault of the machine.
    const namesFile = error instanceof OracleError && error.problems.some(({ file }) => file !== undefined)
    throw signal.aborted && !namesFile ? new OracleError('Cancelled.', 'cancelled') : error
  } finally {
    release()
  }
}

/**
 * The worker loads AMD's libraries while the job loads its modules and reads its input. The job hears of a missing
 * device only when it asks for it, so a mistake in the input is told first.
 */
export function withDevice<Result>(
  options: DeviceOptions,
  job: (lend: SessionLender, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return untilInterrupted(async (signal) => {
    const supervisor = (early.supervisor ??= new Supervisor())
    signal.addEventListener('abort', () => void supervisor.close())
    let onBuilder: (builder: Builder) => void
    const builder = new Promise<Builder>((resolve) => (onBuilder = resolve))
    const opening = import('../measure/session.js').then(({ Session }) =>
      Session.open(deviceRequest(options), supervisor, onBuilder),
    )
    opening.catch(() => undefined)
    // One turn of the loop lets the call leave.
    await setImmediate()
    // The worker's end overlaps the printing. `endEarlyWorker` waits for it.
    const lend: SessionLender = async (_, use) =>
      use(await opening).finally(() => void (early.ending = supervisor.dismiss()))
    return job(Object.assign(lend, { builder }), signal)
  })
}
