import { Mistake, quote } from '../common/mistakes.js'
import { counted } from '../common/wording.js'
import { type Column, type ColumnType, TYPE_WORDS } from './columns.js'
import { FLOAT_FORMATS, type FloatFormat, isFloatName, parseFloatBits } from './floats.js'

/** A type holds one element, or two packed into a word with the first in the low half. */
interface Layout {
  elements: 1 | 2
  elementBits: number
  signed: boolean
  float?: FloatFormat
}

/** Bytes have no register to themselves, so only arrays hold them. */
export const VALUE_TYPES = [...(Object.keys(TYPE_WORDS) as ColumnType[]), 'u8', 'i8'] as const
export type ValueType = (typeof VALUE_TYPES)[number]

const LAYOUTS = Object.fromEntries(
  VALUE_TYPES.map((type) => {
    const [element, pair] = type.split('x')
    const float = (FLOAT_FORMATS as Record<string, FloatFormat | undefined>)[element]
    return [
      type,
      { elements: pair ? 2 : 1, elementBits: Number(/\d+/.exec(element)?.[0] ?? 1), signed: type[0] === 'i', float },
    ]
  }),
) as Record<ValueType, Layout>

/** The columns of a row where none are declared. */
export const UNTYPED_INPUTS: Column[] = ['v4', 'v5', 'v6', 'v7'].map((name) => ({ name, type: 'b32' }))

export const RAW_BITS = /^0x[\da-f]+$/i

/** The commonest values, which need no bigint. */
const SHORT_RAW_BITS = /^0x[\da-f]{1,8}$/i
const SHORT_DECIMAL = /^(?:0|[1-9]\d{0,9})$/

/** Enough for the exact decimal form of any f64. */
const LONGEST_VALUE = 1100

export function layoutOf(type: ValueType): Layout {
  return LAYOUTS[type]
}

export function bitsOf(type: ValueType): number {
  return LAYOUTS[type].elements * LAYOUTS[type].elementBits
}

/** Stores a value's bits at `at`, and returns where the next column starts. */
export function storeBits(words: Uint32Array, at: number, bits: bigint, type: ColumnType): number {
  words[at] = Number(bits & 0xffffffffn)
  if (TYPE_WORDS[type] === 2) words[at + 1] = Number(bits >> 32n)
  return at + TYPE_WORDS[type]
}

export function loadBits(words: Uint32Array, at: number, type: ColumnType): bigint {
  return BigInt(words[at]) | (TYPE_WORDS[type] === 2 ? BigInt(words[at + 1]) << 32n : 0n)
}

/** As raw bits, with all the digits of the column's words. */
export function formatBits(bits: bigint, type: ColumnType): string {
  return `0x${bits.toString(16).padStart(8 * TYPE_WORDS[type], '0')}`
}

/** The text of a value in the manifest, where a packed pair may be a list. */
export function cellText(cell: unknown, type: ValueType): string {
  if (typeof cell === 'string') return cell
  const isPair = LAYOUTS[type].elements === 2
  if (isPair && Array.isArray(cell) && cell.length === 2 && cell.every((half) => typeof half === 'string')) {
    return cell.join(':')
  }
  throw new Mistake(`a value of type ${type} must be ${isPair ? '[low, high]' : 'a number'} or raw bits`)
}

/** Parses a value into its place in a row, and returns where the next column starts. */
export function storeValue(words: Uint32Array, at: number, text: string, type: ColumnType): number {
  const isRaw = SHORT_RAW_BITS.test(text) && bitsOf(type) === 32
  if (isRaw || (type === 'b32' && SHORT_DECIMAL.test(text) && Number(text) < 2 ** 32)) {
    words[at] = Number(text)
    return at + 1
  }
  return storeBits(words, at, parseValue(text, type), type)
}

/** `0x` always gives raw bits; anything else is a number of the column's type. A packed pair is `low:high`. */
export function parseValue(written: string, type: ValueType): bigint {
  const text = plainSpelling(written, type)
  if (RAW_BITS.test(text)) return parseRawBits(text, bitsOf(type))
  if (LAYOUTS[type].elements === 1) return parseElement(text, type)
  const halves = text.split(':').map((half) => plainSpelling(half, type))
  if (text === '0') return 0n
  if (halves.length !== 2) {
    throw new Mistake(`${quote(text)} is not a pair: write a ${type} value as low:high, or as raw bits with 0x`)
  }
  const [low, high] = halves.map((half) => (RAW_BITS.test(half) ? parseRawBits(half, 16) : parseElement(half, type)))
  return low | (high << 16n)
}

