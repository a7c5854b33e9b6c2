import { type Attempt, OracleError } from '../common/errors.js'
import { ASSEMBLER_NAMES, type AssemblerName } from '../model/device.js'
import type { Target } from '../model/target.js'
import type { Assembler } from './assembler.js'
import { openClang } from './clang.js'
import { openComgr } from './comgr.js'

const OPENERS = { comgr: openComgr, clang: openClang }

const ADVICE =
  process.platform === 'win32'
    ? "Install AMD's current graphics driver, which has comgr, or put LLVM's clang and ld.lld on PATH."
    : 'Install ROCm, or LLVM 19 or newer (Debian, Ubuntu: apt install clang-19 lld-19 llvm-19).'

/** The named assembler, or else the first that knows the target. */
export function openAssembler(target: Target, name?: AssemblerName): Assembler {
  const attempts: Attempt[] = []
  for (const candidate of name ? [name] : ASSEMBLER_NAMES) {
    const assembler = OPENERS[candidate](target, attempts)
    if (assembler) return assembler
  }
  const lines = [`No assembler for ${target.name}:`, ...attempts.map(({ message }) => `  ${message}`), ADVICE]
  throw new OracleError(lines.join('\n'), 'machine', attempts)
}
