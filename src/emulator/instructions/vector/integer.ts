import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type Lane, type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import { I16, I24, I32, I64, saturate, suffixOf, type Type, U16, U24, U32, U64 } from '../../compile/types.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'

type Narrow = Type<number>

const SATURATES: Traits = { clamp: 'saturates' }
/** The manuals say that multiplies saturate, but the one that was measured, `v_pk_mul_lo_u16`, does not. */
const MAY_SATURATE: Traits = { clamp: 'may-saturate' }
const IN_RANGE: Traits = { clamp: 'no-effect' }

export function binary(type: Narrow, compute: (a: number, b: number) => number, traits?: Traits): LaneOperation {
  return operation(type, [type, type], (a, b) => compute(a, b), traits)
}

export function ternary(
  type: Narrow,
  compute: (a: number, b: number, c: number) => number,
  traits?: Traits,
): LaneOperation {
  return operation(type, [type, type, type], (a, b, c) => compute(a, b, c), traits)
}

function productPlus(result: Narrow, factor: Narrow): LaneOperation {
  const compute = (a: number, b: number, c: number, lane: Lane): number => {
    lane.approximate ||= lane.clamps && saturate(result, a * b) !== a * b
    return a * b + c
  }
  return operation(result, [factor, factor, result], compute, MAY_SATURATE)
}

/** The operations that also come packed, by the middle of their mnemonics. */
export function integerBasics(type: Narrow): Record<'add' | 'sub' | 'min' | 'max' | 'mad', LaneOperation> {
  return {
    add: binary(type, (a, b) => a + b, SATURATES),
    sub: binary(type, (a, b) => a - b, SATURATES),
    min: binary(type, Math.min, IN_RANGE),
    max: binary(type, Math.max, IN_RANGE),
    mad: productPlus(type, type),
  }
}

export const MULTIPLY_LOW_16 = binary(U16, Math.imul, IN_RANGE)

/** Orders -0 below +0. */
export function middleOf(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c))
}

function ofEachType(type: Narrow): InstructionTable {
  const suffix = suffixOf(type)
  const { add, sub, min, max, mad } = integerBasics(type)
  return {
    [`v_add_nc_${suffix}`]: add,
    [`v_sub_nc_${suffix}`]: sub,
    [`v_min_${suffix}`]: min,
    [`v_max_${suffix}`]: max,
    [`v_min3_${suffix}`]: ternary(type, Math.min, IN_RANGE),
    [`v_max3_${suffix}`]: ternary(type, Math.max, IN_RANGE),
    [`v_med3_${suffix}`]: ternary(type, middleOf, IN_RANGE),
    ...(type.bits === 16 && { [`v_mad_${suffix}`]: mad }),
    ...(type.bits === 32 && {
      [`v_minmax_${suffix}`]: ternary(type, (a, b, c) => Math.max(Math.min(a, b), c)),
      [`v_maxmin_${suffix}`]: ternary(type, (a, b, c) => Math.min(Math.max(a, b), c)),
    }),
  }
}

function multipliesOf([half, short, word, wide]: readonly [Narrow, Narrow, Narrow, Type<bigint>]): InstructionTable {
  const sign = word.signed ? 'i' : 'u'
  const multiplyAddWide = (a: number, b: number, c: bigint, lane: Lane): bigint => {
    const sum = BigInt(a) * BigInt(b) + c
    lane.bit = ((sum >> 64n) & 1n) === 1n
    return sum
  }
  return {
    [`v_mul_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => a * b, MAY_SATURATE),
    [`v_mul_hi_${sign}32_${sign}24`]: operation(word, [short, short], (a, b) => Math.floor((a * b) / 2 ** 32)),
    [`v_mul_hi_${sign}32`]: binary(word, (a, b) => Number((BigInt(a) * BigInt(b)) >> 32n)),
    [`v_mad_${sign}32_${sign}16`]: productPlus(word, half),
    [`v_mad_${sign}32_${sign}24`]: productPlus(word, short),
    [`v_mad_${sign}64_${sign}32 v_mad_co_${sign}64_${sign}32`]: operation(wide, [word, word, wide], multiplyAddWide, {
      ...MAY_SATURATE,
      writesMask: 'operand',
      writesEarly: ({ errata }) => errata.includes('mad-forwarding'),
    }),
  }
}

function withCarry(compute: (a: number, b: number, carry: number) => number, readsMask: boolean): LaneOperation {
  const carried = (a: number, b: number, lane: Lane): number => {
    const exact = compute(a, b, Number(readsMask && lane.bit))
    lane.bit = exact !== exact >>> 0
    return exact
  }
  return operation(U32, [U32, U32], carried, {
    ...(readsMask ? MAY_SATURATE : SATURATES),
    writesMask: 'operand',
    readsMask,
  })
}

const WITH_CARRY: Record<string, (a: number, b: number, carry: number) => number> = {
  add: (a, b, carry) => a + b + carry,
  sub: (a, b, borrow) => a - b - borrow,
  subrev: (a, b, borrow) => b - a - borrow,
}

export const INTEGER: InstructionGroup = {
  title: 'Integer arithmetic',
  file: 'instructions/vector/integer.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U16, I16, U32, I32], ofEachType),
    ...each([[U16, U24, U32, U64] as const, [I16, I24, I32, I64] as const], multipliesOf),
    ...each(Object.entries(WITH_CARRY), ([name, compute]) => ({
      [`v_${name}_co_u32`]: withCarry(compute, false),
      [`v_${name}_co_ci_u32`]: withCarry(compute, true),
    })),
    v_subrev_nc_u32: binary(U32, (a, b) => b - a, SATURATES),
    'v_mul_lo_u32 v_mul_lo_i32': binary(U32, Math.imul),
    v_mul_lo_u16: MULTIPLY_LOW_16,
    v_add3_u32: ternary(U32, (a, b, c) => a + b + c),
    v_xad_u32: ternary(U32, (a, b, c) => (a ^ b) + c),
    v_lshl_add_u32: ternary(U32, (a, b, c) => (a << b) + c),
    v_add_lshl_u32: ternary(U32, (a, b, c) => (a + b) << c),
  },
}
