import type { Instruction } from '../toolchain/assembler.js'
import { Context, type Execute } from './compile/context.js'
import { decodeNearby } from './compile/encoding.js'
import type { Dispatch } from './dispatch.js'
import { Fault, notModelled } from './fault.js'
import { compileInstruction } from './instruction-set.js'
import type { KernelSetup } from './machine/kernel-setup.js'

type Code = Dispatch['code']

const LONGEST_INSTRUCTION = 12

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
    private readonly setup: Pick<KernelSetup, 'target' | 'rules' | 'lanes'>,
  ) {}

  at(offset: number): Compiled {
    return this.compiled[offset / 4] ?? this.compile(offset)
  }

  /** For a message. */
  nameAt(offset: number): string {
    const text = this.decode(offset)?.text
    return text === undefined ? 'this instruction' : `\`${text.replace(/\/\*.*?\*\//g, '')}\``
  }

  private wordsAt(offset: number, bytes: number): Uint32Array {
    return new Uint32Array(Uint8Array.from(this.code.bytes.subarray(offset, offset + bytes)).buffer)
  }

  private decode(offset: number): Instruction | undefined {
    const { decode, decoderFor } = this.code
    const instruction = offset >= 0 && offset % 4 === 0 ? decode(offset) : undefined
    if (!instruction || instruction.text !== undefined) return instruction
    return decodeNearby(this.wordsAt(offset, LONGEST_INSTRUCTION), this.setup.rules, decoderFor) ?? instruction
  }

  private compile(offset: number): Compiled {
    const instruction = this.decode(offset)
    if (!instruction) throw new Fault('illegal-instruction', 'it leads out of the code')
    const next = offset + instruction.bytes
    const vectorInstructions = instruction.text?.match(/(^|:: )v_/g)?.length ?? 0
    const compiled = { execute: this.executeFor(instruction.text, offset, next), next, vectorInstructions }
    this.compiled[offset / 4] = compiled
    this.length++
    return compiled
  }

  /** A refusal is thrown only when a wave executes it, so that it is blamed on this instruction and not the one before. */
  private executeFor(text: string | undefined, offset: number, next: number): Execute {
    try {
      if (text === undefined) notModelled("LLVM's disassembler cannot decode it")
      const { target, lanes } = this.setup
      const words = this.wordsAt(offset, next - offset)
      return compileInstruction(new Context(text, { target, lanes, words, next, codeAddress: this.code.address }))
    } catch (error) {
      return () => {
        throw error
      }
    }
  }
}

const cache = new WeakMap<Code, Map<number, CompiledCode>>()

export function compiledCodeFor(code: Code, setup: KernelSetup): CompiledCode {
  const byWaveSize = cache.get(code) ?? new Map<number, CompiledCode>()
  const compiled = byWaveSize.get(setup.lanes) ?? new CompiledCode(code, setup)
  cache.set(code, byWaveSize.set(setup.lanes, compiled))
  return compiled
}
