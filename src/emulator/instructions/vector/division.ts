import type { Modes } from '../../../model/modes.js'
import { GFX9_TO_GFX12 } from '../../architectures.js'
import { SIGNALLING_OUTSIDE_IEEE, SIGNALLING_SOURCE, UNFLUSHED_RESULT, unlessMeasured } from '../../compile/corners.js'
import { type Corner, type Lane, operation } from '../../compile/lane-operation.js'
import { F16, F32, F64, FLOATS, type FloatType, suffixOf, U32 } from '../../compile/types.js'
import { type Bits, exponentField, type Format } from '../../float/format.js'
import { roundExact } from '../../float/fused.js'
import { Direction, KEEP_INPUTS, overflow, round } from '../../float/round.js'
import { calculate, multiplyAdd, propagated, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'

interface Scaling {
  type: FloatType
  /** The power of two by which operands move away from the ends of the range. */
  step: number
  /** Exponents this far apart put the quotient near an end of the range. */
  gap: number
}

/** The power of two for one operand of a division, and whether the quotient must be scaled back. */
function planScaling(
  { type: { format }, step, gap }: Scaling,
  isDenominator: boolean,
  values: number[],
): [number, boolean] {
  const [denominator, numerator] = values.map((value) => exponentField(format, value))
  const isTiny = numerator - denominator <= -gap
  if (numerator - denominator >= gap) return [isDenominator ? step : 0, true]
  if (denominator === 0) return [step, false]
  if (denominator >= 2 * format.bias - 1) return [isTiny && !isDenominator ? 0 : -step, isTiny]
  if (isTiny) return [isDenominator ? 0 : step, true]
  return [numerator <= format.precision ? step : 0, false]
}

function scale(scaling: Scaling, operands: Bits[], lane: Lane): Bits {
  const { format } = scaling.type
  const { modes } = lane
  const [value, denominator, numerator] = operands.map((bits) => valueOf(format, modes, bits))
  const [exponent, scalesBack] = planScaling(scaling, value === denominator, [denominator, numerator])
  lane.bit = scalesBack
  lane.approximate ||= !lane.rules.measured.includes('division') && (exponent !== 0 || scalesBack)
  if (denominator === 0 || numerator === 0) return format.defaultNan
  // The manuals ask for one of the other two operands.
  lane.approximate ||= operands[0] !== operands[1] && operands[0] !== operands[2] && (exponent !== 0 || scalesBack)
  const quiets = lane.rules.divScaleQuiets.includes(format.bits)
  if (Number.isNaN(value)) return quiets ? propagated(format, modes, operands[0]) : operands[0]
  return format.encode(round(format, modes, value, 0, exponent))
}

/** The addend is the quotient so far: its size says which way `v_div_scale` moved it. Inputs are never flushed. */
function scaleBack({ type: { format }, step }: Scaling, operands: [Bits, Bits, Bits], lane: Lane): Bits {
  const { modes, bit } = lane
  lane.approximate ||= bit && !lane.rules.measured.includes('division')
  const exponent = exponentField(format, format.decode(operands[2])) > format.bias ? step : -step
  const keeping = { ...modes, denorm32: modes.denorm32 | KEEP_INPUTS, denorm16: modes.denorm16 | KEEP_INPUTS }
  return multiplyAdd(format, keeping, operands, bit ? exponent : 0)
}

function fixUp(format: Format, modes: Modes, quotient: Bits, denominator: number, numerator: number): number {
  const isSpecial = [denominator, numerator].some((value) => value === 0 || !Number.isFinite(value))
  if (isSpecial) return numerator / denominator
  const sign = Math.sign(numerator) * Math.sign(denominator)
  const difference = exponentField(format, numerator) - exponentField(format, denominator)
  const underflows = format !== F16.format && difference <= -(format.bias + format.precision)
  if (underflows) return round(format, modes, sign, 0, -4 * format.bias)
  const size = Math.abs(format.decode(quotient))
  return sign * (Number.isFinite(size) ? size : overflow(format, modes, sign))
}

/** Either measurement settles it for f32. */
const UNMEASURED_SCALE_NAN = unlessMeasured('float-specials', unlessMeasured('division-nans', SIGNALLING_SOURCE))

function scalers(scaling: Scaling): InstructionTable {
  const { type } = scaling
  return {
    [`v_div_scale_${suffixOf(type)}`]: operation(
      type,
      [type, type, type],
      (a, b, c, lane) => scale(scaling, [a, b, c], lane),
      {
        writesMask: 'operand',
        corners: [type === F64 ? unlessMeasured('float-specials', SIGNALLING_SOURCE) : UNMEASURED_SCALE_NAN],
      },
    ),
    [`v_div_fmas_${suffixOf(type)}`]: operation(
      type,
      [type, type, type],
      (a, b, c, lane) => scaleBack(scaling, [a, b, c], lane),
      { readsMask: true, corners: [SIGNALLING_OUTSIDE_IEEE] },
    ),
  }
}

/** No manual says whether the infinity that it makes of a zero divisor or an overflow is saturated. */
const SATURABLE: Corner = ({ result }, { result: type }, { modes }) =>
  type === F16 && modes.fp16_overflow === 1 && Math.abs(F16.format.decode(Number(result))) >= F16.format.largest

/** The manuals have it quiet a NaN in any mode, and RDNA2 does so only in IEEE mode. */
function fixer(type: FloatType): InstructionTable {
  const { format } = type
  const fix = (quotient: Bits, denominator: Bits, numerator: Bits, { modes }: Lane): Bits =>
    calculate(format, modes, [numerator, denominator], (n, d) => fixUp(format, modes, quotient, d, n))
  const corners = [
    type === F64 ? SIGNALLING_OUTSIDE_IEEE : unlessMeasured('division-nans', SIGNALLING_OUTSIDE_IEEE),
    unlessMeasured('float-specials', UNFLUSHED_RESULT),
    SATURABLE,
  ]
  return { [`v_div_fixup_${suffixOf(type)}`]: operation(type, [type, type, type], fix, { corners }) }
}

const TWO_OVER_PI_BITS = 1201n
let twoOverPi: bigint | undefined

/** The first bits of 2/pi, from Machin's formula. */
function computeTwoOverPi(): bigint {
  const one = 1n << (TWO_OVER_PI_BITS + 64n)
  const arctanOfInverse = (x: bigint): bigint => {
    let sum = 0n
    for (let power = one / x, n = 1n; power; power /= -x * x, n += 2n) sum += power / n
    return sum
  }
  const pi = 16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n)
  return ((2n * one) << TWO_OVER_PI_BITS) / pi
}

