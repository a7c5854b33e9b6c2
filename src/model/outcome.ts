import type { Problem } from '../common/errors.js'
import type { Results } from './results.js'
import type { Table } from './table.js'

export const FAILURE_KINDS = ['assembly', 'fault', 'timeout', 'unsupported'] as const

export interface Failure extends Problem {
  kind: (typeof FAILURE_KINDS)[number]
}

/** An instruction that was put before a line of the body, or after the last, to keep the GPU from a stale register. */
export interface InsertedWait {
  /** Of the body's own text, from 1. One past the last for the end. */
  line: number
  text: string
}

/** What became of a case. */
export type Outcome =
  | {
      status: 'measured'
      inputs: Table
      results: Results
      /** The body's instruction words. */
      encoding: number[]
      /** Absent where there are none. */
      insertedWaits?: InsertedWait[]
      /** Only where the body's many vector registers made its workgroups smaller than `partition` says. */
      workgroupRows?: number
      warnings: Problem[]
    }
  | { status: 'skipped'; reason: string }
  | { status: 'failed'; failure: Failure }

export type MeasuredOutcome = Extract<Outcome, { status: 'measured' }>
