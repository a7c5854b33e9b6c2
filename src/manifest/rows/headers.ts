import { Mistake, quote } from '../../common/mistakes.js'
import type { Column } from '../../model/columns.js'
import { MARK_NAMES } from '../../model/results.js'
import { VALUE_TYPES } from '../../model/values.js'
import { type Delimiter, looksLikeValue, resemblesValue, type RowLine, splitAt, splitLine } from './cells.js'

// The lines of a rows file that are not rows: its header, titles, and what only seems to be a comment.

/** The columns that a file is read for, and the prefix that `export` gives their names. */
export interface Wanted {
  columns: Column[]
  prefix: 'in' | 'out'
}

/** What a header says of the cells below it. Each number is a cell's index. */
export interface Header {
  cellCount: number
  /** For each column. */
  picks: number[]
  /** Set where there are further cells, which may hold any text. */
  delimiter?: Delimiter
  /** The rest is what `export` adds. */
  axes: { name: string; cell: number }[]
  rowName?: number
  /** Each has a bit for each of 32 output words that is not exact. */
  marks: { cell: number; firstWord: number }[]
  /** Whether the columns are all of the file's outputs, in order, so that the marks count their words. */
  hasSameOutputs: boolean
  /** The names of further cells that nothing explains. */
  strangers: string[]
}

const MARK_FIELD = new RegExp(`^(?:${MARK_NAMES.join('|')})(?:_([23]))?$`)
const INDEX_FIELD = /^(?:|Unnamed: 0)$/

/** An export has lower-case names, and a person may type either. */
function folded(name: string): string {
  return name.toLowerCase().replace(/[\s_]/g, '')
}

/** For each column, its cell or -1. */
function findColumns(cells: string[], { columns, prefix }: Wanted): number[] {
  const keys = cells.map(folded)
  const find = (name: string): number => (cells.includes(name) ? cells.indexOf(name) : keys.indexOf(folded(name)))
  const prefixed = columns.map(({ name }) => find(`${prefix}_${name}`))
  const plain = columns.map(({ name }) => find(name))
  const picks = prefixed.includes(-1) ? plain.map((cell, column) => (cell < 0 ? prefixed[column] : cell)) : prefixed
  return picks.map((cell, column) => (picks.indexOf(cell) === column ? cell : -1))
}

/** Undefined unless the cells name every column. */
export function headerOf(cells: string[], wanted: Wanted, delimiter?: Delimiter): Header | undefined {
  const picks = findColumns(cells, wanted)
  if (picks.includes(-1)) return undefined
  const firstInput = cells.some((name) => name.startsWith('out_'))
    ? cells.findIndex((name) => name.startsWith('in_'))
    : -1
  const outputs = [...cells.keys()].filter((cell) => cells[cell].startsWith('out_'))
  const header: Header = {
    cellCount: cells.length,
    picks,
    hasSameOutputs: outputs.join() === picks.join(),
    axes: [],
    marks: [],
    strangers: [],
  }
  for (const [cell, name] of cells.entries()) {
    if (picks.includes(cell)) continue
    if (picks.some((pick) => cells[pick] === name)) throw new Mistake(`the header names ${quote(name)} twice`)
    const mark = MARK_FIELD.exec(name)
    header.delimiter = delimiter
    if (name === 'row_name') header.rowName = cell
    else if (mark) header.marks.push({ cell, firstWord: 32 * (Number(mark[1] ?? 1) - 1) })
    else if (INDEX_FIELD.test(name) || /^(?:in|out)_/.test(name)) continue
    else if (cell < firstInput) header.axes.push({ name, cell })
    else header.strangers.push(name)
  }
  return header
}

export function lackingColumns(cells: string[], wanted: Wanted): Mistake {
  const picks = findColumns(cells, wanted)
  const lacking = wanted.columns.filter((_, column) => picks[column] < 0).map(({ name }) => name)
  return new Mistake(
    `the header ${quote(cells.join(','))} lacks ${lacking.join(', ')}: it must name each of the columns`,
  )
}

