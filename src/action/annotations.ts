import { formatProblem, type Problem } from '../common/errors.js'
import type { CaseComparison, Side } from '../compare/comparison.js'
import { annotate } from '../github/log.js'
import type { UnmetExpectation } from '../model/expectations.js'
import type { CommentInput } from '../views/comment-input.js'
import { pinnedPart, sameAsText } from '../views/findings/status.js'

/** A problem that many cases or targets share is told once, with their names. */
export function annotateOnce(level: 'error' | 'warning', problems: [who: string, problem: Problem][]): void {
  const groups = new Map<string, { problem: Problem; names: Set<string> }>()
  for (const [who, problem] of problems) {
    const group = groups.get(formatProblem(problem)) ?? { problem, names: new Set<string>() }
    groups.set(formatProblem(problem), { problem, names: group.names.add(who) })
  }
  for (const { problem, names } of groups.values()) {
    const [first] = names
    const who = names.size > 1 ? `${first} and ${names.size - 1} more` : first
    annotate(level, { ...problem, message: `${who}: ${problem.message}` })
  }
}

function describeUnmet({ row, rowName, column, expected, actual }: UnmetExpectation): string {
  const place = row === 0 ? column : `in row ${row}${rowName ? ` (${rowName})` : ''}, ${column}`
  return `; ${place} is ${actual}, not ${expected}`
}

function errorsOf(entry: CaseComparison, side: Side): Problem[] {
  const { location, failure, expectations, sameAs } = entry
  if (failure) return [failure.file === undefined ? { ...failure, ...location } : failure]
  const { checked, unmet } = pinnedPart(entry)
  const [example] = expectations?.examples ?? []
  const messages = [
    unmet > 0 && `${unmet} of ${checked} expectations unmet${example ? describeUnmet(example) : ''}`,
    sameAs && sameAs.differingRows > 0 && `the two bodies ${sameAsText(sameAs, side)}`,
  ]
  return messages.flatMap((message) => (message ? { ...location, message } : []))
}

function warningsOf({ location, warnings = [], result }: CaseComparison): Problem[] {
  const drift = { ...location, message: 'the results drifted, though the probe is the same' }
  return result?.reason === 'drift' ? [drift, ...warnings] : warnings
}

export function annotateFindings({ errors = [], devices }: CommentInput): void {
  const collect = (problemsOf: (entry: CaseComparison, side: Side) => Problem[]): [string, Problem][] =>
    devices.flatMap(({ comparison: { cases, after } }) =>
      cases.flatMap((entry) =>
        problemsOf(entry, after).map((it): [string, Problem] => [`${entry.name} on ${after.target}`, it]),
      ),
    )
  for (const problem of errors) annotate('error', problem)
  annotateOnce('error', collect(errorsOf))
  annotateOnce('warning', collect(warningsOf))
}
