import type { Bits } from '../float/format.js'
import { EXEC, VCC } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import type { Compiler, Context, Execute } from './context.js'
import { NAN_RESULT } from './corners.js'
import type { Lane, LaneOperation } from './lane-operation.js'
import { type Read, scalarSlot } from './operands.js'
import { compileOutputModifiers } from './results.js'
import { compileSource } from './sources.js'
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
  const laneOf = laneMaker(context, operation)
  let lanes: readonly number[] = []
  return {
    evaluate(wave) {
      const lane = laneOf(wave)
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
      for (const slot of maskSlots) writeMask(wave, slot, lanes, bits, approximate, !!write)
      if (!write) return
      for (const index of lanes) {
        wave.approximate = approximate[index] === 1
        write(wave, index, values[index])
      }
    },
  }
}

function laneMaker({ rules, text }: Context, { flushes }: LaneOperation): (wave: Wave) => Lane {
  const clamps = / clamp\b/.test(text)
  return ({ modes: waveModes }) => {
    const modes = flushes ? { ...waveModes, denorm32: 0 } : waveModes
    return { modes, waveModes, rules, clamps, index: 0, bit: false, approximate: false }
  }
}

/** Runs an operation once, on scalar registers. A compare sets SCC, and a 16-bit result clears the high half. */
export function onScalars(operation: LaneOperation, high = false): Compiler {
  return (context) => {
    const destination = operation.result ? context.operand() : 'src_scc'
    const slot = scalarSlot(destination)
    const sources = operation.sources.map((type, position) => {
      const isAccumulator = operation.accumulates && position === operation.sources.length - 1
      return compileSource(context, isAccumulator ? destination : context.operand(), {
        type,
        position,
        selection: { high },
      })
    })
    const laneOf = laneMaker(context, operation)
    const evaluate = bind(context, operation, sources)
    return (wave) => {
      const lane = laneOf(wave)
      const value = evaluate(wave, lane)
      wave.approximate ||= lane.approximate
      wave.setScalar(slot, Number(value))
    }
  }
}

/** Lanes that took no part get a zero. The manuals do not say so of a carry in a lane that only DPP turned off. */
function writeMask(
  wave: Wave,
  slot: number,
  lanes: readonly number[],
  bits: Uint8Array,
  approximate: Uint8Array,
  isCarry: boolean,
): void {
  for (let half = 0; half < wave.lanes / 32; half++) {
    let [taking, ones, doubts] = [0, 0, 0]
    for (const lane of lanes) {
      if (lane >> 5 !== half) continue
      taking |= 1 << lane
      ones |= bits[lane] << lane
      doubts |= approximate[lane] << lane
    }
    wave.setScalar(slot + half, ones, isCarry ? doubts | (wave.scalars[EXEC + half] & ~taking) : doubts)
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
  const corners = [...(operation.corners ?? []), ...(context.rules.measured.includes('nans') ? [] : [NAN_RESULT])]
  const finish = compileOutputModifiers(context, operation)
  const whole: Compute = (...values) => {
    const result = plain(...values)
    const lane = values.pop() as Lane
    const seen = { sources: values as Bits[], result }
    lane.approximate ||= corners.some((isIn) => isIn(seen, operation, lane))
    return finish ? finish(result, lane) : result
  }
  const compute = finish || corners.length > 0 ? whole : plain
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
