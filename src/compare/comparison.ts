import type { Location, Problem } from '../common/errors.js'
import type { ExpectationResult } from '../model/expectations.js'
import type { Failure } from '../model/outcome.js'
import type { CaseEntry, RunIndex } from '../report/run.js'
import type { Origin } from './changes.js'
import type { ReportComparison } from './compare-reports.js'
import type { ProbeResults } from './probe-results.js'

export type CaseStatus = 'same' | 'changed' | 'new' | 'removed' | 'failed' | 'skipped'

export interface CaseComparison {
  name: string
  probe: string
  status: CaseStatus
  location?: Location
  /** Why it was skipped or removed, or why a new case that the baseline knows has nothing to be compared with. */
  note?: string
  failure?: Failure
  expectations?: ExpectationResult
  warnings?: Problem[]
  /** Of a case that is the same or changed. */
  result?: ReportComparison
}

export type Side = Origin & Partial<Pick<RunIndex, 'commit' | 'time' | 'shard' | 'only' | 'stopped'>>

/** All that any view needs. It holds excerpts, and no reports. */
export interface Comparison {
  before?: Side
  after: Side
  cases: CaseComparison[]
  /** Of the new cases. */
  results: ProbeResults[]
}

/** The case as its own run tells it, with nothing to compare it with. */
export function describeCase(entry: CaseEntry): CaseComparison {
  const { name, probe, location, warnings } = entry
  const common = { name, probe, location, warnings }
  if (entry.status === 'failed') return { ...common, status: 'failed', failure: entry.failure }
  if (entry.status === 'skipped') return { ...common, status: 'skipped', note: entry.reason }
  return { ...common, status: 'new', expectations: entry.expectations }
}

/** Of cases. `drifted` are among the `changed`, and `unmet` are those with an unmet expectation. */
export type Counts = Record<CaseStatus | 'drifted' | 'unmet', number>

/**
 * With several devices, a case counts once under each status that it has on any of them. The exceptions: it counts as
 * the same only if no device has more to tell, and as skipped only if every device skipped it.
 */
export function countCases(comparisons: Comparison[]): Counts {
  const cases = comparisons.flatMap((comparison) => comparison.cases)
  const count = (passes: (entry: CaseComparison) => unknown): number =>
    new Set(cases.filter(passes).map(({ name }) => name)).size
  const notable = count(({ status }) => status !== 'same' && status !== 'skipped')
  const unskipped = count(({ status }) => status !== 'skipped')
  return {
    changed: count(({ status }) => status === 'changed'),
    drifted: count(({ result }) => result?.reason === 'drift'),
    new: count(({ status }) => status === 'new'),
    removed: count(({ status }) => status === 'removed'),
    failed: count(({ status }) => status === 'failed'),
    skipped: count(() => true) - unskipped,
    same: unskipped - notable,
    unmet: count(({ expectations }) => expectations?.unmet),
  }
}

/** Something was compared; nothing differs, failed or is unmet; and the later run was not cut short. */
export function isIdentical(comparison: Comparison): boolean {
  const { changed, new: added, removed, failed, unmet, same } = countCases([comparison])
  const compared = same > 0 || comparison.cases.length === 0
  return compared && changed + added + removed + failed + unmet === 0 && comparison.after.stopped === undefined
}
