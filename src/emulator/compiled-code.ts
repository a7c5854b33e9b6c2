import { Context, type Execute } from './compile/context.js'
import type { Dispatch } from './dispatch.js'
import { Fault, notModelled } from './fault.js'
import { compileInstruction } from './instruction-set.js'
import type { KernelSetup } from './machine/kernel-setup.js'

type Code = Dispatch['code']

interface Compiled {
  execute: Execute
  next: number
  vectorInstructions: number
}

/** Some code's instructions, each compiled when a wave first reaches it. */
export class CompiledCode {
  /** How many instructions have been reached. */
  length = 0
  /** By word. */
  private readonly compiled: (Compiled | undefined)[] = []

  constructor(
    private readonly code: Code,
    private readonly setup: Pick<KernelSetup, 'target' | 'lanes'>,
  ) {}

  at(offset: number): Compiled {
    return this.compiled[offset / 4] ?? this.compile(offset)
  }

  /** For a message. */
  nameAt(offset: number): string {
    const text = this.code.decode(offset)?.text
    return text === undefined ? 'this instruction' : `\`${text}\``
  }

  private compile(offset: number): Compiled {
    const instruction = offset >= 0 && offset % 4 === 0 ? this.code.decode(offset) : undefined
    if (!instruction) throw new Fault('illegal-instruction', 'it leads out of the code')
    const next = offset + instruction.bytes
    const vectorInstructions = instruction.text?.match(/(^|:: )v_/g)?.length ?? 0
    const compiled = { execute: this.executeFor(instruction.text, offset, next), next, vectorInstructions }
    this.compiled[offset / 4] = compiled
    this.length++
    return compiled
  }

  /** A refusal becomes a execute that throws, so that it is blamed on this instruction and not on the one before. */
  private executeFor(text: string | undefined, offset: number, next: number): Execute {
    try {
      if (text === undefined) notModelled("LLVM's disassembler cannot decode it")
      if (hidesOpSel(text, this.code.bytes.subarray(offset, next)))
        notModelled("it has op_sel bits that LLVM's disassembler does not print")
      const { target, lanes } = this.setup
      return compileInstruction(new Context(text, { target, lanes, offset, next, codeAddress: this.code.address }))
    } catch (error) {
      return () => {
        throw error
      }
    }
  }
}

const VOP3_PREFIX = 0b110101
/** These keep a scalar destination where the others keep `op_sel`. */
const HAS_CARRY_OUT = /^v_(\w+_co_|div_scale|mad_[iu]64)/

/** LLVM silently drops `op_sel` from the VOP3 instructions on which its assembler refuses it. */
function hidesOpSel(text: string, [, second, , top]: Uint8Array): boolean {
  const hasOpSelBits = top >> 2 === VOP3_PREFIX && (second & 0b0111_1000) !== 0
  return hasOpSelBits && text.startsWith('v_') && !HAS_CARRY_OUT.test(text) && !/op_sel|\.h\b/.test(text)
}

const cache = new WeakMap<Code, Map<number, CompiledCode>>()

export function compiledCodeFor(code: Code, setup: KernelSetup): CompiledCode {
  const byWaveSize = cache.get(code) ?? new Map<number, CompiledCode>()
  const compiled = byWaveSize.get(setup.lanes) ?? new CompiledCode(code, setup)
  cache.set(code, byWaveSize.set(setup.lanes, compiled))
  return compiled
}
