import { withoutLabels } from '../body/registers.js'
import { settleSpelling, type SpeltBody, widthHint } from '../body/spelling.js'
import { missingWaits, whyRigid } from '../body/waits.js'
import { textWarnings } from '../body/warnings.js'
import { groupBy } from '../common/collections.js'
import { messageOf, OracleError, type Problem } from '../common/errors.js'
import type { Body } from '../model/body.js'
import type { Case } from '../model/case.js'
import type { Target } from '../model/target.js'
import { type Assembler, type AssemblerTool, type Decoder, type HalfSyntax, hasHalves } from '../toolchain/assembler.js'
import { type Diagnostic, readDiagnostics } from '../toolchain/diagnostics.js'
import { requireTemporarySpace } from '../toolchain/temporary-folder.js'
import { type CodeObject, type Kernel, readCodeObject, textOf } from './code-object.js'
import type { KernelSpec } from './kernel-spec.js'
import { listCheaply, type ListedInstruction } from './listing.js'
import { checkListing, checkWrittenRegisters } from './register-bounds.js'
import { renderSource } from './source.js'

export interface BuiltKernel {
  object: CodeObject
  kernel: Kernel
  warnings: Problem[]
  /** Present where the body's text does not show all that it does, as with raw words. */
  listing?: ListedInstruction[]
}

