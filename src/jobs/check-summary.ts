import type { Problem } from '../common/errors.js'
import type { Setup } from '../model/device.js'

export interface CheckOptions {
  targets: string[]
  assembler?: 'comgr' | 'clang'
  /** A folder for `check.json`, the code objects and their disassembly. */
  out?: string
}

export interface CheckedCase {
  name: string
  target: string
  status: 'assembled' | 'skipped' | 'failed'
  /** Why it was skipped or failed. */
  problem?: Problem
  /** The waits that the target needs, each with the line of the body's own text that it goes before. */
  inserted_waits?: { line: number; text: string }[]
}

export interface CheckSummary {
  hardware_executed: false
  targets: { target: string; assembler: Setup['assembler'] }[]
  cases: CheckedCase[]
  warnings: Problem[]
}
