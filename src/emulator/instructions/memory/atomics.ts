import type { Update } from '../../compile/access.js'
import { big } from '../../compile/types.js'
import { F32_FORMAT, F64_FORMAT, type Format } from '../../float/format.js'
import { add } from '../../float/fused.js'

import { Direction } from '../../float/round.js'
import { calculate, extreme, type Extreme, valueOf } from '../../float/values.js'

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

/** What the LDS and memory atomics do to a value of 32 or 64 bits. A compare-and-swap compares with `second`. */
export function updatesOf(bits: number): Updates {
  const signed = big(bits, true)
  const format: Format = bits === 32 ? F32_FORMAT : F64_FORMAT
  // Atomics ignore the IEEE and rounding modes: they always quiet a NaN, and round to nearest.
  // Of two NaNs of one kind, the new one stays.
  const floatExtreme =
    (which: Extreme): Update =>
    (old, data, _, modes) =>
      BigInt(extreme(which, format, { ...modes, ieee: 1 }, format.fromBigInt(data), format.fromBigInt(old)))
  return {
    swap: (_, data) => data,
    add: (old, data) => old + data,
    sub: (old, data) => old - data,
    rsub: (old, data) => data - old,
    csub: (old, data) => (old < data ? 0n : old - data),
    inc: (old, data) => (old >= data ? 0n : old + 1n),
    dec: (old, data) => (old === 0n || old > data ? data : old - 1n),
    and: (old, data) => old & data,
    or: (old, data) => old | data,
    xor: (old, data) => old ^ data,
    mskor: (old, mask, data) => (old & ~mask) | data,
    wrap: (old, data, second) => (old >= data ? old - data : old + second),
    umin: (old, data) => (data < old ? data : old),
    umax: (old, data) => (data > old ? data : old),
    smin: (old, data) => (signed.wrap(data) < signed.wrap(old) ? data : old),
    smax: (old, data) => (signed.wrap(data) > signed.wrap(old) ? data : old),
    fmin: floatExtreme('min'),
    fmax: floatExtreme('max'),
    cmpswap: (old, data, expected) => (old === expected ? data : old),
    fcmpswap(old, data, expected, modes) {
      const [found, wanted] = [old, expected].map((value) => valueOf(format, modes, format.fromBigInt(value)))
      return found === wanted ? data : old
    },
    fadd(old, data, _, given) {
      const modes = { ...given, ieee: 1, round32: Direction.nearestEven }
      const operands = [old, data].map((value) => format.fromBigInt(value))
      return BigInt(calculate(format, modes, operands, (a, b) => add(format, modes, a, b)))
    },
  }
}
