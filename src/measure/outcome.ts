import type { Problem } from '../common/errors.js'
import type { Table } from '../probe/case.js'
import type { Device, RuntimeName } from '../runtime/device.js'

/** What executed the kernels. Only `hardware` is a GPU. */
export type ResultKind = 'hardware' | 'stand-in' | 'emulator'

export interface Setup {
  runtime: RuntimeName
  kind: ResultKind
  device: Device
  assembler: { name: 'comgr' | 'clang'; version: string }
}

/** The stand-in driver's reserved name is never hardware, whatever else is claimed. */
export function kindOf({ runtime, kind, device }: Setup): ResultKind {
  if (runtime === 'emulator') return 'emulator'
  return device.name.includes('Stand-in GPU') ? 'stand-in' : kind
}

export const FAILURE_KINDS = ['assembly', 'fault', 'timeout', 'unsupported'] as const

export interface Failure extends Problem {
  kind: (typeof FAILURE_KINDS)[number]
}

export interface Measured {
  status: 'measured'
  inputs: Table
  outputs: Table
  /** The body's instruction words. */
  encoding: number[]
  /** A bit per output word of each row: the emulator only approximates that word. Absent when none is set. */
  approximate?: Uint16Array
  /** A bit per output word of each row: it varied between repeats. Absent when none is set. */
  unstable?: Uint16Array
  warnings: Problem[]
}

export type Outcome = Measured | { status: 'skipped'; reason: string } | { status: 'failed'; failure: Failure }
