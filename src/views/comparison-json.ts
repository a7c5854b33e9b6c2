import type { Change } from '../compare/changes.js'
import type { Reason, ReportComparison } from '../compare/compare-reports.js'
import {
  type CaseStatus,
  type Comparison,
  countCases,
  type Counts,
  isIdentical,
  type Side,
} from '../compare/comparison.js'
import { type WordDifference, wordDifferences } from '../compare/excerpt.js'
import type { ExpectationResult } from '../model/expectations.js'
import type { Failure } from '../model/outcome.js'
import { inertJson, setupFields } from '../report/json/to-json.js'
import { SCHEMA_VERSION } from '../report/report.js'

/** What `compare --format json` prints and the library's `compare` returns. docs/comparing.md explains each field. */
export interface ComparisonResult {
  schema_version: number
  identical: boolean
  before: Record<string, unknown>
  after: Record<string, unknown>
  counts: Counts
  cases: ComparedCase[]
}

export interface ComparedCase extends Partial<ComparedWords> {
  name: string
  probe: string
  status: CaseStatus
  note?: string
  failure?: Failure
  expectations?: ExpectationResult
}

interface ComparedWords {
  reason?: Reason
  definition_changes: Change[]
  setup_changes: Change[]
  rows: { compared: number; added: number; removed: number; moved: number }
  words: { paired: number; differing: number; approximate: number; unstable: number }
  causes: Record<string, number>
  differences: WordDifference[]
}

export function comparisonJson(comparison: Required<Comparison>, maxDifferences: number): ComparisonResult {
  return {
    schema_version: SCHEMA_VERSION,
    identical: isIdentical(comparison),
    before: sideFields(comparison.before),
    after: sideFields(comparison.after),
    counts: countCases([comparison]),
    cases: comparison.cases.map(({ name, probe, status, note, failure, expectations, result }) => {
      return { name, probe, status, note, failure, expectations, ...(result && wordFields(result, maxDifferences)) }
    }),
  }
}

export function comparisonText(comparison: Required<Comparison>, maxDifferences: number): string {
  return `${inertJson(JSON.stringify(comparisonJson(comparison, maxDifferences), null, 2))}\n`
}

function sideFields({ target, setup, ...run }: Side): Record<string, unknown> {
  return { assembly_target: target, ...(setup ? setupFields(setup) : { hardware_executed: null }), ...run }
}

function wordFields(result: ReportComparison, maxDifferences: number): ComparedWords {
  return {
    reason: result.reason,
    definition_changes: result.edits,
    setup_changes: result.setupChanges,
    rows: result.rows,
    words: { paired: result.words, differing: result.differing, ...result.inexact },
    causes: Object.fromEntries(result.causes.map(({ cause, words }) => [cause, words])),
    differences: wordDifferences(result.differences, maxDifferences),
  }
}
