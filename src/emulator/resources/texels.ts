import type { ArchitectureName } from '../../model/architectures.js'
import type { Modes } from '../../model/modes.js'
import { describeFormat, isOnEveryTarget, type TexelFormat } from '../../model/resources/formats.js'
import { type Put, storeLanes } from '../compile/access.js'
import { notModelled } from '../fault.js'
import { F16_FORMAT, F32_FORMAT, powerOfTwo } from '../float/format.js'
import { Direction, round, ROUND_TO_NEAREST } from '../float/round.js'
import type { AccessSize } from '../machine/memory.js'
import type { Wave } from '../machine/wave.js'

// Between a texel's bits in memory and the values in registers. docs/resources.md says what is exact, and why.

/** An integer, or the bits of an f32. */
export interface Component {
  word: number
  approximate: boolean
}

/** What has been measured of an architecture's conversions, or is stated by its manual. */
interface ConversionRules {
  /** `image_load` gives the correctly rounded quotient for 8-bit UNORM. */
  knowsUnorm8?: boolean
  /** A store to a normalised format rounds to the nearest code. */
  knowsRounding?: boolean
  /** What a `tbuffer` store writes in the channels for which it has no value. */
  tbufferFill?: 'zero' | 'first'
}

const RULES: Partial<Record<ArchitectureName, ConversionRules>> = {
  rdna2: { knowsUnorm8: true },
  rdna3: { knowsRounding: true, tbufferFill: 'zero' },
  rdna4: { knowsRounding: true, tbufferFill: 'first' },
}

export const conversionRules = (wave: Wave): ConversionRules => RULES[wave.setup.target.architecture] ?? {}

export const ZERO: Component = { word: 0, approximate: false }
export const doubted = ({ word }: Component): Component => ({ word, approximate: true })
export const valueOf = ({ word }: Component): number => F32_FORMAT.decode(word)

export function floatComponent(value: number, approximate = false): Component {
  return { word: F32_FORMAT.encode(value), approximate }
}

export function modelledFormat(name: string | undefined): TexelFormat {
  if (name === undefined || name === 'INVALID')
    notModelled('its format is invalid, or one that the emulator does not know')
  if (!isOnEveryTarget(name) || name.includes('24')) notModelled(`the emulator does not know the format ${name}`)
  return describeFormat(name)
}

export const holdsIntegers = ({ encoding }: TexelFormat): boolean => encoding === 'UINT' || encoding === 'SINT'

export function one(format: TexelFormat): Component {
  return holdsIntegers(format) ? { word: 1, approximate: false } : floatComponent(1)
}

/** A texel lies in this many elements of this many bytes. */
export function elementsOf({ bytes }: TexelFormat): { count: number; size: AccessSize } {
  return { count: Math.ceil(bytes / 4), size: Math.min(bytes, 4) as AccessSize }
}

const signed = (code: number, width: number): number => (code << (32 - width)) >> (32 - width)
const isDenormal = (value: number, { smallestNormal }: typeof F16_FORMAT): boolean =>
  value !== 0 && Math.abs(value) < smallestNormal

/** Which unit reads the texel. A sampler may flush what a load keeps. */
export type Reader = 'buffer' | 'image' | 'sampler'

function decodeFloat(code: number, width: number, reader: Reader): Component {
  // The 10- and 11-bit floats are f16s with no sign and fewer fraction bits.
  const value = width === 32 ? F32_FORMAT.decode(code) : F16_FORMAT.decode(width === 16 ? code : code << (15 - width))
  const isOdd = Number.isNaN(value) || Object.is(value, -0) || isDenormal(value, width === 32 ? F32_FORMAT : F16_FORMAT)
  if (reader === 'sampler' && width === 32 && isDenormal(value, F32_FORMAT)) return floatComponent(value * 0, true)
  const approximate = reader === 'sampler' ? isOdd : width < 32 && Number.isNaN(value)
  return width === 32 ? { word: code, approximate } : floatComponent(value, approximate)
}

