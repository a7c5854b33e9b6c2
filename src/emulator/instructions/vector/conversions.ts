import type { Modes } from '../../../model/modes.js'
import { GFX9_TO_GFX12 } from '../../architectures.js'
import type { Compiler } from '../../compile/context.js'
import {
  DENORMAL_SOURCE,
  NAN_SOURCE,
  SIGNALLING_OUTSIDE_IEEE,
  SIGNALLING_SOURCE,
  unlessMeasured,
  withCorners,
} from '../../compile/corners.js'
import { type Corner, type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import {
  F16,
  F32,
  F64,
  type FloatType,
  I16,
  I32,
  pairOf,
  saturate,
  suffixOf,
  type Type,
  U16,
  U32,
  U8,
} from '../../compile/types.js'
import { compileLaneOperation } from '../../compile/vector.js'
import type { Bits } from '../../float/format.js'
import { Direction, round, roundToInteger } from '../../float/round.js'
import { calculate, convert, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'

type Integer = Type<number>
type Conversion = (bits: Bits, modes: Modes) => number

const UNMEASURED_SIGNALLING = unlessMeasured('float-specials', SIGNALLING_OUTSIDE_IEEE)

/** These results are always in range. */
const IN_RANGE: Traits = { clamp: 'no-effect' }

/** Saturates, and gives zero for a NaN. */
function toInteger(to: Integer, from: FloatType, whole: (value: number, modes: Modes) => number): Conversion {
  return (bits, modes) => saturate(to, whole(valueOf(from.format, modes, bits), modes)) || 0
}

const truncated = (to: Integer, from: FloatType): Conversion => toInteger(to, from, Math.trunc)

/** Spreads [0, 1] or [-1, 1] over the type's range. */
function normalised(to: Integer, from: FloatType): Conversion {
  const one = saturate(to, Infinity)
  return toInteger(to, from, (value) => roundToInteger(Math.max(-1, value) * one, Direction.nearestEven))
}

/** No manual says how the product is rounded. That matters near a tie, and outside the usual rounding mode. */
const OPEN_ROUNDING: Corner = ({ sources }, { sources: [{ format }] }, { modes }) =>
  sources.some((bits) => {
    const value = format?.decode(bits) ?? 0
    if (!(Math.abs(value) < 1) || value === 0) return false
    const isNearTie = (one: number): boolean => Math.abs((Math.abs(value * one) % 1) - 0.5) < 2 ** -7
    return (
      modes.round32 + modes.round16 > 0 ||
      (format === F32.format && Math.abs(value) !== 0.5 && [0x7fff, 0xffff].some(isNearTie))
    )
  })

/** Unlike the others, these two take a NaN for an infinity of its sign. */
function signedNan(whole: (value: number) => number): Conversion {
  return (bits, modes) => {
    const value = valueOf(F32.format, modes, Number(bits))
    const infinity = F32.format.isNegative(Number(bits)) ? -Infinity : Infinity
    return saturate(I32, Number.isNaN(value) ? infinity : whole(value))
  }
}

function one(to: Type<number>, from: Type, conversion: Conversion): LaneOperation {
  return operation(to, [from], (a, { modes }) => conversion(a, modes), IN_RANGE)
}

/** Two sources into the halves of one word. */
function two(from: Type, conversion: Conversion, to: Type<number> = U32): LaneOperation {
  return operation(
    to,
    [from, from],
    (a, b, { modes }) => (conversion(a, modes) & 0xffff) | (conversion(b, modes) << 16),
    IN_RANGE,
  )
}

function toFloat(to: FloatType, from: Integer, select = (value: number): number => value): LaneOperation {
  return operation(to, [from], (a, { modes }) => to.format.encode(round(to.format, modes, select(a))))
}

function betweenFloats([to, from]: FloatType[]): InstructionTable {
  const conversion = operation(to, [from], (a, { modes }) => convert(from.format, to.format, modes, a), {
    corners: [UNMEASURED_SIGNALLING],
  })
  return { [`v_cvt_${suffixOf(to)}_${suffixOf(from)}`]: conversion }
}

function bothWays(float: FloatType, integer: Integer): InstructionTable {
  return {
    [`v_cvt_${suffixOf(float)}_${suffixOf(integer)}`]: toFloat(float, integer),
    [`v_cvt_${suffixOf(integer)}_${suffixOf(float)}`]: one(integer, float, truncated(integer, float)),
  }
}

function ofEachSign([half, word]: Integer[]): InstructionTable {
  const [short, long] = [suffixOf(half), suffixOf(word)]
  return {
    ...bothWays(F16, half),
    ...bothWays(F32, word),
    ...bothWays(F64, word),
    [`v_cvt_${long}_${short}`]: one(word, half, Number),
    [`v_cvt_norm_${short}_f16`]: withCorners(one(half, F16, normalised(half, F16)), OPEN_ROUNDING),
    [`v_cvt_pk_${short}_${long}`]: two(word, (value) => saturate(half, Number(value))),
    [`v_cvt_pk_${short}_f32`]: two(F32, truncated(half, F32)),
    ...each([F16, F32], (from) => ({
      [`v_cvt_pknorm_${short}_${suffixOf(from)} v_cvt_pk_norm_${short}_${suffixOf(from)}`]: withCorners(
        two(from, normalised(half, from)),
        OPEN_ROUNDING,
      ),
    })),
  }
}

const toByte = toInteger(U8, F32, (value, modes) => roundToInteger(value, modes.round32))

function insertByte(a: number, position: number, word: number, modes: Modes): number {
  const shift = 8 * (position & 3)
  return (word & ~(0xff << shift)) | (toByte(a, modes) << shift)
}

const towardZero: Conversion = (bits, modes) =>
  convert(F32.format, F16.format, { ...modes, round16: Direction.towardZero }, Number(bits))

const FLUSHABLE: Corner = (values, operation, lane) =>
  lane.modes.denorm16 !== 3 && DENORMAL_SOURCE(values, operation, lane)

const saturateHalves = (a: number): number => saturate(U8, I16.wrap(a)) | (saturate(U8, a >> 16) << 8)

/** Up to RDNA2 this clears the upper half; RDNA3 keeps it. */
const saturateToBytes: Compiler = (context) =>
  compileLaneOperation(context, operation(context.rules.halves === 'named' ? U16 : U32, [U32], saturateHalves))

export const CONVERSIONS: InstructionGroup = {
  title: 'Conversions',
  file: 'instructions/vector/conversions.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each<FloatType[]>(
      [
        [F16, F32],
        [F32, F16],
        [F32, F64],
        [F64, F32],
      ],
      betweenFloats,
    ),
    ...each(
      [
        [U16, U32],
        [I16, I32],
      ],
      ofEachSign,
    ),
    ...each([0, 1, 2, 3], (byte) => ({
      [`v_cvt_f32_ubyte${byte}`]: toFloat(F32, U32, (a) => (a >>> (8 * byte)) & 0xff),
    })),
    v_cvt_off_f32_i4: toFloat(F32, U32, (a) => ((a << 28) >> 28) / 16),
    'v_cvt_flr_i32_f32 v_cvt_floor_i32_f32': withCorners(
      one(I32, F32, signedNan(Math.floor)),
      unlessMeasured('nans', NAN_SOURCE),
    ),
    'v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32': withCorners(
      one(I32, F32, signedNan(Math.round)),
      unlessMeasured('nans', NAN_SOURCE),
    ),
    'v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32': withCorners(two(F32, towardZero, pairOf(F16)), UNMEASURED_SIGNALLING),
    v_pack_b32_f16: withCorners(
      two(F16, (bits, modes) => calculate(F16.format, modes, [Number(bits)], (value) => value), pairOf(F16)),
      unlessMeasured('float-specials', SIGNALLING_SOURCE, FLUSHABLE),
    ),
    v_cvt_pk_u8_f32: operation(U32, [F32, U32, U32], (a, b, c, { modes }) => insertByte(a, b, c, modes), IN_RANGE),
    v_sat_pk_u8_i16: saturateToBytes,
  },
}
