import type { AssemblerName } from '../model/device.js'
import type { WaveSize } from '../model/settings.js'
import type { Target } from '../model/target.js'

/** A lower-case `.s`, since `.S` would run the C preprocessor and allow `#include`. */
export const SOURCE_NAME = 'k.s'

export interface Assembly {
  /** The linked code object; absent where the build failed. */
  object?: Uint8Array
  log: string
}

/** An assembler, linker and disassembler for one target. */
export interface AssemblerTool {
  name: AssemblerName
  version: string
  /** `flags` are further options for clang's driver. */
  assemble(source: string, waveSize: WaveSize, flags?: string[]): Assembly
  decoder(code: Uint8Array, waveSize: WaveSize): Decoder
}

/** The assembler that a job uses. */
export interface Assembler extends AssemblerTool {
  /** This one or another, set up for 16-bit operands that are written in this way. Absent where none is installed. */
  forHalves(syntax: HalfSyntax): AssemblerTool | undefined
}

/** From gfx11 on, a 16-bit operand is `v4` to some assemblers, `v4.l` or `v4.h` to others, and either to a few. */
export type HalfSyntax = 'plain' | 'halves'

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

export function hasHalves({ architecture }: Target): boolean {
  return ['rdna3', 'rdna3.5', 'rdna4'].includes(architecture)
}
