import { GFX9_TO_GFX12 } from '../../architectures.js'
import { SIGNALLING_OUTSIDE_IEEE, SIGNALLING_SOURCE } from '../../compile/corners.js'
import { type Lane, type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import { F16, F32, F64, FLOATS, type FloatType, I16, I32, suffixOf } from '../../compile/types.js'
import { type Bits, exponentOf, negate, significandOf } from '../../float/format.js'
import { add, multiply } from '../../float/fused.js'
import { Direction, round, roundToInteger } from '../../float/round.js'
import { calculate, isNan, multiplyAdd, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'

export const ACCUMULATES: Traits = { accumulates: true }

/** The operations that also come packed, by the middle of their mnemonics. */
export function floatBasics(type: FloatType): Record<'add' | 'mul' | 'fma', LaneOperation> {
  const { format } = type
  const traits = { corners: type === F64 ? [SIGNALLING_OUTSIDE_IEEE] : [] }
  return {
    add: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, b), traits),
    mul: operation(
      type,
      [type, type],
      (a, b, { modes }) => calculate(format, modes, [a, b], (x, y) => multiply(format, modes, x, y)),
      traits,
    ),
    fma: operation(type, [type, type, type], (a, b, c, { modes }) => multiplyAdd(format, modes, [a, b, c]), traits),
  }
}

/** Adds the negated operand. Whether that changes the sign of a NaN has not been measured. */
function difference(type: FloatType, lane: Lane, a: Bits, b: Bits): Bits {
  lane.approximate ||= isNan(type.format, b)
  return sum(type, lane, a, negate(type.format, b))
}

function sum({ format }: FloatType, { modes }: Lane, a: Bits, b: Bits): Bits {
  return calculate(format, modes, [a, b], (x, y) => add(format, modes, x, y))
}

/** `compute` gives an exact value, which only a flush can change. */
function exactly(type: FloatType, compute: (value: number) => number, traits: Traits): LaneOperation {
  const { format } = type
  return operation(
    type,
    [type],
    (a, { modes }) => calculate(format, modes, [a], (x) => round(format, modes, compute(x))),
    traits,
  )
}

const isOrdinary = (value: number): boolean => value !== 0 && Number.isFinite(value)

const TO_INTEGER = {
  trunc: Direction.towardZero,
  ceil: Direction.up,
  floor: Direction.down,
  rndne: Direction.nearestEven,
}

function ofEachWidth(type: FloatType): InstructionTable {
  const { format } = type
  const suffix = suffixOf(type)
  const exponent = type === F16 ? I16 : I32
  const rounding = { corners: type === F32 ? [] : [SIGNALLING_OUTSIDE_IEEE] }
  const belowOne = 1 - 2 ** -format.precision
  return {
    ...each(Object.entries(floatBasics(type)), ([name, basic]) => ({ [`v_${name}_${suffix}`]: basic })),
    ...each(Object.entries(TO_INTEGER), ([name, direction]) => ({
      [`v_${name}_${suffix}`]: exactly(type, (x) => roundToInteger(x, direction), rounding),
    })),
    [`v_fract_${suffix}`]: operation(
      type,
      [type],
      (a, { modes }) =>
        calculate(format, modes, [a], (x) => Math.min(belowOne, Math.abs(add(format, modes, x, -Math.floor(x))))),
      rounding,
    ),
    [`v_ldexp_${suffix}`]: operation(
      type,
      [type, exponent],
      (a, scale, { modes }) => calculate(format, modes, [a], (x) => round(format, modes, x, 0, scale)),
      { corners: [SIGNALLING_OUTSIDE_IEEE] },
    ),
    [`v_frexp_mant_${suffix}`]: exactly(type, (x) => (isOrdinary(x) ? significandOf(x) / 2 : x), {
      corners: [SIGNALLING_SOURCE],
    }),
    [`v_frexp_exp_${suffixOf(exponent)}_${suffix}`]: operation(exponent, [type], (a, { modes }) => {
      const x = valueOf(format, modes, a)
      return isOrdinary(x) ? exponentOf(x) + 1 : 0
    }),
  }
}

function ofNarrowWidths(type: FloatType): InstructionTable {
  const suffix = suffixOf(type)
  const { fma } = floatBasics(type)
  return {
    [`v_sub_${suffix}`]: operation(type, [type, type], (a, b, lane) => difference(type, lane, a, b)),
    [`v_subrev_${suffix}`]: operation(type, [type, type], (a, b, lane) => difference(type, lane, b, a)),
    [`v_fmac_${suffix}`]: { ...fma, ...ACCUMULATES },
    [`v_fmaak_${suffix} v_fmamk_${suffix}`]: fma,
  }
}

export const FLOAT_ARITHMETIC: InstructionGroup = {
  title: 'Float arithmetic',
  file: 'instructions/vector/float-arithmetic.ts',
  on: GFX9_TO_GFX12,
  instructions: { ...each(FLOATS, ofEachWidth), ...each<FloatType>([F16, F32], ofNarrowWidths) },
}
