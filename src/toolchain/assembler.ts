import type { AssemblerName } from '../model/device.js'
import type { WaveSize } from '../model/settings.js'

/** A lower-case `.s`, since `.S` would run the C preprocessor and allow `#include`. */
export const SOURCE_NAME = 'k.s'

export interface Assembly {
  /** The linked code object; absent where the build failed. */
  object?: Uint8Array
  log: string
}

/** An assembler, linker and disassembler for one target. */
export interface Assembler {
  name: AssemblerName
  version: string
  assemble(source: string, waveSize: WaveSize): Assembly
  decoder(code: Uint8Array, waveSize: WaveSize): Decoder
}

export function assemblerFlags(waveSize: WaveSize): string[] {
  // HIP 5.2 refuses version 5, and new LLVM defaults to 6.
  return ['-mcode-object-version=4', ...(waveSize === 64 ? ['-mwavefrontsize64'] : [])]
}

/** One instruction, as LLVM's disassembler prints it. */
export interface Instruction {
  /** Trimmed, with no comment. Absent where the bytes do not decode. */
  text?: string
  bytes: number
}

/** Decodes the instruction at a byte offset into some code. Absent past the code's end. */
export type Decoder = (offset: number) => Instruction | undefined
