import { type ColumnType, TYPE_WORDS } from '../model/columns.js'
import { exponentOf, FLOAT_CLASS, FLOAT_LAYOUTS, floatClass, type FloatLayout, floatValue, NEGATIVE } from './decode.js'
import type { ViewColumn } from './view-columns.js'

/** Further apart than this, two floats are not a matter of rounding. */
const MAX_ULPS = 16

/** Each cause's name, and what follows a count of one and of several words. docs/comparing.md defines them. */
const NAMED = {
  none: ['', '', ''],
  other: ['other', 'other', 'other'],
  quietBit: ['quiet bit', 'quiet bit', 'quiet bits'],
  nanSign: ['NaN sign', 'NaN sign', 'NaN signs'],
  nanPayload: ['NaN payload', 'NaN payload', 'NaN payloads'],
  nanAgainstNumber: ['NaN against number', 'NaN against a number', 'NaNs against numbers'],
  nanInput: ['NaN input', 'from a NaN input', 'from NaN inputs'],
  signOfZero: ['sign of zero', 'sign of zero', 'signs of zero'],
  flushedDenormal: ['flushed denormal', 'flushed denormal', 'flushed denormals'],
  flushedInput: ['flushed input', 'flushed input', 'flushed inputs'],
  otherOperand: ['other operand', 'with the other operand', 'with the other operand'],
  unchanged: ['unchanged on one side', 'unchanged on one side', 'unchanged on one side'],
  overflow: ['overflow', 'overflow', 'overflows'],
  underflow: ['underflow', 'underflow', 'underflows'],
  rounding: ['rounding direction', 'by rounding direction', 'by rounding direction'],
  clamp: ['clamp', 'clamped', 'clamped'],
  saturation: ['saturation', 'saturated', 'saturated'],
  factor: ['factor of 2 or 4', 'by a factor of 2 or 4', 'by a factor of 2 or 4'],
  sign: ['sign', 'sign', 'signs'],
  signExtension: ['sign extension', 'sign extension', 'sign extensions'],
  swappedHalves: ['swapped halves', 'with swapped halves', 'with swapped halves'],
  swappedBytes: ['swapped bytes', 'with swapped bytes', 'with swapped bytes'],
  highHalf: ['high half', 'in the high half', 'in the high half'],
  inverted: ['inverted', 'inverted', 'inverted'],
  offByOne: ['off by one', 'off by one', 'off by one'],
  zeroAgainstValue: ['zero against value', 'zero against a value', 'zeros against values'],
  infinityAgainstNumber: ['infinity against number', 'infinity against a number', 'infinities against numbers'],
}

const WORDINGS = [
  ...Object.values(NAMED),
  ...Array.from({ length: MAX_ULPS }, (_, i) => [`${i + 1} ulp`, `by ${i + 1} ulp`, `by ${i + 1} ulp`]),
]
const CAUSE = Object.fromEntries(Object.keys(NAMED).map((key, i) => [key, i])) as Record<keyof typeof NAMED, number>
const ONE_ULP = Object.keys(NAMED).length

/** By a cause's number. 0 is no difference. */
export const CAUSE_NAMES = WORDINGS.map(([name]) => name)

/** What follows a count of words that have this cause. */
export function causeWording(name: string, count: number): string {
  return WORDINGS[CAUSE_NAMES.indexOf(name)][count === 1 ? 1 : 2]
}

/** How the second of two values one step apart can lie to the first, by bit. */
const LEANS = ['nearer zero', 'further from zero', 'higher', 'lower'] as const
export type Lean = (typeof LEANS)[number]
const [NEARER, FURTHER, HIGHER, LOWER] = LEANS.map((_, bit) => 1 << bit)
/** Fewer values could all lean one way by chance. */
const LEAST_LEANING = 4

/** Added to a first guess at a cause, which is below both. */
const [WITH_NAN, WITH_DENORMAL] = [0x40, 0x80]
/** These say more than that an input was a NaN or a denormal would. */
const SELF_EVIDENT = (
  ['quietBit', 'nanSign', 'nanPayload', 'nanAgainstNumber', 'signOfZero', 'flushedDenormal', 'otherOperand'] as const
).map((key) => CAUSE[key])
const { zero, denormal, infinity, quietNan } = FLOAT_CLASS

/** A value of the input, or one half of a packed one. */
interface Operand {
  word: number
  shift: number
  width: number
  layout?: FloatLayout
  declared: boolean
}

function widthOf(type: ColumnType): number {
  return TYPE_WORDS[type] === 2 ? 64 : type.includes('16') ? 16 : 32
}