/** A line above the first row as the columns' header. One that would put values into other columns is refused. */
export function readHeader(line: RowLine, wanted: Wanted): Header | undefined {
  if (line.names) return undefined
  const delimiter = line.isCode ? undefined : (['\t', ';', ','] as const).find((one) => line.content.includes(one))
  const delimited = delimiter ? splitAt(line.content, delimiter) : line.cells
  const free = headerOf(line.cells, wanted)
  if (free?.cellCount === wanted.columns.length && !/^(?:[,;]|\t\S.*\t)/.test(line.content)) return free
  // A title may mention every column among its other words.
  const header = delimiter ? headerOf(delimited, wanted, delimiter) : free?.strangers.length === 0 ? free : undefined
  if (header) return header

  const picks = findColumns(delimited, wanted)
  const named = picks.filter((cell) => cell >= 0).length
  const fits = delimited.length === picks.length
  const hasIndex =
    delimited.length > 1 && delimited[0] === '' && !delimited.some(resemblesValue) && !/^;\s/.test(line.content)
  const isMisleading = fits
    ? (hasIndex && (named > 0 || line.cells.length > 0)) ||
      (2 * named >= picks.length && picks.some((cell, column) => cell >= 0 && cell !== column))
    : (named > 1 && named === delimited.length) ||
      delimited.some((cell) => cell.startsWith(`${wanted.prefix}_`) && delimiter)
  if (isMisleading) throw lackingColumns(delimited, wanted)
  return undefined
}

/** Whether a line above the first row is a title. A row with mistakes must not pass for one. */
export function isTitle(cells: string[], columns: Column[]): boolean {
  const words = cells.flatMap((cell) => cell.split(/[\s,]+/))
  const fitsColumns = cells.length === columns.length
  if (looksLikeValue(words[0]) || (words.length === columns.length && words.length <= 2)) return false
  const resembling = cells.filter(resemblesValue).length
  if ((resembling === cells.length && resembling > 1) || (fitsColumns && 2 * resembling >= cells.length)) return false
  // No two columns have one name, though they may have one type or one label.
  const isType =
    (VALUE_TYPES as readonly string[]).includes(cells[0]) ||
    /^(?:.$|u?int|float|double|word|hex|val|col|in)/i.test(cells[0])
  if (fitsColumns && cells.length > 1 && new Set(cells).size === 1 && /\p{L}/u.test(cells[0]) && !isType) return false
  const values = words.filter(looksLikeValue).length
  const prose = words.filter((word) => /^\p{L}{3,}:?$/u.test(word) && !looksLikeValue(word)).length
  return values === 0 || prose > values || (prose > 0 && !fitsColumns && values < columns.length - 1)
}

/** `########` is a value that was too wide for its cell, and `#NV` is `#N/A` in German. */
const SPREADSHEET_CELL = /^(?:##+|#[¡¿]?\p{Lu}[\p{Lu}/_0]*[!?]?)(?=$|[\s,;])/u

/** A whole-line comment that has the shape of a row is refused, or else gives a warning where it may well be a comment. */
export function judgeComment(comment: string, cellCount: number): string | undefined {
  const [first] = SPREADSHEET_CELL.exec(comment) ?? []
  if (first === undefined) return undefined
  const { cells } = splitLine(comment.replace(/#[^\s,;]*/g, '0'))
  const isDelimited = /^[,;\t]/.test(comment.slice(first.length))
  if (cells.length !== cellCount || !(isDelimited || cells.every(resemblesValue))) return undefined
  const isError = /^#NV$|\/|[!?]$/.test(first)
  if (
    isError ||
    (cellCount > 1 && (isDelimited ? cells.every(resemblesValue) || first.startsWith('##') : first.startsWith('####')))
  )
    throw new Mistake(
      `${quote(first)} is what a spreadsheet shows in place of a value: write the value, or "# " before a comment`,
    )
  return `this line is passed over as a comment, though ${quote(first)} may be a spreadsheet's cell: write "# " before a comment`
}

/** A comment above the rows never moves a column, though numpy and `run --update` write their headers as one. */
export function judgeCommentedHeader(comment: string, wanted: Wanted): string | undefined {
  const { cells } = splitLine(comment.replace(/^#+/, ''))
  const picks = findColumns(cells, wanted)
  if (cells.length !== picks.length || picks.includes(-1) || picks.every((cell, column) => cell === column))
    return undefined
  const names = wanted.columns.map(({ name }) => name).join(' ')
  return `the rows are read as ${names}, though this comment has another order: remove its "#" to make it a header`
}
