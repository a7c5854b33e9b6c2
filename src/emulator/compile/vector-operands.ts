import { notModelled } from '../fault.js'
import { EXEC } from '../machine/registers.js'
import type { Context } from './context.js'
import { compileDpp, type Dpp } from './dpp.js'
import { formOf, isPromoted } from './encoding.js'
import type { LaneOperation } from './lane-operation.js'
import { isVector, type Read, scalarSlot, vectorRegister } from './operands.js'
import { compileDestination, type Write } from './results.js'
import { approximately, compileSource, type HalfSelection, undecorate } from './sources.js'
import { pairOf, type Type } from './types.js'

interface Operands {
  sources: Read[]
  /** Absent for a compare. */
  write?: Write
  maskSlots: number[]
  dpp?: Dpp
}

/** Takes a vector instruction's destinations and sources, in the order that its text lists them. */
export function takeOperands(context: Context, operation: LaneOperation): Operands {
  const types = operation.packed ? operation.sources.map((half) => pairOf(half as Type<number>)) : operation.sources
  const { selections, highResult } = takeSelections(context, types, operation)
  const destination = undecorate(operation.result ? withHalf(context, context.operand(), operation.result) : 'null')
  const high = highResult || destination.high || !!operation.writesHigh
  const maskSlots = takeMaskDestinations(context, operation)
  const dpp = compileDpp(context)
  const picksHalves = highResult || selections.some(({ high }) => high)
  if (dpp && picksHalves) notModelled('DPP with op_sel is not defined')
  const sources = types.map((type, position) => {
    const isAccumulator = operation.accumulates && position === types.length - 1
    const text = isAccumulator ? destination.operand : withHalf(context, context.operand(), type)
    const selection = isAccumulator ? { high } : selections[position]
    const read = compileSource(context, text, {
      type,
      position,
      selection,
      route: position === 0 ? dpp?.route : undefined,
    })
    const isOverwritten = operation.writesEarly?.(context.rules) && overlap(text, destination.operand)
    return isOverwritten || isWrittenByFirstPass(context, text, maskSlots) ? approximately(read) : read
  })
  const result = operation.packed ? types[0] : operation.result
  const write = result && compileDestination(context, vectorRegister(destination.operand), result, high)
  return { sources, write, maskSlots, dpp }
}

/** Where halves have names, a short instruction's 16-bit operand v128 + n is the high half of vn. */
export function withHalf({ rules, placement }: Context, text: string, { bits }: Type): string {
  if (bits !== 16 || rules.halves !== 'named' || formOf(placement.words) !== 'short') return text
  return text.replace(/\bv(\d+)/, (whole, register: string) => (+register < 128 ? whole : `v${+register - 128}.h`))
}

/** RDNA runs a wave of 64 as two passes, and the second may read the mask that the first wrote. */
function isWrittenByFirstPass({ placement: { lanes, target } }: Context, text: string, maskSlots: number[]): boolean {
  const { operand } = undecorate(text)
  if (lanes === 32 || !target.waveSizes.includes(32) || maskSlots.length === 0) return false
  return /^(s\[?\d|vcc|exec)/.test(operand) && maskSlots.includes(scalarSlot(operand))
}

function overlap(...operands: [string, string]): boolean {
  const [a, b] = operands.map((text) => (isVector(text) ? [...text.matchAll(/\d+/g)].map(Number) : [NaN]))
  return a[0] <= b[b.length - 1] && b[0] <= a[a.length - 1]
}

function takeMaskDestinations(context: Context, { writesMask }: LaneOperation): number[] {
  if (writesMask === 'operand') return [scalarSlot(context.operand())]
  if (writesMask === 'exec') return context.rules.cmpxWritesMask ? [scalarSlot(context.operand()), EXEC] : [EXEC]
  return []
}

function takeSelections(
  context: Context,
  types: Type[],
  operation: LaneOperation,
): { selections: HalfSelection[]; highResult: boolean } {
  const { high, highResult } = takeOpSel(context, operation)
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
  return { selections, highResult }
}

function takeOpSel(
  context: Context,
  { sources, result, writesMask }: LaneOperation,
): { high: number[]; highResult: boolean } {
  const { words } = context.placement
  if (formOf(words) !== 'long') return { high: context.list('op_sel') ?? [], highResult: false }
  const taken = context.takeOpSel()
  // An instruction with a carry keeps that register's number in these bits.
  const bits = result && writesMask ? 0 : taken
  const isHonoured = context.rules.halves === 'named' || (context.rules.halves === 'kept' && !isPromoted(words))
  const isStray = (bits & 7) >> sources.length !== 0 || (bits >= 8 && !result)
  if (bits && (!isHonoured || isStray)) notModelled('the emulator does not know what op_sel does here')
  return { high: [bits & 1, (bits >> 1) & 1, (bits >> 2) & 1], highResult: bits >= 8 }
}
