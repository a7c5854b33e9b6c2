import type { EmulationError } from './dispatch.js'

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
