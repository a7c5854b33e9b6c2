import { registersIn } from '../body/registers.js'
import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Kernel } from './code-object.js'
import type { ListedInstruction } from './listing.js'

const LAST_REGISTER: Record<string, number> = { v: 127, s: 47, a: -1, acc: -1 }

function excess(text: string): string | undefined {
  const register = registersIn(text).find(({ kind, last }) => last > LAST_REGISTER[kind])
  return register && `${register.kind}${register.last} does not exist: a body has v0 to v127 and s0 to s47`
}

/** The assemblers take `v200` silently. Text shows most registers; raw words and arithmetic need the listing. */
export function checkRegisters(body: Body, { marks }: Kernel, listing: ListedInstruction[] = []): Problem | undefined {
  for (const { assembly, line } of body.trusted ? [] : body.statements) {
    const message = excess(assembly)
    if (message) return { file: body.file, line, message }
  }
  for (const { text, location, offset, bytes } of listing) {
    if (offset + bytes > marks[marks.length - 1]) return { ...location, message: 'the last instruction lacks a word' }
    const message = excess(text ?? '')
    if (message) return { ...location, message: `${message} (this decodes as ${text})` }
  }
  return undefined
}
