import { hasMark, isExact, MARK_NAMES, type Results } from '../../model/results.js'
import type { Report } from '../report.js'

/** More than a row's text can take: its keys, its words, and every mark on each output. */
export function mostRowBytes({ inputs, outputs }: Report): number {
  return 128 + 11 * inputs.width + (11 + 3 * MARK_NAMES.length) * outputs.width
}

const COMMA = 0x2c
const ZERO = 0x30

/** The four ASCII digits of each number below 10,000, as one little-endian word. */
const DIGITS = new Uint32Array(10_000)
for (let n = 0, a = 0; a < 10; a++)
  for (let b = 0; b < 10; b++)
    for (let c = 0; c < 10; c++)
      for (let d = 0; d < 10; d++) DIGITS[n++] = ZERO * 0x01010101 + (a | (b << 8) | (c << 16) | (d << 24))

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

const INPUT = literal('\n    {"input":[')
const MORE_INPUT = literal('],"more_input":[')
const OUTPUT = literal('],"output":[')
const MARK_KEYS = MARK_NAMES.map((name) => literal(`],"${name}":[`))
const END = literal(']}')

/** Writes a row's line of JSON at `at`, and returns where it ends. Words past `inputWords` go into `more_input`. */
export function putRow(view: DataView, at: number, report: Report, row: number, inputWords: number): number {
  const { inputs, outputs, marks } = report
  const input = row * inputs.width
  if (row > 0) view.setUint8(at++, COMMA)
  at = putWords(view, putLiteral(view, at, INPUT), inputs.words, input, input + inputWords)
  if (inputs.width > inputWords)
    at = putWords(view, putLiteral(view, at, MORE_INPUT), inputs.words, input + inputWords, input + inputs.width)
  at = putWords(view, putLiteral(view, at, OUTPUT), outputs.words, row * outputs.width, (row + 1) * outputs.width)
  if (marks) at = putMarks(view, at, report, row)
  return putLiteral(view, at, END)
}

function putLiteral(view: DataView, at: number, { words, length }: Literal): number {
  for (let i = 0; i < words.length; i++) view.setUint32(at + 4 * i, words[i], true)
  return at + length
}

export function putWords(view: DataView, at: number, words: Uint32Array, from: number, to: number): number {
  for (let i = from; i < to; i++) {
    const word = words[i]
    const upper = (word / 10_000) >>> 0
    if (upper === 0) {
      at = putLeadingDigits(view, at, word | 0)
    } else {
      const top = (upper / 10_000) | 0
      at = putLeadingDigits(view, at, top || upper)
      if (top > 0) at = putFourDigits(view, at, upper - top * 10_000)
      at = putFourDigits(view, at, (word - Math.imul(upper, 10_000)) | 0)
    }
    view.setUint8(at++, COMMA)
  }
  return to > from ? at - 1 : at
}

function putLeadingDigits(view: DataView, at: number, value: number): number {
  const length = value < 100 ? (value < 10 ? 1 : 2) : value < 1000 ? 3 : 4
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
