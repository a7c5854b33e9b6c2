import type { Modes } from '../../../model/modes.js'
import { GFX9_TO_GFX12 } from '../../architectures.js'
import { DENORMAL_SOURCE, NAN_RESULT, NAN_SOURCE, unlessMeasured, withCorners } from '../../compile/corners.js'
import { type Corner, type LaneOperation, operation } from '../../compile/lane-operation.js'
import { F32 } from '../../compile/types.js'
import { F32_FORMAT, negate } from '../../float/format.js'
import { add, fusedMultiplyAdd, multiply } from '../../float/fused.js'
import { flush } from '../../float/round.js'
import { calculate, isNan, multiplyAdd, propagated, valueOf } from '../../float/values.js'
import type { InstructionGroup } from '../table.js'
import { ACCUMULATES } from './float-arithmetic.js'

const format = F32_FORMAT

type Ternary = (a: number, b: number, c: number, modes: Modes) => number

function ternary(compute: Ternary): LaneOperation {
  return operation(F32, [F32, F32, F32], (a, b, c, { modes }) => compute(a, b, c, modes))
}

function flushing(compute: Ternary): LaneOperation {
  return { ...ternary(compute), flushes: true }
}

/** Direct3D 9's rule: zero times anything is +0. */
function zeroRule(a: number, b: number, modes: Modes): [number, number] {
  return valueOf(format, modes, a) === 0 || valueOf(format, modes, b) === 0 ? [0, 0] : [a, b]
}

function product(factors: number[], modes: Modes): number {
  return calculate(format, modes, factors, (x, y) => multiply(format, modes, x, y))
}

/** Rounds the product before it adds. */
function unfused(factors: number[], c: number, modes: Modes): number {
  return calculate(format, modes, [product(factors, modes), c], (x, y) => add(format, modes, x, y))
}

const MAD = withCorners(
  flushing((a, b, c, modes) => unfused([a, b], c, modes)),
  NAN_RESULT,
)
const MAD_LEGACY = withCorners(
  flushing((a, b, c, modes) => unfused(zeroRule(a, b, modes), c, modes)),
  NAN_RESULT,
)
const FMA_LEGACY = flushing((a, b, c, modes) => multiplyAdd(format, modes, [...zeroRule(a, b, modes), c]))

const multiplyForLighting: Ternary = (a, b, c, modes) => {
  const isLit = valueOf(format, modes, b) > -format.largest && valueOf(format, modes, c) > 0
  return isLit ? product(zeroRule(a, b, modes), modes) : format.encode(-format.largest)
}

/** Its sign is open. */
const ZERO_RESULT: Corner = ({ result }) => format.decode(Number(result)) === 0

/** The face of a cube map that a direction points at. */
interface Face {
  axis: 'x' | 'y' | 'z'
  major: number
  negative: boolean
}

/** Denormals count as zero. z wins a tie, then y. */
function faceOf(x: number, y: number, z: number): Face {
  const size = (bits: number): number => Math.abs(flush(format, format.decode(bits)))
  const axis = size(z) >= size(x) && size(z) >= size(y) ? 'z' : size(y) >= size(x) ? 'y' : 'x'
  const major = { x, y, z }[axis]
  return { axis, major, negative: size(major) > 0 && format.isNegative(major) }
}

function cube(
  select: (face: Face, x: number, y: number, z: number, modes: Modes) => number,
  ...corners: Corner[]
): LaneOperation {
  const chosen = flushing((x, y, z, modes) => {
    const bits = select(faceOf(x, y, z), x, y, z, modes)
    return isNan(format, bits) ? propagated(format, modes, bits) : bits
  })
  return withCorners(chosen, unlessMeasured('float-specials', NAN_SOURCE, DENORMAL_SOURCE, ...corners))
}

const negateIf = (condition: boolean, bits: number): number => (condition ? negate(format, bits) : bits)

function doubled(bits: number, modes: Modes): number {
  return calculate(format, modes, [bits], (value) => fusedMultiplyAdd(format, modes, value, 2, 0))
}

export const GRAPHICS: InstructionGroup = {
  title: 'Legacy multiplies and cube maps',
  file: 'instructions/vector/graphics.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    'v_mul_legacy_f32 v_mul_dx9_zero_f32': operation(F32, [F32, F32], (a, b, { modes }) =>
      product(zeroRule(a, b, modes), modes),
    ),
    'v_fma_legacy_f32 v_fma_dx9_zero_f32': FMA_LEGACY,
    'v_fmac_legacy_f32 v_fmac_dx9_zero_f32': { ...FMA_LEGACY, ...ACCUMULATES },
    'v_mad_f32 v_madak_f32 v_madmk_f32': MAD,
    v_mac_f32: { ...MAD, ...ACCUMULATES },
    v_mad_legacy_f32: MAD_LEGACY,
    v_mac_legacy_f32: { ...MAD_LEGACY, ...ACCUMULATES },
    v_mullit_f32: withCorners(ternary(multiplyForLighting), ZERO_RESULT, NAN_RESULT, DENORMAL_SOURCE),
    v_cubeid_f32: cube(({ axis, negative }) => format.encode(2 * 'xyz'.indexOf(axis) + Number(negative))),
    v_cubesc_f32: cube(
      ({ axis, negative }, x, _, z) => ({ x: negateIf(!negative, z), y: x, z: negateIf(negative, x) })[axis],
    ),
    v_cubetc_f32: cube(({ axis, negative }, _, y, z) => (axis === 'y' ? negateIf(negative, z) : negate(format, y))),
    v_cubema_f32: cube(({ major }, _x, _y, _z, modes) => doubled(major, modes), ZERO_RESULT),
  },
}
