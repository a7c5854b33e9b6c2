import { isLaneIndependent } from '../body/reading.js'
import { groupBy } from '../common/collections.js'
import type { ColumnType } from '../model/columns.js'
import type { Exhausted } from '../model/exhaustive.js'
import { hasScalarInput } from '../model/registers.js'
import { addMark, type Capture, emptyResults, pickResults, placeResults, type Results } from '../model/results.js'
import { isSameTable, pickTable, type Table } from '../model/table.js'
import type { Report } from '../report/report.js'
import { inputColumnsOf, outputColumnsOf, type ViewColumn } from './view-columns.js'

// A report's rows, each memory that it captured, and its digests are each put as a sheet: a table of inputs beside one
// of outputs. So one piece of code compares them all, finds where they differ, and cuts excerpts from them.

/** A sheet's `space` is one of these, or else the captured memory's own. */
export const [ROWS, DIGESTS] = ['rows', 'digests']

export interface SheetColumns {
  inputColumns: ViewColumn[]
  outputColumns: ViewColumn[]
}

/** A sheet, less its outputs. */
export interface SheetFrame extends SheetColumns {
  space: string
  inputs: Table
  names?: string[]
  /** Where these are only some of the rows: each one's place in its report, from 0. */
  places?: Uint32Array
  /** Where rows lie in lanes one after another. It is `likely` that the lane matters unless the body shows otherwise. */
  lanes?: { waveSize: number; likely: boolean }
  /** Present for the sample and the digests of a report that tried every input. */
  exhaustive?: Report
}

export interface Sheet extends SheetFrame, Pick<Results, 'outputs' | 'marks'> {}

export function isMemory(space: string): boolean {
  return space !== ROWS && space !== DIGESTS
}

/** The rows come first. */
export function sheetsOf(report: Report): Sheet[] {
  return [rowsSheet(report), ...furtherSheets(report)]
}

export function furtherSheets(report: Report): Sheet[] {
  const { captured = [], exhausted } = report
  return [
    ...groupBy(captured, ({ space }) => space).map(memorySheet),
    ...(exhausted ? [digestSheet(report, exhausted)] : []),
  ]
}

/** With the outputs in these registers. */
export function rowsSheet(report: Report, registers = report.outputRegisters): Sheet {
  const { inputs, definition, outputRegisters } = report
  const words = registers.map((register) => outputRegisters.indexOf(register))
  const isWhole = String(registers) === String(outputRegisters)
  const { outputs, marks } = isWhole ? report : pickResults(report, Uint32Array.from(Array(inputs.count).keys()), words)
  const lanes = { waveSize: definition.waveSize, likely: !isLaneIndependent(definition.body) }
  return {
    space: ROWS,
    inputColumns: inputColumnsOf(report),
    outputColumns: outputColumnsOf(report, registers),
    inputs,
    outputs,
    marks,
    names: report.rowNames,
    lanes: hasScalarInput(report.inputColumns) ? undefined : lanes,
    exhaustive: report.exhausted && report,
  }
}

function column(name: string, type: ColumnType, word: number, role?: ViewColumn['role']): ViewColumn {
  return { name, type, word, registers: [], declared: true, role }
}

/** Of a memory sheet's inputs. */
export const [WORKGROUP, OFFSET, INITIAL] = [0, 1, 2]

/** A row for each word of each workgroup's copy. */
function memorySheet(copies: Capture[]): Sheet {
  const count = copies.reduce((sum, { contents }) => sum + contents.outputs.count, 0)
  const results = emptyResults(count, 1)
  const words = new Uint32Array(3 * count)
  let row = 0
  for (const { workgroup, contents, initial } of copies) {
    placeResults(results, contents, row)
    for (let i = 0; i < contents.outputs.count; i++, row++) {
      words[3 * row + WORKGROUP] = workgroup
      words[3 * row + OFFSET] = 4 * i
      words[3 * row + INITIAL] = initial?.[i] ?? 0
    }
  }
  return {
    ...results,
    space: copies[0].space,
    inputs: { count, width: 3, words },
    inputColumns: [
      ...(copies.length > 1 ? [column('workgroup', 'u32', WORKGROUP, 'place')] : []),
      column('offset', 'u32', OFFSET, 'place'),
      column('initial', 'b32', INITIAL, 'initial'),
    ],
    outputColumns: [column('final', 'b32', 0)],
  }
}

/** Whether the body changed this word of a memory sheet, or may have. */
export function isWritten({ inputs, outputs, marks }: Sheet, row: number): boolean {
  return outputs.words[row] !== inputs.words[3 * row + INITIAL] || Boolean(marks?.[row])
}

/** A row for each block. */
function digestSheet(report: Report, { digests }: Exhausted): Sheet {
  const results = emptyResults(digests.length, 2)
  digests.forEach((digest, block) => {
    for (const half of [0, 1]) {
      if (digest === null) addMark(results, 2 * block + half, 'approximate')
      else results.outputs.words[2 * block + half] = parseInt(digest.slice(8 - 8 * half, 16 - 8 * half), 16)
    }
  })
  return {
    ...results,
    space: DIGESTS,
    inputs: { count: digests.length, width: 1, words: Uint32Array.from(digests.keys()) },
    inputColumns: [column('block', 'u32', 0, 'place')],
    outputColumns: [column('digest', 'u64', 0)],
    exhaustive: report,
  }
}

/** What rows are matched by. A word of memory is the same word whatever it held at first. */
export function keysOf({ space, inputs }: SheetFrame): Table {
  return isMemory(space) ? pickTable(inputs, Uint32Array.from(Array(inputs.count).keys()), [WORKGROUP, OFFSET]) : inputs
}

export function pickFrame(frame: SheetFrame, rows: Uint32Array): SheetFrame & { places: Uint32Array } {
  const { space, inputColumns, outputColumns, lanes, exhaustive, names, places } = frame
  return {
    ...{ space, inputColumns, outputColumns, lanes, exhaustive },
    inputs: pickTable(frame.inputs, rows),
    names: names && Array.from(rows, (row) => names[row]),
    places: places ? rows.map((row) => places[row]) : rows,
  }
}

export function pickSheet(sheet: Sheet, rows: Uint32Array): Sheet {
  return { ...pickFrame(sheet, rows), ...pickResults(sheet, rows) }
}

/** Whether two reports' sheets answer for the same inputs, with as many words. */
export function haveOneShape(a: Sheet[], b: Sheet[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ space, inputs, outputs, exhaustive }, i) =>
        space === b[i].space &&
        outputs.width === b[i].outputs.width &&
        isSameTable(inputs, b[i].inputs) &&
        domainOf(exhaustive) === domainOf(b[i].exhaustive),
    )
  )
}

/** The inputs that a report's digests stand for, as text. */
export function domainOf(report?: Report): string | null {
  if (!report?.exhausted) return null
  const { ranges, blockRows } = report.exhausted
  const texts = ranges.map(({ first, step, count }) => {
    const [from, by] = [first, BigInt.asUintN(64, step)].map((bits) => `0x${bits.toString(16)}`)
    return count === 1 ? from : `${count} from ${from}${step === 1n ? '' : ` by ${by}`}`
  })
  return `${texts.join(', ')} in blocks of ${blockRows}`
}
