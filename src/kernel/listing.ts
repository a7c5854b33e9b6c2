import { isRaw, type PlacedText, withoutLabels } from '../body/registers.js'
import { type Body, LABEL_PREFIX } from '../model/body.js'
import type { Decoder, Instruction } from '../toolchain/assembler.js'
import type { Kernel } from './code-object.js'
import { needsListing } from './kernel-spec.js'

export interface ListedInstruction extends Instruction, PlacedText {
  offset: number
  /** It was written as `.long`. */
  raw: boolean
}

/** In the short forms of gfx11, a 16-bit v128 + n is the high half of vn. LLVM 19 prints the former, and complains. */
const HIGH_HALF = /\bv(\d+)\/\*Invalid register[^*]*Lo128[^*]*\*\//g

function withHalves(text: string): string {
  return text.replace(HIGH_HALF, (_, number: string) => `v${Number(number) - 128}.h`).replace(/\/\*.*?\*\//g, '')
}

/** A numeric branch counts words from the next instruction. A call comes back to that one. */
function markDestinations(listing: ListedInstruction[]): ListedInstruction[] {
  const destinations = new Set<number>()
  for (const { text = '', offset, bytes } of listing) {
    const distance = /^s_(?:c?branch|call|subvector).*[ ,](-?\w+)$/.exec(text)?.[1]
    if (distance) destinations.add(offset + bytes + 4 * ((Number(distance) << 16) >> 16))
    if (/^s_(call|swappc)/.test(text)) destinations.add(offset + bytes)
  }
  for (const instruction of listing) instruction.isDestination ||= destinations.has(instruction.offset)
  return listing
}

function list(
  body: Body,
  { marks }: Kernel,
  decode: (offset: number, statement: number) => Instruction,
): ListedInstruction[] {
  const { file, statements, trusted } = body
  const listing: ListedInstruction[] = []
  const rawAt = (statement: number): boolean => !trusted && isRaw(statements[statement].assembly)
  const labelled = new Set(trusted ? [] : marks.filter((_, at) => statements.at(at)?.assembly.startsWith(LABEL_PREFIX)))
  let statement = 0
  for (let offset = marks[0]; offset < marks[marks.length - 1];) {
    while (marks[statement + 1] <= offset) statement++
    const { text, bytes } = decode(offset, statement)
    const location = trusted ? { file } : { file, line: statements[statement].line }
    listing.push({ text, bytes, offset, location, raw: rawAt(statement), isDestination: labelled.has(offset) })
    offset += bytes
    // The length of what does not decode is unknown, so the raw words after it could be operands, not instructions.
    while (text === undefined && statement < marks.length - 1 && rawAt(statement)) offset = marks[++statement]
  }
  return markDestinations(listing)
}

/** The instructions of a kernel's body, disassembled. */
export function listBody(body: Body, kernel: Kernel, decode: Decoder): ListedInstruction[] {
  return list(body, kernel, (offset) => {
    const { text, bytes } = decode(offset) ?? { bytes: 4 }
    return { text: text && withHalves(text), bytes }
  })
}

/** The same from the body's text where that shows every instruction, since a disassembler may not be installed. */
export function listCheaply(body: Body, kernel: Kernel, decoder: () => Decoder): ListedInstruction[] {
  if (needsListing(body)) return listBody(body, kernel, decoder())
  return list(body, kernel, (offset, statement) => ({
    text: withoutLabels(body.statements[statement].assembly).toLowerCase(),
    bytes: kernel.marks[statement + 1] - offset,
  }))
}
