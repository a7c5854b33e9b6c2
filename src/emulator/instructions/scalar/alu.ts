import { GFX9_TO_GFX12 } from '../../architectures.js'
import type { Compiler } from '../../compile/context.js'
import {
  type Binary,
  I32,
  move,
  moveRelative,
  nonZero,
  outOfRange,
  scalar,
  type ScalarType,
  U32,
  updateExec,
} from '../../compile/scalar.js'
import { big, I64, U64 } from '../../compile/types.js'
import { digitsOf, leadingSigns, leadingZeros, reverseBits, trailingZeros } from '../bits.js'
import { each, type InstructionGroup, type InstructionTable, spell } from '../table.js'

const LOGIC: Record<string, Binary> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  nand: (a, b) => ~(a & b),
  nor: (a, b) => ~(a | b),
  xnor: (a, b) => ~(a ^ b),
  'andn2 and_not1': (a, b) => a & ~b,
  'orn2 or_not1': (a, b) => a | ~b,
}

const EXEC_LOGIC: Record<string, Binary> = {
  ...LOGIC,
  'andn1 and_not0': (a, b) => ~a & b,
  'orn1 or_not0': (a, b) => ~a | b,
}

const COMPARISONS: Record<string, (a: bigint, b: bigint) => boolean> = {
  eq: (a, b) => a === b,
  lg: (a, b) => a !== b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
}

const absolute = (value: bigint): bigint => (value < 0n ? -value : value)
const ones = (value: bigint, bits: number): number => digitsOf(value, bits).replaceAll('0', '').length
const pack = (low: bigint, high: bigint): bigint => (low & 0xffffn) | (high << 16n)

/** Rewrites a value's binary digits, a group at a time. */
function regroup(value: bigint, bits: number, group: RegExp, rewrite: (digits: string) => string): bigint {
  return BigInt(`0b${digitsOf(value, bits).replace(group, rewrite)}`)
}

function bitField(type: ScalarType): Compiler {
  const extract: Binary = (a, field) => {
    const width = Number((field >> 16n) & 127n)
    return big(width, type.signed).wrap(a >> (field & BigInt(type.bits - 1)))
  }
  return scalar(type, [type, U32], extract, nonZero)
}

function ofEachWidth(type: ScalarType): InstructionTable {
  const { bits } = type
  const signed = big(bits, true)
  const place = (index: bigint): bigint => index & BigInt(bits - 1)
  const anyOfFour = (digits: string): string => (digits.includes('1') ? '1' : '0')
  return {
    ...each(Object.entries(LOGIC), ([stems, combine]) => ({
      [spell(`s_*_b${bits}`, stems)]: scalar(type, [type, type], combine, nonZero),
    })),
    ...each(Object.entries(EXEC_LOGIC), ([stems, combine]) => ({
      [spell(`s_*_saveexec_b${bits}`, stems)]: updateExec(type, combine, 'old'),
    })),
    ...each(['andn1 and_not0', 'andn2 and_not1'], (stems) => ({
      [spell(`s_*_wrexec_b${bits}`, stems)]: updateExec(type, EXEC_LOGIC[stems], 'new'),
    })),
    [`s_mov_b${bits}`]: move(type),
    [`s_cmov_b${bits}`]: scalar(type, [type, 'destination', 'scc'], (a, old, scc) => (scc ? a : old)),
    [`s_cselect_b${bits}`]: scalar(type, [type, type, 'scc'], (a, b, scc) => (scc ? a : b)),
    [`s_movrels_b${bits}`]: moveRelative(bits / 32, (m0) => [m0, 0]),
    [`s_movreld_b${bits}`]: moveRelative(bits / 32, (m0) => [0, m0]),
    [`s_not_b${bits}`]: scalar(type, [type], (a) => ~a, nonZero),
    [`s_lshl_b${bits}`]: scalar(type, [type, U32], (a, b) => a << place(b), nonZero),
    [`s_lshr_b${bits}`]: scalar(type, [type, U32], (a, b) => a >> place(b), nonZero),
    [`s_ashr_i${bits}`]: scalar(type, [signed, U32], (a, b) => a >> place(b), nonZero),
    [`s_bfm_b${bits}`]: scalar(type, [U32, U32], (a, b) => ((1n << place(a)) - 1n) << place(b)),
    [`s_bfe_u${bits}`]: bitField(type),
    [`s_bfe_i${bits}`]: bitField(signed),
    [`s_brev_b${bits}`]: scalar(type, [type], (a) => reverseBits(a, bits)),
    [`s_bcnt0_i32_b${bits}`]: scalar(U32, [type], (a) => ones(~a, bits), nonZero),
    [`s_bcnt1_i32_b${bits}`]: scalar(U32, [type], (a) => ones(a, bits), nonZero),
    [`s_ff0_i32_b${bits}`]: scalar(U32, [type], (a) => trailingZeros(~a, bits)),
    [`s_ff1_i32_b${bits} s_ctz_i32_b${bits}`]: scalar(U32, [type], (a) => trailingZeros(a, bits)),
    [`s_flbit_i32_b${bits} s_clz_i32_u${bits}`]: scalar(U32, [type], (a) => leadingZeros(a, bits)),
    [`s_bitset0_b${bits}`]: scalar(type, [U32, 'destination'], (a, old) => old & ~(1n << place(a))),
    [`s_bitset1_b${bits}`]: scalar(type, [U32, 'destination'], (a, old) => old | (1n << place(a))),
    [`s_bitcmp0_b${bits}`]: scalar(undefined, [type, U32], (a, b) => (~a >> place(b)) & 1n, nonZero),
    [`s_bitcmp1_b${bits}`]: scalar(undefined, [type, U32], (a, b) => (a >> place(b)) & 1n, nonZero),
    [`s_quadmask_b${bits}`]: scalar(type, [type], (a) => regroup(a, bits, /..../g, anyOfFour), nonZero),
    [`s_wqm_b${bits}`]: scalar(
      type,
      [type],
      (a) => regroup(a, bits, /..../g, (four) => anyOfFour(four).repeat(4)),
      nonZero,
    ),
  }
}

