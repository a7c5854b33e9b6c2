import { Mistake, quote } from '../../common/mistakes.js'
import { counted } from '../../common/wording.js'
import type { Column } from '../../model/columns.js'
import { isFloatName } from '../../model/floats.js'
import { LIMITS } from '../../model/limits.js'
import { layoutOf, UNTYPED_INPUTS, type ValueType } from '../../model/values.js'

// One line of rows, cut into its cells.

/** Stands for an expected value that is not checked. */
export const ANY_VALUE = 'any'

/** One line, with nothing that would make it display as other text. */
export const ROW_NAME = new RegExp(
  String.raw`^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]{1,${LIMITS.rowNameLength}}$`,
)

export type Delimiter = '\t' | ';' | ','

export interface RowLine {
  /** The line without its comment. */
  content: string
  /** None for a blank line or a comment. */
  cells: string[]
  /** It is in brackets, as a table in source code has it. */
  isCode: boolean
  /** Where each cell is written with its field's name. */
  names?: string[]
  /** From the `#` on, where a comment starts with one. */
  comment?: string
  /** That `#` has a value right before it and text right after. */
  isCommentGlued: boolean
}

const QUOTED_CELL = String.raw`(?<=^|[\s,;({[])"[^"]*"`
/** A spreadsheet's `#N/A` and `#DIV/0!`, and the `1.#INF` that Microsoft's C library prints, are cells. */
const HASH_IN_CELL = String.raw`#(?:N/A\b|[A-Z/0]+[!?])|\d\.#(?:[A-Z\d$]|inf|ind|[qs]nan)`
const COMMENT = new RegExp(String.raw`${QUOTED_CELL}|${HASH_IN_CELL}|(/\*.*?\*/|/\*.*|(?:#|//)[^]*)`, 'g')

/** `{1, 2},` and `(1, 2),` and `[[1 2]`, with a type's name before them or none. */
const CODE_ROW = /^(?:[A-Za-z_][\w:]*\s*(?=\{)|\w*Row(?=\())?([[({]+)([^[\](){}]*)[\])}][\s\])},;]*$/
const FIELD = /^\.?([A-Za-z_]\w*)\s*[:=]\s*(?=\S)/
const UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/