const INTEGER_LITERAL =
  /^([+-]?)(0x(?:[_']?[\da-f])+|0b(?:[_']?[01])+|0o(?:[_']?[0-7])+|\d(?:_?\d|'\d{3})*)(ul{0,2}|l{1,2}u?|_?[iu](?:8|16|32|64|size))?$/i
const FLOAT_LITERAL =
  /^([+-]?(?:(?:\d(?:_?\d)*)?\.(?:\d(?:_?\d)*)?(?:e[+-]?\d+)?|\d+e[+-]\d+|0x[\da-f.]+p[+-]?\d+))(f|_?f(?:32|64))?$/i

/** A number of C++, Rust or Python, as a manifest would have it: `0b101`, `0o17`, `1_000`, `0x3c00u` or `1.5f`. */
export function plainSpelling(text: string, type: ValueType): string {
  if (text.length > LONGEST_VALUE) throw new Mistake(`${quote(text)} is too long for a value`)
  const [, sign, digits, suffix] = INTEGER_LITERAL.exec(text) ?? []
  if (digits === undefined) {
    const [, number, floatSuffix] = FLOAT_LITERAL.exec(text) ?? []
    // A literal of another type has been rounded to that type first.
    const fits = floatSuffix === undefined || type === (floatSuffix.endsWith('64') ? 'f64' : 'f32')
    return number !== undefined && fits ? number.replaceAll('_', '') : text
  }
  // A lone `l` is more likely a mistyped 1.
  if (suffix === 'l') return text
  const plain = digits.replace(/[_']/g, '')
  if (/^0x/i.test(plain)) return sign === '-' ? text : plain
  if (/^0[bo]/i.test(plain)) return sign === '-' ? text : `0x${BigInt(plain).toString(16)}`
  if (suffix && /^0+[1-9]\d|^0+[89]/.test(plain))
    throw new Mistake(`${quote(text)} is octal in C and decimal elsewhere: write it with 0o, or with no leading zero`)
  if (suffix && LAYOUTS[type].float && Number(plain) !== 0)
    throw new Mistake(
      `${quote(text)} is an integer in a column of type ${type}: write its bits with 0x, or the number with no suffix`,
    )
  return sign + plain
}

export function parseRawBits(text: string, bits: number): bigint {
  const value = BigInt(text)
  if (value >> BigInt(bits)) throw new Mistake(`${quote(text)} does not fit in ${counted(bits, 'bit')}`)
  return value
}

function parseElement(text: string, type: ValueType): bigint {
  const { float } = LAYOUTS[type]
  if (isUnprefixedHex(text)) {
    const decimal = /^\d+$/.test(text) ? `, or ${BigInt(text)} for the decimal number` : ''
    throw new Mistake(`${quote(text)} looks like hexadecimal with no prefix: write 0x${text}${decimal}`)
  }
  const bits = float ? parseFloatBits(text, float) : parseInteger(text, type)
  if (bits === undefined) throw new Mistake(explainNonValue(text, type))
  return bits
}

/** `3f800000`, and what is both a hex dump's word and a decimal number: `00004000`, `3e800000`, f16's `7e01`. */
function isUnprefixedHex(text: string): boolean {
  if (!/^[\da-f]{1,16}$/i.test(text)) return false
  if (/^\d+$/.test(text)) return /^0\d{7}$|^0\d{15}$/.test(text) && Number(text) > 9
  if (/^\d+e\d+$/i.test(text)) return text.length >= 8 || (text.length === 4 && /^\de0|^\d\de/i.test(text))
  return true
}

function parseInteger(text: string, type: ValueType): bigint | undefined {
  if (!/^[+-]?\d+$/.test(text)) return undefined
  const { elementBits, signed } = LAYOUTS[type]
  const value = BigInt(text)
  const count = 1n << BigInt(elementBits)
  const lowest = signed ? -count / 2n : 0n
  if (value >= lowest && value < lowest + count) return BigInt.asUintN(elementBits, value)
  const range = `${type === 'b32' ? 'a word' : type === 'bit' ? 'a bit' : type} holds ${lowest} to ${lowest + count - 1n}`
  const fix = value < 0n && !signed ? ': write its bits with 0x, or give the column a signed type' : ''
  throw new Mistake(`${quote(text)} is out of range, since ${range}${fix}`)
}

function explainNonValue(text: string, type: ValueType): string {
  const { float } = LAYOUTS[type]
  if (text === '') return 'a value is missing'
  if (/^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text)) {
    return `${quote(text)} has a decimal comma or a thousands separator: write 1.5 or 1500`
  }
  if (/^[\u2010-\u2015\u2212]/.test(text)) return `${quote(text)} starts with a typographic minus: write "-"`
  if (/^[+-]?(?:nan\(|\d\.#(?:ind|[qs]nan))/i.test(text))
    return `${quote(text)} does not say which NaN: write its bits with 0x, or nan or snan`
  if (/^[+-]?\d\.#inf/i.test(text)) return `${quote(text)} is Microsoft's spelling of infinity: write inf or -inf`
  if (/^-0[xbo][\da-f_]+$/i.test(text))
    return `${quote(text)} has a sign, but raw bits take none: write all of its bits, or a decimal number`
  if (float) return `${quote(text)} is not a value of type ${type}: write a number, inf, nan, snan, or raw bits with 0x`
  if (!isFloatName(text) && Number.isNaN(Number(text.replace(/f$/i, '')))) {
    return `${quote(text)} is not a whole number: write decimal digits, or hexadecimal with 0x`
  }
  const column = type === 'b32' ? 'an untyped column' : `a column of type ${type}`
  return `${quote(text)} is a float in ${column}: write its bits with 0x, or give the column a float type`
}
