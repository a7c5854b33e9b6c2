import { createHash } from 'node:crypto'

import type { Measured, Setup } from '../measure/outcome.js'
import type { BufferDescriptor, Case, MemoryKind, Table, WaveSize } from '../probe/case.js'
import { outputRegister, type Column } from '../probe/columns.js'
import { modesOf, type Modes } from '../probe/modes.js'

/** Of both a report and a run's index. */
export const SCHEMA_VERSION = 1

/** A row's `input` always has this many words; any more are its `more_input`. */
export const BASE_INPUT_WORDS = 4

/** What the device was asked, besides the rows. */
export interface Definition {
  body: string
  /** All seven, less those that the target does not have. */
  modes: Partial<Modes>
  waveSize: WaveSize
  ldsBytes: number
  memory: MemoryKind
  extraBytes: number
  extraSha256: string
  descriptors: BufferDescriptor[]
  sweep: Record<string, string | number>
  repeat: number
}

/** Output words, with a bit per word of each row where it cannot be trusted to the last bit. */
export interface Results {
  outputs: Table
  approximate?: Uint16Array
  unstable?: Uint16Array
}

/** One case's results on one device. The Python tool's reports have none of the optional parts. */
export interface Report extends Results {
  name?: string
  probe?: string
  description?: string
  target: string
  setup?: Setup
  definition: Definition
  encoding?: number[]
  inputColumns?: Column[]
  outputColumns?: Column[]
  /** The number of the vector register behind each output word. */
  outputRegisters: number[]
  inputs: Table
}

export function createReport(testCase: Case, measured: Measured, setup: Setup): Report {
  const { target } = setup.device
  return {
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: {
      body: testCase.body.text,
      modes: Object.fromEntries(modesOf(target).map((name) => [name, testCase.modes[name]])),
      waveSize: testCase.waveSize,
      ldsBytes: testCase.ldsBytes,
      memory: testCase.memory,
      extraBytes: testCase.extra.length,
      extraSha256: sha256(testCase.extra),
      descriptors: testCase.descriptors,
      sweep: testCase.sweep,
      repeat: testCase.repeat,
    },
    encoding: measured.encoding,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: Array.from({ length: measured.outputs.width }, (_, word) => outputRegister(word)),
    inputs: measured.inputs,
    outputs: measured.outputs,
    approximate: measured.approximate,
    unstable: measured.unstable,
  }
}

function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}
