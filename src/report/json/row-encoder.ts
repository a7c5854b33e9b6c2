import { hasMark, isExact, MARK_NAMES, type Results } from '../../model/results.js'
import type { Table } from '../../model/table.js'
import { BASE_INPUT_WORDS, type Report } from '../report.js'

/** More than a row's text can take: its keys, its words, and every mark on each output. */
export function mostRowBytes({ inputs, outputs }: Report): number {
  return 128 + 11 * inputs.width + (11 + 3 * MARK_NAMES.length) * outputs.width
}

const COMMA = 0x2c

/** A fixed text, stored four bytes at a time. */
interface Literal {
  words: Uint32Array
  length: number
}

function literal(text: string): Literal {
  const words = new Uint32Array(Math.ceil(text.length / 4))
  Buffer.from(words.buffer).write(text, 'latin1')
  return { words, length: text.length }
}

const PAIRS = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, '0'))

/** The four ASCII digits of each number below 10,000, as one little-endian word. */
const DIGITS = literal(PAIRS.map((upper) => upper + PAIRS.join(upper)).join('')).words

const INPUT = literal('\n    {"input":[')
const MORE_INPUT = literal('],"more_input":[')
const OUTPUT = literal('],"output":[')
const MARK_KEYS = MARK_NAMES.map((name) => literal(`],"${name}":[`))
const END = literal(']},')

/** Writes a row's line of JSON, up to its first output, at `at`. Words past `inputWords` go into `more_input`. */
function putOpening(view: DataView, at: number, { width, words }: Table, row: number, inputWords: number): number {
  const input = row * width
  at = putWords(view, putLiteral(view, at, INPUT), words, input, input + inputWords)
  if (width > inputWords)
    at = putWords(view, putLiteral(view, at, MORE_INPUT), words, input + inputWords, input + width)
  return putLiteral(view, at, OUTPUT)
}

/** Each row's opening, made once for the reports that share their inputs, as a sweep's do. */
export class Openings {
  /** Copied eight bytes at a time. No ASCII text reads as a NaN, whose bits might change. */
  private readonly texts: Float64Array
  private readonly lengths: Uint16Array
  private readonly stride: number
  private made = 0

  static bytesFor({ count, width }: Table): number {
    return count * 8 * Openings.strideFor(width)
  }

  private static strideFor(width: number): number {
    return Math.ceil(
      (INPUT.length + (width > BASE_INPUT_WORDS ? MORE_INPUT.length : 0) + OUTPUT.length + 11 * width) / 8,
    )
  }

  constructor(
    readonly inputs: Table,
    readonly inputWords: number,
  ) {
    this.stride = Openings.strideFor(inputs.width)
    this.texts = new Float64Array(inputs.count * this.stride)
    this.lengths = new Uint16Array(inputs.count)
  }

  /** Makes up to so many more, and says whether any are left. None may be left before the first `put`. */
  make(rows = this.inputs.count): boolean {
    const { inputs, inputWords, lengths, stride } = this
    const view = new DataView(this.texts.buffer)
    const end = Math.min(this.made + rows, inputs.count)
    for (let row = this.made, at = 8 * stride * row; row < end; row++, at += 8 * stride)
      lengths[row] = putOpening(view, at, inputs, row, inputWords) - at
    return (this.made = end) < inputs.count
  }

  put(view: DataView, at: number, row: number): number {
    const { texts } = this
    const end = at + this.lengths[row]
    for (let from = row * this.stride; at < end; at += 8) view.setFloat64(at, texts[from++], true)
    return end
  }
}

/** Writes the rows from `first` up to `end`, each with a comma after it. */
export function putRows(
  view: DataView,
  at: number,
  report: Report,
  opening: Openings | { inputWords: number },
  first: number,
  end: number,
): number {
  const { inputs, marks } = report
  const { width, words } = report.outputs
  for (let row = first; row < end; row++) {
    at =
      opening instanceof Openings ? opening.put(view, at, row) : putOpening(view, at, inputs, row, opening.inputWords)
    at = putWords(view, at, words, row * width, (row + 1) * width)
    if (marks) at = putMarks(view, at, report, row)
    at = putLiteral(view, at, END)
  }
  return at
}

function putLiteral(view: DataView, at: number, { words, length }: Literal): number {
  for (let i = 0; i < words.length; i++) view.setUint32(at + 4 * i, words[i], true)
  return at + length
}

export function putWords(view: DataView, at: number, words: Uint32Array, from: number, to: number): number {
  for (let i = from; i < to; i++) {
    const word = words[i]
    const upper = (word / 10_000) >>> 0
    const top = (upper / 10_000) | 0
    // Every size of number takes these same steps, or V8 would start over at the first of a new size.
    const middle = upper - top * 10_000
    const low = (word - Math.imul(upper, 10_000)) | 0
    at = putLeadingDigits(view, at, top > 0 ? top : upper > 0 ? middle : low)
    if (top > 0) at = putFourDigits(view, at, middle)
    if (upper > 0) at = putFourDigits(view, at, low)
    view.setUint8(at++, COMMA)
  }
  return to > from ? at - 1 : at
}

function putLeadingDigits(view: DataView, at: number, value: number): number {
  const length = 4 - ((value - 10) >>> 31) - ((value - 100) >>> 31) - ((value - 1000) >>> 31)
  view.setUint32(at, DIGITS[value] >>> (32 - 8 * length), true)
  return at + length
}

function putFourDigits(view: DataView, at: number, value: number): number {
  view.setUint32(at, DIGITS[value], true)
  return at + 4
}

function putMarks(view: DataView, at: number, results: Results, row: number): number {
  const { width } = results.outputs
  if (isExact(results, row * width, width)) return at
  for (let mark = 0; mark < MARK_NAMES.length; mark++) {
    for (let word = 0, start = at; word < width; word++) {
      if (!hasMark(results, row * width + word, MARK_NAMES[mark])) continue
      if (at === start) at = putLiteral(view, at, MARK_KEYS[mark])
      else view.setUint8(at++, COMMA)
      at = putLeadingDigits(view, at, word)
    }
  }
  return at
}
