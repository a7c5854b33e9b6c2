import type { Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Decoder } from '../toolchain/assembler.js'
import type { Kernel } from './code-object.js'
import { isRaw, listBody } from './listing.js'

const LAST_REGISTER: Record<string, number> = { v: 127, s: 47, a: -1, acc: -1 }
const REGISTER = /(?<![\w.@$])(v|s|a|acc)(?:(\d+)|\[(\d+)(?::(\d+))?\])(?!\w)/g
const COMPUTED_REGISTER = /(?<![\w.@$])(v|s|a|acc)\s*\[(?!(0|[1-9]\d*)(:(0|[1-9]\d*))?\])/

export interface RegisterRange {
  kind: string
  first: number
  last: number
}

/** The numbered registers in an instruction's text, in order. */
export function registersIn(text: string): RegisterRange[] {
  return [...text.matchAll(REGISTER)].map(([, kind, single, first = single, last = first]) => ({
    kind,
    first: Number(first),
    last: Number(last),
  }))
}

/** Such as `v[100 + 100]`, whose number the text does not show. */
export function hasComputedRegister(text: string): boolean {
  return COMPUTED_REGISTER.test(text)
}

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
