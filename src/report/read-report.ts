import { OracleError } from '../common/errors.js'
import type { Setup } from '../measure/outcome.js'
import { wordsOf } from '../probe/columns.js'
import { modesOf } from '../probe/modes.js'
import { readDocument } from './json/read-document.js'
import { readRows, type Rows } from './json/read-rows.js'
import { readSetup } from './json/read-setup.js'
import { reportSchema, type ReportFields } from './json/schemas.js'
import type { Definition, Report } from './report.js'

/** Reads one of our reports or the Python tool's, in any JSON layout. The file is untrusted. */
export async function readReport(path: string): Promise<Report> {
  const kind = { name: 'a report', schema: reportSchema, listName: 'rows', readList: readRows }
  const [fields, rows] = await readDocument(path, kind)
  const problem = findContradiction(fields, rows)
  if (problem) throw new OracleError({ file: path, message: problem })
  return {
    name: fields.case,
    probe: fields.probe,
    description: fields.description,
    target: fields.assembly_target,
    setup: setupOf(path, fields),
    definition: definitionOf(fields),
    encoding: fields.encoding,
    inputColumns: fields.input_columns,
    outputColumns: fields.output_columns,
    outputRegisters: fields.output_registers.map((name) => Number(name.slice(1))),
    ...rows,
    // With no rows, only the other fields tell the widths.
    inputs: { ...rows.inputs, width: Math.max(rows.inputs.width, wordsOf(fields.input_columns)) },
    outputs: { ...rows.outputs, width: fields.output_registers.length },
  }
}

function findContradiction(fields: ReportFields, { inputs, outputs }: Rows): string | undefined {
  const registers = fields.output_registers.length
  const missing = modesOf(fields.assembly_target).find((name) => typeof fields.floating_point_modes[name] !== 'number')
  if (missing) return `floating_point_modes.${missing} is missing`
  if (wordsOf(fields.output_columns) > registers) return 'output_columns take more words than output_registers names'
  if (outputs.count === 0) return undefined
  if (outputs.width !== registers)
    return `rows[0].output has ${outputs.width} words, but output_registers names ${registers}`
  if (wordsOf(fields.input_columns) > inputs.width) return 'input_columns take more words than the rows have'
  return undefined
}

function setupOf(file: string, fields: ReportFields): Setup | undefined {
  const { runtime, hardware_executed, device, assembler } = fields
  if (runtime && hardware_executed !== undefined && device && assembler)
    return readSetup(file, fields.assembly_target, { runtime, hardware_executed, device, assembler })
  const parts = Object.entries({ runtime, hardware_executed, device, assembler })
  const absent = parts.filter(([, value]) => value === undefined).map(([name]) => name)
  if (absent.length === parts.length) return undefined
  throw new OracleError({ file, message: `${absent[0]} is missing` })
}

function definitionOf(fields: ReportFields): Definition {
  const body = fields.body.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
  return {
    body: body.endsWith('\n') ? body : `${body}\n`,
    modes: Object.fromEntries(modesOf(fields.assembly_target).map((name) => [name, fields.floating_point_modes[name]])),
    waveSize: fields.wave_size,
    ldsBytes: fields.lds_bytes,
    memory: fields.memory,
    extraBytes: fields.extra_bytes,
    extraSha256: fields.extra_sha256.toLowerCase(),
    descriptors: (fields.descriptors ?? []).map(({ oob_select, dst_sel, ...rest }) => {
      return { ...rest, oobSelect: oob_select, dstSel: dst_sel }
    }),
    sweep: fields.sweep ?? {},
    repeat: fields.repeat ?? 1,
  }
}