function decodeChannel(
  { encoding, widths }: TexelFormat,
  channel: number,
  code: number,
  reader: Reader,
  rules: ConversionRules,
): Component {
  const width = widths[channel]
  if (encoding === 'UINT') return { word: code, approximate: false }
  if (encoding === 'SINT') return { word: signed(code, width) >>> 0, approximate: false }
  if (encoding === 'USCALED') return floatComponent(code)
  if (encoding === 'SSCALED') return floatComponent(signed(code, width))
  if (encoding === 'FLOAT') return decodeFloat(code, width, reader)
  const value = encoding === 'SNORM' ? signed(code, width) / (2 ** (width - 1) - 1) : code / (2 ** width - 1)
  const isPlain = value === 0 || Math.abs(value) === 1
  if (encoding === 'SRGB' && channel < 3)
    return floatComponent(value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4, !isPlain)
  const isMeasured = encoding === 'UNORM' && width === 8 && reader === 'image' && rules.knowsUnorm8
  return floatComponent(Math.max(-1, value), !isPlain && !isMeasured)
}

/** The channels that the format has, from elements at these addresses. */
export function loadTexel(
  wave: Wave,
  format: TexelFormat,
  addressOf: (element: number) => number,
  reader: Reader,
  doubts = 0,
): Component[] {
  const { count, size } = elementsOf(format)
  const elements = Array.from({ length: count }, (_, element) => {
    const doubt = { approximate: ((doubts >> element) & 1) === 1 }
    const word = wave.memory.load('global', addressOf(element), size, doubt)
    return { word, approximate: doubt.approximate }
  })
  let position = 0
  return format.widths.map((width, channel) => {
    const { word, approximate } = elements[position >> 5]
    const code = (word >>> position) % 2 ** width
    position += width
    const component =
      format.layout === '5_9_9_9'
        ? floatComponent(code * powerOfTwo((word >>> 27) - 24))
        : decodeChannel(format, channel, code, reader, conversionRules(wave))
    return approximate ? doubted(component) : component
  })
}

/** Applies `dst_sel`. No manual says what a channel that the format lacks reads as. */
export function select(selects: string, format: TexelFormat, channels: Component[]): Component[] {
  return [...selects].map((selector) => {
    if (selector === '?') notModelled('its descriptor has a reserved dst_sel')
    if (selector === '0' || selector === '1') return selector === '1' ? one(format) : ZERO
    const channel = 'xyzw'.indexOf(selector)
    return channels[channel] ?? doubted(channels[channel % channels.length])
  })
}

const clamp = (value: number, lowest: number, highest: number): number => Math.max(lowest, Math.min(highest, value))
const TRUNCATING: Modes = { ...ROUND_TO_NEAREST, round16: Direction.towardZero }

/** The low `dropped` bits of the f16 are lost too. */
function toHalf(value: number, dropped = 0, modes = TRUNCATING): Component {
  if (Number.isNaN(value)) return { word: 0x7e00 >> dropped, approximate: true }
  const word = F16_FORMAT.encode(round(F16_FORMAT, modes, value)) >> dropped
  return { word, approximate: F16_FORMAT.decode(word << dropped) !== value || isDenormal(value, F16_FORMAT) }
}

function toInteger(word: number, width: number, isSigned: boolean): Component {
  const value = isSigned ? word | 0 : word >>> 0
  const limit = 2 ** (isSigned ? width - 1 : width)
  const kept = clamp(value, isSigned ? -limit : 0, limit - 1)
  return { word: kept, approximate: kept !== value }
}

/** How near to a tie the measurements show the rounding, in codes. Those for two bits come much nearer. */
const tieMargin = (width: number): number => (width === 2 ? 0.00099 : 0.1)

function toNormalised(
  value: number,
  width: number,
  { encoding }: TexelFormat,
  { knowsRounding }: ConversionRules,
): Component {
  if (Number.isNaN(value)) return doubted(ZERO)
  const isSigned = encoding.startsWith('S')
  const kept = clamp(value, isSigned ? -1 : 0, 1)
  const size = Math.abs(kept) * (2 ** (isSigned ? width - 1 : width) - 1)
  const isMeasuredWidth = isSigned && (width === 2 || width === 10)
  const isRounded =
    Math.abs((size % 1) - 0.5) > tieMargin(isSigned ? width : 0) || (isMeasuredWidth && Math.abs(kept) === 0.5)
  // The one scaled format that was measured is stored as if it were normalised.
  const isKnown = encoding.endsWith('SCALED')
    ? value === 0 || (knowsRounding && isMeasuredWidth && isRounded && kept === value)
    : Number.isInteger(kept) || (knowsRounding && isRounded)
  return { word: Math.sign(kept) * Math.round(size), approximate: !isKnown }
}

