import type { Problem } from '../common/errors.js'
import type { SweepPoint } from '../model/case.js'
import type { RuntimeName, Setup } from '../model/device.js'
import type { Modes } from '../model/modes.js'
import type { InsertedWait } from '../model/outcome.js'
import type { SameAs } from '../model/results.js'
import type { MemoryKind, WaveSize } from '../model/settings.js'
import type { Report } from '../report/report.js'
import type { RunIndex } from '../report/run.js'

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

export interface MeasuringOptions extends DeviceOptions {
  /** Aborting ends the worker. What was measured so far is kept. */
  signal?: AbortSignal
  /** Such as that another job has the GPU. */
  onNote?: (note: string) => void
}

export interface RunOptions extends MeasuringOptions {
  /** The run's folder. An earlier run there is replaced once this one is whole. */
  out: string
  /** Probe ids or case names; `*` matches any text. */
  only?: string[]
  shard?: Shard
  commit?: string
  /** Called once the device is open, with any remarks on how it was chosen. */
  onStart?(setup: Setup, notes: string[]): void
  onReport?(report: Report): void
  /** Called after each case. */
  onProgress?(done: number, total: number): void
  /** Called now and then during a case that tries every input. */
  onRows?(done: number, total: number, caseName: string): void
}

/** How a user's model is started and judged. */
export interface ModelOptions {
  /** A program and its arguments. No shell reads them. */
  command: string[]
  cwd?: string
  env?: Record<string, string | undefined>
  /** Whose pinned results are the truth. Against a run, another target than the run's is an error. */
  target?: string
  /** Probe ids or case names; `*` matches any text. */
  only?: string[]
  /** How far a float column may be off, where the manifest gives it no `ulps`. */
  ulps?: number
  /** For each answer; 60 by default. */
  timeoutSeconds?: number
  /** A folder for the model's answers, as a run. */
  out?: string
  signal?: AbortSignal
  onStderr?: (text: string) => void
  onProgress?: (done: number, total: number) => void
}

// What the library takes and gives. Each name and field here is a promise to its users.

/** A value as a manifest has it. A number is a number of the column's type; raw bits are a text such as `'0x3c00'`. */
export type Cell = number | bigint | string | readonly (number | string)[]

/** What a manifest has under the key of the same name. It is checked when the call is made. */
export type ManifestValue = number | bigint | string | boolean | object

/** A probe, with the keys of a manifest. The modes have no default: a table pinned under an unintended mode is wrong. */
export interface FamilyOptions extends DeviceOptions {
  /** The assembly under test. */
  body: string
  /** Those that `sweep` does not give. */
  modes?: Partial<Modes>
  params?: Record<string, ManifestValue>
  sweep?: Record<string, ManifestValue>
  /** Four unsigned 32-bit words a row, or with `inputs` a value for each column. A mapping names its rows. */
  rows?: readonly ArrayLike<Cell>[] | Record<string, readonly Cell[]>
  generate?: ManifestValue
  exhaust?: ManifestValue
  /** Each column's type, such as `f32` or `u32 in s8`. */
  inputs?: Record<string, string>
  /** How many registers from v10 are results, 16 by default; or typed columns. */
  outputs?: number | Record<string, string>
  /** 32 by default. */
  wave?: WaveSize
  /** In bytes; 4096 by default. */
  lds?: number
  /** By default `fine`, or `coarse` for a body with an atomic in memory. */
  memory?: MemoryKind
  /** Bytes that follow the rows in the input, or a manifest's list of arrays. */
  extra?: Uint8Array | readonly object[]
  buffers?: Record<string, object>
  images?: Record<string, object>
  samplers?: Record<string, object>
  capture?: readonly string[]
  padding?: 'zeros' | 'inactive'
  /** `keep` runs the body with no waits inserted. */
  hazards?: 'wait' | 'keep'
  unsupported?: 'fail' | 'skip'
  same_as?: ManifestValue
  repeat?: number
  /** For each dispatch, in seconds; 10 by default. */
  timeout?: number
  /** Allows macros and directives. Only for bodies of your own. */
  trustBody?: boolean
  signal?: AbortSignal
}

export interface ProbeOptions extends FamilyOptions {
  modes: Modes
}

export interface ProbeResult {
  /** Each row's output words. */
  outputs: number[][]
  /** Only a GPU gives true. */
  hardwareExecuted: boolean
  /** For each row, a bit for each word that the emulator only approximates; bit 31 also stands for later words. */
  approximate?: number[]
  /** What may mislead, such as a load that is not waited for, or an option that does not exist. */
  warnings: Problem[]
  /** Absent when there were no rows, and so nothing ran. */
  setup?: Setup
  /** Each row's input words, where they were typed or generated. */
  inputs?: number[][]
  rowNames?: string[]
  /** For each row, the places of the words that the emulator only approximates. Absent when there is none. */
  approximateWords?: number[][]
  /** The same for words that varied between repeats. */
  unstableWords?: number[][]
  insertedWaits?: InsertedWait[]
  /** `inexact` lists the places of the words that are approximate or unstable. */
  captured?: { space: string; workgroup: number; words: number[]; inexact: number[] }[]
  /** With `exhaust`. `inputs` and `outputs` are then a sample. */
  exhausted?: { rows: number; blockRows: number; digests: (string | null)[] }
  sameAs?: SameAs
}

export type ProbedCase = { sweep: SweepPoint } & (
  ({ status: 'measured' } & ProbeResult) | { status: 'skipped' | 'failed'; reason: string }
)

export interface RunManifestOptions extends Omit<RunOptions, 'commit' | 'onStart' | 'onNote' | 'onReport'> {
  /** `hw-oracle.yml` by default. */
  manifest?: string
  /** Allows macros and directives. Only for bodies of your own. */
  trustBody?: boolean
}

export interface RunResult extends RunIndex {
  /** Only a GPU gives true. */
  hardwareExecuted: boolean
  /** Where the run is: `out`, or a folder beside it if the run was cut short. Absent if nothing was written. */
  folder?: string
}

export interface VerifyModelOptions extends Omit<ModelOptions, 'timeoutSeconds'> {
  /** `hw-oracle.yml` by default. */
  manifest?: string
  /** A measured run's folder. By default the manifest's pinned results are the truth. */
  against?: string
  /** For each answer, in seconds; 60 by default. */
  timeout?: number
  /** How many differing words to list for each case; all are counted. 20 by default. */
  maxDifferences?: number
  /** Allows macros and directives. Only for bodies of your own. */
  trustBody?: boolean
}