/** With no `delimiter`, the line itself shows which it has. */
export function splitLine(text: string, delimiter?: Delimiter): RowLine {
  const line: RowLine = { content: text, cells: [], isCode: false, isCommentGlued: false }
  if (/[#/]/.test(text)) dropComments(line)
  const content = line.content.trim()
  if (/^[\s[\](){},;]*$/.test(content)) return line
  const [, opener, inside] = CODE_ROW.exec(content) ?? []
  // An accountant's `(1.5)` is negative, and no tuple.
  if (opener && (opener !== '(' || inside.includes(',') || content[0] !== '(')) return codeRow(line, inside)
  if (delimiter) line.cells = /^; /.test(content) ? [] : splitAt(line.content, delimiter)
  else line.cells = trimmed(splitFreely(withoutProse(content)))
  return line
}

function dropComments(line: RowLine): void {
  const text = line.content
  line.content = text.replace(COMMENT, (whole, comment: string | undefined, at: number) => {
    // An open `/*` may hide rows below it, so it stays to be refused.
    if (comment === undefined || (comment.startsWith('/*') && !comment.endsWith('*/'))) return whole
    if (comment.startsWith('#')) {
      line.comment = comment.trim()
      line.isCommentGlued = /[\w.]/.test(text[at - 1] ?? '') && /\S/.test(comment[1] ?? '')
    }
    return ' '
  })
}

function codeRow(line: RowLine, inside: string): RowLine {
  const cells = inside.includes(',') ? splitAt(inside, ',') : trimmed(inside.trim().split(/\s+/))
  const names = cells.flatMap((cell) => FIELD.exec(cell)?.[1] ?? [])
  // A pair such as `inf:1` has a colon too, but no space after it.
  const isNamed = names.length === cells.length && cells.every((cell) => /: |=/.test(cell))
  if (!isNamed) return { ...line, cells, isCode: true }
  return { ...line, cells: trimmed(cells.map((cell) => cell.replace(FIELD, ''))), names, isCode: true }
}

/** A delimiter inside quotes is text. */
export function splitAt(content: string, delimiter: Delimiter): string[] {
  if (!content.includes('"')) return trimmed(content.split(delimiter))
  const cell = new RegExp(`(?<=^|${delimiter})(?:"[^"]*"|[^${delimiter}])*`, 'g')
  return trimmed(content.match(cell) ?? [])
}

function trimmed(pieces: string[]): string[] {
  const cells = pieces.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
  while (cells.at(-1) === '') cells.pop()
  return cells
}

/** As in assembly, `;` starts a comment, unless cells follow it. */
function withoutProse(content: string): string {
  if (!content.includes(';')) return content
  const [before, ...after] = content.split(';')
  const followsRow = before === '' || (/\s/.test(before.slice(-1)) && looksLikeValue(before))
  const isCell = (piece: string): boolean =>
    !/\s/.test(piece) && (/^;\S/.test(content) ? resemblesValue : looksLikeValue)(piece)
  return followsRow && !after.some((piece) => isCell(piece.trim())) ? before.trim() : content
}

/** A line has one kind of separator, so that the comma of `1,5 2 3` stays in its cell and is noticed. */
function splitFreely(content: string): string[] {
  if (content.includes(';')) return content.split(';')
  const spaced = content.split(',').some((cell) => /\s/.test(cell.trim()))
  return content.split(spaced ? /\s+/ : UNQUOTED_COMMA)
}

export function checkCellCount(cells: unknown[], columns: Column[], comment?: string): void {
  const count = cells.length
  if (count === columns.length) return
  const names = columns === UNTYPED_INPUTS ? '' : ` (${columns.map(({ name }) => name).join(', ')})`
  const noun = columns === UNTYPED_INPUTS ? 'word' : 'value'
  let hint = ''
  if (cells.some((cell) => /\S,\S/.test(String(cell)))) hint = ': use one kind of separator, and no decimal comma'
  if (count < columns.length && comment && /^#\S/.test(comment)) hint = `: ${quote(comment)} is no value`
  throw new Mistake(`this row has ${counted(count, noun)}, but needs ${columns.length}${names}${hint}`)
}

export function gluedComment({ comment = '' }: RowLine): string {
  return `${quote(comment)} is read as a comment, not as part of the value: put a space before it`
}

/** C reads `010` as eight, and a rows file as ten. */
export function refuseOctal({ cells, isCode }: RowLine): void {
  const octal = isCode ? cells.find((cell) => /^-?0+[1-9]\d+$/.test(cell) && cell.length !== 8) : undefined
  if (octal)
    throw new Mistake(`${quote(octal)} is octal in C and decimal elsewhere: write it with 0o, or with no leading zero`)
}

export function looksLikeValue(word: string): boolean {
  return /^[[({'"]*[+-]?\.?\d|^(?:[\da-f]{4,}|ff+)$/i.test(word) || isFloatName(word) || word === ANY_VALUE
}

/** What other programs print for a number, or for the lack of one. */
const FOREIGN_VALUE = new RegExp(
  [
    String.raw`^[^\p{L}\p{N}]{1,3}(?:\p{N}|inf|nan|\u221e)|^\p{N}|^\u221e|^#\S`,
    String.raw`^(?:[qs]?nan[qsf]?|inf[f]?|infinity)(?:$|[(:])`,
    String.raw`^(?:min|max|neg|pos)_?(?:den|sub|norm|inf|zero|float|int)|^(?:de|sub)norm(?:al)?_?(?:min|max)$`,
    String.raw`^(?:flt|l?dbl|half|b?f(?:loat)?\d*|u?int\d*|u?l?long|u?shrt)_(?:true_|denorm_)?(?:max|min|eps)|^huge_val|^m_(?:pi|e$|sqrt|ln|log)`,
    String.raw`^(?:null|none|n/?a|true|false)$|^(?:np|numpy|math|float|double)\.|::|^\w+\(['"]?[+-]?(?:[\d.]|inf|nan)`,
  ].join('|'),
  'iu',
)

/** Whether someone probably meant a value, though it may be none that is read. */
export function resemblesValue(word: string): boolean {
  return looksLikeValue(word) || FOREIGN_VALUE.test(word.replace(/^[+\-−](?=\p{L})/u, ''))
}

/** Notices words that were pasted from hexadecimal output and happen to have no letter, such as `40000000`. */
export class PastedWords<Where> {
  private first?: { cell: string; where: Where }
  private rows = 0
  private readonly isFloat: boolean[]

  constructor(types: ValueType[]) {
    this.isFloat = types.map((type) => layoutOf(type).float !== undefined)
  }

  look(cells: string[], where: Where): void {
    const isWord = (cell: string): boolean =>
      cell.length >= 8 && /^(?:\d{8}|\d{16}|0b[01]{6})$/.test(cell) && !/^0+$/.test(cell)
    if (!cells.some(isWord)) return
    // Among numbers of other lengths it is one more number, unless it has the bits of an everyday float.
    const isAlone = cells.every((cell) => isWord(cell) || /^0+$|^0x/i.test(cell))
    const cell = cells.find((one, column) => isWord(one) && (isAlone || (this.isFloat[column] && /^[348]/.test(one))))
    if (cell === undefined) return
    this.first ??= { cell, where }
    this.rows++
  }

  warning(rowCount: number): { where: Where; message: string } | undefined {
    const { first, rows, isFloat } = this
    // One random integer in fifty has eight digits.
    if (!first || (isFloat.length <= 2 && !isFloat.includes(true) && rows * 10 < rowCount)) return undefined
    const { cell, where } = first
    const base = cell.startsWith('0b') ? 'binary' : 'decimal'
    const more = rows > 1 ? ` (${counted(rows - 1, 'more row')} like it)` : ''
    return {
      where,
      message: `${quote(cell)} is read as a ${base} number${more}: if it is hexadecimal, write 0x${cell}`,
    }
  }
}