/**
 * Tells why the values of one output column differ between two sides. `guess` looks at one row. Some causes need
 * evidence from the whole column, so `settle` then turns guesses into causes.
 */
export class CauseFinder {
  private readonly width: number
  private readonly isPacked: boolean
  private readonly layout?: FloatLayout
  private readonly floats: Operand[]
  /** The inputs that the output could be a copy of. */
  private readonly alike: Operand[]
  private readonly integers: Operand[]
  /** Of memory: the input word that holds what the output was at first. */
  private readonly initial?: number
  private readonly guesses = new Float64Array(256)
  private leans = NEARER | FURTHER | HIGHER | LOWER
  private inputs: Uint32Array = new Uint32Array()
  private start = 0

  constructor(
    private readonly type: ColumnType,
    inputColumns: ViewColumn[],
  ) {
    this.width = widthOf(type)
    this.isPacked = type.endsWith('x2')
    this.layout = FLOAT_LAYOUTS[type]
    const operands = inputColumns
      .filter(({ role }) => !role)
      .flatMap(({ type, word, declared }) =>
        (type.endsWith('x2') ? [0, 16] : [0]).map((shift): Operand => {
          return { word, shift, width: widthOf(type), layout: FLOAT_LAYOUTS[type], declared }
        }),
      )
    this.initial = inputColumns.find(({ role }) => role === 'initial')?.word
    this.floats = operands.filter(({ layout }) => layout)
    this.integers = operands.filter(({ layout, width }) => !layout && width < 64).slice(0, 3)
    this.alike = operands.filter(
      ({ layout, width }) => width === this.width && (!this.layout || layout === this.layout),
    )
  }

  /** For the values at `a[at]` and `b[at]`, which differ, of the row whose inputs begin at `inputs[start]`. Never 0 or 255. */
  guess(a: Uint32Array, b: Uint32Array, at: number, inputs: Uint32Array, start: number): number {
    this.inputs = inputs
    this.start = start
    let guess = this.width === 64 ? this.ofWide(a[at + 1], a[at], b[at + 1], b[at]) : this.ofWord(a[at], b[at])
    const { initial, floats } = this
    if (initial !== undefined && (a[at] === inputs[start + initial] || b[at] === inputs[start + initial]))
      guess = CAUSE.unchanged
    const top = this.width === 64 ? at + 1 : at
    for (let i = 0; i < floats.length; i++) {
      const operand = floats[i]
      const kind = floatClass(operand.layout as FloatLayout, this.top(operand), this.rest(operand)) % NEGATIVE
      if (kind >= quietNan) guess |= WITH_NAN
      else if (kind === denormal && this.couldBeFlushed(guess % WITH_NAN, a[top], b[top])) guess |= WITH_DENORMAL
    }
    this.guesses[guess]++
    return guess
  }

  /** The cause for each guess, and which way the second side leans if that is one. */
  settle(): { causes: Uint8Array; lean?: Lean } {
    const { guesses } = this
    const without = (guess: number, flag: number): number =>
      guesses[guess] + guesses[guess + WITH_NAN + WITH_DENORMAL - flag]
    const total = (guess: number): number =>
      without(guess, WITH_NAN) + guesses[guess + WITH_NAN] + guesses[guess + 0xc0]
    const step = this.layout ? ONE_ULP : CAUSE.offByOne
    const leaning = this.floats.length > 0 && this.leans !== 0 && total(step) >= LEAST_LEANING
    const causes = new Uint8Array(256)
    guesses.forEach((count, guess) => {
      if (count === 0) return
      const first = guess % WITH_NAN
      if (guess & WITH_DENORMAL && without(first, WITH_DENORMAL) === 0) causes[guess] = CAUSE.flushedInput
      else if (guess & WITH_NAN && first < ONE_ULP && !SELF_EVIDENT.includes(first) && without(first, WITH_NAN) === 0)
        causes[guess] = CAUSE.nanInput
      else if (first === step && leaning) causes[guess] = CAUSE.rounding
      else causes[guess] = first === CAUSE.clamp && total(CAUSE.other) > 0 ? CAUSE.other : first
    })
    return {
      causes,
      lean: causes.includes(CAUSE.rounding) ? LEANS.find((_, bit) => (this.leans >> bit) & 1) : undefined,
    }
  }

  /** A denormal is too small to move a large result by an ulp, but for the direction of rounding. */
  private couldBeFlushed(guess: number, a: number, b: number): boolean {
    const { layout } = this
    if (!layout) return a === 0 || b === 0
    if (guess < ONE_ULP) return guess === CAUSE.nanAgainstNumber || !SELF_EVIDENT.includes(guess)
    return exponentOf(layout, a) <= Math.log2(layout.smallestNormal * layout.step) + 1
  }

