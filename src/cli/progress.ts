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
