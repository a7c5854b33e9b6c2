import { OracleError } from '../common/errors.js'
import { wordsOf } from '../model/columns.js'
import type { Setup } from '../model/device.js'
import type { Results } from '../model/results.js'
import type { Table } from '../model/table.js'
import { modesOf } from '../model/target.js'
import { type Definition, readDefinition } from './definition.js'
import { readDocument } from './json/read-document.js'
import { readRows } from './json/read-rows.js'
import { readSetup } from './json/read-setup.js'
import { type ReportFields, reportSchema } from './json/schemas.js'
import type { Report } from './report.js'

/** Reads one of our reports or the Python tool's, in any JSON layout. The file is untrusted. */
export async function readReport(path: string): Promise<Report> {
  const kind = { name: 'a report', schema: reportSchema, listName: 'rows', readList: readRows }
  const [fields, [inputs, results]] = await readDocument(path, kind)
  const definition = readDefinition(fields, fields.assembly_target)
  const problem = findContradiction(fields, definition, inputs, results)
  if (problem) throw new OracleError({ file: path, message: problem })
  return {
    name: fields.case,
    probe: fields.probe,
    description: fields.description,
    target: fields.assembly_target,
    setup: setupOf(path, fields),
    definition,
    encoding: fields.encoding,
    inputColumns: fields.input_columns,
    outputColumns: fields.output_columns,
    outputRegisters: fields.output_registers,
    ...results,
    // With no rows, only the other fields tell the widths.
    inputs: { ...inputs, width: Math.max(inputs.width, wordsOf(fields.input_columns)) },
    outputs: { ...results.outputs, width: fields.output_registers.length },
  }
}

function findContradiction(
  fields: ReportFields,
  { modes }: Definition,
  inputs: Table,
  { outputs }: Results,
): string | undefined {
  const registers = fields.output_registers.length
  const missing = modesOf(fields.assembly_target).find((name) => typeof modes[name] !== 'number')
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
