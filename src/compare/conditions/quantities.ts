import type { SweepPoint } from '../../model/case.js'
import { type ColumnType, TYPE_WORDS } from '../../model/columns.js'
import type { Table } from '../../model/table.js'
import { FLOAT_LAYOUTS, floatClass, floatValue } from '../decode.js'
import { type Phrase, quoted } from '../phrase.js'
import type { SheetFrame } from '../sheets.js'
import type { ViewColumn } from '../view-columns.js'

/** Something that each row has, and that a condition can speak of. */
export type Quantity = { name: Phrase; value: (row: number) => number } & (
  | ({ kind: 'integer'; signed: boolean } & Bits)
  | ({ kind: 'float'; classOf: (row: number) => number } & Bits)
  /** `penalty` is added to the cost of speaking of it. */
  | { kind: 'lane'; waveSize: number; penalty: number }
  /** Of a sweep. Unless it is `numeric`, its value is an index into `names`. */
  | { kind: 'axis'; numeric: boolean; names: string[] }
)

interface Bits {
  type: string
  width: number
  /** The low 32 bits, and those above. */
  low: (row: number) => number
  high: (row: number) => number
}

export type QuantityOf<Kind> = Extract<Quantity, { kind: Kind }>

/** A quantity for each column, or for each half of a packed one. */
export function inputQuantities(columns: ViewColumn[], { words, width: stride }: Table): Quantity[] {
  return columns.flatMap(({ name, type, word, role }) => {
    const none = (): number => 0
    const whole = (row: number): number => words[row * stride + word]
    const lowHalf = (row: number): number => words[row * stride + word] & 0xffff
    const highHalf = (row: number): number => words[row * stride + word] >>> 16
    if (role === 'place') return { ...quantity(name, type, 32, whole, none), name: [`the ${name}`] }
    if (TYPE_WORDS[type] === 2) return quantity(name, type, 64, whole, (row) => words[row * stride + word + 1])
    if (type.endsWith('x2'))
      return [quantity(`${name}.lo`, type, 16, lowHalf, none), quantity(`${name}.hi`, type, 16, highHalf, none)]
    if (type.endsWith('16')) return quantity(name, type, 16, lowHalf, none)
    return quantity(name, type, type === 'bit' ? 1 : 32, whole, none)
  })
}

function quantity(name: string, type: ColumnType, width: number, low: Bits['low'], high: Bits['high']): Quantity {
  const common = { name: [quoted(name)], type: type.replace('x2', ''), width, low, high }
  const layout = FLOAT_LAYOUTS[type]
  if (layout) {
    const [top, rest] = width === 64 ? [high, low] : [low, high]
    return {
      ...common,
      kind: 'float',
      value: (row) => floatValue(layout, top(row), rest(row)),
      classOf: (row) => floatClass(layout, top(row), rest(row)),
    }
  }
  const signed = type.startsWith('i')
  const shift = 32 - width
  const narrow = signed ? (row: number): number => (low(row) << shift) >> shift : low
  const wide = (row: number): number => roundedToOdd(signed ? high(row) | 0 : high(row), low(row))
  return { ...common, kind: 'integer', signed, value: width === 64 ? wide : narrow }
}

/** A 64-bit integer as a double that lies on the same side of every number for which `isComparable` holds. */
function roundedToOdd(high: number, low: number): number {
  const fits = high < 2 ** 21 && high >= -(2 ** 21)
  return high * 2 ** 32 + (fits || low % 2048 === 0 ? low : ((low & ~0x7ff) | 0x800) >>> 0)
}

export function isComparable(quantity: Quantity, number: number): boolean {
  return quantity.kind !== 'integer' || Math.abs(number) < 2 ** 53 || number % 4096 === 0
}

export function laneQuantity({ waveSize, likely }: NonNullable<SheetFrame['lanes']>, places?: Uint32Array): Quantity {
  const value = (row: number): number => (places ? places[row] : row) & (waveSize - 1)
  return { kind: 'lane', name: ['the lane'], waveSize, penalty: likely ? 0 : 4, value }
}

/** Here a row is a case. */
export function axisQuantities(points: SweepPoint[]): Quantity[] {
  const axes = Object.keys(points[0]).filter((axis) => points.every((point) => Object.hasOwn(point, axis)))
  return axes.map((axis) => {
    const texts = points.map((point) => String(point[axis]))
    const names = [...new Set(texts)]
    const numeric = names.every((name) => /^(0|-?[1-9]\d{0,14})$/.test(name))
    const indices = new Map(names.map((name, index) => [name, numeric ? Number(name) : index]))
    const values = texts.map((text) => indices.get(text) ?? 0)
    return { kind: 'axis', name: [quoted(axis)], numeric, names, value: (row) => values[row] }
  })
}

/** Text that stands for exactly this number. */
export function numberText(quantity: Quantity, number: number): string {
  if (quantity.kind === 'axis') return quantity.numeric ? String(number) : quantity.names[number]
  const [sign, size] = [number < 0 ? '-' : '', Math.abs(number)]
  const power = Math.round(Math.log2(size))
  if (size > 0 && size === 2 ** power && (power > 16 || power < -4)) return `${sign}2^${power}`
  if (quantity.kind === 'integer' && size > 65_536) return `${sign}0x${BigInt(size).toString(16)}`
  return size !== 0 && (size < 1e-4 || size >= 1e10) ? number.toExponential().replace('+', '') : String(number)
}
