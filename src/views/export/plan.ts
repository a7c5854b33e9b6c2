import { OracleError } from '../../common/errors.js'
import { firstLines, oneLine } from '../../common/inert-text.js'
import { deviceTitle, notHardwareWarning } from '../../compare/device-names.js'
import { allInputColumns, inputColumnsOf, outputColumnsOf, type ViewColumn } from '../../compare/view-columns.js'
import { pointText, type SweepPoint } from '../../model/case.js'
import { TYPE_WORDS } from '../../model/columns.js'
import { MODE_NAMES } from '../../model/modes.js'
import { type Mark, MARK_NAMES, usesMark } from '../../model/results.js'
import type { Definition } from '../../report/definition.js'
import type { Report } from '../../report/report.js'

/** A probe's cases, which become one table. */
export interface ExportSource {
  probe: string
  /** Each is called twice, so that no two reports need be in memory together. */
  cases: (() => Promise<Report>)[]
  /** Such as cases that failed. */
  remarks: string[]
}

export interface Field {
  /** An identifier in every language, and no keyword in any. */
  name: string
  type: 'u32' | 'u64' | 'text'
}

export interface TablePlan {
  heading: [label: string, text: string][]
  /** The axes, the inputs, the outputs, then any marks. */
  fields: Field[]
  rowCount: number
  /** Each case's value on each axis. */
  points: (string | number)[][]
  inputs: ViewColumn[]
  outputs: ViewColumn[]
  marks: Mark[]
}

const PLAIN_AXES: string[] = [
  ...MODE_NAMES,
  'modes',
  'wave',
  'lds',
  'memory',
  'stride',
  'records',
  'format',
  'oob_select',
]

export async function planTable({ probe, cases, remarks }: ExportSource): Promise<TablePlan> {
  const first = await cases[0]()
  const definitions: Definition[] = []
  const found = new Set<Mark>()
  let rowCount = 0
  for (const [i, load] of cases.entries()) {
    const report = i === 0 ? first : await load()
    if (shapeOf(report) !== shapeOf(first))
      throw new OracleError(`the cases of "${probe}" differ in body or columns, so they make no one table`)
    definitions.push(report.definition)
    for (const mark of MARK_NAMES) if (usesMark(report, mark)) found.add(mark)
    rowCount += report.inputs.count
  }

  const settings = definitions.map(({ sweep, modes }): SweepPoint => ({ ...sweep, ...modes }))
  const axes = Object.keys(settings[0]).filter((axis) => settings.some((point) => point[axis] !== settings[0][axis]))
  const isNumeric = (axis: string): boolean => settings.every((point) => point[axis] === Number(point[axis]) >>> 0)
  const numeric = axes.map(isNumeric)
  const inputs = stored(first.inputColumns ? inputColumnsOf(first) : allInputColumns(first))
  const outputs = stored(outputColumnsOf(first))
  const marks = MARK_NAMES.filter((mark) => found.has(mark))
  const fieldsOf = (prefix: string, columns: ViewColumn[]): Field[] =>
    columns.map(({ name, type }) => ({
      name: `${prefix}${/[a-z0-9]/i.test(name) ? name : 'column'}`,
      type: TYPE_WORDS[type] === 2 ? 'u64' : 'u32',
    }))
  const fields: Field[] = [
    ...axes.map((axis, i): Field => ({
      name: PLAIN_AXES.includes(axis) ? axis : `sweep_${axis}`,
      type: numeric[i] ? 'u32' : 'text',
    })),
    ...fieldsOf('in_', inputs),
    ...fieldsOf('out_', outputs),
    ...marks.map((name): Field => ({ name, type: 'u32' })),
  ]
  const names = identifiers(fields.map(({ name }) => name))
  return {
    heading: headingOf(probe, first, axes, [...marks.map(markRemark), ...remarks], definitions),
    fields: fields.map(({ type }, i) => ({ name: names[i], type })),
    rowCount,
    points: settings.map((point) =>
      axes.map((axis, i) => (numeric[i] ? point[axis] : String(point[axis]).replace(/^-|[^\w.-]/g, '_'))),
    ),
    inputs,
    outputs,
    marks,
  }
}

/** Lower case, ASCII and distinct. */
export function identifiers(names: string[]): string[] {
  const taken = new Set<string>()
  return names.map((name) => {
    const base = name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '_')
      .replace(/^_|_$/g, '')
      .replace(/^(?![a-z])/, 'probe')
    let candidate = base
    // Underscores are left out of the test, since type names lose them.
    for (let n = 2; taken.has(candidate.replaceAll('_', '')); n++) candidate = `${base}_${n}`
    taken.add(candidate.replaceAll('_', ''))
    return candidate
  })
}

function shapeOf({ definition, inputs, inputColumns, outputColumns, outputRegisters }: Report): string {
  return JSON.stringify([definition.body, inputs.width, inputColumns, outputColumns, outputRegisters])
}

/** A guessed type is for display only: it must not join two words into one field. */
function stored(columns: ViewColumn[]): ViewColumn[] {
  return columns.flatMap((column) => {
    if (column.declared || TYPE_WORDS[column.type] === 1) return column
    return [0, 1].map((i): ViewColumn => ({
      ...column,
      name: column.registers[i],
      type: 'b32',
      word: column.word + i,
    }))
  })
}

function markRemark(mark: Mark): string {
  const meaning = mark === 'approximate' ? 'the emulator only approximates' : 'varied between repeats'
  return `"${mark}" has a bit for each output word that ${meaning}: do not pin those words.`
}

function headingOf(
  probe: string,
  report: Report,
  axes: string[],
  remarks: string[],
  definitions: Definition[],
): TablePlan['heading'] {
  const { setup, definition, description, inputColumns = [], outputColumns = [] } = report
  const steady = (text: (one: Definition) => string): string[] =>
    definitions.every((one) => text(one) === text(definition)) ? [text(definition)] : []
  const settings = [
    ...steady(({ waveSize }) => `wave${waveSize}`),
    ...steady(({ ldsBytes }) => `${ldsBytes} bytes of LDS`),
    ...steady(({ memory }) => `${memory} memory`),
    ...(definition.extraBytes > 0
      ? steady(({ extraBytes, extraSha256 }) => `${extraBytes} extra bytes (SHA-256 ${extraSha256})`)
      : []),
  ]
  const lines: [string, string | undefined][] = [
    ['Probe', description ? `${probe}: ${description}` : probe],
    ['GPU', deviceTitle(report)],
    ['Warning', notHardwareWarning([report])],
    [
      'Warning',
      setup?.device.targetOverride ? `The target is overridden (${setup.device.targetOverride}).` : undefined,
    ],
    [
      'Driver',
      setup
        ? `${setup.device.driverVersion ?? 'none recorded'}; ${setup.runtime} ${setup.device.runtimeVersion}`
        : 'not recorded',
    ],
    ['Assembler', setup && `${setup.assembler.name} ${setup.assembler.version}`],
    ['Modes', pointText(Object.entries(definition.modes).filter(([name]) => !axes.includes(name)))],
    ['Swept', axes.length > 0 ? axes.join(', ') : pointText(Object.entries(definition.sweep))],
    ['Settings', settings.join(', ')],
    ['Types', [...inputColumns, ...outputColumns].map(({ name, type }) => `${name} ${type}`).join(', ')],
    ...remarks.map((remark): [string, string] => ['Note', remark]),
  ]
  return [
    ...lines.flatMap(([label, text]): TablePlan['heading'] => (text ? [[label, oneLine(text)]] : [])),
    ...firstLines(definition.body, Infinity, Infinity).map((line): [string, string] => ['Body', line]),
  ]
}
