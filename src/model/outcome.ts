import type { Problem } from '../common/errors.js'
import type { Results } from './results.js'
import type { Table } from './table.js'

export const FAILURE_KINDS = ['assembly', 'fault', 'timeout', 'unsupported'] as const

export interface Failure extends Problem {
  kind: (typeof FAILURE_KINDS)[number]
}

/** What became of a case. */
export type Outcome =
  | {
      status: 'measured'
      inputs: Table
      results: Results
      /** The body's instruction words. */
      encoding: number[]
      warnings: Problem[]
    }
  | { status: 'skipped'; reason: string }
  | { status: 'failed'; failure: Failure }

export type MeasuredOutcome = Extract<Outcome, { status: 'measured' }>
