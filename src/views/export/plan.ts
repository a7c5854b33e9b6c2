import { OracleError } from '../../common/errors.js'
import { firstLines, oneLine } from '../../common/inert-text.js'
import { counted } from '../../common/wording.js'
import { deviceTitle, notHardwareWarning } from '../../compare/device-names.js'
import { allInputColumns, inputColumnsOf, outputColumnsOf, type ViewColumn } from '../../compare/view-columns.js'
import { pointText, type SweepPoint } from '../../model/case.js'
import { TYPE_WORDS } from '../../model/columns.js'
import { MODE_NAMES } from '../../model/modes.js'
import { type Mark, MARK_NAMES, usesMark } from '../../model/results.js'
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS } from '../../model/settings.js'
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

/** What holds for all of a probe's tables. */
export interface ProbePlan {
  heading: [label: string, text: string][]
  axes: Field[]
  /** Each case's value on each axis. */
  points: (string | number)[][]
  inputs: ViewColumn[]
  outputs: ViewColumn[]
  marks: Mark[]
  /** Of the first case, and so of each. No rows are kept. */
  shape: Pick<Report, 'exhausted' | 'inputColumns'> & { outputWords: number; hasRowNames: boolean }
}

const PLAIN_AXES: string[] = [
  ...MODE_NAMES,
  ...SETTING_NAMES.map((name) => SETTINGS[name].key),
  ...['modes', 'stride', 'records', 'format', 'oob_select'],
]

/** Checks that the cases make one table. `onReport` sees each of them. */
export async function planProbe(
  { probe, cases, remarks }: ExportSource,
  onReport: (report: Report) => void,
): Promise<ProbePlan> {
  const first = await cases[0]()
  const definitions: Definition[] = []
  const found = new Set<Mark>()
  const gaps = new Set<string>()
  for (const [i, load] of cases.entries()) {
    const report = i === 0 ? first : await load()
    if (shapeOf(report) !== shapeOf(first))
      throw new OracleError(`the cases of "${probe}" differ in body or columns, so they make no one table`)
    definitions.push(report.definition)
    for (const mark of MARK_NAMES) if (usesMark(report, mark)) found.add(mark)
    for (const remark of remarksOn(report)) gaps.add(remark)
    onReport(report)
  }

  const settings = definitions.map(({ sweep, modes }): SweepPoint => ({ ...sweep, ...modes }))
  const axes = Object.keys(settings[0]).filter((axis) => settings.some((point) => point[axis] !== settings[0][axis]))
  const numeric = axes.map((axis) =>
    settings.every((point) => String(point[axis]) === String(Number(point[axis]) >>> 0)),
  )
  const marks = MARK_NAMES.filter((mark) => found.has(mark))
  return {
    heading: headingOf(probe, first, axes, [...marks.map(markRemark), ...gaps, ...remarks], definitions),
    axes: axes.map((axis, i) => ({
      name: PLAIN_AXES.includes(axis) ? axis : `sweep_${axis}`,
      type: numeric[i] ? 'u32' : 'text',
    })),
    points: settings.map((point) =>
      axes.map((axis, i) => (numeric[i] ? Number(point[axis]) : plainText(String(point[axis])))),
    ),
    inputs: stored(first.inputColumns ? inputColumnsOf(first) : allInputColumns(first)),
    outputs: stored(outputColumnsOf(first)),
    marks,
    shape: {
      exhausted: first.exhausted,
      inputColumns: first.inputColumns,
      outputWords: first.outputs.width,
      hasRowNames: first.rowNames !== undefined,
    },
  }
}

/** Safe between quotes in every language, and no formula in a spreadsheet. */
export function plainText(text: string): string {
  return text.replace(/^-(?!\d+(\.\d+)?$)|[^\w.-]/g, '_')
}

function remarksOn({ exhausted, captured }: Report): string[] {
  return [
    exhausted && `The rows are a sample of ${counted(exhausted.rows, 'input')}. The digests cover them all.`,
    exhausted?.digests.includes(null) && 'Blocks with a word that is not exact have no digest, and are left out.',
    captured && 'The table of memory lists the words that changed, by their offsets in bytes.',
  ].filter((remark) => typeof remark === 'string')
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

function shapeOf({
  definition,
  family,
  inputs,
  inputColumns,
  outputColumns,
  outputRegisters,
  ...rest
}: Report): string {
  const ranges = rest.exhausted?.ranges.map(({ first, step, count }) => [first, step, count].join())
  const body = family?.template ?? definition.body
  return JSON.stringify([
    body,
    inputs.width,
    inputColumns,
    outputColumns,
    outputRegisters,
    ranges,
    rest.rowNames?.length,
  ])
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
  const meaning = {
    approximate: 'the emulator only approximates',
    unstable: 'varied between repeats',
    unknown: 'the model did not know',
  }[mark]
  return `"${mark}" has a bit for each output word that ${meaning}: do not pin those words.`
}

/** Each resource's fields, but for those that the sweep changes. */
function resourcesOf(definitions: Definition[]): string[] {
  return definitions[0].descriptors.map(({ register, ...fields }, index) => {
    const steady = Object.entries(fields).filter(
      ([name, value]) =>
        !Array.isArray(value) && definitions.every(({ descriptors }) => descriptors.at(index)?.[name] === value),
    )
    return `s${register} ${pointText(steady.map(([name, value]) => [name, String(value)]))}`
  })
}

function headingOf(
  probe: string,
  report: Report,
  axes: string[],
  remarks: string[],
  definitions: Definition[],
): ProbePlan['heading'] {
  const { setup, definition, description, inputColumns = [], outputColumns = [] } = report
  const steady = (text: (one: Definition) => string): string[] =>
    definitions.every((one) => text(one) === text(definition)) ? [text(definition)] : []
  const settings = [
    ...steady(({ waveSize }) => `wave${waveSize}`),
    ...steady(({ ldsBytes }) => `${ldsBytes} bytes of LDS`),
    ...steady(({ memory }) => `${memory} memory`),
    ...steady(({ padding }) => `${padding} padding`).filter(() => definition.padding !== DEFAULT_SETTINGS.padding),
    ...steady(({ hazards }) => `hazards: ${hazards}`).filter(() => definition.hazards !== DEFAULT_SETTINGS.hazards),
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
    ['Assembler', setup?.kind === 'model' ? undefined : setup && `${setup.assembler.name} ${setup.assembler.version}`],
    ['Modes', pointText(Object.entries(definition.modes).filter(([name]) => !axes.includes(name)))],
    ['Swept', axes.length > 0 ? axes.join(', ') : pointText(Object.entries(definition.sweep))],
    ['Settings', settings.join(', ')],
    ...resourcesOf(definitions).map((text): [string, string] => ['Resource', text]),
    [
      'Types',
      [...inputColumns, ...outputColumns]
        .map(({ name, type, register }) => `${name} ${type}${register ? ` in ${register}` : ''}`)
        .join(', '),
    ],
    ...remarks.map((remark): [string, string] => ['Note', remark]),
  ]
  return [
    ...lines.flatMap(([label, text]): ProbePlan['heading'] => (text ? [[label, oneLine(text)]] : [])),
    ...firstLines(report.family?.template ?? definition.body, Infinity, Infinity).map((line): [string, string] => [
      'Body',
      line,
    ]),
  ]
}
