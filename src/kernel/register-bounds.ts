import { hasComputedRegister, isRaw, registersIn } from '../body/registers.js'
import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Decoder } from '../toolchain/assembler.js'
import type { Kernel } from './code-object.js'
import { listBody } from './listing.js'

const LAST_REGISTER: Record<string, number> = { v: 127, s: 47, a: -1, acc: -1 }

function excess(text: string): string | undefined {
  const register = registersIn(text).find(({ kind, last }) => last > LAST_REGISTER[kind])
  return register && `${register.kind}${register.last} does not exist: a body has v0 to v127 and s0 to s47`
}

/** The assemblers take `v200` silently. Text shows most registers; raw words and arithmetic need the disassembler. */
export function checkRegisters(body: Body, kernel: Kernel, decoder: () => Decoder): Problem | undefined {
  if (!body.trusted) {
    for (const { assembly, line } of body.statements) {
      const message = excess(assembly)
      if (message) return { file: body.file, line, message }
    }
    if (!body.statements.some(({ assembly }) => isRaw(assembly) || hasComputedRegister(assembly))) return undefined
  }
  for (const { text, location, offset, bytes } of listBody(body, kernel, decoder())) {
    const overruns = offset + bytes > kernel.marks[kernel.marks.length - 1]
    const message = overruns ? 'the last instruction lacks a word' : excess(text ?? '')
    if (message) return { ...location, message: overruns ? message : `${message} (this decodes as ${text})` }
  }
  return undefined
}