export interface FailedBuild {
  error: Problem
  /** The assembler's only complaint is of what the target lacks, or of these mnemonics, which it does not know. */
  lacking?: { unknownMnemonics: string[] }
  /** An instruction with 16-bit operands was refused, which may be for the way they are written. */
  halves?: HalfSyntax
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

const LONGEST_LOG = 2000
const HALF = /\bv\d+\.[lh]\b/
const SIXTEEN_BITS = /^v_\w+_(bf|[bfiu])16/

function instructionOf({ statement }: Diagnostic): string {
  return withoutLabels(statement.assembly).trim()
}

/** A real mistake is told before anything that the target lacks. */
function failureOf({ file }: Body, diagnostics: Diagnostic[] = []): FailedBuild | undefined {
  const errors = diagnostics.filter(({ kind }) => kind !== 'warning')
  if (errors.length === 0) return undefined
  const unknown = errors.filter(({ kind }) => kind === 'unknown')
  const mistake = errors.find(({ kind }) => kind === 'mistake')
  const told = mistake ?? unknown.at(0) ?? errors[0]
  const hint = mistake && widthHint(instructionOf(mistake))
  const isRefused = (pattern: RegExp): boolean => errors.some((error) => pattern.test(instructionOf(error)))
  return {
    error: { file, line: told.statement.line, message: hint ? `${told.message}. ${hint}` : told.message },
    lacking: mistake ? undefined : { unknownMnemonics: unknown.map((error) => instructionOf(error).split(' ')[0]) },
    halves: isRefused(HALF) ? 'halves' : isRefused(SIXTEEN_BITS) ? 'plain' : undefined,
  }
}

function finish(
  assembler: AssemblerTool,
  target: Target,
  object: CodeObject,
  specs: KernelSpec[],
  found: Map<number, Diagnostic[]>,
): Build[] {
  let decode: Decoder | undefined
  const decoder = (): Decoder => (decode ??= assembler.decoder(textOf(object), object.waveSize))
  return object.kernels.map((kernel, index) => {
    const { body } = specs[index]
    const rigid = whyRigid(body)
    const listing = rigid === undefined ? undefined : listCheaply(body, kernel, decoder)
    const error = listing && checkListing(listing, kernel, target)
    if (error) return { error }
    const warnings = [
      ...(found.get(index) ?? []).map(({ statement: { line }, message }) => ({ file: body.file, line, message })),
      ...textWarnings(body),
      ...(listing ? missingWaits(listing, target, object.waveSize, `the body ${rigid}`) : []),
    ]
    return { object, kernel, warnings, listing }
  })
}

/** Builds those that have no build yet, and gives all in their order. */
function fillIn(builds: (Build | undefined)[], specs: KernelSpec[], build: (rest: KernelSpec[]) => Build[]): Build[] {
  const rest = specs.filter((_, index) => !builds[index])
  const built = rest.length > 0 ? build(rest) : []
  let next = 0
  return builds.map((known) => known ?? built[next++])
}

/** An assembler that fails with no body in the kernel is broken, whatever the body is. */
function requireWorking(assembler: AssemblerTool, target: Target, spec: KernelSpec): void {
  const empty = { ...spec, body: { ...spec.body, statements: [], trusted: false }, waits: [] }
  const { object, log } = assembler.assemble(renderSource([empty], target).text, spec.waveSize)
  if (object) return
  const cause = log.trim().slice(0, LONGEST_LOG)
  throw new OracleError(
    `${assembler.name} ${assembler.version} cannot build even an empty kernel here:\n${cause}`,
    'machine',
  )
}

function buildWith(assembler: AssemblerTool, target: Target, specs: KernelSpec[]): Build[] {
  const source = renderSource(specs, target)
  const assembly = assembler.assemble(source.text, specs[0].waveSize)
  let { log } = assembly
  if (assembly.object) {
    try {
      return finish(
        assembler,
        target,
        readCodeObject(assembly.object, specs, target),
        specs,
        readDiagnostics(log, source.origins),
      )
    } catch (error) {
      if (error instanceof OracleError) throw error
      log = messageOf(error)
    }
  }

  requireTemporarySpace(source.text.length)
  const found = readDiagnostics(log, source.origins)
  const failures = specs.map(({ body }, index) => failureOf(body, found.get(index)))
  if (failures.some(Boolean)) return fillIn(failures, specs, (rest) => buildWith(assembler, target, rest))
  if (specs.length === 1) {
    requireWorking(assembler, target, specs[0])
    return [{ error: { file: specs[0].body.file, message: log.trim().slice(0, LONGEST_LOG) } }]
  }
  // Nothing says which body is at fault, or together they are too long for a branch.
  const half = specs.length >> 1
  return [specs.slice(0, half), specs.slice(half)].flatMap((part) => buildWith(assembler, target, part))
}

function withoutHalves(failure: FailedBuild, chosen: AssemblerTool, target: Target): FailedBuild {
  if (failure.halves !== 'halves') return failure
  const reason = hasHalves(target)
    ? `${chosen.name} ${chosen.version} does not know .l and .h: install clang 22 or newer and name no other assembler, or use op_sel`
    : `${target.name} has no .l and .h registers: use op_sel or SDWA`
  const error = { ...failure.error, message: `${failure.error.message}. ${reason}` }
  return { error, lacking: { unknownMnemonics: [] } }
}

/** Gives the bodies whose 16-bit operands were refused to an assembler that takes their syntax. */
function retryHalves(chosen: Assembler, target: Target, specs: KernelSpec[], builds: Build[]): Build[] {
  const failed = builds.flatMap((build, index) =>
    'error' in build && build.halves ? [{ build, index, syntax: build.halves }] : [],
  )
  for (const group of groupBy(failed, ({ syntax }) => syntax)) {
    const other = hasHalves(target) ? chosen.forHalves(group[0].syntax) : undefined
    if (other === chosen) continue
    const again =
      other &&
      buildWith(
        other,
        target,
        group.map(({ index }) => specs[index]),
      )
    for (const [at, { build, index }] of group.entries()) {
      const result = (builds[index] = again?.[at] ?? withoutHalves(build, chosen, target))
      if (!other || 'error' in result || other.version === chosen.version) continue
      const message = `${other.name} ${other.version} assembled this body, since ${chosen.name} ${chosen.version} does not take its 16-bit operands`
      result.warnings.push({ file: build.error.file, line: build.error.line, message })
    }
  }
  return builds
}

function refusalOf({ body, refusal }: SpeltBody, target: Target): FailedBuild | undefined {
  const error = refusal?.error ?? checkWrittenRegisters(body, target)
  return error && { error, lacking: refusal?.isLacking ? { unknownMnemonics: [] } : undefined }
}

/** Builds kernels of one wave size into as few code objects as it can. A bad body fails alone. */
export function buildKernels(assembler: Assembler, target: Target, specs: KernelSpec[]): Build[] {
  const spelt = specs.map(({ body, waveSize }) => settleSpelling(body, waveSize, target))
  const builds = fillIn(
    spelt.map((entry) => refusalOf(entry, target)),
    specs.map((spec, index) => (spelt[index].body === spec.body ? spec : { ...spec, body: spelt[index].body })),
    (rest) => retryHalves(assembler, target, rest, buildWith(assembler, target, rest)),
  )
  return builds.map((build, index) =>
    'error' in build || spelt[index].warnings.length === 0
      ? build
      : { ...build, warnings: [...spelt[index].warnings, ...build.warnings] },
  )
}