  private top({ word, shift, width }: Operand): number {
    const at = this.start + word
    return width === 64 ? this.inputs[at + 1] : width === 16 ? (this.inputs[at] >>> shift) & 0xffff : this.inputs[at]
  }

  private rest({ word, width }: Operand): number {
    return width === 64 ? this.inputs[this.start + word] : 0
  }

  private ofWord(a: number, b: number): number {
    const swapped = ((a << 16) | (a >>> 16)) >>> 0 === b
    if (this.width === 32) {
      const guess = this.ofElement(a, b)
      return swapped && (guess === CAUSE.other || guess === CAUSE.inverted) ? CAUSE.swappedHalves : guess
    }
    const low = this.ofElement(a & 0xffff, b & 0xffff)
    if (swapped && low !== CAUSE.signOfZero) return CAUSE.swappedHalves
    if (!this.isPacked) return low || (!this.layout && isSignExtension(a, b, 32) ? CAUSE.signExtension : CAUSE.highHalf)
    return low > CAUSE.other ? low : this.ofElement(a >>> 16, b >>> 16) || low
  }

  private ofElement(a: number, b: number): number {
    if (a === b) return CAUSE.none
    return this.layout ? this.ofFloats(this.layout, a, 0, b, 0) : this.ofIntegers(a, b)
  }

  private ofWide(topA: number, lowA: number, topB: number, lowB: number): number {
    const guess = this.layout
      ? this.ofFloats(this.layout, topA, lowA, topB, lowB)
      : this.ofWideIntegers(topA, lowA, topB, lowB)
    return guess === CAUSE.other && topA === lowB && lowA === topB ? CAUSE.swappedHalves : guess
  }

  private ofFloats(layout: FloatLayout, topA: number, lowA: number, topB: number, lowB: number): number {
    const { sign, smallestNormal, step } = layout
    const kindA = floatClass(layout, topA, lowA) % NEGATIVE
    const kindB = floatClass(layout, topB, lowB) % NEGATIVE
    const least = Math.min(kindA, kindB)
    const most = Math.max(kindA, kindB)
    const flipped = lowA === lowB ? (topA ^ topB) >>> 0 : -1
    if (most >= quietNan && least < quietNan) return CAUSE.nanAgainstNumber
    if (least >= quietNan && flipped === smallestNormal / 2) return CAUSE.quietBit
    if (most === zero) return CAUSE.signOfZero
    if (least === zero && most === denormal) return CAUSE.flushedDenormal
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand
    if (least >= quietNan) return flipped === sign ? CAUSE.nanSign : CAUSE.nanPayload
    if (flipped === sign) return CAUSE.sign

    const ulps = topA >= sign === topB >= sign ? (topB - topA) * step + (lowB - lowA) : Infinity
    if (most === infinity && Math.abs(ulps) === 1) return CAUSE.overflow
    if (most !== infinity && least !== zero && Math.abs(ulps) <= MAX_ULPS) {
      if (Math.abs(ulps) === 1)
        this.leans &= (ulps < 0 ? NEARER : FURTHER) | (ulps < 0 === topA < sign ? LOWER : HIGHER)
      return ONE_ULP + Math.abs(ulps) - 1
    }
    if (least === zero && (topA % sign) + (topB % sign) === smallestNormal && lowA + lowB === 0) return CAUSE.underflow
    const a = floatValue(layout, topA, lowA)
    const b = floatValue(layout, topB, lowB)
    if (most !== infinity && (a === 2 * b || a === 4 * b || b === 2 * a || b === 4 * a)) return CAUSE.factor
    if (Math.min(a, b) === 1) return CAUSE.clamp
    if (least === zero) return CAUSE.zeroAgainstValue
    return most === infinity ? CAUSE.infinityAgainstNumber : CAUSE.other
  }

  private ofIntegers(a: number, b: number): number {
    if (this.type === 'bit') return CAUSE.inverted
    const { width } = this
    const ones = -1 >>> (32 - width)
    if (this.isSaturated(a, b) || this.isSaturated(b, a)) return CAUSE.saturation
    const x = this.type[0] === 'i' ? signed(a, width) : a
    const y = this.type[0] === 'i' ? signed(b, width) : b
    if (this.areOtherOperands(a, 0, b, 0)) return CAUSE.otherOperand
    if (Math.abs(x - y) === 1) {
      this.leans &= (Math.abs(y) < Math.abs(x) ? NEARER : FURTHER) | (y < x ? LOWER : HIGHER)
      return CAUSE.offByOne
    }
    if (a + b === ones) return CAUSE.inverted
    if (a === 0 || b === 0) return CAUSE.zeroAgainstValue
    if (isSignExtension(a, b, width)) return CAUSE.signExtension
    if (a + b === ones + 1) return CAUSE.sign
    if (width === 16) return CAUSE.other
    if (((a << 24) | ((a & 0xff00) << 8) | ((a >>> 8) & 0xff00) | (a >>> 24)) >>> 0 === b) return CAUSE.swappedBytes
    return (a ^ b) & 0xffff ? CAUSE.other : CAUSE.highHalf
  }