function encodeChannel(format: TexelFormat, width: number, component: Component, rules: ConversionRules): Component {
  if (holdsIntegers(format)) return toInteger(component.word, width, format.encoding === 'SINT')
  const value = valueOf(component)
  if (format.encoding !== 'FLOAT') return toNormalised(value, width, format, rules)
  if (width === 32) return { word: component.word, approximate: Number.isNaN(value) || isDenormal(value, F32_FORMAT) }
  if (width === 16) return toHalf(value)
  return F32_FORMAT.isNegative(component.word >>> 0) ? doubted(ZERO) : toHalf(value, 15 - width)
}

/** The elements that a store writes. A store undoes `dst_sel`, by a rule that is known only where it changes nothing. */
export function encodeTexel(wave: Wave, format: TexelFormat, selects: string, components: Component[]): Component[] {
  if (format.encoding === 'SRGB' || format.layout === '5_9_9_9')
    notModelled(`no manual says how ${format.name} is stored`)
  const elements = Array.from({ length: elementsOf(format).count }, () => ({ ...ZERO }))
  const isInOrder = 'xyzw'.startsWith(selects.slice(0, format.widths.length))
  let position = 0
  for (const [channel, width] of format.widths.entries()) {
    const component = components[selects.indexOf('xyzw'[channel])] ?? ZERO
    const { word, approximate } = encodeChannel(format, width, component, conversionRules(wave))
    const element = elements[position >> 5]
    element.word |= (word & (2 ** width - 1)) << position
    element.approximate ||= approximate || component.approximate || !isInOrder
    position += width
  }
  return elements
}

/** Bytes that a store may have changed, though the emulator takes it to go elsewhere or nowhere. */
export interface Stray {
  address: number
  size: number
}

export function storeTexels(wave: Wave, each: (lane: number, put: Put, strays: Stray[]) => void): void {
  const strays: Stray[] = []
  storeLanes(wave, 'global', (lane, put) => each(lane, put, strays))
  for (const { address, size } of strays) wave.memory.doubt('global', address, size)
}

/** How an instruction's components lie in its registers: one in each, or 16 bits each from the low or the high half. */
export interface Registers {
  first: number
  count: number
  halves?: 'low' | 'high'
  /** Whether a load is known to leave a half that it does not fill as it was. */
  keepsSpareHalf?: boolean
}

export const registersTaken = ({ count, halves }: Registers): number => (halves ? Math.ceil(count / 2) : count)

function narrow(format: TexelFormat, component: Component): Component {
  const modes = format.widths[0] === 32 ? TRUNCATING : ROUND_TO_NEAREST
  const half = holdsIntegers(format)
    ? toInteger(component.word, 16, format.encoding === 'SINT')
    : toHalf(valueOf(component), 0, modes)
  return component.approximate ? doubted(half) : half
}

export function deliverComponents(
  wave: Wave,
  lane: number,
  registers: Registers,
  format: TexelFormat,
  components: Component[],
): void {
  const { first, count, halves, keepsSpareHalf } = registers
  const hasApproximateAddress = wave.approximate
  for (let index = 0; index < registersTaken(registers); index++) {
    const parts = halves
      ? components.slice(2 * index, Math.min(2 * index + 2, count)).map((component) => narrow(format, component))
      : [components[index]]
    const isHalf = halves !== undefined && parts.length === 1
    wave.approximate =
      hasApproximateAddress || parts.some(({ approximate }) => approximate) || (isHalf && !keepsSpareHalf)
    const shift = halves === 'high' ? 16 : 0
    if (isHalf) wave.deliver(first + index, lane, parts[0].word << shift, 0xffff << shift)
    else wave.deliver(first + index, lane, halves ? (parts[0].word & 0xffff) | (parts[1].word << 16) : parts[0].word)
  }
}

export function readComponents(
  wave: Wave,
  lane: number,
  { first, count, halves }: Registers,
  format: TexelFormat,
): Component[] {
  return Array.from({ length: count }, (_, index) => {
    wave.approximate = false
    const word = wave.vector(first + (halves ? index >> 1 : index), lane)
    const approximate: boolean = wave.approximate
    if (!halves) return { word, approximate }
    const half = halves === 'high' || index % 2 ? word >>> 16 : word & 0xffff
    if (holdsIntegers(format)) return { word: format.encoding === 'SINT' ? signed(half, 16) : half, approximate }
    const value = F16_FORMAT.decode(half)
    return floatComponent(value, approximate || isDenormal(value, F16_FORMAT))
  })
}
