import { registersIn } from '../body/registers.js'
import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Target } from '../model/target.js'
import type { Kernel } from './code-object.js'
import type { ListedInstruction } from './listing.js'

const VECTOR_REGISTERS = 256

/** A kernel is given no accumulators. */
function excess(text: string, { name, scalarRegisters }: Target): string | undefined {
  const counts: Record<string, number> = { v: VECTOR_REGISTERS, s: scalarRegisters, a: 0, acc: 0 }
  const register = registersIn(text).find(({ kind, last }) => last >= counts[kind])
  const range = `v0 to v${VECTOR_REGISTERS - 1} and s0 to s${scalarRegisters - 1}`
  return register && `${register.kind}${register.last} does not exist: on ${name} a body has ${range}`
}

/** Asked before the assembler, since each has its own idea of how far the registers go. */
export function checkWrittenRegisters({ trusted, statements, file }: Body, target: Target): Problem | undefined {
  for (const { assembly, line } of trusted ? [] : statements) {
    const message = excess(assembly, target)
    if (message) return { file, line, message }
  }
  return undefined
}

/** For raw words, arithmetic and macros, whose registers only the listing shows. */
export function checkListing(listing: ListedInstruction[], { marks }: Kernel, target: Target): Problem | undefined {
  for (const { text, location, offset, bytes } of listing) {
    if (offset + bytes > marks[marks.length - 1]) return { ...location, message: 'the last instruction lacks a word' }
    const message = excess(text ?? '', target)
    if (message) return { ...location, message: `${message} (this decodes as ${text})` }
  }
  return undefined
}