function ofEachSign(type: ScalarType): InstructionTable {
  const suffix = type.signed ? 'i32' : 'u32'
  const immediate = type.signed ? 'signed16' : 'unsigned16'
  const renamed = (stem: string): string => `s_${stem}_${suffix} s_${stem}_co_${suffix}`
  return {
    [renamed('add')]: scalar(type, [type, type], (a, b) => a + b, outOfRange),
    [renamed('sub')]: scalar(type, [type, type], (a, b) => a - b, outOfRange),
    [`s_mul_hi_${suffix}`]: scalar(type, [type, type], (a, b) => (a * b) >> 32n),
    [`s_min_${suffix}`]: scalar(
      type,
      [type, type],
      (a, b) => (a < b ? a : b),
      (_, __, a, b) => a < b,
    ),
    [`s_max_${suffix}`]: scalar(
      type,
      [type, type],
      (a, b) => (a > b ? a : b),
      (_, __, a, b) => a >= b,
      // The manuals differ on a tie.
      (a, b) => a === b,
    ),
    ...each(Object.entries(COMPARISONS), ([name, holds]) => ({
      [`s_cmp_${name}_${suffix}`]: scalar(undefined, [type, type], holds, nonZero),
      [`s_cmpk_${name}_${suffix}`]: scalar(undefined, [type, immediate], holds, nonZero),
    })),
  }
}

export const SCALAR_ALU: InstructionGroup = {
  title: 'Scalar ALU',
  file: 'instructions/scalar/alu.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each([U32, U64], ofEachWidth),
    ...each([U32, I32], ofEachSign),
    ...each([1n, 2n, 3n, 4n], (shift) => ({
      [`s_lshl${shift}_add_u32`]: scalar(U32, [U32, U32], (a, b) => (a << shift) + b, outOfRange),
    })),
    's_addc_u32 s_add_co_ci_u32': scalar(U32, [U32, U32, 'scc'], (a, b, carry) => a + b + carry, outOfRange),
    's_subb_u32 s_sub_co_ci_u32': scalar(U32, [U32, U32, 'scc'], (a, b, borrow) => a - b - borrow, outOfRange),
    s_mul_i32: scalar(I32, [I32, I32], (a, b) => a * b),
    s_add_nc_u64: scalar(U64, [U64, U64], (a, b) => a + b),
    s_sub_nc_u64: scalar(U64, [U64, U64], (a, b) => a - b),
    s_mul_u64: scalar(U64, [U64, U64], (a, b) => a * b),
    s_abs_i32: scalar(I32, [I32], absolute, nonZero),
    s_absdiff_i32: scalar(I32, [I32, I32], (a, b) => absolute(I32.wrap(a - b)), nonZero),
    s_movk_i32: scalar(I32, ['signed16'], (a) => a),
    s_cmovk_i32: scalar(I32, ['signed16', 'destination', 'scc'], (a, old, scc) => (scc ? a : old)),
    's_addk_i32 s_addk_co_i32': scalar(I32, ['destination', 'signed16'], (a, b) => a + b, outOfRange),
    s_mulk_i32: scalar(I32, ['destination', 'signed16'], (a, b) => a * b),
    s_cmp_eq_u64: scalar(undefined, [U64, U64], COMPARISONS.eq, nonZero),
    s_cmp_lg_u64: scalar(undefined, [U64, U64], COMPARISONS.lg, nonZero),
    s_sext_i32_i8: scalar(I32, [U32], (a) => BigInt.asIntN(8, a)),
    s_sext_i32_i16: scalar(I32, [U32], (a) => BigInt.asIntN(16, a)),
    's_flbit_i32 s_cls_i32': scalar(I32, [I32], (a) => leadingSigns(a, 32)),
    's_flbit_i32_i64 s_cls_i32_i64': scalar(I32, [I64], (a) => leadingSigns(a, 64)),
    s_bitreplicate_b64_b32: scalar(U64, [U32], (a) => regroup(a, 32, /./g, (digit) => digit + digit)),
    s_pack_ll_b32_b16: scalar(U32, [U32, U32], pack),
    s_pack_lh_b32_b16: scalar(U32, [U32, U32], (a, b) => pack(a, b >> 16n)),
    s_pack_hl_b32_b16: scalar(U32, [U32, U32], (a, b) => pack(a >> 16n, b)),
    s_pack_hh_b32_b16: scalar(U32, [U32, U32], (a, b) => pack(a >> 16n, b >> 16n)),
    s_movrelsd_2_b32: moveRelative(1, (m0) => [m0 & 0x3ff, (m0 >>> 16) & 0x3ff]),
  },
}
