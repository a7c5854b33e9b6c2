import { lastAtMost } from '../common/collections.js'
import { type FloatFormat, roundRatio, signBit } from './floats.js'

// Pinned results depend on every value here and on their order. None may ever change.

/** Values of one type, as bits. They are made one at a time, since a range may be too large to hold. */
export type ValueSet = { count: number } & (
  | { kind: 'listed'; values: bigint[] }
  | { kind: 'range'; first: bigint; step: bigint; bits: number }
  /** Steps exactly, in parts of `denominator`, and rounds each value once. */
  | { kind: 'float-range'; first: bigint; step: bigint; denominator: bigint; format: FloatFormat }
  | { kind: 'joined'; parts: ValueSet[]; starts: number[] }
)

export function listedValues(values: bigint[]): ValueSet {
  return { kind: 'listed', count: values.length, values }
}

export function joinedValues(parts: ValueSet[]): ValueSet {
  let count = 0
  const starts = parts.map((part) => (count += part.count) - part.count)
  return { kind: 'joined', count, parts, starts }
}

export function valueAt(set: ValueSet, index: number): bigint {
  switch (set.kind) {
    case 'listed':
      return set.values[index]
    case 'range':
      return BigInt.asUintN(set.bits, set.first + BigInt(index) * set.step)
    case 'float-range': {
      const value = set.first + BigInt(index) * set.step
      if (value === 0n) return 0n
      const magnitude = roundRatio([value < 0n ? -value : value, set.denominator], set.format)
      return value < 0n ? signBit(set.format) | magnitude : magnitude
    }
    case 'joined': {
      const part = lastAtMost(set.starts, index)
      return valueAt(set.parts[part], index - set.starts[part])
    }
  }
}
