import { EmulationError } from './dispatch.js'

/** An `EmulationError` that does not yet know its instruction. */
export class Fault extends Error {
  constructor(
    readonly kind: EmulationError['kind'],
    reason: string,
  ) {
    super(reason)
  }
}

export function notModelled(reason: string): never {
  throw new Fault('not-modelled', reason)
}

const VERDICTS: Record<EmulationError['kind'], string> = {
  'not-modelled': 'is not modelled',
  'memory-fault': 'would fault',
  'illegal-instruction': 'would stop the GPU',
  'endless-loop': 'is in an endless loop',
}

/** Blames a `Fault` on the instruction at `offset`. Any other error passes. */
export function located(error: unknown, offset: number, subject: string): unknown {
  if (!(error instanceof Fault)) return error
  return new EmulationError(error.kind, `${subject} ${VERDICTS[error.kind]}: ${error.message}`, offset)
}
