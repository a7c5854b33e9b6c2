import { notModelled } from '../fault.js'
import { EXEC } from '../machine/registers.js'
import type { Context } from './context.js'
import { compileDpp, type Dpp } from './dpp.js'
import type { LaneOperation } from './lane-operation.js'
import { isInlineFloat, type Read, scalarSlot, vectorRegister } from './operands.js'
import { compileDestination, type Write } from './results.js'
import { compileSource, type HalfSelection, undecorate } from './sources.js'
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
  const destination = undecorate(operation.result ? context.operand() : 'null')
  const high = highResult || destination.high || !!operation.writesHigh
  const maskSlots = takeMaskDestinations(context, operation)
  const dpp = compileDpp(context)
  if (types[0].layout === 'pair' && !dpp && context.rules.halves === 'kept') refuseMisprintedLiteral(context, operation)
  const sources = types.map((type, position) => {
    const isAccumulator = operation.accumulates && position === types.length - 1
    const text = isAccumulator ? destination.operand : context.operand()
    if (operation.accumulates && type.layout === 'pair' && isInlineFloat(text))
      notModelled('generations differ on what a constant puts in the high half')
    const selection = isAccumulator ? { high } : selections[position]
    return compileSource(context, text, { type, position, selection, route: position === 0 ? dpp?.route : undefined })
  })
  const result = operation.packed ? types[0] : operation.result
  const write = result && compileDestination(context, vectorRegister(destination.operand), result, high)
  return { sources, write, maskSlots, dpp }
}

/** LLVM 15 prints some packed literals as inline constants, and the reverse. The instruction's length gives it away. */
function refuseMisprintedLiteral({ text, placement }: Context, { accumulates }: LaneOperation): void {
  const hasLiteral = placement.next - placement.offset > (accumulates && !text.includes('_e64') ? 4 : 8)
  if (hasLiteral !== text.includes('0x')) notModelled('this version of LLVM misprints its constant')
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
