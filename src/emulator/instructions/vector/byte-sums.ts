import { GFX9_TO_GFX12 } from '../../architectures.js'
import { type LaneOperation, operation } from '../../compile/lane-operation.js'
import { wordOf } from '../../compile/operands.js'
import { big, U32, U64 } from '../../compile/types.js'
import { fieldsOf } from '../bits.js'
import type { InstructionGroup } from '../table.js'
import { ternary } from './integer.js'

type Distance = (a: number, reference: number) => number

/** A masked sum skips the fields where the reference is zero. */
function sumOfDifferences(bits: number, masked = false): Distance {
  return (a, reference) => {
    const fields = fieldsOf(a, bits)
    const add = (sum: number, field: number, index: number): number =>
      masked && field === 0 ? sum : sum + Math.abs(fields[index] - field)
    return fieldsOf(reference, bits).reduce(add, 0)
  }
}

const BYTES = sumOfDifferences(8)
const MASKED_BYTES = sumOfDifferences(8, true)

function accumulate(distance: Distance, weight = 1): LaneOperation {
  return ternary(U32, (a, b, c) => distance(a, b) * weight + c, { clamp: 'may-saturate' })
}

/** Four sums of `bits` bits, one for each byte offset into the first source. */
function sliding(distance: Distance, bits: number): LaneOperation {
  const sums = big(4 * bits, false)
  return operation(
    sums,
    [U64, U32, sums],
    (a, reference, c) =>
      [0n, 1n, 2n, 3n].reduce((result, index) => {
        const shift = index * BigInt(bits)
        const sum = BigInt(distance(wordOf(a >> (8n * index), 0), reference)) + (c >> shift)
        return result | (BigInt.asUintN(bits, sum) << shift)
      }, 0n),
    { writesEarly: () => true },
  )
}

function averageBytes(a: number, b: number, roundUp: number): number {
  const [left, right, up] = [a, b, roundUp].map((word) => fieldsOf(word, 8))
  return left.reduce((word, byte, index) => word | (((byte + right[index] + (up[index] & 1)) >> 1) << (8 * index)), 0)
}

export const BYTE_SUMS: InstructionGroup = {
  title: 'Sums of differences and averages',
  file: 'instructions/vector/byte-sums.ts',
  on: GFX9_TO_GFX12,
  instructions: {
    v_sad_u8: accumulate(BYTES),
    v_sad_hi_u8: accumulate(BYTES, 0x10000),
    v_sad_u16: accumulate(sumOfDifferences(16)),
    v_sad_u32: accumulate(sumOfDifferences(32)),
    v_msad_u8: accumulate(MASKED_BYTES),
    v_qsad_pk_u16_u8: sliding(BYTES, 16),
    v_mqsad_pk_u16_u8: sliding(MASKED_BYTES, 16),
    v_mqsad_u32_u8: sliding(MASKED_BYTES, 32),
    v_lerp_u8: ternary(U32, averageBytes),
  },
}