/** One 53-bit segment of 2/pi, for reducing the argument of a sine. */
function segmentOfTwoOverPi(a: bigint, segment: number, lane: Lane): bigint {
  const { format } = F64
  const exponent = exponentField(format, format.decode(a))
  const end = 53 * ((segment & 31) + 1) + Math.max(0, exponent - 1077)
  const scale = exponent >= 1968 ? 128 : 0
  twoOverPi ??= computeTwoOverPi()
  const digits = BigInt.asUintN(53, (twoOverPi << BigInt(end)) >> TWO_OVER_PI_BITS)
  // The manuals fix neither the bits past their table, nor how a denormal result is rounded.
  lane.approximate ||= end > Number(TWO_OVER_PI_BITS) || exponent === 2047 || end - scale > 1022
  const truncating = { ...lane.modes, round16: Direction.towardZero }
  return format.encode(roundExact(format, truncating, digits, scale - end))
}

export const DIVISION: InstructionGroup = {
  title: 'Division and range-reduction helpers',
  file: 'instructions/vector/division.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    ...each<Scaling>(
      [
        { type: F32, step: 64, gap: 96 },
        { type: F64, step: 128, gap: 768 },
      ],
      scalers,
    ),
    ...each(FLOATS, fixer),
    v_trig_preop_f64: operation(F64, [F64, U32], segmentOfTwoOverPi),
  },
}
