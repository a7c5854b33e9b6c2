import { notModelled } from '../fault.js'
import type { Bits } from '../float/format.js'
import { EXEC, VCC } from '../machine/registers.js'
import type { Wave } from '../machine/wave.js'
import type { Context, Step } from './context.js'
import { compileDpp } from './dpp.js'
import type { Lane, LaneOperation } from './lane-operation.js'
import { type Read, scalarSlot, vectorRegister } from './operands.js'
import { compileDestination, compileOutputModifiers } from './results.js'
import { compileSource, type Route, type Selection, undecorate } from './sources.js'
import { pairOf, type Type } from './types.js'

/** An instruction in two steps, since every lane reads before any lane writes. */
export interface Staged {
  evaluate: Step
  commit: Step
}

type Compute = LaneOperation['compute']
type Evaluate = (wave: Wave, lane: Lane) => Bits

export function compileLaneOperation(context: Context, operation: LaneOperation): Step {
  const { evaluate, commit } = stage(context, operation)
  return (wave) => {
    evaluate(wave)
    commit(wave)
  }
}

export function stage(context: Context, operation: LaneOperation): Staged {
  const types = operation.packed ? operation.sources.map((half) => pairOf(half as Type<number>)) : operation.sources
  const named = operation.accumulates ? types.length - 1 : types.length
  const { selections, highResult } = takeSelections(context, types, operation)
  const destination = operation.result && undecorate(context.operand())
  const high = highResult || !!destination?.high || !!operation.writesHigh
  const maskSlots = takeMaskDestinations(context, operation)
  const dpp = compileDpp(context)
  const source = (position: number, route?: Route): Read =>
    compileSource(context, context.operand(), {
      type: types[position],
      position,
      selection: selections[position],
      route,
    })
  const sources = types.slice(0, named).map((_, position) => source(position, position === 0 ? dpp?.route : undefined))
  if (destination && operation.accumulates) {
    const accumulator = { type: types[named], position: named, selection: { high } }
    sources.push(compileSource(context, destination.operand, accumulator))
  }
  const evaluate = bind(context, operation, sources)
  const result = operation.packed ? types[0] : operation.result
  const write = destination && result && compileDestination(context, vectorRegister(destination.operand), result, high)

  const lane: Lane = {
    modes: undefined as never,
    generation: context.generation,
    index: 0,
    bit: false,
    approximate: false,
  }
  // Typed arrays keep the common path free of allocation. They also wrap an integer that is out of range.
  const values: Record<number, Bits> = (result?.bits ?? 0) > 32 ? [] : new Int32Array(64)
  const approximate = new Uint8Array(64)
  const bits = new Uint8Array(64)
  let lanes: readonly number[] = []
  return {
    evaluate(wave) {
      lanes = dpp ? dpp.lanes(wave) : wave.activeLanes()
      lane.modes = wave.modes
      for (const index of lanes) {
        lane.index = index
        lane.approximate = wave.approximate = false
        values[index] = evaluate(wave, lane)
        approximate[index] = wave.approximate || lane.approximate ? 1 : 0
        bits[index] = lane.bit ? 1 : 0
      }
    },
    commit(wave) {
      for (const index of write ? lanes : []) {
        wave.approximate = approximate[index] === 1
        write?.(wave, index, values[index])
      }
      for (const slot of maskSlots) writeMask(wave, slot, lanes, bits, approximate)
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

function takeMaskDestinations(context: Context, { writesMask }: LaneOperation): number[] {
  if (writesMask === 'operand') return [scalarSlot(context.operand())]
  if (writesMask === 'exec') return context.generation === 9 ? [scalarSlot(context.operand()), EXEC] : [EXEC]
  return []
}

function takeSelections(
  context: Context,
  types: Type[],
  operation: LaneOperation,
): { selections: Selection[]; highResult: boolean } {
  const high = context.list('op_sel') ?? []
  const hasLayout = types.some(({ layout }) => layout)
  const [highForHigh, negateLow, negateHigh] = ['op_sel_hi', 'neg_lo', 'neg_hi'].map((name) =>
    hasLayout ? context.list(name)?.map(Boolean) : undefined,
  )
  const selections = types.map((type, position) => {
    const selection = {
      high: high[position] === 1,
      highForHigh: highForHigh?.[position],
      negateLow: negateLow?.[position],
      negateHigh: negateHigh?.[position],
    }
    const isPlain = selection.highForHigh !== false && !selection.negateHigh
    if (!type.layout && !isPlain) notModelled('it has a packed modifier on an operand that is not packed')
    return selection
  })
  return { selections, highResult: !operation.packed && high[types.length] === 1 }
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
  const signs = operation.withSigns && (context.list('neg_lo') ?? []).map(Boolean)
  const plain = (signs && operation.withSigns?.(signs)) ?? operation.compute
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
