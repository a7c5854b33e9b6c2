import { kindOf, type Setup } from '../../model/device.js'
import { type Results, usesMark } from '../../model/results.js'
import { definitionFields } from '../definition.js'
import { type Report, reportVersion, setupVersion } from '../report.js'
import type { CaseEntry, RunIndex } from '../run.js'
import { furtherFields } from './further-results.js'

type Fields = Record<string, unknown>

export function setupFields(setup: Setup): Fields {
  const { device, assembler } = setup
  return {
    runtime: setup.runtime,
    hardware_executed: kindOf(setup) === 'hardware',
    device: {
      name: device.name,
      chip_id: device.chipId,
      runtime_version: device.runtimeVersion,
      driver_version: device.driverVersion,
      target_override: device.targetOverride,
    },
    assembler: { name: assembler.name, version: assembler.version },
  }
}

function isApproximate(results: Results): boolean {
  const parts = [results, ...(results.captured ?? []).map(({ contents }) => contents)]
  return parts.some((part) => usesMark(part, 'approximate')) || (results.exhausted?.digests.includes(null) ?? false)
}

/** All of a report's fields but its rows. */
export function reportFields(report: Report): Fields {
  const { setup } = report
  const definition = definitionFields(report.definition)
  return {
    schema_version: reportVersion(report),
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...(setup ? setupFields(setup) : { runtime: report.runtime }),
    fidelity: setup?.kind === 'emulator' ? (isApproximate(report) ? 'approximate' : 'exact') : undefined,
    // These keep their place here, ahead of the definition's other fields.
    wave_size: definition.wave_size,
    floating_point_modes: definition.floating_point_modes,
    lds_bytes: definition.lds_bytes,
    memory: definition.memory,
    body: definition.body,
    body_template: report.family?.template,
    params: report.family?.params,
    encoding: report.encoding,
    inserted_waits: report.insertedWaits?.length
      ? report.insertedWaits.map(({ line, text }) => ({ line, text }))
      : undefined,
    workgroup_rows: report.workgroupRows,
    ...definition,
    input_columns: report.inputColumns?.map(({ name, type, register }) => ({ name, type, register })),
    output_columns: report.outputColumns?.map(({ name, type, register }) => ({ name, type, register })),
    output_registers: report.outputRegisters,
    row_names: report.rowNames,
    ...furtherFields(report),
  }
}

export function indexText({ setup, commit, time, shard, only, stopped, cases }: RunIndex): string {
  const fields = { schema_version: setupVersion(setup), assembly_target: setup.device.target, ...setupFields(setup) }
  const opening = openObject({ ...fields, commit, time, shard, only, stopped }, 'cases')
  return opening + cases.map((entry) => `\n    ${JSON.stringify(entryFields(entry))}`).join(',') + CLOSING
}

function entryFields({ name, probe, status, ...rest }: CaseEntry): Fields {
  return { name, probe, status, ...rest }
}

/** The same value, spelt so that printing it gives no command to a terminal or to a runner that reads the log. */
export function inertJson(json: string): string {
  return json.replace(/#(?=#\[)|[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
}

/** An object with a field a line, up to the `[` of its last field. */
export function openObject(fields: Fields, listName: string): string {
  let lines = ''
  for (const key in fields) if (fields[key] !== undefined) lines += `  "${key}": ${JSON.stringify(fields[key])},\n`
  return `{\n${inertJson(lines)}  "${listName}": [`
}

export const CLOSING = '\n  ]\n}\n'
