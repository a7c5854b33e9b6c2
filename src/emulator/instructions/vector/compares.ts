import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type Lane, type LaneOperation, operation } from '../../compile/lane-operation.js'
import { FLOATS, type FloatType, I16, I32, I64, suffixOf, type Type, U16, U32, U64 } from '../../compile/types.js'
import type { Bits } from '../../float/format.js'
import { isSignalling, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable, spell } from '../table.js'

type Predicate = (a: Bits, b: Bits) => boolean

const ORDERED: Record<string, Predicate> = {
  lt: (a, b) => a < b,
  eq: (a, b) => a === b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
}

const INTEGER_RELATIONS: Record<string, Predicate> = {
  ...ORDERED,
  ne: (a, b) => a !== b,
  f: () => false,
  t: () => true,
}

const NEGATABLE: Record<string, Predicate> = { ...ORDERED, lg: (a, b) => a < b || a > b }

const FLOAT_RELATIONS: Record<string, Predicate> = {
  ...NEGATABLE,
  ...Object.fromEntries(
    Object.entries(NEGATABLE).map(([name, holds]) => [`n${name}`, (a: Bits, b: Bits) => !holds(a, b)]),
  ),
  o: (a, b) => a <= b || a > b,
  u: (a, b) => !(a <= b || a > b),
  f: () => false,
  'tru t': () => true,
}

/** The `v_cmp` and the `v_cmpx` of one test. */
function compares(
  stems: string,
  sources: [Type, Type],
  holds: (a: Bits, b: Bits, lane: Lane) => boolean,
): InstructionTable {
  const into = (writesMask: 'operand' | 'exec'): LaneOperation =>
    // On a compare, clamp only asks for an exception.
    operation(undefined, sources, (a, b, lane) => Number((lane.bit = holds(a, b, lane))), {
      writesMask,
      clamp: 'no-effect',
    })
  const suffix = suffixOf(sources[0])
  return { [spell(`v_cmp_*_${suffix}`, stems)]: into('operand'), [spell(`v_cmpx_*_${suffix}`, stems)]: into('exec') }
}

/** Bits 0 and 1 are the NaNs; 2 to 9 run from minus to plus infinity. Denormals are not flushed. */
function classOf({ format }: FloatType, bits: Bits): number {
  const size = Math.abs(format.decode(bits))
  if (Number.isNaN(size)) return isSignalling(format, bits) ? 0 : 1
  const rank = [Number.MIN_VALUE, format.smallestNormal, Infinity].filter((bound) => size >= bound).length
  return format.isNegative(bits) ? 5 - rank : 6 + rank
}

function floatCompares(type: FloatType): InstructionTable {
  const { format } = type
  return {
    ...each(Object.entries(FLOAT_RELATIONS), ([stems, holds]) =>
      compares(stems, [type, type], (a, b, { modes }) => holds(valueOf(format, modes, a), valueOf(format, modes, b))),
    ),
    ...compares(
      'class',
      [type, type.bits === 16 ? U16 : U32],
      (a, classes) => ((Number(classes) >>> classOf(type, a)) & 1) === 1,
    ),
  }
}

function integerCompares(type: Type): InstructionTable {
  const relations = Object.entries(INTEGER_RELATIONS).filter(([name]) => type.bits > 16 || name.length > 1)
  return each(relations, ([name, holds]) => compares(name, [type, type], holds))
}

export const COMPARES: InstructionGroup = {
  title: 'Compares and classes',
  file: 'instructions/vector/compares.ts',
  on: GFX9_TO_GFX12,
  instructions: { ...each(FLOATS, floatCompares), ...each<Type>([U16, I16, U32, I32, U64, I64], integerCompares) },
}
