import { MAX_INPUT_WORDS, MAX_OUTPUT_WORDS } from '../../model/columns.js'
import { MARK_NAMES } from '../../model/results.js'
import { BASE_INPUT_WORDS } from '../report.js'
import { isSpace } from './json-stream.js'

/** A row's fields, with how many words each may hold. */
export const ROW_FIELDS = [
  { name: 'input', most: MAX_INPUT_WORDS },
  { name: 'more_input', most: MAX_INPUT_WORDS - BASE_INPUT_WORDS },
  { name: 'output', most: MAX_OUTPUT_WORDS },
  ...MARK_NAMES.map((name) => ({ name, most: MAX_OUTPUT_WORDS })),
]

/** Room in `RawRow.words` for each field. */
export const SLOT = MAX_OUTPUT_WORDS

/** One row's numbers, field after field in the order of `ROW_FIELDS`. */
export class RawRow {
  readonly words = new Uint32Array(ROW_FIELDS.length * SLOT)
  readonly lengths = new Uint8Array(ROW_FIELDS.length)
}

const MAX_WORD = 0xffffffff
const QUOTE = 0x22
const COMMA = 0x2c
const ZERO = 0x30
const COLON = 0x3a
const OPEN_ARRAY = 0x5b
const CLOSE_ARRAY = 0x5d
const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d

const KEYS = ROW_FIELDS.map(({ name }) => Uint8Array.from(Buffer.from(`${name}"`)))
const FIELD_BY_INITIAL = new Int8Array(256).fill(-1)
// Of two with one initial, the later is left to the plain path.
for (const [field, key] of [...KEYS.entries()].reverse()) FIELD_BY_INITIAL[key[0]] = field

/**
 * The fast path: a row of known fields and plain decimal words, with any white space. Returns where it ends, or -1
 * for anything else, which includes a row that the window cuts short.
 */
export function scanRow(bytes: Uint8Array, view: DataView, at: number, { words, lengths }: RawRow): number {
  for (let field = 0; field < lengths.length; field++) lengths[field] = 0
  at = skipSpace(bytes, at)
  if (bytes[at] !== OPEN_OBJECT) return -1
  do {
    at = skipSpace(bytes, at + 1)
    if (bytes[at++] !== QUOTE) return -1
    const field = FIELD_BY_INITIAL[bytes[at]]
    if (field < 0 || lengths[field] > 0) return -1
    const key = KEYS[field]
    for (let i = 0; i < key.length; i++) if (bytes[at++] !== key[i]) return -1
    at = skipSpace(bytes, at)
    if (bytes[at] !== COLON) return -1
    at = skipSpace(bytes, at + 1)
    if (bytes[at] !== OPEN_ARRAY) return -1

    let length = 0
    do {
      at = skipSpace(bytes, at + 1)
      const start = at
      let word = 0
      for (let four; areDigits((four = view.getInt32(at, true))); at += 4)
        word = (Math.imul(word, 10_000) + valueOf(four)) | 0
      for (let digit; (digit = bytes[at] - ZERO) >>> 0 <= 9; at++) word = (Math.imul(word, 10) + digit) | 0
      if (!isWord(bytes[start] - ZERO, at - start, word) || length === SLOT) return -1
      words[field * SLOT + length++] = word
      at = skipSpace(bytes, at)
    } while (bytes[at] === COMMA)
    if (bytes[at] !== CLOSE_ARRAY) return -1
    lengths[field] = length
    at = skipSpace(bytes, at + 1)
  } while (bytes[at] === COMMA)
  return bytes[at] === CLOSE_OBJECT ? at + 1 : -1
}

/** Of four characters in a little-endian word. */
function areDigits(four: number): boolean {
  return (four & 0xf0f0f0f0) === 0x30303030 && (((four + 0x06060606) | 0) & 0xf0f0f0f0) === 0x30303030
}

function valueOf(four: number): number {
  const pairs = (Math.imul(four & 0x0f0f0f0f, (10 << 8) + 1) >>> 8) & 0x00ff00ff
  return Math.imul(pairs, (100 << 16) + 1) >>> 16
}

/** `wrapped` is the number modulo 2^32. With ten digits and a 4 first, one that is too large wraps to a positive. */
function isWord(firstDigit: number, digits: number, wrapped: number): boolean {
  if (digits === 10) return firstDigit > 0 && (firstDigit < 4 || (firstDigit === 4 && wrapped < 0))
  return digits === 1 || (digits > 1 && digits < 10 && firstDigit > 0)
}

function skipSpace(bytes: Uint8Array, at: number): number {
  while (bytes[at] <= 0x20 && isSpace(bytes[at])) at++
  return at
}

/** The plain path, from any parsed JSON. Returns what is wrong with the row, to follow its name. */
export function copyRow(value: unknown, { words, lengths }: RawRow): string | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return ' must be an object'
  for (const [field, { name, most }] of ROW_FIELDS.entries()) {
    const list = (value as Record<string, unknown>)[name] ?? []
    if (!Array.isArray(list) || list.length > most) return `.${name} must be a list of at most ${most} words`
    const bad = list.findIndex((word) => !Number.isInteger(word) || word < 0 || word > MAX_WORD)
    if (bad >= 0) return `.${name}[${bad}] must be a whole number from 0 to ${MAX_WORD}`
    words.set(list as number[], field * SLOT)
    lengths[field] = list.length
  }
  return undefined
}
