import { RDNA } from '../../architectures.js'
import { SIGNALLING_OUTSIDE_IEEE } from '../../compile/corners.js'
import { type Lane, type LaneOperation, operation, type Traits } from '../../compile/lane-operation.js'
import { F16, F32, I16, suffixOf, type Type, U16 } from '../../compile/types.js'
import { fusedMultiplyAdd } from '../../float/fused.js'
import { convert, isNan, multiplyAdd, valueOf } from '../../float/values.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'
import { shiftsOf } from './bitwise.js'
import { ACCUMULATES, floatBasics } from './float-arithmetic.js'
import { integerBasics, MULTIPLY_LOW_16 } from './integer.js'

const MIXED: Type<number> = { ...F32, layout: 'mixed' }

function packed(operations: Record<string, LaneOperation>, suffix = ''): InstructionTable {
  return each(Object.entries(operations), ([name, half]) => ({ [`v_pk_${name}${suffix}`]: { ...half, packed: true } }))
}

/** AMD's sources disagree on whether the sum is first rounded to f32, and on whose modes apply. */
function mixToHalf(a: number, b: number, c: number, lane: Lane): number {
  const { modes } = lane
  const viaSingle = convert(F32.format, F16.format, modes, multiplyAdd(F32.format, modes, [a, b, c]))
  if (isNan(F16.format, viaSingle)) return viaSingle
  const [x, y, z] = [a, b, c].map((bits) => valueOf(F32.format, modes, bits))
  const [direct, ...others] = [modes, { ...modes, round16: modes.round32 }, { ...modes, denorm16: 3 }].map((under) =>
    F16.format.encode(fusedMultiplyAdd(F16.format, under, x, y, z)),
  )
  lane.approximate ||= [viaSingle, ...others].some((other) => other !== direct)
  return direct
}

const MIXES: Traits = { corners: [SIGNALLING_OUTSIDE_IEEE] }

export const PACKED: InstructionGroup = {
  title: 'Packed and mixed precision',
  file: 'instructions/vector/packed.ts',
  on: RDNA,
  note: '`v_fma_mixlo_f16` and `v_fma_mixhi_f16` are approximate where it matters how the sum is rounded.',
  instructions: {
    ...each([U16, I16], (type) => packed(integerBasics(type), `_${suffixOf(type)}`)),
    ...packed({ ...shiftsOf(U16, I16), mul_lo_u16: MULTIPLY_LOW_16 }),
    ...packed({ ...floatBasics(F16), fmac: { ...floatBasics(F16).fma, ...ACCUMULATES } }, '_f16'),
    v_fma_mix_f32: operation(
      F32,
      [MIXED, MIXED, MIXED],
      (a, b, c, { modes }) => multiplyAdd(F32.format, modes, [a, b, c]),
      MIXES,
    ),
    v_fma_mixlo_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf, MIXES),
    v_fma_mixhi_f16: operation(F16, [MIXED, MIXED, MIXED], mixToHalf, { ...MIXES, writesHigh: true }),
  },
}
