import type { DispatchError } from '../backends/backend.js'
import type { OracleError } from '../common/errors.js'
import type { operations } from './worker/operations.js'

type Operations = typeof operations
export type Operation = keyof Operations
export type Answer<Name extends Operation> = Awaited<ReturnType<Operations[Name]>>

type OrHandles<List extends unknown[]> = { [At in keyof List]: List[At] | Handle<List[At]> }
export type Values<Name extends Operation> = OrHandles<Parameters<Operations[Name]>>

/** Stands for a bulky value that the worker keeps, so that the value travels once. */
export interface Handle<Value> {
  /** The worker's place for it. */
  handle: number
  /** Only the first time. It takes the place of what was there. */
  value?: Value
}

export interface WorkerCall {
  operation: Operation
  values: unknown[]
}

/** The worker answers each call in turn. An error's class does not survive the trip, so the field tells it. */
export type WorkerReply =
  | { result: unknown }
  | { oracleError: Pick<OracleError, 'problems' | 'code' | 'attempts'> }
  | { dispatchError: Pick<DispatchError, 'kind' | 'message' | 'offset'> }
  | { error: string }

/** More than any call has, so that one of a call's values never displaces another. */
const PLACES = 8

/** Gives one worker's handles. Each must be sent at once. The value that has gone unused the longest is displaced. */
export function handleIssuer(): <Value extends object>(value: Value) => Handle<Value> {
  const places = new Map<object, number>()
  return (value) => {
    const known = places.get(value)
    const [oldest] = places
    const handle = known ?? (places.size < PLACES ? places.size : oldest[1])
    if (known !== undefined) places.delete(value)
    else if (places.size === PLACES) places.delete(oldest[0])
    places.set(value, handle)
    return known === undefined ? { handle, value } : { handle }
  }
}

/** The worker's side: gives a handle's value, and passes any other value through. */
export function handleResolver(): (sent: unknown) => unknown {
  const places: unknown[] = []
  return (sent) => {
    if (typeof sent !== 'object' || sent === null || !('handle' in sent)) return sent
    const { handle, value } = sent as Handle<unknown>
    return (places[handle] = value ?? places[handle])
  }
}
