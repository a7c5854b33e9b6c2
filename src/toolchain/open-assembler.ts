import { type Attempt, OracleError } from '../common/errors.js'
import type { AssemblerName } from '../model/device.js'
import type { Target } from '../model/target.js'
import type { AssemblerTool, Assembler, HalfSyntax } from './assembler.js'
import { openClangs } from './clang.js'
import { openComgr } from './comgr.js'

const ADVICE =
  process.platform === 'win32'
    ? "Install AMD's current graphics driver, which has comgr, or put LLVM's clang and ld.lld on PATH."
    : 'Install ROCm, or LLVM 19 or newer (Debian, Ubuntu: apt install clang-19 lld-19 llvm-19).'

const HALF_SYNTAXES: Record<HalfSyntax, { sample: string; feature: string }> = {
  plain: { sample: 'v_add_f16 v0, v1, v2', feature: '-real-true16' },
  halves: { sample: 'v_cvt_f32_f16 v0, v1.h\nv_add_f16_e64 v0.h, v1.h, v2.l', feature: '+real-true16' },
}

function* installed(
  target: Target,
  name: AssemblerName | undefined,
  attempts: Attempt[],
): Generator<AssemblerTool, undefined> {
  const comgr = name === 'clang' ? undefined : openComgr(target, attempts)
  if (comgr) yield comgr
  if (name !== 'comgr') yield* openClangs(target, attempts)
}

/** An assembler as it is, or with its switch for the syntax, whichever takes a sample. Older ones have no switch. */
function speaking(assembler: AssemblerTool, syntax: HalfSyntax): AssemblerTool | undefined {
  const { sample, feature } = HALF_SYNTAXES[syntax]
  const flags = ['-Xclangas', '-target-feature', '-Xclangas', feature]
  const switched: AssemblerTool = { ...assembler, assemble: (source, size) => assembler.assemble(source, size, flags) }
  return [assembler, switched].find((candidate) => candidate.assemble(`.text\n${sample}\n`, 32).object)
}

/** The named assembler, or else the first that knows the target. */
export function openAssembler(target: Target, name?: AssemblerName): Assembler {
  const attempts: Attempt[] = []
  const candidates = installed(target, name, attempts)
  const first = candidates.next().value
  if (!first) {
    const lines = [`No assembler for ${target.name}:`, ...attempts.map(({ message }) => `  ${message}`), ADVICE]
    throw new OracleError(lines.join('\n'), 'machine', attempts)
  }

  let others: AssemblerTool[] | undefined
  const found = new Map<HalfSyntax, AssemblerTool | undefined>()
  const search = (syntax: HalfSyntax): AssemblerTool | undefined =>
    speaking(chosen, syntax) ?? (others ??= [...candidates]).map((other) => speaking(other, syntax)).find(Boolean)
  const chosen: Assembler = {
    ...first,
    forHalves(syntax) {
      if (!found.has(syntax)) found.set(syntax, search(syntax))
      return found.get(syntax)
    },
  }
  return chosen
}
