import { counted } from '../common/counts.js'
import type { ExpectationResult, Table, UnmetExpectation } from './case.js'
import { type Column, TYPE_WORDS } from './columns.js'
import type { ExpectedRows } from './expected-rows.js'
import { type FloatFormat, infinity, signBit } from './floats.js'
import { formatBits, layoutOf, loadBits } from './values.js'

const MOST_EXAMPLES = 10

/** An output column with its tolerance. */
export interface CheckedColumn extends Column {
  mask: bigint
  ulps: number
}

/** Counts a value for each column of each row, but for those pinned as `any` or marked in `ignored`. */
export function checkRows(
  expected: ExpectedRows,
  columns: CheckedColumn[],
  outputs: Table,
  ignored?: Uint16Array,
): ExpectationResult {
  const result: ExpectationResult = { checked: 0, unmet: 0, examples: [] }
  const miss = (example: () => UnmetExpectation): void => {
    if (++result.unmet <= MOST_EXAMPLES) result.examples.push(example())
  }
  const rows = Math.min(expected.count, outputs.count)
  const sizes = columns.map(({ type }) => TYPE_WORDS[type])
  const { words, unchecked } = expected
  for (let row = 0, at = 0; row < rows; row++) {
    for (let index = 0, word = 0; index < sizes.length; at += sizes[index], word += sizes[index], index++) {
      const last = at + sizes[index] - 1
      if (unchecked[at] === 0xffffffff || (ignored && (ignored[row] >> word) & (2 * sizes[index] - 1))) continue
      result.checked++
      if (words[at] === outputs.words[at] && words[last] === outputs.words[last]) continue
      const column = columns[index]
      const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => loadBits(from, at, column.type))
      if (isWithin(pinned, actual, column.mask & ~skipped, column)) continue
      miss(() => ({
        row: row + 1,
        column: column.name,
        expected: describe(pinned, column),
        actual: formatBits(actual, column.type),
      }))
    }
  }
  if (expected.count !== outputs.count) {
    result.checked++
    miss(() => ({
      row: rows + 1,
      column: columns[0].name,
      expected: counted(expected.count, 'row'),
      actual: counted(outputs.count, 'row'),
    }))
  }
  return result
}

function describe(bits: bigint, { type, mask, ulps }: CheckedColumn): string {
  const masked = mask < 0n ? '' : ` under the mask ${formatBits(mask, type)}`
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, 'ulp')}` : '')
}

function isWithin(pinned: bigint, actual: bigint, mask: bigint, { type, ulps }: CheckedColumn): boolean {
  const { float, elements, elementBits } = layoutOf(type)
  const [a, b] = [pinned & mask, actual & mask]
  if (!float || ulps === 0) return a === b
  const element = (bits: bigint, index: number): bigint =>
    BigInt.asUintN(elementBits, bits >> BigInt(index * elementBits))
  const isNear = (index: number): boolean => areNear(element(a, index), element(b, index), float, ulps)
  return isNear(0) && (elements === 2 ? isNear(1) : (a ^ b) >> BigInt(elementBits) === 0n)
}

/** An infinity or a NaN is near nothing but itself. */
function areNear(a: bigint, b: bigint, format: FloatFormat, ulps: number): boolean {
  const sign = signBit(format)
  if ([a, b].some((bits) => (bits & ~sign) >= infinity(format))) return a === b
  const [first, second] = [a, b].map((bits) => (bits & sign ? sign - bits : bits))
  return first - second <= ulps && second - first <= ulps
}
