import type { Update } from '../../compile/access.js'
import { big } from '../../compile/types.js'
import { F32_FORMAT, F64_FORMAT, type Format } from '../../float/format.js'
import { add } from '../../float/fused.js'
import { Direction, flush, KEEP_INPUTS } from '../../float/round.js'
import { calculate, isNan, extreme, type Extreme, isDenormal, valueOf } from '../../float/values.js'

type UpdateName =
  | 'swap'
  | 'add'
  | 'sub'
  | 'rsub'
  | 'csub'
  | 'inc'
  | 'dec'
  | 'and'
  | 'or'
  | 'xor'
  | 'mskor'
  | 'wrap'
  | `${'u' | 's' | 'f'}${Extreme}`
  | 'cmpswap'
  | 'fcmpswap'
  | 'fadd'

type Updates = Record<UpdateName, Update>

const ordered = (apply: Update['apply']): Update => ({ apply })
const commuting = (apply: Update['apply']): Update => ({ apply, commutes: () => true })

/** Atomics ignore the IEEE and rounding modes: they always quiet a NaN, and round to nearest. */
function floatUpdates(format: Format): Pick<Updates, `f${Extreme}` | 'fcmpswap' | 'fadd'> {
  // The units and the architectures differ on NaNs and denormals.
  const hasSpecial = (values: bigint[]): boolean =>
    values.map((value) => format.fromBigInt(value)).some((bits) => isNan(format, bits) || isDenormal(format, bits))
  const isUnmeasured: Update['isOpen'] = (values, { setup, modes }, space) => {
    const isMeasured = space === 'lds' && format === F32_FORMAT && setup.rules.measured.includes('lds-floats')
    return hasSpecial(values) && !(isMeasured && modes.denorm32 !== KEEP_INPUTS)
  }
  // Of two NaNs of one kind, the new one stays.
  const floatExtreme = (which: Extreme): Update => ({
    apply: (old, data, _, modes) =>
      BigInt(extreme(which, format, { ...modes, ieee: 1 }, format.fromBigInt(data), format.fromBigInt(old))),
    commutes: (values) => !hasSpecial(values),
    isOpen: isUnmeasured,
  })
  return {
    fmin: floatExtreme('min'),
    fmax: floatExtreme('max'),
    fcmpswap: {
      apply(old, data, expected, modes) {
        const [found, wanted] = [old, expected].map((value) => valueOf(format, modes, format.fromBigInt(value)))
        return found === wanted ? data : old
      },
      isOpen: isUnmeasured,
    },
    fadd: {
      apply(old, data, _, given) {
        const modes = { ...given, ieee: 1, round32: Direction.nearestEven }
        const operands = [old, data].map((value) => format.fromBigInt(value))
        return BigInt(calculate(format, modes, operands, (a, b) => add(format, modes, a, b)))
      },
      isOpen([old, value, data]) {
        // The sum may be a denormal that was flushed.
        const sum = format.decode(format.fromBigInt(old)) + format.decode(format.fromBigInt(data))
        return hasSpecial([old, value, data]) || flush(format, sum) !== sum
      },
    },
  }
}

/** What the LDS and memory atomics do to a value of 32 or 64 bits. A compare-and-swap compares with `second`. */
export function updatesOf(bits: number): Updates {
  const signed = big(bits, true)
  return {
    swap: ordered((_, data) => data),
    add: commuting((old, data) => old + data),
    sub: commuting((old, data) => old - data),
    rsub: ordered((old, data) => data - old),
    csub: commuting((old, data) => (old < data ? 0n : old - data)),
    inc: ordered((old, data) => (old >= data ? 0n : old + 1n)),
    dec: ordered((old, data) => (old === 0n || old > data ? data : old - 1n)),
    and: commuting((old, data) => old & data),
    or: commuting((old, data) => old | data),
    xor: commuting((old, data) => old ^ data),
    mskor: ordered((old, mask, data) => (old & ~mask) | data),
    wrap: ordered((old, data, second) => (old >= data ? old - data : old + second)),
    umin: commuting((old, data) => (data < old ? data : old)),
    umax: commuting((old, data) => (data > old ? data : old)),
    smin: commuting((old, data) => (signed.wrap(data) < signed.wrap(old) ? data : old)),
    smax: commuting((old, data) => (signed.wrap(data) > signed.wrap(old) ? data : old)),
    cmpswap: ordered((old, data, expected) => (old === expected ? data : old)),
    ...floatUpdates(bits === 32 ? F32_FORMAT : F64_FORMAT),
  }
}
