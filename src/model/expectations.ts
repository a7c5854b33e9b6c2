import { counted } from '../common/wording.js'
import type { Axis, SweepPoint } from './case.js'
import { type Column, TYPE_WORDS } from './columns.js'
import { type FloatFormat, infinity, signBit } from './floats.js'
import { isExact, type Results } from './results.js'
import { runsOn } from './selection.js'
import { formatBits, layoutOf, loadBits } from './values.js'

const MOST_EXAMPLES = 10

/** An output column with its tolerance. */
export interface CheckedColumn extends Column {
  mask: bigint
  ulps: number
}

/** Counts a value for each column of each row, but for those that are pinned as `any` or are not exact. */
function checkRows({ rows: expected, columns }: Expectation, results: Results): ExpectationResult {
  const { outputs } = results
  const result: ExpectationResult = { checked: 0, unmet: 0, examples: [] }
  const miss = (example: () => UnmetExpectation): void => {
    if (++result.unmet <= MOST_EXAMPLES) result.examples.push(example())
  }
  const rows = Math.min(expected.count, outputs.count)
  const sizes = columns.map(({ type }) => TYPE_WORDS[type])
  const { words, unchecked } = expected
  for (let row = 0, at = 0; row < rows; row++) {
    for (let index = 0; index < sizes.length; at += sizes[index++]) {
      const last = at + sizes[index] - 1
      if (unchecked[at] === 0xffffffff || !isExact(results, at, sizes[index])) continue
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

/** One output word, or a 64-bit column's two, that differs from what the manifest pins. */
export interface UnmetExpectation {
  /** From 1. */
  row: number
  column: string
  expected: string
  actual: string
}

export interface ExpectationResult {
  checked: number
  unmet: number
  /** The first few of the unmet. */
  examples: UnmetExpectation[]
}

/** Pinned output words, one row after another. */
export interface ExpectedRows {
  count: number
  words: Uint32Array
  /** For each word, the bits that are not checked. */
  unchecked: Uint32Array
}

/** One entry of a probe's `expect`. */
export interface Expectation {
  targets?: string[]
  when: Axis[]
  columns: CheckedColumn[]
  rows: ExpectedRows
}

/** The index of the last expectation that applies, or -1. */
export function applyingExpectation(expectations: Expectation[], point: SweepPoint, target: string): number {
  return expectations.findLastIndex((one) => runsOn(one, target) && coversPoint(one, point))
}

export function coversPoint({ when }: Expectation, point: SweepPoint): boolean {
  return when.every(({ name, values }) => values.includes(point[name]))
}

/** Undefined where the probe pins nothing for this case. */
export function checkExpectations(
  expectations: Expectation[],
  target: string,
  results: Results,
): ExpectationResult | undefined {
  if (expectations.length === 0) return undefined
  const expectation = expectations.findLast((one) => runsOn(one, target))
  return expectation ? checkRows(expectation, results) : { checked: 0, unmet: 0, examples: [] }
}
