import { type Column, TYPE_WORDS } from './columns.js'
import { bitsOf, layoutOf } from './values.js'

const [TAB, CR, SPACE, COMMA, SEMICOLON, ZERO, LOWER_X] = Buffer.from('\t\r ,;0x')
const LOWER_CASE_BIT = 0x20
const NO_DIGIT = 16

const DIGITS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const digit = parseInt(String.fromCharCode(byte), 16)
  return Number.isNaN(digit) ? NO_DIGIT : digit
})

/**
 * Reads the common kind of row, of `0x` words and decimal integers, with no strings made on the way. It declines
 * every other line, mistakes too, which the general reader then takes.
 */
export class PlainRowReader {
  private readonly words: number[]
  private readonly largestRaw: number[]
  /** Negative where decimal digits are not the value's bits. */
  private readonly largestDecimal: number[]

  constructor(
    private readonly bytes: Uint8Array,
    columns: Column[],
    private readonly table: Uint32Array,
  ) {
    this.words = columns.map(({ type }) => TYPE_WORDS[type])
    this.largestRaw = columns.map(({ type }) => 2 ** Math.min(32, bitsOf(type)) - 1)
    this.largestDecimal = columns.map(({ type }, index) => {
      const { float, elements, signed } = layoutOf(type)
      return float || elements === 2 ? -1 : Math.floor(this.largestRaw[index] / (signed ? 2 : 1))
    })
  }

  /** Stores the line from `start` to `end` at the table's word `first`, or returns false. */
  read(start: number, end: number, first: number): boolean {
    const { bytes, words, table } = this
    let at = start
    let word = first
    let separator = SPACE
    while (bytes[at] === SPACE) at++
    for (let column = 0; column < words.length; column++) {
      const from = at
      let value = 0
      if (bytes[at] === ZERO && (bytes[at + 1] | LOWER_CASE_BIT) === LOWER_X) {
        for (at += 2; at < end && DIGITS[bytes[at]] < NO_DIGIT; at++) value = (value << 4) | DIGITS[bytes[at]]
        value >>>= 0
        if (at === from + 2 || at > from + 10 || value > this.largestRaw[column]) return false
      } else {
        for (; at < end && DIGITS[bytes[at]] < 10; at++) value = value * 10 + DIGITS[bytes[at]]
        if (at === from || value > this.largestDecimal[column] || (bytes[from] === ZERO && at > from + 1)) return false
      }
      table[word] = value
      word += words[column]

      const valueEnd = at
      while (at < end && (bytes[at] === SPACE || bytes[at] === TAB)) at++
      if (column === words.length - 1) break
      const next = bytes[at] === COMMA || bytes[at] === SEMICOLON ? bytes[at++] : SPACE
      if (at === valueEnd || (column > 0 && next !== separator)) return false
      separator = next
      while (at < end && bytes[at] === SPACE) at++
    }
    return at === end || (at === end - 1 && bytes[at] === CR)
  }
}
