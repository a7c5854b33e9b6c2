import { Context, type Step } from './compile/context.js'
import type { Dispatch } from './dispatch.js'
import { Fault, notModelled } from './fault.js'
import { compileInstruction } from './instruction-set.js'
import type { KernelSetup } from './machine/kernel-setup.js'

type Code = Dispatch['code']

interface Compiled {
  step: Step
  next: number
}

/** Some code's instructions, each compiled when a wave first reaches it. */
export class Program {
  private readonly compiled = new Map<number, Compiled>()

  constructor(
    private readonly code: Code,
    private readonly setup: Pick<KernelSetup, 'target' | 'lanes'>,
  ) {}

  /** How many instructions have been reached. */
  get length(): number {
    return this.compiled.size
  }

  at(offset: number): Compiled {
    return this.compiled.get(offset) ?? this.compile(offset)
  }

  textAt(offset: number): string | undefined {
    return this.code.decode(offset)?.text
  }

  private compile(offset: number): Compiled {
    const instruction = offset >= 0 && offset % 4 === 0 ? this.code.decode(offset) : undefined
    if (!instruction) throw new Fault('illegal-instruction', 'it leads out of the code')
    const next = offset + instruction.bytes
    const compiled = { step: this.stepFor(instruction.text, next), next }
    this.compiled.set(offset, compiled)
    return compiled
  }

  /** A refusal becomes a step that throws, so that it is blamed on this instruction and not on the one before. */
  private stepFor(text: string | undefined, next: number): Step {
    try {
      if (text === undefined) notModelled("LLVM's disassembler cannot decode it")
      const { target, lanes } = this.setup
      return compileInstruction(new Context(text, { target, lanes, next, codeAddress: this.code.address }))
    } catch (error) {
      return () => {
        throw error
      }
    }
  }
}

const programs = new WeakMap<Code, Map<number, Program>>()

export function programFor(code: Code, setup: KernelSetup): Program {
  const byWaveSize = programs.get(code) ?? new Map<number, Program>()
  const program = byWaveSize.get(setup.lanes) ?? new Program(code, setup)
  programs.set(code, byWaveSize.set(setup.lanes, program))
  return program
}
