import { kindOf, type Setup } from '../../measure/outcome.js'
import { SCHEMA_VERSION, type Report } from '../report.js'
import type { CaseEntry, RunIndex } from '../run.js'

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

/** All of a report's fields but its rows. */
export function reportFields(report: Report): Fields {
  const { definition, setup } = report
  return {
    schema_version: SCHEMA_VERSION,
    case: report.name,
    probe: report.probe,
    description: report.description,
    assembly_target: report.target,
    ...(setup && setupFields(setup)),
    fidelity: setup?.runtime === 'emulator' ? (report.approximate ? 'approximate' : 'exact') : undefined,
    wave_size: definition.waveSize,
    floating_point_modes: definition.modes,
    lds_bytes: definition.ldsBytes,
    memory: definition.memory,
    body: definition.body,
    encoding: report.encoding,
    extra_bytes: definition.extraBytes,
    extra_sha256: definition.extraSha256,
    descriptors: definition.descriptors.map(({ register, offset, stride, records, format, oobSelect, dstSel }) => {
      return { register, offset, stride, records, format, oob_select: oobSelect, dst_sel: dstSel }
    }),
    sweep: definition.sweep,
    repeat: definition.repeat,
    input_columns: report.inputColumns?.map(({ name, type }) => ({ name, type })),
    output_columns: report.outputColumns?.map(({ name, type }) => ({ name, type })),
    output_registers: report.outputRegisters.map((register) => `v${register}`),
  }
}

export function indexText({ setup, commit, time, shard, only, stopped, cases }: RunIndex): string {
  const fields = { schema_version: SCHEMA_VERSION, assembly_target: setup.device.target, ...setupFields(setup) }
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
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
  return `{\n${inertJson(lines.join(''))}  "${listName}": [`
}

export const CLOSING = '\n  ]\n}\n'