  private ofWideIntegers(topA: number, lowA: number, topB: number, lowB: number): number {
    if (this.areOtherOperands(topA, lowA, topB, lowB)) return CAUSE.otherOperand
    if (Math.abs((topA - topB) * 2 ** 32 + (lowA - lowB)) === 1) return CAUSE.offByOne
    if (~(topA ^ topB) === 0 && ~(lowA ^ lowB) === 0) return CAUSE.inverted
    if (topA + lowA === 0 || topB + lowB === 0) return CAUSE.zeroAgainstValue
    if (lowA !== lowB) return CAUSE.other
    const extended = Math.min(topA, topB) === 0 && ~(topA | topB) === 0 && lowA >= 2 ** 31
    return extended || isSignExtension(topA, topB, 32) ? CAUSE.signExtension : CAUSE.highHalf
  }

  /** Whether each value is an input, and no one input accounts for both. */
  private areOtherOperands(topA: number, lowA: number, topB: number, lowB: number): boolean {
    const { alike, layout } = this
    let found = 0
    for (let i = 0; i < alike.length; i++) {
      const top = this.top(alike[i])
      const low = this.rest(alike[i])
      // An undeclared zero may only be what pads the row.
      if (top + low === 0 && !alike[i].declared && !alike[i].layout) continue
      // An operand that is passed on may have been flushed or quieted.
      const kind = layout ? floatClass(layout, top, low) % NEGATIVE : zero
      const changed = !layout
        ? top
        : kind === denormal
          ? (top & layout.sign) >>> 0
          : kind > quietNan
            ? top + layout.smallestNormal / 2
            : top
      const changedLow = kind === denormal ? 0 : low
      const isA = (topA === top && lowA === low) || (topA === changed && lowA === changedLow)
      const isB = (topB === top && lowB === low) || (topB === changed && lowB === changedLow)
      if (isA && isB) return false
      found |= (isA ? 1 : 0) | (isB ? 2 : 0)
    }
    return found === 3
  }

  /** Whether `limit` is what a result out of range gives when it saturates, and `other` what it gives when it wraps. */
  private isSaturated(limit: number, other: number): boolean {
    const { width, integers, floats } = this
    const half = width === 16 ? 0x8000 : 0x80000000
    if (limit !== 0 && limit !== half - 1 && limit !== half && limit !== 2 * half - 1) return false
    const isSigned = limit === half - 1 || limit === half
    // A result is out of range once `direction` times it reaches `edge`.
    const direction = limit === 0 || limit === half ? -1 : 1
    const edge = limit + 1
    // Out of range, a conversion from a float gives anything.
    if (this.type[0] === (isSigned ? 'i' : 'u'))
      for (const operand of floats)
        if (direction * floatValue(operand.layout as FloatLayout, this.top(operand), this.rest(operand)) >= edge)
          return true
    const wrapped = signed(other, width)
    for (const first of integers) {
      const x = isSigned ? signed(this.top(first), first.width) : this.top(first)
      if (direction * x >= edge && signed(x, width) === wrapped) return true
      for (const second of integers) {
        if (second === first) continue
        const y = isSigned ? signed(this.top(second), second.width) : this.top(second)
        if (direction * (x + y) >= edge && signed(x + y, width) === wrapped) return true
        if (direction * (x - y) >= edge && signed(x - y, width) === wrapped) return true
        if (direction * x * y >= edge && signed(Math.imul(x, y), width) === wrapped) return true
      }
    }
    return false
  }
}

function signed(bits: number, width: number): number {
  return (bits << (32 - width)) >> (32 - width)
}

/** Whether they differ only in their top bits, which are zeros in one and copies of a set bit in the other. */
function isSignExtension(a: number, b: number, width: number): boolean {
  const zeros = Math.clz32(Math.min(a, b))
  return zeros > 32 - width && zeros < 32 && (a ^ b) << (32 - width) === (-1 << (32 - zeros)) << (32 - width)
}
