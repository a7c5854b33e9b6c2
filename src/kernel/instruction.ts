/** One instruction, as LLVM's disassembler prints it. */
export interface Instruction {
  /** Trimmed, with no comment. Absent where the bytes do not decode. */
  text?: string
  bytes: number
}

/** Decodes the instruction at a byte offset into some code. Absent past the code's end. */
export type Decoder = (offset: number) => Instruction | undefined
