import type { CodeObject, Kernel } from '../kernel/code-object.js'
import type { MemoryKind } from '../model/settings.js'

/** One kernel over the first `workgroups` slots of the staged memory. */
export interface Launch {
  kernel: Kernel
  workgroups: number
  lanes: number
  memory: MemoryKind
  timeoutMs: number
}

/** A code object on a device. */
export interface LoadedObject {
  /** Returns when the results are in the staged memory. The emulator gives a flag for each word that it approximated. */
  dispatch(launch: Launch): Uint8Array | undefined
  unload(): void
}

/** What executes kernels. */
export interface Backend {
  /** The host's view of the memory that the next dispatch works on. It starts on an 8-byte boundary. */
  stage(bytes: number): Uint8Array
  load(object: CodeObject): LoadedObject
}

/** A dispatch gave no usable results, through its body's doing. */
export class DispatchError extends Error {
  constructor(
    readonly kind: 'fault' | 'timeout' | 'unsupported',
    message: string,
    /** Of the instruction at fault, into the text, where it is known. */
    readonly offset?: number,
  ) {
    super(message)
  }
}

export function timedOut(timeoutMs: number): DispatchError {
  return new DispatchError('timeout', `the kernel did not finish within ${timeoutMs / 1000} s`)
}

/** Windows resets a GPU that is busy for 2 s. */
export const WATCHDOG_MS = 1900
