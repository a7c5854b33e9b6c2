import { Mistake, quote } from '../../common/mistakes.js'
import { counted } from '../../common/wording.js'
import type { Column } from '../../model/columns.js'
import { isFloatName } from '../../model/floats.js'
import { UNTYPED_INPUTS } from '../../model/values.js'

/** Stands for an expected value that is not checked. */
export const ANY_VALUE = 'any'

const UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/

/** The cells of one line of a rows file; none for a blank line or a comment. */
export function splitCells(line: string): string[] {
  const content = withoutComment(line).trim()
  const cells = content.split(separatorOf(content)).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
  while (cells.at(-1) === '') cells.pop()
  return cells
}

function withoutComment(line: string): string {
  // A spreadsheet's `#N/A` or `#DIV/0!` stands in a row, which must not vanish.
  const content = line.replace(/(?:#(?!N\/A\b|[A-Z/0]+[!?])|\/\/)[^]*/, '')
  const [before, ...after] = content.split(';')
  const followsRow = before.trim() === '' || (/\s$/.test(before) && looksLikeValue(before.trim()))
  const isCell = (piece: string): boolean => !/\s/.test(piece) && looksLikeValue(piece)
  return followsRow && !after.some((piece) => isCell(piece.trim())) ? before : content
}

/** A line has one kind of separator, so that the comma of `1,5 2 3` stays in its cell and is noticed. */
function separatorOf(content: string): string | RegExp {
  if (content.includes(';')) return ';'
  const spaced = content.split(',').some((cell) => /\s/.test(cell.trim()))
  return spaced ? /\s+/ : UNQUOTED_COMMA
}

export function checkCellCount(cells: unknown[], columns: Column[]): void {
  const count = cells.length
  if (count === columns.length) return
  const names = columns === UNTYPED_INPUTS ? '' : ` (${columns.map(({ name }) => name).join(', ')})`
  const noun = columns === UNTYPED_INPUTS ? 'word' : 'value'
  const hint = cells.some((cell) => /\d,\d/.test(String(cell)))
    ? ': use one kind of separator, and no decimal comma'
    : ''
  throw new Mistake(`this row has ${counted(count, noun)}, but needs ${columns.length}${names}${hint}`)
}

/** Whether a line above the first row is a title or a header. A mistyped row must not pass for one. */
export function isHeading(cells: string[], columns: Column[]): boolean {
  const [given, names] = [cells, columns.map(({ name }) => name)].map((list) => list.map((one) => one.toLowerCase()))
  const fitsColumns = cells.length === columns.length
  if (fitsColumns && names.every((name) => given.includes(name))) {
    if (given.every((cell, index) => cell === names[index])) return true
    throw new Mistake(`the header ${quote(cells.join(' '))} must have the columns in their order: ${names.join(' ')}`)
  }
  const words = cells.flatMap((cell) => cell.split(/[\s,]+/))
  if (looksLikeValue(words[0]) || (words.length === columns.length && words.length <= 2)) return false
  const values = words.filter(looksLikeValue).length
  const prose = words.filter((word) => /^\p{L}{3,}:?$/u.test(word) && !looksLikeValue(word)).length
  return values === 0 || prose > values || (prose > 0 && !fitsColumns && values < columns.length - 1)
}

function looksLikeValue(word: string): boolean {
  return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || isFloatName(word) || word === ANY_VALUE
}
