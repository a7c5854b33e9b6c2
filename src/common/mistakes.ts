import { closest, distance } from 'fastest-levenshtein'
import { type Location, OracleError, type Problem } from './errors.js'
import { counted } from './wording.js'

/** Past this many, more messages only bury the first. */
const MOST_PROBLEMS = 100
/** Failed steps that add no new message still take time. */
const MOST_FAILURES = 2000

/** Thrown by code that knows what is wrong with the input but not where it stands. */
export class Mistake extends Error {}

/** Gathers what is wrong with an input, so that the user hears of all of it at once. */
export class Problems {
  private readonly found = new Map<string, Problem>()
  private failures = 0
  private stopped = false

  add(location: Partial<Location>, message: string): void {
    const problem = { ...location, message }
    this.found.set(JSON.stringify([problem.file, problem.line, message]), problem)
    if (this.found.size >= MOST_PROBLEMS) this.stop()
  }

  /** Records a caught `Mistake` or `OracleError`, and returns its problems. `locate` places those that have no place. */
  record(error: unknown, locate: () => Partial<Location>): Problem[] {
    const isInput = error instanceof Mistake || (error instanceof OracleError && error.code === 'invalid')
    if (this.stopped || !isInput) throw error
    const problems = error instanceof OracleError ? error.problems : [{ message: error.message }]
    const placed = problems.map((problem: Problem) => (problem.file ? problem : { ...locate(), ...problem }))
    for (const { message, ...location } of placed) this.add(location, message)
    if (++this.failures >= MOST_FAILURES) this.stop()
    return placed
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw new OracleError(this.sorted())
  }

  private stop(): never {
    this.stopped = true
    throw new OracleError([...this.sorted(), { message: `stopped after ${counted(this.found.size, 'error')}` }])
  }

  private sorted(): Problem[] {
    const problems = [...this.found.values()]
    const files = [...new Set(problems.map(({ file }) => file))]
    return problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0))
  }
}

/** The user's text for a message: on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text)
}

/** The known name that a mistyped one was probably meant to be. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined
  const typed = name.slice(0, 200).toLowerCase()
  const candidate = closest(typed, known)
  if (distance(typed, candidate.toLowerCase()) <= Math.max(1, typed.length / 2)) return candidate
  // A shortened name may keep its plural, as "maxDiffs" does.
  const stem = typed.replace(/(?<=...)s$/, '')
  const sharesStart = (other: string): boolean =>
    other.length > 2 && (typed.startsWith(other) || other.startsWith(stem))
  return known.find((other) => sharesStart(other.toLowerCase()))
}

/** Ends a message about an unknown name with the nearest known one, or else with the first few of them. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return ''
  const meant = nearest(name, known)
  if (meant) return `: did you mean "${meant}"?`
  return `: choose from ${known.slice(0, 24).join(', ')}${known.length > 24 ? ', ...' : ''}`
}
