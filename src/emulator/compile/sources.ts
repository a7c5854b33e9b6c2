import { notModelled } from '../fault.js'
import { type Bits, F16_FORMAT, F32_FORMAT, type Format, negate } from '../float/format.js'
import { KEEP_INPUTS } from '../float/round.js'
import { convertNan, isDenormal, isNan, valueOf } from '../float/values.js'
import type { Context } from './context.js'
import { encodedConstant } from './encoding.js'
import { isConstant, isInlineFloat, type Read, readBig, readWord } from './operands.js'
import { sdwaSource } from './sdwa.js'
import type { Type } from './types.js'

/** One source's entries in the instruction's lists of modifiers. */
export interface HalfSelection {
  /** `op_sel`: the high half, or for a pair, the high half as the low one. */
  high: boolean
  /** `op_sel_hi`. */
  highForHigh?: boolean
  negateLow?: boolean
  negateHigh?: boolean
}

/** Stands between a register and the modifiers, as DPP does. */
export type Route = (read: Read<number>) => Read<number>

interface Decorated {
  operand: string
  negated: boolean
  absolute: boolean
  signExtended: boolean
  high: boolean
}

const DECORATED = /^(neg\(|-(?!\d))?(\||abs\()?(sext\()?(.+?)(?:\.([lh]))?[|)]*$/

/** Takes apart such as `-|v4.h|`. */
export function undecorate(text: string): Decorated {
  const [, negated, absolute, signExtended, operand, half] = DECORATED.exec(text) ?? []
  return { operand, negated: !!negated, absolute: !!absolute, signExtended: !!signExtended, high: half === 'h' }
}

interface SourceUse {
  type: Type
  position: number
  selection: HalfSelection
  route?: Route
}

/** Reads a vector instruction's source at `position`, with every modifier applied. */
export function compileSource(context: Context, text: string, use: SourceUse): Read {
  const decorated = undecorate(text)
  const high = use.selection.high || decorated.high
  if (!isConstant(decorated.operand)) return readSource(context, { ...decorated, high }, use)
  const encoded = context.mnemonic.startsWith('v_') ? encodedConstant(context.placement.words, use.position) : undefined
  const operand = encoded ?? decorated.operand
  const read = readSource(context, { ...decorated, operand, high }, use)
  return isOpenConstant(context, operand, high, use) ? approximately(read) : read
}

/** What a 16-bit operand reads of an inline constant differs between instructions and architectures. */
function isOpenConstant(context: Context, constant: string, high: boolean, { type, position }: SourceUse): boolean {
  if (constant.startsWith('0x') || constant === '0') return false
  if (type.layout === 'pair') return fillsBothHalves(context) && !isInlineFloat(constant)
  if (high || (type.bits === 16 && new RegExp(`src${position}_sel:(BYTE|WORD_1)`).test(context.text))) return true
  return type.bits === 16 && isInlineFloat(constant) && (!type.format || context.mnemonic.endsWith('_b16'))
}

/** From gfx11 on, this one instruction finds an inline float in both halves. */
function fillsBothHalves({ mnemonic, rules }: Context): boolean {
  return mnemonic === 'v_pk_fmac_f16' && rules.halves === 'named'
}

export function approximately(read: Read): Read {
  return (wave, lane) => {
    wave.approximate = true
    return read(wave, lane)
  }
}

function readSource(context: Context, decorated: Decorated, { type, position, selection, route }: SourceUse): Read {
  const { operand, high } = decorated
  if (high && type.bits !== 16 && !type.layout) notModelled('op_sel picks a half of an operand that has none')
  if (type.bits > 32) {
    if (route) notModelled('DPP on a 64-bit operand')
    return withSignModifiers(readBig(operand, type as Type<bigint>), type.format, decorated)
  }
  const isMixedHalf = type.layout === 'mixed' && selection.highForHigh
  let read = readWord(operand, isMixedHalf ? F16_FORMAT : type.format)
  if (route) read = route(read)
  if (context.isSdwa) read = sdwaSource(context, position, decorated.signExtended, read)
  if (type.layout === 'pair') {
    const halves = isInlineFloat(operand) && fillsBothHalves(context) ? { high: false, highForHigh: false } : selection
    return withSignModifiers(pair(read, type, halves), undefined, decorated)
  }
  if (isMixedHalf) return withSignModifiers(widenedHalf(read, high), type.format, decorated)
  if (high && type.layout) notModelled('op_sel picks a half of an f32 operand')
  const negated = decorated.negated || !!selection.negateLow
  return withSignModifiers(narrowed(read, type, high), type.format, { ...decorated, negated })
}

function narrowed(read: Read<number>, type: Type, high: boolean): Read {
  if (type.bits === 32 && !type.signed) return read
  const shift = high ? 16 : 0
  return (wave, lane) => type.wrap(read(wave, lane) >>> shift)
}

function halfOf(word: number, high: boolean): number {
  return high ? word >>> 16 : word & 0xffff
}

function pair(read: Read<number>, type: Type, selection: HalfSelection): Read {
  const { high, highForHigh = true, negateLow, negateHigh } = selection
  if ((negateLow || negateHigh) && !type.format) notModelled('it negates an integer operand')
  const signs = (negateLow ? 0x8000 : 0) | (negateHigh ? 0x80000000 : 0)
  return (wave, lane) => {
    const word = read(wave, lane)
    return ((halfOf(word, high) | (halfOf(word, highForHigh) << 16)) ^ signs) >>> 0
  }
}

function widenedHalf(read: Read<number>, high: boolean): Read {
  return (wave, lane) => {
    const half = halfOf(read(wave, lane), high)
    if (isNan(F16_FORMAT, half)) return convertNan(F16_FORMAT, F32_FORMAT, half)
    // No manual says which mode, if any, flushes it.
    wave.approximate ||= !(wave.modes.denorm16 & KEEP_INPUTS) && isDenormal(F16_FORMAT, half)
    return F32_FORMAT.encode(valueOf(F16_FORMAT, wave.modes, half))
  }
}

function withSignModifiers(read: Read, format: Format | undefined, { negated, absolute }: Decorated): Read {
  if (!negated && !absolute) return read
  if (!format) notModelled('it has a float modifier on an operand that is not one float')
  if (absolute) return (wave, lane): Bits => format.withSign(read(wave, lane), negated)
  return (wave, lane) => negate(format, read(wave, lane))
}
