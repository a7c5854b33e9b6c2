import { notModelled } from '../fault.js'
import { type Bits, F32_FORMAT, F64_FORMAT, type Format } from '../float/format.js'
import { round, ROUND_TO_NEAREST } from '../float/round.js'
import { EXEC, NAMED_SCALARS, TTMP, VCC } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import { toInteger } from './context.js'
import type { Type } from './types.js'

export type Read<V extends Bits = Bits> = (wave: Wave, lane: number) => V

const REGISTER = /^(v|s|ttmp)\[?(\d+)(?::\d+\])?$/
const INLINE_INTEGER = /^-?\d+$/
const EMPTY_MASK_FLAGS = new Map([
  ['src_vccz', VCC],
  ['src_execz', EXEC],
])

export function isVector(text: string): boolean {
  return REGISTER.exec(text)?.[1] === 'v'
}

export function isConstant(text: string): boolean {
  return /^-?\d/.test(text)
}

export function isInlineFloat(text: string): boolean {
  return /^-?\d\.\d+$/.test(text)
}

/** The first register of `v4` or `v[4:7]`. */
export function vectorRegister(text: string): number {
  const match = REGISTER.exec(text)
  return match?.[1] === 'v' ? Number(match[2]) : notModelled(`${text} is not a vector register`)
}

/** The first slot of a scalar operand. Its printed width is ignored: comgr prints a wave64 mask as one register. */
export function scalarSlot(text: string): number {
  const match = REGISTER.exec(text)
  if (match && match[1] !== 'v') return Number(match[2]) + (match[1] === 'ttmp' ? TTMP : 0)
  return NAMED_SCALARS.get(text) ?? notModelled(`the emulator does not know the operand ${text}`)
}

/** Reads 32 bits. A float constant is encoded in `format`. */
export function readWord(text: string, format: Format = F32_FORMAT): Read<number> {
  if (isConstant(text)) {
    const word = Number(isInlineFloat(text) ? inlineFloat(text, format) : toInteger(text)) >>> 0
    return () => word
  }
  if (isVector(text)) {
    const register = vectorRegister(text)
    return (wave, lane) => wave.vector(register, lane)
  }
  const mask = EMPTY_MASK_FLAGS.get(text)
  if (mask !== undefined) return (wave) => Number(wave.maskIsEmpty(mask))
  const slot = scalarSlot(text)
  return (wave) => wave.scalar(slot)
}

/** Reads an operand of 32 bits or more as a bigint. */
export function readBig(text: string, type: Type<bigint>): Read<bigint> {
  if (type.bits === 32) {
    const read = readWord(text)
    return (wave, lane) => type.wrap(BigInt(read(wave, lane)))
  }
  if (isConstant(text)) {
    const value = type.wrap(wideConstant(text, type))
    return () => value
  }
  if (isVector(text)) {
    const first = vectorRegister(text)
    return (wave, lane) => type.wrap(joinWords(type.bits / 32, (word) => wave.vector(first + word, lane)))
  }
  const first = scalarSlot(text)
  return (wave) => type.wrap(joinWords(type.bits / 32, (word) => wave.scalar(first + word)))
}

export function scalarAddress(text: string): Read<number> {
  const slot = scalarSlot(text)
  return (wave) => wave.scalar(slot) + wave.scalar(slot + 1) * 2 ** 32
}

export function joinWords(count: number, wordAt: (index: number) => number): bigint {
  let value = 0n
  for (let index = count - 1; index >= 0; index--) value = (value << 32n) | BigInt(wordAt(index))
  return value
}

export function wordOf(value: bigint, index: number): number {
  return Number(BigInt.asUintN(32, value >> BigInt(32 * index)))
}

export function setScalars(wave: Wave, first: number, bits: number, value: bigint): void {
  for (let word = 0; word < bits / 32; word++) wave.setScalar(first + word, wordOf(value, word))
}

/** A 32-bit literal is the high half of an f64, and the low half of an integer. */
function wideConstant(text: string, type: Type<bigint>): bigint {
  if (isInlineFloat(text)) return BigInt(inlineFloat(text, F64_FORMAT))
  if (INLINE_INTEGER.test(text)) return BigInt(text)
  const literal = BigInt(text)
  if (literal >> 32n) return literal
  if (type.format) return literal << 32n
  return type.signed ? BigInt.asIntN(32, literal) : literal
}

/** 1/(2 pi) as an f64 constant is one ulp below what its printed digits round to. */
const F64_INVERSE_TWO_PI = 0x3fc45f306dc9c882n

function inlineFloat(text: string, format: Format): Bits {
  if (format === F64_FORMAT && text.startsWith('0.159')) return F64_INVERSE_TWO_PI
  return format.encode(round(format, ROUND_TO_NEAREST, Number(text)))
}
