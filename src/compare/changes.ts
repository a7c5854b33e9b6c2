import { statementsOf } from '../body/reading.js'
import type { Column } from '../model/columns.js'
import { deviceKey, type Setup } from '../model/device.js'
import { comparableDefinition } from '../report/definition.js'
import type { Report } from '../report/report.js'
import { hexWord } from './decode.js'

type Value = string | number | null

/** `field` is the report's own name for what differs. */
export interface Change {
  field: string
  before: Value
  after: Value
}

/** What stands behind one side of a comparison. The Python tool records only the target. */
export interface Origin {
  target: string
  setup?: Setup
}

/** `history`: one device at two times. `emulator`: the emulator and something else. `devices`: anything else. */
export type Relation = 'history' | 'devices' | 'emulator'

export function relationOf(before: Origin, after: Origin): Relation {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? 'hardware')
  if (kindBefore !== kindAfter) return [kindBefore, kindAfter].includes('emulator') ? 'emulator' : 'devices'
  if (before.setup && after.setup)
    return deviceKey(before.setup.device) === deviceKey(after.setup.device) ? 'history' : 'devices'
  return before.target === after.target ? 'history' : 'devices'
}

/** How the question differs, apart from its rows. What only one side records is not a change. */
export function definitionChanges(before: Report, after: Report): Change[] {
  const [was, is] = [before, after].map((report) => questionFields(report, before.target === after.target))
  return changesBetween(was, is)
}

/** Whether the change could make a row's result differ. */
export function canExplain({ field, before, after }: Change): boolean {
  if (field === 'body') return statementsOf(String(before)).join('\n') !== statementsOf(String(after)).join('\n')
  return field !== 'output_registers' && !isLabel(field)
}

/** Column names and types change only how words are shown. */
export function isLabel(field: string): boolean {
  return field.endsWith('_columns')
}

export function setupChanges(before: Report, after: Report, sameBody: boolean): Change[] {
  return changesBetween(setupFields(before, sameBody), setupFields(after, sameBody))
}

type Fields = Record<string, Value | undefined>

function changesBetween(before: Fields, after: Fields): Change[] {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]]
    return was === undefined || is === undefined || was === is ? [] : [{ field, before: was, after: is }]
  })
}

function questionFields(report: Report, sameTarget: boolean): Fields {
  return {
    ...comparableDefinition(report.definition, sameTarget),
    output_registers: report.outputRegisters.join(', '),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns),
  }
}

function columnsText(columns?: Column[]): string | undefined {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(', ')
}

function setupFields({ target, setup, encoding }: Report, withEncoding: boolean): Fields {
  return {
    assembly_target: target,
    runtime: setup?.runtime,
    'device.name': setup?.device.name,
    'device.chip_id': setup?.device.chipId,
    'device.runtime_version': setup?.device.runtimeVersion,
    'device.driver_version': setup?.device.driverVersion,
    'device.target_override': setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: withEncoding ? encoding?.map(hexWord).join(' ') : undefined,
  }
}
