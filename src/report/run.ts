import type { Location, Problem } from '../common/errors.js'
import type { Case } from '../model/case.js'
import type { Setup } from '../model/device.js'
import type { ExpectationResult } from '../model/expectations.js'
import type { Failure, Outcome } from '../model/outcome.js'
import type { Report } from './report.js'

export const INDEX_FILE = 'run.json'

/** Where a run's folder may keep the page from `renderHtml`. */
export const PAGE_FILE = 'report.html'

export type CaseEntry = { name: string; probe: string; location: Location; warnings: Problem[] } & (
  | { status: 'measured'; expectations?: ExpectationResult }
  | { status: 'skipped'; reason: string }
  | { status: 'failed'; failure: Failure }
)

/** The contents of `run.json`. With `shard`, `only` or `stopped`, a case that it lacks may still be in the manifest. */
export interface RunIndex {
  setup: Setup
  commit?: string
  /** ISO 8601. */
  time: string
  /** Counted from 1. */
  shard?: { index: number; count: number }
  /** The patterns that chose the cases. */
  only?: string[]
  /** Why the run ended before its last case. */
  stopped?: string
  cases: CaseEntry[]
}

export interface Run {
  index: RunIndex
  /** Reads a measured case's report. Nothing is kept, since a run's reports may not fit in memory together. */
  report(name: string): Promise<Report>
  /** The same in blocks of rows, where the run is on disk. */
  blocks?(name: string): AsyncIterable<Report>
}

export function caseEntry(testCase: Case, outcome: Outcome, expectations?: ExpectationResult): CaseEntry {
  const { name, probe, location } = testCase
  if (outcome.status !== 'measured') return { name, probe, location, warnings: [], ...outcome }
  return { name, probe, location, warnings: outcome.warnings, status: 'measured', expectations }
}

export function reportFileName(caseName: string): string {
  return `${caseName}.json`
}

/** Whether the case's report is a file of its own in the run's folder, on any system. */
export function isCaseName(name: string): boolean {
  return /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,250}$/u.test(name) && reportFileName(name.toLowerCase()) !== INDEX_FILE
}

/** A measured case's report, in one block of rows or several. */
export async function* blocksOf(run: Run, name: string): AsyncGenerator<Report> {
  yield* run.blocks?.(name) ?? [await run.report(name)]
}
