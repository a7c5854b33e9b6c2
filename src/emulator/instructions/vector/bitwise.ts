import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type LaneOperation, operation } from '../../compile/lane-operation.js'
import { F16, F32, I16, I32, I64, type Type, U16, U32, U64 } from '../../compile/types.js'
import { countOnes, leadingSigns, leadingZeros, reverseBits, trailingZeros } from '../bits.js'
import { each, type InstructionGroup } from '../table.js'
import { binary, ternary } from './integer.js'

/** The amount comes first. */
export function shiftsOf(unsigned: Type<number>, signed: Type<number>): Record<string, LaneOperation> {
  const { bits } = unsigned
  const traits = { clamp: 'no-effect' } as const
  return {
    [`lshlrev_b${bits}`]: binary(unsigned, (amount, a) => a << (amount & (bits - 1)), traits),
    [`lshrrev_b${bits}`]: binary(unsigned, (amount, a) => a >>> (amount & (bits - 1)), traits),
    [`ashrrev_i${bits}`]: binary(signed, (amount, a) => a >> (amount & (bits - 1)), traits),
  }
}

function extractSigned(value: number, offset: number, width: number): number {
  const spare = 32 - (width & 31)
  return spare === 32 ? 0 : ((value >> offset) << spare) >> spare
}

function funnel(high: number, low: number, amount: number): number {
  return amount === 0 ? low : (high << (32 - amount)) | (low >>> amount)
}

/** Selectors 0 to 7 pick a byte, 8 to 11 spread the sign of a half, 12 gives zero and the rest all ones. */
function permute(high: number, low: number, selectors: number): number {
  const byteAt = (index: number): number => ((index < 4 ? low : high) >>> (8 * (index & 3))) & 0xff
  const select = (selector: number): number => {
    if (selector < 8) return byteAt(selector)
    if (selector < 12) return byteAt(2 * (selector - 8) + 1) & 0x80 ? 0xff : 0
    return selector === 12 ? 0 : 0xff
  }
  return [0, 8, 16, 24].reduce((word, shift) => word | (select((selectors >>> shift) & 0xff) << shift), 0)
}

/** A mask of the lanes below this one, of the 32 that start at `first`. */
function lanesBelow(lane: number, first: number): number {
  return lane - first >= 32 ? -1 : (1 << Math.max(0, lane - first)) - 1
}

/** The sources are floats so that they take `neg` and `abs`. */
function select(result: Type<number>, source: Type<number>): LaneOperation {
  return operation(result, [source, source], (a, b, lane) => (lane.bit ? b : a), { readsMask: true, selects: true })
}

const unary = (compute: (a: number) => number): LaneOperation => operation(U32, [U32], (a) => compute(a))

export const BITWISE: InstructionGroup = {
  title: 'Bit operations',
  file: 'instructions/vector/bitwise.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U16, U32], (type) => ({
      [`v_and_b${type.bits}`]: binary(type, (a, b) => a & b),
      [`v_or_b${type.bits}`]: binary(type, (a, b) => a | b),
      [`v_xor_b${type.bits}`]: binary(type, (a, b) => a ^ b),
      [`v_not_b${type.bits}`]: operation(type, [type], (a) => ~a),
    })),
    ...each(Object.entries({ ...shiftsOf(U16, I16), ...shiftsOf(U32, I32) }), ([name, shift]) => ({
      [`v_${name}`]: shift,
    })),
    v_lshlrev_b64: operation(U64, [U32, U64], (amount, a) => a << BigInt(amount & 63)),
    v_lshrrev_b64: operation(U64, [U32, U64], (amount, a) => a >> BigInt(amount & 63)),
    v_ashrrev_i64: operation(I64, [U32, I64], (amount, a) => a >> BigInt(amount & 63)),
    v_cndmask_b32: select(U32, F32),
    v_cndmask_b16: select(U16, F16),
    v_xnor_b32: binary(U32, (a, b) => ~(a ^ b)),
    v_or3_b32: ternary(U32, (a, b, c) => a | b | c),
    v_xor3_b32: ternary(U32, (a, b, c) => a ^ b ^ c),
    v_and_or_b32: ternary(U32, (a, b, c) => (a & b) | c),
    v_lshl_or_b32: ternary(U32, (a, b, c) => (a << b) | c),
    v_bfe_u32: ternary(U32, (a, offset, width) => (a >>> offset) & ((1 << width) - 1)),
    v_bfe_i32: ternary(I32, extractSigned),
    v_bfi_b32: ternary(U32, (mask, a, b) => (mask & a) | (~mask & b)),
    v_bfm_b32: binary(U32, (width, offset) => ((1 << width) - 1) << offset),
    v_alignbit_b32: ternary(U32, (high, low, amount) => funnel(high, low, amount & 31)),
    v_alignbyte_b32: ternary(U32, (high, low, amount) => funnel(high, low, 8 * (amount & 3))),
    v_perm_b32: ternary(U32, permute),
    v_bfrev_b32: unary((a) => Number(reverseBits(a, 32))),
    'v_ffbh_u32 v_clz_i32_u32': unary((a) => leadingZeros(a, 32)),
    'v_ffbl_b32 v_ctz_i32_b32': unary((a) => trailingZeros(a, 32)),
    'v_ffbh_i32 v_cls_i32': unary((a) => leadingSigns(a, 32)),
    v_bcnt_u32_b32: binary(U32, (a, b) => countOnes(a) + b),
    v_mbcnt_lo_u32_b32: operation(U32, [U32, U32], (mask, b, { index }) => countOnes(mask & lanesBelow(index, 0)) + b),
    v_mbcnt_hi_u32_b32: operation(U32, [U32, U32], (mask, b, { index }) => countOnes(mask & lanesBelow(index, 32)) + b),
  },
}
