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
const [END] = literal(']},').words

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

  /** Makes up to so many more, and says whether any are left. None may be left before the first `putRows`. */
  make(rows: number): boolean {
    const { inputs, inputWords, lengths, stride } = this
    const view = new DataView(this.texts.buffer)
    const end = Math.min(this.made + rows, inputs.count)
    for (let row = this.made, at = 8 * stride * row; row < end; row++, at += 8 * stride)
      lengths[row] = putOpening(view, at, inputs, row, inputWords) - at
    return (this.made = end) < inputs.count
  }

  /**
   * The plain `putRows` again, since one loop for both makes a sweep slower. It takes no report, since V8 would start
   * over whenever a report's shape changes.
   */
  putRows(
    view: DataView,
    at: number,
    words: Uint32Array,
    width: number,
    marked: Results | undefined,
    first: number,
    end: number,
  ): number {
    const { texts, lengths, stride } = this
    for (let row = first, from = first * stride; row < end; row++) {
      // What is copied past the opening's end is overwritten. A loop of one length is the quicker.
      for (let to = at, last = from + stride; from < last; to += 8) view.setFloat64(to, texts[from++], true)
      at = putWords(view, at + lengths[row], words, row * width, (row + 1) * width)
      if (marked) at = putMarks(view, at, marked, row)
      view.setUint32(at, END, true)
      at += 3
    }
    return at
  }
}

/** Writes the rows from `first` up to `end`, each with a comma after it. */
export function putRows(
  view: DataView,
  at: number,
  report: Report,
  inputWords: number,
  first: number,
  end: number,
): number {
  const { inputs, marks } = report
  const { width, words } = report.outputs
  for (let row = first; row < end; row++) {
    at = putWords(view, putOpening(view, at, inputs, row, inputWords), words, row * width, (row + 1) * width)
    if (marks) at = putMarks(view, at, report, row)
    view.setUint32(at, END, true)
    at += 3
  }
  return at
}

function putLiteral(view: DataView, at: number, { words, length }: Literal): number {
  for (let i = 0; i < words.length; i++) view.setUint32(at + 4 * i, words[i], true)
  return at + length
}

/** Needs 11 bytes of room for each word, however short its text is. */
export function putWords(view: DataView, at: number, words: Uint32Array, from: number, to: number): number {
  for (let i = from; i < to; i++) {
    const word = words[i]
    const upper = (word / 10_000) >>> 0
    const top = (upper / 10_000) | 0
    // Every size of number takes these same steps, or V8 would start over at the first of a new size.
    const middle = upper - top * 10_000
    const low = (word - Math.imul(upper, 10_000)) | 0
    const leading = top > 0 ? top : upper > 0 ? middle : low
    const length = 4 - ((leading - 10) >>> 31) - ((leading - 100) >>> 31) - ((leading - 1000) >>> 31)
    view.setUint32(at, DIGITS[leading] >>> (32 - 8 * length), true)
    view.setUint32((at += length), DIGITS[middle], true)
    view.setUint32((at += top > 0 ? 4 : 0), DIGITS[low], true)
    view.setUint8((at += upper > 0 ? 4 : 0), COMMA)
    at++
  }
  return to > from ? at - 1 : at
}

/** Holds a marked word's index for `putWords`. */
const markedIndex = new Uint32Array(1)

function putMarks(view: DataView, at: number, results: Results, row: number): number {
  const { width } = results.outputs
  if (isExact(results, row * width, width)) return at
  for (let mark = 0; mark < MARK_NAMES.length; mark++) {
    for (let word = 0, start = at; word < width; word++) {
      if (!hasMark(results, row * width + word, MARK_NAMES[mark])) continue
      if (at === start) at = putLiteral(view, at, MARK_KEYS[mark])
      else view.setUint8(at++, COMMA)
      markedIndex[0] = word
      at = putWords(view, at, markedIndex, 0, 1)
    }
  }
  return at
}
