import { DispatchError } from '../backends/backend.js'
import { messageOf } from '../common/errors.js'
import { type Kernel, locate } from '../kernel/code-object.js'
import type { Case } from '../model/case.js'
import type { Failure } from '../model/outcome.js'
import { WorkerLost } from './worker-process.js'

/** The runtimes print a fault and abort. Around the one sentence that matters they dump the process's memory map. */
function reportedFault(log: string): string | undefined {
  const sentence = /(Memory access fault|HW Exception|HSA_STATUS_\w+:).*/.exec(log)?.[0]
  return sentence?.replace(/ \(Agent handle: \w+\)| code: \w+$/g, '')
}

/** Why a dispatch gave no results. `log` is what the worker's libraries printed meanwhile. */
export function dispatchFailure(error: unknown, log: string, { body, location }: Case, kernel: Kernel): Failure {
  // A runtime can print a fault and then stall instead of aborting, so the log outranks a time-out.
  const fault = reportedFault(log)
  if (fault) return { kind: 'fault', ...location, message: fault }
  if (error instanceof DispatchError) {
    const place = locate(body, kernel, error.offset ?? -1)
    return { kind: error.kind, ...(place.line === undefined ? location : place), message: error.message }
  }
  const kind = error instanceof WorkerLost && error.overdue ? 'timeout' : 'fault'
  return { kind, ...location, message: withLog(messageOf(error), log) }
}

export function withLog(message: string, log: string): string {
  return log ? `${message}: ${log}` : message
}
