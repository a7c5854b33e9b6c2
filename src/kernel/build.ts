import { withoutLabels } from '../body/registers.js'
import { truncatedLiterals } from '../body/warnings.js'
import { messageOf, OracleError, type Problem } from '../common/errors.js'
import { LABEL_PREFIX } from '../model/body.js'
import type { Case } from '../model/case.js'
import type { Target } from '../model/target.js'
import { type Assembler, type Decoder, SOURCE_NAME } from '../toolchain/assembler.js'
import { type CodeObject, type Kernel, readCodeObject, textOf } from './code-object.js'
import type { KernelSpec } from './kernel-spec.js'
import { checkRegisters } from './register-bounds.js'
import { type AssemblySource, renderSource } from './source.js'

export interface BuiltKernel {
  object: CodeObject
  kernel: Kernel
  warnings: Problem[]
}

export interface FailedBuild {
  error: Problem
  /** The assembler's only complaint is of what the target lacks, or of these mnemonics, which it does not know. */
  lacking?: { unknownMnemonics: string[] }
}

export type Build = BuiltKernel | FailedBuild

/**
 * Whether a body is sound, and only not for this target. An unknown mnemonic counts where params made it up, as they
 * make `v_cmp_nge_i32`. One that was written out is a slip.
 */
export function isMerelyLacking({ lacking }: FailedBuild, { family }: Pick<Case, 'family'>): boolean {
  const written = family?.template.toLowerCase().split(/[^\w${}]+/)
  return lacking?.unknownMnemonics.every((mnemonic) => written?.includes(mnemonic) === false) ?? false
}

interface Diagnostic {
  kernel: number
  isError: boolean
  problem: Problem
  cause: string
  mnemonic: string
}

const LONGEST_LOG = 2000
const UNKNOWN_MNEMONIC = /^invalid instruction/
const LACKING = /not supported|not available on this GPU|not valid for this GPU|^instruction requires/

/** The assembler's messages about the bodies, moved to the users' own files and lines. */
function diagnostics(log: string, { origins }: AssemblySource, specs: KernelSpec[]): Diagnostic[] {
  const pattern = new RegExp(`${SOURCE_NAME}:(\\d+):\\d+: (error|warning|note): (.*)`, 'g')
  // An error inside a macro is followed by a note on the line that used the macro.
  const inMacro = /<instantiation>:\d+:\d+: error: (.*)/.exec(log)?.[1]
  return [...log.matchAll(pattern)].flatMap(([, line, severity, text]) => {
    const origin = origins.get(Number(line))
    const cause = severity === 'note' ? inMacro : text
    // Only newer assemblers give this one a line, so `truncatedLiterals` says it for all.
    if (!origin || cause === undefined || cause.startsWith("Can't encode literal as exact")) return []
    const message = `${cause.trim()}: ${origin.statement.assembly.replaceAll(LABEL_PREFIX, '').trim()}`
    const problem = { file: specs[origin.kernel].body.file, line: origin.statement.line, message }
    const [mnemonic] = withoutLabels(origin.statement.assembly).split(' ')
    return [{ kernel: origin.kernel, isError: severity !== 'warning', problem, cause, mnemonic }]
  })
}

/** A real mistake is told before anything that the target lacks. */
function failureOf(errors: Diagnostic[]): FailedBuild | undefined {
  if (errors.length === 0) return undefined
  const mistake = errors.find(({ cause }) => !LACKING.test(cause) && !UNKNOWN_MNEMONIC.test(cause))
  if (mistake) return { error: mistake.problem }
  const unknown = errors.filter(({ cause }) => UNKNOWN_MNEMONIC.test(cause))
  return {
    error: (unknown[0] ?? errors[0]).problem,
    lacking: { unknownMnemonics: unknown.map(({ mnemonic }) => mnemonic) },
  }
}

function finish(assembler: Assembler, object: CodeObject, specs: KernelSpec[], found: Diagnostic[]): Build[] {
  let decode: Decoder | undefined
  const decoder = (): Decoder => (decode ??= assembler.decoder(textOf(object), object.waveSize))
  return object.kernels.map((kernel, index) => {
    const error = checkRegisters(specs[index].body, kernel, decoder)
    const warnings = found.filter((diagnostic) => diagnostic.kernel === index).map(({ problem }) => problem)
    return error ? { error } : { object, kernel, warnings: [...warnings, ...truncatedLiterals(specs[index].body)] }
  })
}

/** Builds kernels of one wave size into as few code objects as it can. A bad body fails alone. */
export function buildKernels(assembler: Assembler, target: Target, specs: KernelSpec[]): Build[] {
  if (specs.length === 0) return []
  const source = renderSource(specs, target)
  const assembly = assembler.assemble(source.text, specs[0].waveSize)
  const found = diagnostics(assembly.log, source, specs)
  let cause = assembly.log.trim().slice(0, LONGEST_LOG)
  if (assembly.object) {
    try {
      return finish(assembler, readCodeObject(assembly.object, specs, target), specs, found)
    } catch (error) {
      if (error instanceof OracleError) throw error
      cause = messageOf(error)
    }
  }

  const errors = specs.map((_, index) => failureOf(found.filter(({ kernel, isError }) => isError && kernel === index)))
  if (errors.some(Boolean)) {
    const rest = buildKernels(
      assembler,
      target,
      specs.filter((_, index) => !errors[index]),
    )
    let next = 0
    return errors.map((error) => error ?? rest[next++])
  }
  if (specs.length === 1) return [{ error: { file: specs[0].body.file, message: cause } }]
  // Nothing says which body is at fault, or together they are too long for a branch.
  const half = specs.length >> 1
  return [specs.slice(0, half), specs.slice(half)].flatMap((part) => buildKernels(assembler, target, part))
}
