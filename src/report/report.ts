import type { Case } from '../model/case.js'
import type { Column } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import type { MeasuredOutcome } from '../model/outcome.js'
import { outputRegisters } from '../model/registers.js'
import type { Results } from '../model/results.js'
import type { Table } from '../model/table.js'
import { parseTarget } from '../model/target.js'
import { type Definition, definitionOf } from './definition.js'

/** Of both a report and a run's index. */
export const SCHEMA_VERSION = 1

/** A row's `input` always has this many words; any more are its `more_input`. */
export const BASE_INPUT_WORDS = 4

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
  /** The register behind each output word. */
  outputRegisters: string[]
  inputs: Table
}

export function createReport(testCase: Case, measured: MeasuredOutcome, setup: Setup): Report {
  const { target } = setup.device
  return {
    ...measured.results,
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: definitionOf(testCase, parseTarget(target)),
    encoding: measured.encoding,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: outputRegisters(testCase.outputWords),
    inputs: measured.inputs,
  }
}
