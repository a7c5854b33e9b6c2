import { counted, formatCount } from '../common/wording.js'

const UNITS: [name: string, seconds: number][] = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
]

/** In the largest unit of which there are at least two. */
function roughly(seconds: number): string {
  const [name, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ['second', 1]
  return counted(Math.max(1, Math.round(seconds / size)), name)
}

/**
 * Words the progress of cases that try every input, with the time that is left. The pace is counted from a case's first
 * call, since the time before it went into building the kernel.
 */
export function rowEstimator(
  now = (): number => performance.now(),
): (done: number, total: number, caseName: string) => string {
  let first: { caseName: string; done: number; time: number } | undefined
  return (done, total, caseName) => {
    if (first?.caseName !== caseName || done < first.done) first = { caseName, done, time: now() }
    const text = `${caseName}: ${Math.floor((100 * done) / total)}% of ${formatCount(total)} inputs`
    if (done === first.done || done === total) return text
    return `${text}, about ${roughly((((now() - first.time) / 1000) * (total - done)) / (done - first.done))} left`
  }
}
