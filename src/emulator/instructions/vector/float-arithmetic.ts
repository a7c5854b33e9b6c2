import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type Lane, type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import { F16, F32, FLOATS, type FloatType, I16, I32, suffixOf } from '../../compile/types.js'
import { type Bits, exponentOf, negate, significandOf } from '../../float/format.js'
import { add, multiply } from '../../float/fused.js'
import { Direction, round, roundToInteger } from '../../float/round.js'
import { calculate, extreme, type Extreme, multiplyAdd, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'
import { middleOf } from './integer.js'

export const ACCUMULATES: Traits = { accumulates: true }

/** The operations that also come packed, by the middle of their mnemonics. */
export function floatBasics(type: FloatType): Record<'add' | 'mul' | 'fma' | 'min' | 'max', LaneOperation> {
  const { format } = type
  return {
    add: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, b)),
    mul: operation(type, [type, type], (a, b, { modes }) =>
      calculate(format, modes, [a, b], (x, y) => multiply(format, modes, x, y)),
    ),
    fma: operation(type, [type, type, type], (a, b, c, { modes }) => multiplyAdd(format, modes, [a, b, c])),
    min: operation(type, [type, type], (a, b, { modes }) => extreme('min', format, modes, a, b)),
    max: operation(type, [type, type], (a, b, { modes }) => extreme('max', format, modes, a, b)),
  }
}

function sum({ format }: FloatType, { modes }: Lane, a: Bits, b: Bits): Bits {
  return calculate(format, modes, [a, b], (x, y) => add(format, modes, x, y))
}

/** `compute` gives an exact value, which only a flush can change. */
function exactly(type: FloatType, compute: (value: number) => number): LaneOperation {
  const { format } = type
  return operation(type, [type], (a, { modes }) =>
    calculate(format, modes, [a], (x) => round(format, modes, compute(x))),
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
  const belowOne = 1 - 2 ** -format.precision
  return {
    ...each(Object.entries(floatBasics(type)), ([name, basic]) => ({ [`v_${name}_${suffix}`]: basic })),
    ...each(Object.entries(TO_INTEGER), ([name, direction]) => ({
      [`v_${name}_${suffix}`]: exactly(type, (x) => roundToInteger(x, direction)),
    })),
    [`v_fract_${suffix}`]: operation(type, [type], (a, { modes }) =>
      calculate(format, modes, [a], (x) => Math.min(belowOne, Math.abs(add(format, modes, x, -Math.floor(x))))),
    ),
    [`v_ldexp_${suffix}`]: operation(type, [type, exponent], (a, scale, { modes }) =>
      calculate(format, modes, [a], (x) => round(format, modes, x, 0, scale)),
    ),
    [`v_frexp_mant_${suffix}`]: exactly(type, (x) => (isOrdinary(x) ? significandOf(x) / 2 : x)),
    [`v_frexp_exp_${suffixOf(exponent)}_${suffix}`]: operation(exponent, [type], (a, { modes }) => {
      const x = valueOf(format, modes, a)
      return isOrdinary(x) ? exponentOf(x) + 1 : 0
    }),
  }
}

function ofNarrowWidths(type: FloatType): InstructionTable {
  const { format } = type
  const suffix = suffixOf(type)
  const { fma } = floatBasics(type)
  const chain = (first: Extreme, second: Extreme): LaneOperation =>
    operation(type, [type, type, type], (a, b, c, { modes }) =>
      extreme(second, format, modes, extreme(first, format, modes, a, b), c),
    )
  const min3 = chain('min', 'min')
  const median = (a: Bits, b: Bits, c: Bits, lane: Lane): Bits => {
    const [x, y, z] = [a, b, c].map((bits) => valueOf(format, lane.modes, bits))
    return [x, y, z].some(Number.isNaN) ? min3.compute(a, b, c, lane) : format.encode(middleOf(x, y, z))
  }
  return {
    [`v_sub_${suffix}`]: operation(type, [type, type], (a, b, lane) => sum(type, lane, a, negate(format, b))),
    [`v_subrev_${suffix}`]: operation(type, [type, type], (a, b, lane) => sum(type, lane, b, negate(format, a))),
    [`v_fmac_${suffix}`]: { ...fma, ...ACCUMULATES },
    [`v_fmaak_${suffix} v_fmamk_${suffix}`]: fma,
    [`v_min3_${suffix}`]: min3,
    [`v_max3_${suffix}`]: chain('max', 'max'),
    [`v_minmax_${suffix}`]: chain('min', 'max'),
    [`v_maxmin_${suffix}`]: chain('max', 'min'),
    [`v_med3_${suffix}`]: operation(type, [type, type, type], median),
  }
}

export const FLOAT_ARITHMETIC: InstructionGroup = {
  title: 'Float arithmetic',
  file: 'instructions/vector/float-arithmetic.ts',
  on: GFX9_TO_GFX12,
  instructions: { ...each(FLOATS, ofEachWidth), ...each<FloatType>([F16, F32], ofNarrowWidths) },
}
