import type { Evidence } from '../architectures.js'
import type { Bits, Format } from '../float/format.js'
import { KEEP_RESULTS, keepsDenormals } from '../float/round.js'
import { isDenormal, isNan, isSignalling } from '../float/values.js'
import type { Corner, LaneOperation } from './lane-operation.js'

function anySource(test: (format: Format, bits: Bits) => boolean): Corner {
  return ({ sources }, operation) => operation.sources.some(({ format }, at) => format && test(format, sources[at]))
}

export const NAN_SOURCE = anySource(isNan)
export const DENORMAL_SOURCE = anySource(isDenormal)
export const SIGNALLING_SOURCE = anySource(isSignalling)

/** The manuals say that IEEE mode quiets a NaN. Outside it, some instructions do too. */
export const SIGNALLING_OUTSIDE_IEEE: Corner = (values, operation, lane) =>
  !lane.modes.ieee && SIGNALLING_SOURCE(values, operation, lane)

export const NAN_RESULT: Corner = ({ result }, { result: type }) => !!type?.format && isNan(type.format, result)

/** A denormal that was passed on, not computed, although the mode flushes results. */
export const UNFLUSHED_RESULT: Corner = ({ result }, { result: type }, { modes }) =>
  !!type?.format && !keepsDenormals(type.format, modes, KEEP_RESULTS) && isDenormal(type.format, result)

/** Any of these corners, on an architecture where that measurement is missing. */
export function unlessMeasured(evidence: Evidence, ...corners: Corner[]): Corner {
  return (values, operation, lane) =>
    !lane.rules.measured.includes(evidence) && corners.some((isIn) => isIn(values, operation, lane))
}

export function withCorners(operation: LaneOperation, ...corners: Corner[]): LaneOperation {
  return { ...operation, corners: [...(operation.corners ?? []), ...corners] }
}
