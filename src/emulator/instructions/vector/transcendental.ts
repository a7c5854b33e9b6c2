import { GFX9_TO_GFX12 } from '../../architectures.js'
import { DENORMAL_SOURCE, NAN_RESULT, SIGNALLING_OUTSIDE_IEEE, unlessMeasured } from '../../compile/corners.js'
import { type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import { F16, F32, F64, type FloatType, suffixOf } from '../../compile/types.js'
import { Direction, overflow, round } from '../../float/round.js'
import { calculate } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'

type Real = (x: number) => number

/** The sine of `turns` whole circles and `quarters` more. The reduction is exact, so the zeros are too. */
function sine(turns: number, quarters: number): number {
  const nearest = Math.round(4 * (turns % 1))
  const angle = 2 * Math.PI * ((turns % 1) - nearest / 4)
  const quadrant = (nearest + quarters) & 3
  const size = quadrant & 1 ? Math.cos(angle) : Math.sin(angle)
  return quadrant & 2 ? 0 - size : size + 0
}

/** Keeps a result that is merely out of a double's range apart from a true infinity. */
const finite = (value: number): number => Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value))

const ROOTS: Record<string, Real> = { rcp: (x) => 1 / x, rsq: (x) => 1 / Math.sqrt(x), sqrt: Math.sqrt }
const POWERS: Record<string, Real> = { exp: (x) => (x === Infinity ? x : finite(2 ** x)), log: Math.log2 }
const CIRCULAR: Record<string, Real> = { sin: (x) => (x === 0 ? x : sine(x, 0)), cos: (x) => sine(x, 1) }

/** The manuals fix the results for zeros, infinities, NaNs and invalid inputs. The rest are only near the true value. */
function nearly(type: FloatType, real: Real, traits?: Traits): LaneOperation {
  const { format } = type
  const corners =
    type === F64 ? [NAN_RESULT, DENORMAL_SOURCE] : [unlessMeasured('float-specials', SIGNALLING_OUTSIDE_IEEE)]
  return operation(
    type,
    [type],
    (a, lane) => {
      const modes = { ...lane.modes, round32: Direction.nearestEven, round16: Direction.nearestEven }
      return calculate(format, modes, [a], (x) => {
        const result = real(x)
        lane.approximate ||= x !== 0 && Number.isFinite(x) && !Number.isNaN(result)
        if (x !== 0 || Number.isFinite(result)) return round(format, modes, result)
        // A pole counts as an overflow, which `fp16_overflow` saturates.
        return Math.sign(result) * overflow(format, modes, Math.sign(result))
      })
    },
    { ...traits, corners },
  )
}

function ofType(type: FloatType, reals: Record<string, Real>, traits?: Traits): InstructionTable {
  return each(Object.entries(reals), ([name, real]) => ({
    [`v_${name}_${suffixOf(type)}`]: nearly(type, real, traits),
  }))
}

export const TRANSCENDENTAL: InstructionGroup = {
  title: 'Transcendental',
  file: 'instructions/vector/transcendental.ts',
  on: GFX9_TO_GFX12,
  note: 'Approximate, except for zeros, infinities, NaNs and invalid inputs.',
  instructions: {
    ...ofType(F16, { ...ROOTS, ...POWERS, ...CIRCULAR }),
    ...ofType(F32, { ...ROOTS, ...POWERS, rcp_iflag: ROOTS.rcp, cos: CIRCULAR.cos }, { flushes: true }),
    ...ofType(F32, { sin: CIRCULAR.sin }),
    ...ofType(F64, ROOTS),
  },
}
