import type { WaveSize } from '../probe/case.js'
import type { Decoder } from './instruction.js'

export const ASSEMBLER_NAMES = ['comgr', 'clang'] as const
export type AssemblerName = (typeof ASSEMBLER_NAMES)[number]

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
