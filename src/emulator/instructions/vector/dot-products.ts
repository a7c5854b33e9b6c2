import { RDNA } from '../../architectures.js'
import { type Lane, type LaneOperation, operation } from '../../compile/lane-operation.js'
import { F16, F32, type FloatType, I32, pairOf, type Type, U16, U32 } from '../../compile/types.js'
import { flush, round, ROUND_TO_NEAREST } from '../../float/round.js'
import { fieldsOf } from '../bits.js'
import { each, type InstructionGroup } from '../table.js'
import { ACCUMULATES } from './float-arithmetic.js'

function integerDot(bits: number, result: Type<number>, signed = [result.signed, result.signed]): LaneOperation {
  const factor = bits === 16 ? pairOf(U16) : U32
  const dot = (a: number, b: number, c: number): number => {
    const right = fieldsOf(b, bits, signed[1])
    return fieldsOf(a, bits, signed[0]).reduce((sum, left, index) => sum + left * right[index], c)
  }
  return operation(result, [factor, factor, result], dot, { clamp: 'saturates' })
}

function mixedSignDot(bits: number): LaneOperation {
  return { ...integerDot(bits, I32), withSigns: (signed) => integerDot(bits, I32, signed).compute }
}

interface Half {
  type: Type<number>
  decode: (bits: number) => number
}

const HALF: Half = { type: F16, decode: (bits) => F16.format.decode(bits) }
const BFLOAT: Half = { type: U16, decode: (bits) => flush(F32.format, F32.format.decode(bits << 16)) }

/** The ISA leaves the rounding open, and RDNA3 is known to miss even sums that need none. */
function floatDot({ format }: FloatType<number>, half: Half, [a, b]: number[], c: number, lane: Lane): number {
  const right = fieldsOf(b, 16).map(half.decode)
  const terms = [...fieldsOf(a, 16).map((bits, index) => half.decode(bits) * right[index]), c]
  const sum = terms[0] + terms[1] + terms[2]
  lane.approximate = true
  if (Number.isNaN(sum)) return format.defaultNan
  return format.encode(round(format, { ...ROUND_TO_NEAREST, denorm32: 0 }, sum))
}

function dotInto(result: FloatType<number>, half: Half): LaneOperation {
  const factor = pairOf(half.type)
  return operation(result, [factor, factor, result], (a, b, c, lane) =>
    floatDot(result, half, [a, b], result.format.decode(c), lane),
  )
}

const DOT_INTO_BFLOAT = operation(
  U16,
  [pairOf(U16), pairOf(U16), U16],
  (a, b, c, lane) => floatDot(F32, BFLOAT, [a, b], BFLOAT.decode(c), lane) >>> 16,
)

export const DOT_PRODUCTS: InstructionGroup = {
  title: 'Dot products',
  file: 'instructions/vector/dot-products.ts',
  on: RDNA,
  note: 'The float ones are always approximate.',
  instructions: {
    ...each([4, 8, 16], (bits) => ({
      [`v_dot${32 / bits}_u32_u${bits}`]: integerDot(bits, U32),
      [`v_dot${32 / bits}_i32_i${bits}`]: integerDot(bits, I32),
    })),
    v_dot4c_i32_i8: { ...integerDot(8, I32), ...ACCUMULATES },
    v_dot4_i32_iu8: mixedSignDot(8),
    v_dot8_i32_iu4: mixedSignDot(4),
    v_dot2_f32_f16: dotInto(F32, HALF),
    'v_dot2c_f32_f16 v_dot2acc_f32_f16': { ...dotInto(F32, HALF), ...ACCUMULATES },
    v_dot2_f16_f16: dotInto(F16, HALF),
    v_dot2_f32_bf16: dotInto(F32, BFLOAT),
    v_dot2_bf16_bf16: DOT_INTO_BFLOAT,
  },
}
