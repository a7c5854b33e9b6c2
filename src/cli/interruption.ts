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
