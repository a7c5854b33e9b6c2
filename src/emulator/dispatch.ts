import type { Target } from '../model/target.js'
import type { Decoder } from '../toolchain/assembler.js'

/** Memory that a kernel may touch. Addresses are below 2^48, so a number holds them. */
export interface Region {
  address: number
  /** Starts on a 4-byte boundary of its buffer. */
  bytes: Uint8Array
  /** One flag per 32-bit word of `bytes`: the emulator sets it to 1 where it stores an approximate value. */
  approximate: Uint8Array
}

export interface Dispatch {
  target: Target
  /** The code object's text. The same object on each dispatch of the same code, so it can key a cache. */
  code: {
    address: number
    decode: Decoder
    /** A decoder for any other bytes: an instruction that LLVM refuses may decode with some bits cleared. */
    decoderFor: (bytes: Uint8Array) => Decoder
    /** With these, a raw word whose text hides some of its bits is refused, and not run as it is printed. */
    bytes: Uint8Array
  }
  /** The kernel's first instruction, in bytes from the start of the code. */
  entry: number
  /** The 64-byte kernel descriptor: modes, wave size, LDS size and the initial registers. */
  descriptor: Uint8Array
  kernargAddress: number
  workgroups: number
  workgroupSize: number
  /** Includes the kernel's arguments. */
  regionsOf(workgroup: number): Region[]
  timeoutMs: number
}

/** Why a kernel was not run to its end. */
export class EmulationError extends Error {
  constructor(
    readonly kind: 'not-modelled' | 'memory-fault' | 'illegal-instruction' | 'endless-loop',
    message: string,
    /** Of the instruction at fault, in bytes from the start of the code. */
    readonly offset: number,
  ) {
    super(message)
  }
}
