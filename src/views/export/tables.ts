import { decodedValue } from '../../compare/decode.js'
import type { ViewColumn } from '../../compare/view-columns.js'
import { TYPE_WORDS } from '../../model/columns.js'
import type { Exhausted } from '../../model/exhaustive.js'
import { type Capture, isExact, type Mark, markOf, rowMask } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import { bitsOf } from '../../model/values.js'
import type { Report } from '../../report/report.js'
import type { TableName } from './languages.js'
import { LineWriter } from './line-writer.js'
import { type Field, plainText, type ProbePlan } from './plan.js'

/** Writes the cells of a case's nth line that follow the axes, and returns the pieces of its remark. */
type WriteLine = (out: LineWriter, line: number) => string[]

/** One of the tables that a probe can give. */
export interface TableKind {
  /** Names the table's type and its constant, as in `MinF32Row` and `kMinF32Rows`. */
  noun: string
  /** How many lines a case adds; undefined where it has no such table. */
  count(report: Report): number | undefined
  fields(plan: ProbePlan): Field[]
  lines(report: Report, plan: ProbePlan): WriteLine
}

type Cell = Pick<ViewColumn, 'type' | 'word'> & { digits: number }

const MARK_BITS = 32

const field = (name: string, type: Field['type'] = 'u32'): Field => ({ name, type })

function columnFields(prefix: string, columns: ViewColumn[]): Field[] {
  return columns.map(({ name, type }) =>
    field(prefix + (/[a-z0-9]/i.test(name) ? name : 'column'), TYPE_WORDS[type] === 2 ? 'u64' : 'u32'),
  )
}

/** A field holds the marks of 32 words. */
function markFields({ marks, shape }: ProbePlan): { mark: Mark; shift: bigint }[] {
  const length = Math.ceil(shape.outputWords / MARK_BITS)
  return marks.flatMap((mark) => Array.from({ length }, (_, part) => ({ mark, shift: BigInt(part * MARK_BITS) })))
}

/** Writes the columns' cells, and adds their values to the remark. Raw words stand there as `_`, unless they are last. */
function writeColumns(out: LineWriter, remark: string[], { words, width }: Table, row: number, columns: Cell[]): void {
  let kept = remark.length
  for (let column = 0; column < columns.length; column++) {
    const { type, word, digits } = columns[column]
    const at = row * width + word
    if (digits === 16) out.hex(words[at + 1], 8, words[at])
    else out.hex(words[at], words[at] > 0xffff ? 8 : digits)
    const value = decodedValue(type, words, at)
    if (column > 0) remark.push(', ')
    remark.push(value || '_')
    if (value) kept = remark.length
  }
  while (remark.length > kept) remark.pop()
}

function rowLines(report: Report, plan: ProbePlan): WriteLine {
  const marks = markFields(plan)
  const [inputs, outputs] = [plan.inputs, plan.outputs].map((columns) =>
    columns.map(({ type, word }) => ({ type, word, digits: Math.ceil(bitsOf(type) / 4) })),
  )
  return (out, row) => {
    const remark: string[] = []
    if (report.rowNames) out.plain(plainText(report.rowNames[row]))
    writeColumns(out, remark, report.inputs, row, inputs)
    const arrow = remark.push(remark.length > 0 ? ' -> ' : '-> ')
    writeColumns(out, remark, report.outputs, row, outputs)
    if (remark.length === arrow) remark.pop()
    for (const { mark, shift } of marks)
      out.hex(Number(BigInt.asUintN(MARK_BITS, rowMask(report, row, mark) >> shift)), 1)
    return remark
  }
}

/** A word that is not exact may have changed. */
function changedWords({ captured = [] }: Report): { capture: Capture; at: number }[] {
  return captured.flatMap((capture) => {
    const { contents, initial } = capture
    const { words } = contents.outputs
    return [...words.keys()]
      .filter((at) => words[at] !== (initial?.[at] ?? 0) || !isExact(contents, at))
      .map((at) => ({ capture, at }))
  })
}

function memoryLines(report: Report): WriteLine {
  const changed = changedWords(report)
  return (out, line) => {
    const { capture, at } = changed[line]
    const mark = markOf(capture.contents, at)
    for (const place of [capture.space, capture.workgroup, at * 4]) out.plain(place)
    for (const words of [capture.initial, capture.contents.outputs.words]) out.hex(words?.[at] ?? 0, 8)
    out.plain(mark ? 0 : 1)
    return mark ? [mark] : []
  }
}

function exactBlocks({ digests }: Exhausted): { block: number; digest: string }[] {
  return digests.flatMap((digest, block) => (digest === null ? [] : [{ block, digest }]))
}

function digestLines(report: Report): WriteLine {
  const exhausted = report.exhausted as Exhausted
  const [blocks, { rows, blockRows }] = [exactBlocks(exhausted), exhausted]
  return (out, line) => {
    const { block, digest } = blocks[line]
    out.plain(block * blockRows)
    out.plain(Math.min(blockRows, rows - block * blockRows))
    out.hex(parseInt(digest.slice(0, 8), 16), 8, parseInt(digest.slice(8), 16))
    return []
  }
}

export const TABLES: Record<TableName, TableKind> = {
  rows: {
    noun: 'row',
    count: ({ outputs }) => (outputs.width > 0 ? outputs.count : undefined),
    fields: (plan) => [
      ...(plan.shape.hasRowNames ? [field('row_name', 'text')] : []),
      ...columnFields('in_', plan.inputs),
      ...columnFields('out_', plan.outputs),
      ...markFields(plan).map(({ mark }) => field(mark)),
    ],
    lines: rowLines,
  },
  memory: {
    noun: 'word',
    count: (report) => report.captured && changedWords(report).length,
    fields: () => [
      field('space', 'text'),
      ...['workgroup', 'byte_offset', 'before', 'after', 'exact'].map((name) => field(name)),
    ],
    lines: memoryLines,
  },
  digests: {
    noun: 'block',
    count: ({ exhausted }) => exhausted && exactBlocks(exhausted).length,
    fields: () => ['first_row', 'row_count', 'digest'].map((name) => field(name, 'u64')),
    lines: digestLines,
  },
}
