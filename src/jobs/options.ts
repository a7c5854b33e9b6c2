import type { RuntimeName, Setup } from '../model/device.js'
import type { Report } from '../report/report.js'

/** What to measure on. Whatever is absent comes from the `HW_ORACLE_*` variables, then from the defaults. */
export interface DeviceOptions {
  runtime?: RuntimeName
  assembler?: 'comgr' | 'clang'
  /** An index, a target or part of a name. */
  device?: string
  /** The emulator's target. On a GPU, a device of another target is an error. */
  target?: string
}

/** Counted from 1. */
export interface Shard {
  index: number
  count: number
}

export interface RunOptions extends DeviceOptions {
  /** The run's folder. An earlier run there is replaced once this one is whole. */
  out: string
  /** Probe ids or case names; `*` matches any text. */
  only?: string[]
  shard?: Shard
  commit?: string
  /** Aborting ends the worker and leaves a valid run of what was measured so far. */
  signal?: AbortSignal
  /** Called once the device is open, with any remarks on how it was chosen. */
  onStart?(setup: Setup, notes: string[]): void
  /** Such as that another job has the GPU. */
  onNote?(note: string): void
  onReport?(report: Report): void
  onProgress?(done: number, total: number): void
}
