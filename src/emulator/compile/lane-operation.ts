import type { Modes } from '../../model/modes.js'
import type { Rules } from '../architectures.js'
import type { Bits } from '../float/format.js'
import type { Type } from './types.js'

/** What an operation knows of its lane, and what it reports besides its result. */
export interface Lane {
  /** Those of the wave, but for an operation that always flushes. */
  modes: Modes
  waveModes: Modes
  rules: Rules
  /** The instruction has `clamp`. */
  clamps: boolean
  /** In the wave. */
  index: number
  /** The lane's bit of the mask that is read, and then of the mask that is written. */
  bit: boolean
  /** Set by an operation whose result may differ from the hardware's. */
  approximate: boolean
}

/** Whether a lane's sources and result, before any output modifier, are a case that has no basis. */
export type Corner = (values: { sources: Bits[]; result: Bits }, operation: LaneOperation, lane: Lane) => boolean

export interface Traits {
  /** The result is approximate in these. */
  corners?: Corner[]
  /** Whether it may write its result before it has read its sources, so that they must not share a register. */
  writesEarly?: (rules: Rules) => boolean

  /** Reads a mask: its last operand, or else VCC. */
  readsMask?: boolean
  /** Writes a mask: to the operand after its result, or to EXEC. */
  writesMask?: 'operand' | 'exec'
  /** Takes the source that the mask's bit chooses, and leaves the other unread. */
  selects?: boolean
  /** The destination is also the last source. */
  accumulates?: boolean
  /** What `clamp` does to an integer result. Where it only may saturate, that is approximate. Unless stated, it is not modelled. */
  clamp?: 'saturates' | 'may-saturate' | 'no-effect'
  /** Acts as if `denorm32` were 0, so its output multiplier works in every denormal mode. */
  flushes?: boolean
  /** Runs on both halves of its operands. */
  packed?: boolean
  /** A 16-bit result goes to the high half. */
  writesHigh?: boolean
  /** `neg_lo` marks a source as signed, in place of negating it. Gives the computation for those marks. */
  withSigns?: (signed: boolean[]) => LaneOperation['compute']
}

/** A vector instruction that gives each lane a function of that lane's operands. */
export interface LaneOperation extends Traits {
  /** Absent for a compare. */
  result?: Type
  sources: Type[]
  /** Takes the sources' values and then the `Lane`. An integer result may be out of range: it wraps or saturates. */
  compute: (...values: (Bits | Lane)[]) => Bits
}

type ValuesOf<Types extends Type[]> = { [Index in keyof Types]: ReturnType<Types[Index]['wrap']> }

export function operation<Result extends Bits, Sources extends Type[]>(
  result: Type<Result> | undefined,
  sources: [...Sources],
  compute: (...values: [...ValuesOf<Sources>, Lane]) => NoInfer<Result>,
  traits: Traits = {},
): LaneOperation {
  return { result, sources, compute: compute as unknown as LaneOperation['compute'], ...traits }
}
