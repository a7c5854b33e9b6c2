import { isRaw, type PlacedText } from '../body/registers.js'
import type { Body } from '../model/body.js'
import type { Decoder, Instruction } from '../toolchain/assembler.js'
import { type Kernel, locate } from './code-object.js'

export interface ListedInstruction extends Instruction, PlacedText {
  offset: number
  /** It was written as `.long`. */
  raw: boolean
}

/** The instructions of a kernel's body. */
export function listBody(body: Body, kernel: Kernel, decode: Decoder): ListedInstruction[] {
  const { marks } = kernel
  const listing: ListedInstruction[] = []
  const rawAt = (statement: number): boolean => !body.trusted && isRaw(body.statements[statement].assembly)
  let statement = 0
  for (let offset = marks[0]; offset < marks[marks.length - 1];) {
    while (marks[statement + 1] <= offset) statement++
    const instruction = decode(offset) ?? { bytes: 4 }
    listing.push({ ...instruction, offset, location: locate(body, kernel, offset), raw: rawAt(statement) })
    offset += instruction.bytes
    // The length of what does not decode is unknown, so the raw words after it could be operands, not instructions.
    while (instruction.text === undefined && statement < marks.length - 1 && rawAt(statement))
      offset = marks[++statement]
  }
  return listing
}
