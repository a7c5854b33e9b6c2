import { formatProblem, type Problem } from '../common/errors.js'
import type { CaseComparison } from '../compare/comparison.js'
import { annotate } from '../github/log.js'
import type { CommentInput } from '../views/comment-input.js'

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

function errorsOf({ location, failure, expectations }: CaseComparison): Problem[] {
  if (failure) return [failure.file === undefined ? { ...failure, ...location } : failure]
  if (!expectations?.unmet) return []
  const examples = expectations.examples
    .slice(0, 1)
    .map(({ row, column, expected, actual }) => `; in row ${row}, ${column} is ${actual}, not ${expected}`)
  return [
    { ...location, message: `${expectations.unmet} of ${expectations.checked} expectations unmet${examples.join('')}` },
  ]
}

function warningsOf({ location, warnings = [], result }: CaseComparison): Problem[] {
  const drift = { ...location, message: 'the results drifted, though the probe is the same' }
  return result?.reason === 'drift' ? [drift, ...warnings] : warnings
}

export function annotateFindings({ errors = [], devices }: CommentInput): void {
  const collect = (problemsOf: (entry: CaseComparison) => Problem[]): [string, Problem][] =>
    devices.flatMap(({ comparison: { cases, after } }) =>
      cases.flatMap((entry) =>
        problemsOf(entry).map((it): [string, Problem] => [`${entry.name} on ${after.target}`, it]),
      ),
    )
  for (const problem of errors) annotate('error', problem)
  annotateOnce('error', collect(errorsOf))
  annotateOnce('warning', collect(warningsOf))
}
