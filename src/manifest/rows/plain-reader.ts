import { type Column, TYPE_WORDS } from '../../model/columns.js'
import { bitsOf, layoutOf } from '../../model/values.js'

const TAB = 0x09
const LF = 0x0a
const CR = 0x0d
const SPACE = 0x20
const COMMA = 0x2c
const SEMICOLON = 0x3b
const ZERO = 0x30
const LOWER_X = 0x78
const LOWER_CASE_BIT = 0x20
const NO_DIGIT = 16

const DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const digit = parseInt(String.fromCharCode(byte), 16)
  return Number.isNaN(digit) ? NO_DIGIT : digit
})

/**
 * Reads the common kind of row, of `0x` words and decimal integers, with no strings made on the way. It declines
 * every other line, mistakes too, which the general reader then takes. It is one function for the sake of speed.
 */
export class PlainRowReader {
  private readonly words: Uint8Array
  private readonly largestRaw: Uint32Array
  /** Zero where no other decimal digits are the value's bits. */
  private readonly largestDecimal: Uint32Array

  constructor(
    private readonly bytes: Uint8Array,
    columns: Column[],
    private readonly table: Uint32Array,
    private readonly width: number,
  ) {
    this.words = new Uint8Array(columns.map(({ type }) => TYPE_WORDS[type]))
    this.largestRaw = new Uint32Array(columns.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1))
    this.largestDecimal = this.largestRaw.map((largest, index) => {
      const { float, elements, signed } = layoutOf(columns[index].type)
      return float || elements === 2 ? 0 : largest >>> Number(signed)
    })
  }

  /** Stores the values from `start` on as the table's `row`. Returns where the line's break must then be, or else -1. */
  read(start: number, row: number): number {
    const { bytes, words, table, largestRaw, largestDecimal } = this
    const digits = DIGITS
    let at = start
    let word = row * this.width
    // The general reader warns of a row whose only decimal numbers have eight digits.
    let hasEightDigits = false
    let hasOtherNumber = false
    let separator = SPACE
    while (bytes[at] === SPACE) at++
    for (let column = 0; ; word += words[column++]) {
      const from = at
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        let bits = 0
        for (let digit = digits[bytes[(at += 2)]]; digit < NO_DIGIT; digit = digits[bytes[++at]])
          bits = (bits << 4) | digit
        if (at === from + 2 || at > from + 10 || bits >>> 0 > largestRaw[column]) return -1
        table[word] = bits
      } else {
        let value = 0
        for (let digit = digits[bytes[at]]; digit < 10; digit = digits[bytes[++at]]) value = value * 10 + digit
        if (at === from || value > largestDecimal[column] || (bytes[from] === ZERO && at > from + 1)) return -1
        table[word] = value
        if (at - from === 8) hasEightDigits = true
        else if (value !== 0) hasOtherNumber = true
      }

      const valueEnd = at
      let next = bytes[at]
      while (next === SPACE || next === TAB) next = bytes[++at]
      if (column === words.length - 1) {
        if (hasEightDigits && !hasOtherNumber) return -1
        return next === CR && bytes[at + 1] === LF ? at + 1 : at
      }
      if (next === COMMA || next === SEMICOLON) while (bytes[++at] === SPACE);
      else next = SPACE
      if (at === valueEnd || (column > 0 && next !== separator)) return -1
      separator = next
    }
  }
}
