import { OracleError } from '../common/errors.js'
import { inputWidth, wordsOf } from '../model/columns.js'
import { kindOf, modelSetup, type Setup } from '../model/device.js'
import { modesOf } from '../model/target.js'
import { UNTYPED_INPUTS } from '../model/values.js'
import { readDefinition } from './definition.js'
import { readFurtherResults } from './json/further-results.js'
import { JsonStream } from './json/json-stream.js'
import { readDocument, readDocumentParts } from './json/read-document.js'
import { readRows, type RowBlock } from './json/read-rows.js'
import { type ReportFields, reportSchema, type SetupFields } from './json/schemas.js'
import type { Report } from './report.js'

const SPLIT_FROM_BYTES = 32 << 20
const BLOCK_ROWS = 65_536

/** How our own reports end, which shows that no field follows the rows. */
const LAST_ROW = /\n {4}\{"input":\[[^\n]*\}\r?\n {2}\]\r?\n\}\r?\n$/

const REPORT = {
  name: 'a report',
  schema: reportSchema,
  listName: 'rows',
  readList: (stream: JsonStream) => [...readRows(stream)][0],
  splitList: (stream: JsonStream) =>
    stream.size >= SPLIT_FROM_BYTES && LAST_ROW.test(stream.ending(4096)) ? readRows(stream, BLOCK_ROWS) : undefined,
}

/** Reads one of our reports or the Python tool's, in any JSON layout. The file is untrusted. */
export async function readReport(file: string): Promise<Report> {
  const [fields, rows] = await readDocument(file, REPORT)
  if (fields.row_names && fields.row_names.length !== rows[0].count)
    throw new OracleError({ file, message: 'row_names must have a name for each row' })
  return reportOf(file, fields, rows, 0)
}

/** The same report, each time with its next rows. Only a large one that we wrote comes in more than one block. */
export async function* readReportBlocks(file: string): AsyncGenerator<Report> {
  let firstRow = 0
  for await (const [fields, rows] of readDocumentParts(file, REPORT)) {
    yield reportOf(file, fields, rows, firstRow)
    firstRow += rows[0].count
  }
}

function reportOf(file: string, fields: ReportFields, [inputs, results]: RowBlock, firstRow: number): Report {
  const setup = setupOf(file, fields)
  const report = {
    name: fields.case,
    probe: fields.probe,
    description: fields.description,
    target: fields.assembly_target,
    setup,
    runtime: setup ? undefined : fields.runtime,
    definition: readDefinition(fields, fields.assembly_target),
    family: fields.params && { template: fields.body_template ?? '', params: fields.params },
    encoding: fields.encoding,
    insertedWaits: fields.inserted_waits,
    workgroupRows: fields.workgroup_rows,
    inputColumns: fields.input_columns,
    outputColumns: fields.output_columns,
    outputRegisters: fields.output_registers,
    rowNames: fields.row_names?.slice(firstRow, firstRow + inputs.count),
    ...readFurtherResults(fields),
    marks: results.marks,
    // With no rows, only the other fields tell the widths.
    inputs: inputs.count > 0 ? inputs : { ...inputs, width: inputWidth(fields.input_columns) },
    outputs: inputs.count > 0 ? results.outputs : { ...results.outputs, width: fields.output_registers.length },
  }
  const problem = findContradiction(report)
  if (problem) throw new OracleError({ file, message: problem })
  return report
}

function findContradiction(report: Report): string | undefined {
  const { target, definition, inputs, outputs, inputColumns, outputColumns, exhausted, sameAs } = report
  const registers = report.outputRegisters.length
  const missing = modesOf(target).find((name) => typeof definition.modes[name] !== 'number')
  if (missing) return `floating_point_modes.${missing} is missing`
  if (registers === 0 && !report.captured) return 'output_registers must name a register, since nothing is captured'
  if (wordsOf(outputColumns) > registers) return 'output_columns take more words than output_registers names'
  if (outputs.width !== registers)
    return `rows[0].output has ${outputs.width} words, but output_registers names ${registers}`
  if (wordsOf(inputColumns) > inputs.width) return 'input_columns take more words than the rows have'
  if (exhausted && exhausted.ranges.length !== (inputColumns ?? UNTYPED_INPUTS).length)
    return 'exhausted must have a range for each input column'
  const isMisfit = sameAs?.examples.some(
    ({ input, output, other }) =>
      input.length !== inputs.width || output.length !== registers || other.length !== registers,
  )
  return isMisfit ? "same_as has an example of another width than the rows'" : undefined
}

function setupOf(file: string, fields: ReportFields): Setup | undefined {
  const { runtime, hardware_executed, device, assembler, assembly_target: target } = fields
  if (runtime && hardware_executed !== undefined && device && assembler)
    return readSetup(file, target, { runtime, hardware_executed, device, assembler })
  const parts = Object.entries({ runtime, hardware_executed, device, assembler })
  const absent = parts.filter(([, value]) => value === undefined).map(([name]) => name)
  // The Python tool records at most a runtime. Under `vulkan`, the words are those of its own recompiler.
  if (hardware_executed === undefined && !device && !assembler) {
    if (runtime === 'vulkan') return modelSetup(runtime, 'Vulkan recompiler', target)
    if (runtime === undefined || runtime === 'hsa' || runtime === 'hip') return undefined
  }
  throw new OracleError({ file, message: `${absent[0]} is missing` })
}

export function readSetup(file: string, target: string, fields: SetupFields): Setup {
  const { runtime, hardware_executed: hardware, device, assembler } = fields
  const claimed: Setup = {
    runtime,
    kind: hardware ? 'hardware' : 'stand-in',
    device: {
      name: device.name,
      target,
      chipId: device.chip_id,
      runtimeVersion: device.runtime_version,
      driverVersion: device.driver_version,
      targetOverride: device.target_override,
    },
    assembler,
  }
  const kind = kindOf(claimed)
  if (hardware && kind !== 'hardware')
    throw new OracleError({ file, message: `hardware_executed is true, but the results come from the ${kind}` })
  return { ...claimed, kind }
}
