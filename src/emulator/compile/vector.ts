import type { Bits } from '../float/format.js'
import { VCC } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import type { Context, Execute } from './context.js'
import type { Lane, LaneOperation } from './lane-operation.js'
import { type Read, scalarSlot } from './operands.js'
import { compileOutputModifiers } from './results.js'
import type { Type } from './types.js'
import { takeOperands } from './vector-operands.js'

/** An instruction in two steps, since every lane reads before any lane writes. */
export interface Staged {
  evaluate: Execute
  commit: Execute
}

type Compute = LaneOperation['compute']
type Evaluate = (wave: Wave, lane: Lane) => Bits

export function compileLaneOperation(context: Context, operation: LaneOperation): Execute {
  const { evaluate, commit } = stage(context, operation)
  return (wave) => {
    evaluate(wave)
    commit(wave)
  }
}

export function stage(context: Context, operation: LaneOperation): Staged {
  const { sources, write, maskSlots, dpp } = takeOperands(context, operation)
  const evaluate = bind(context, operation, sources)
  // Typed arrays keep the common path free of allocation. They also wrap an integer that is out of range.
  const values: Record<number, Bits> = (operation.result?.bits ?? 0) > 32 ? [] : new Int32Array(64)
  const approximate = new Uint8Array(64)
  const bits = new Uint8Array(64)
  const { rules } = context
  let lanes: readonly number[] = []
  return {
    evaluate(wave) {
      const modes = operation.flushes ? { ...wave.modes, denorm32: 0 } : wave.modes
      const lane: Lane = { modes, rules, index: 0, bit: false, approximate: false }
      lanes = dpp ? dpp.lanes(wave) : wave.activeLanes()
      for (const index of lanes) {
        lane.index = index
        lane.approximate = wave.approximate = false
        values[index] = evaluate(wave, lane)
        approximate[index] = wave.approximate || lane.approximate ? 1 : 0
        bits[index] = lane.bit ? 1 : 0
      }
    },
    commit(wave) {
      for (const slot of maskSlots) writeMask(wave, slot, lanes, bits, approximate)
      if (!write) return
      for (const index of lanes) {
        wave.approximate = approximate[index] === 1
        write(wave, index, values[index])
      }
    },
  }
}

/** Lanes that took no part get a zero. */
function writeMask(
  wave: Wave,
  slot: number,
  lanes: readonly number[],
  bits: Uint8Array,
  approximate: Uint8Array,
): void {
  for (let half = 0; half < wave.lanes / 32; half++) {
    const gather = (flags: Uint8Array): number =>
      lanes.reduce((word, lane) => (lane >> 5 === half && flags[lane] ? word | (1 << lane) : word), 0)
    wave.setScalar(slot + half, gather(bits), gather(approximate))
  }
}

/** Joins the operation to its sources, its mask and its output modifiers. */
function bind(context: Context, operation: LaneOperation, [a, b, c]: Read[]): Evaluate {
  const mask = operation.readsMask && context.operandsLeft ? scalarSlot(context.operand()) : VCC
  if (operation.selects) return (wave, { index }) => (wave.maskBit(mask, index) ? b : a)(wave, index)
  const compute = finished(context, operation)
  const evaluate: Evaluate = [
    (wave: Wave, lane: Lane) => compute(a(wave, lane.index), lane),
    (wave: Wave, lane: Lane) => compute(a(wave, lane.index), b(wave, lane.index), lane),
    (wave: Wave, lane: Lane) => compute(a(wave, lane.index), b(wave, lane.index), c(wave, lane.index), lane),
  ][operation.sources.length - 1]
  if (!operation.readsMask) return evaluate
  return (wave, lane) => {
    lane.bit = wave.maskBit(mask, lane.index)
    return evaluate(wave, lane)
  }
}

function finished(context: Context, operation: LaneOperation): Compute {
  const plain = operation.withSigns?.((context.list('neg_lo') ?? []).map(Boolean)) ?? operation.compute
  const finish = compileOutputModifiers(context, operation)
  const compute: Compute = finish ? (...values) => finish(plain(...values), (values.at(-1) as Lane).modes) : plain
  return operation.packed ? onBothHalves(compute, operation.sources) : compute
}

function onBothHalves(compute: Compute, types: Type[]): Compute {
  return (...values) => {
    const half = (shift: number): number => {
      const halves = types.map((type, position) => type.wrap((values[position] as number) >>> shift))
      return Number(compute(...halves, values[types.length])) & 0xffff
    }
    return half(0) | (half(16) << 16)
  }
}
