import type { DispatchError } from '../backends/backend.js'
import type { OracleError } from '../common/errors.js'
import type { operations } from './worker/operations.js'

export type Operations = typeof operations

export interface Request {
  operation: keyof Operations
  values: unknown[]
}

/** The worker answers each request in turn. An error's class does not survive the trip, so the field tells it. */
export type Reply =
  | { result: unknown }
  | { oracleError: Pick<OracleError, 'problems' | 'code' | 'attempts'> }
  | { dispatchError: Pick<DispatchError, 'kind' | 'message' | 'offset'> }
  | { error: string }
