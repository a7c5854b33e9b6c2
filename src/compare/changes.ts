import { statementsOf } from '../body/reading.js'
import type { Column } from '../model/columns.js'
import { deviceKey, type Setup } from '../model/device.js'
import type { InsertedWait } from '../model/outcome.js'
import { inputRegisters, namesRegisters } from '../model/registers.js'
import { hexWord } from '../model/table.js'
import { comparableDefinition } from '../report/definition.js'
import type { Report } from '../report/report.js'
import { domainOf } from './sheets.js'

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
  /** They are the results that a manifest pins. */
  pinned?: boolean
}

/** `history`: one device at two times. `model`: a user's model and something else. `emulator`: our emulator and
 * something else. `devices`: anything else. */
export type Relation = 'history' | 'devices' | 'emulator' | 'model'

export function relationOf(before: Origin, after: Origin): Relation {
  const [kindBefore, kindAfter] = [before, after].map(({ setup }) => setup?.kind ?? 'hardware')
  if (kindBefore !== kindAfter && [kindBefore, kindAfter].includes('model')) return 'model'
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
  return !['output_registers', 'capture', 'exhaust', 'same_as'].includes(field) && !isLabel(field)
}

/** Column names and types change only how words are shown. */
export function isLabel(field: string): boolean {
  return field.endsWith('_columns')
}

export function setupChanges(before: Report, after: Report, sameBody: boolean): Change[] {
  const [was, is] = [before, after].map((report) => comparableSetup(report, sameBody))
  // An edited comment moves the same waits to other lines.
  const [waitsBefore, waitsAfter] = [before, after].map(({ insertedWaits = [] }) =>
    insertedWaits.map(({ text }) => text).join(),
  )
  const isMoved = before.definition.body !== after.definition.body && waitsBefore === waitsAfter
  return changesBetween(was, is).filter(({ field }) => field !== 'inserted_waits' || !isMoved)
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
    exhaust: domainOf(report),
    same_as: report.sameAs?.body,
    // Usually they follow from the columns' order, which the rows already show.
    input_registers: namesRegisters(report.inputColumns) ? inputRegisters(report.inputColumns).join(', ') : null,
    output_registers: report.outputRegisters.join(', '),
    input_columns: columnsText(report.inputColumns),
    output_columns: columnsText(report.outputColumns),
  }
}

function columnsText(columns?: Column[]): string | undefined {
  return columns?.map(({ name, type }) => `${name}: ${type}`).join(', ')
}

export function waitsText(waits: InsertedWait[]): string {
  return waits.map(({ line, text }) => `${text} before line ${line}`).join(', ')
}

function comparableSetup({ target, setup, runtime, encoding, insertedWaits = [] }: Report, sameBody: boolean): Fields {
  return {
    assembly_target: target,
    runtime: setup?.runtime ?? runtime,
    'device.name': setup?.device.name,
    'device.chip_id': setup?.device.chipId,
    'device.runtime_version': setup?.device.runtimeVersion,
    'device.driver_version': setup?.device.driverVersion,
    'device.target_override': setup?.device.targetOverride,
    assembler: setup && `${setup.assembler.name} ${setup.assembler.version}`,
    encoding: sameBody ? encoding?.map(hexWord).join(' ') : undefined,
    inserted_waits: sameBody && encoding ? waitsText(insertedWaits) || null : undefined,
  }
}
