import type { Case, Family } from '../model/case.js'
import type { Column } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import type { InsertedWait, MeasuredOutcome } from '../model/outcome.js'
import { outputRegisters } from '../model/registers.js'
import type { Results } from '../model/results.js'
import type { Table } from '../model/table.js'
import { parseTarget } from '../model/target.js'
import { type Definition, definitionOf, isPastVersion1 } from './definition.js'

/** The newest that is read, of both a report and a run's index. Each is written in the oldest that holds it. */
export const SCHEMA_VERSION = 2

const VERSION_1_WORDS = 16

/** A row's `input` has at least this many words. In version 1, any more are its `more_input`. */
export const BASE_INPUT_WORDS = 4

/** One case's results on one device. The Python tool's reports have none of the optional parts. */
export interface Report extends Results {
  name?: string
  probe?: string
  description?: string
  target: string
  setup?: Setup
  /** All that the Python tool's newer reports say of their set-up. */
  runtime?: string
  definition: Definition
  family?: Family
  encoding?: number[]
  insertedWaits?: InsertedWait[]
  /** Only where the body's many vector registers made its workgroups smaller than usual. */
  workgroupRows?: number
  inputColumns?: Column[]
  outputColumns?: Column[]
  /** The register behind each output word. */
  outputRegisters: string[]
  inputs: Table
  rowNames?: string[]
}

export function createReport(testCase: Case, measured: MeasuredOutcome, setup: Setup): Report {
  const { target } = setup.device
  return {
    name: testCase.name,
    probe: testCase.probe,
    description: testCase.description,
    target,
    setup,
    definition: definitionOf(testCase, parseTarget(target)),
    family: testCase.family,
    encoding: measured.encoding,
    insertedWaits: measured.insertedWaits,
    workgroupRows: measured.workgroupRows,
    inputColumns: testCase.inputColumns,
    outputColumns: testCase.outputColumns,
    outputRegisters: outputRegisters(testCase.outputWords, testCase.outputColumns),
    inputs: measured.inputs,
    rowNames: testCase.rowNames,
    ...measured.results,
  }
}

export function setupVersion(setup?: Setup): number {
  return setup?.kind === 'model' ? 2 : 1
}

/** 2 where release 1.0.0 or the Python tool would misread the report, or refuse it without saying why. */
export function reportVersion(report: Report): number {
  const { inputs, outputs, inputColumns = [], outputColumns = [] } = report
  const isNewer =
    isPastVersion1(report.definition) ||
    [...inputColumns, ...outputColumns].some(({ type, register }) => type === 'bit' || register !== undefined) ||
    Math.max(inputs.width, outputs.width) > VERSION_1_WORDS ||
    outputs.width === 0 ||
    (report.captured ?? report.exhausted ?? report.sameAs) !== undefined
  return isNewer ? 2 : setupVersion(report.setup)
}
