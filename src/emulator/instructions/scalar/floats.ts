import { GFX12 } from '../../architectures.js'
import type { LaneOperation } from '../../compile/lane-operation.js'
import { onScalars } from '../../compile/vector.js'
import { each, type InstructionGroup, type InstructionTable } from '../table.js'
import { COMPARES } from '../vector/compares.js'
import { CONVERSIONS } from '../vector/conversions.js'
import { FLOAT_ARITHMETIC } from '../vector/float-arithmetic.js'
import { MIN_MAX, MIN_MAX_2019 } from '../vector/min-max.js'
import { TRANSCENDENTAL } from '../vector/transcendental.js'

/** The vector instruction that ends with `stem`. */
function twinOf({ instructions }: InstructionGroup, stem: string): LaneOperation {
  const [found] = Object.keys(instructions).filter((spellings) => spellings.split(' ').includes(`v_${stem}`))
  return instructions[found] as LaneOperation
}

/** Each of `stems`, with each of `endings`, as the scalar twin of a vector instruction. */
function twins(group: InstructionGroup, stems: string, endings = ['_f16', '_f32'], prefix = 's'): InstructionTable {
  const names = stems.split(' ').flatMap((stem) => endings.map((ending) => stem + ending))
  return each(names, (name) => ({ [`${prefix}_${name}`]: onScalars(twinOf(group, name)) }))
}

export const SCALAR_FLOATS: InstructionGroup = {
  title: 'Scalar floats',
  file: 'instructions/scalar/floats.ts',
  on: ['rdna3.5', ...GFX12],
  note: 'Each gives what its vector twin gives. A 16-bit result clears the high half.',
  instructions: {
    ...twins(FLOAT_ARITHMETIC, 'add sub mul fmac ceil floor trunc rndne'),
    ...twins(FLOAT_ARITHMETIC, 'fmaak fmamk', ['_f32']),
    ...twins(MIN_MAX, 'min max'),
    ...twins(MIN_MAX_2019, 'min_num max_num minimum maximum'),
    ...twins(COMPARES, 'lt eq le gt lg ge o u nge nlg ngt nle neq nlt'.replace(/\w+/g, 'cmp_$&')),
    ...twins(CONVERSIONS, 'cvt_f32', ['_i32', '_u32', '_f16']),
    ...twins(CONVERSIONS, 'cvt_i32 cvt_u32 cvt_f16 cvt_pk_rtz_f16', ['_f32']),
    s_cvt_hi_f32_f16: onScalars(twinOf(CONVERSIONS, 'cvt_f32_f16'), true),
    ...twins(TRANSCENDENTAL, 'exp log rcp rsq sqrt', ['_f16', '_f32'], 'v_s'),
  },
}
