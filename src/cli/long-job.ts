import type { SingleBar } from 'cli-progress'

export interface Progress {
  update: (done: number, total: number) => void
  stop: () => void
}

const QUIET_MS = 700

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

/** Runs a job that Ctrl-C, or a runner's cancellation, asks to wind up. */
export async function untilInterrupted<Result>(job: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP']
  for (const signal of signals) process.on(signal, abort)
  try {
    return await job(controller.signal)
  } finally {
    for (const signal of signals) process.off(signal, abort)
  }
}
