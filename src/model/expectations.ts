import { counted, formatCount } from '../common/wording.js'
import type { Axis, SweepPoint } from './case.js'
import { type Column, TYPE_WORDS } from './columns.js'
import type { Exhausted } from './exhaustive.js'
import { type FloatFormat, infinity, signBit } from './floats.js'
import { type Capture, isExact, type Results, type SameAs } from './results.js'
import { runsOn } from './selection.js'
import { formatBits, layoutOf, loadBits } from './values.js'

/** An output column with its tolerance. */
export interface CheckedColumn extends Column {
  mask: bigint
  ulps: number
}

/** Pinned output words, one row after another. */
export interface ExpectedRows {
  count: number
  words: Uint32Array
  /** For each word, the bits that are not checked. */
  unchecked: Uint32Array
  /** The named rows that were added after a GPU's results were pinned. Each counts as unmet. */
  unpinned?: number[]
}

/** What a body leaves in some captured memory. */
export interface ExpectedCapture {
  space: string
  /**
   * For each workgroup, or one for all: some words by their index, with null for one that is not checked. Every other
   * word must be as it was before the body.
   */
  workgroups: Map<number, number | null>[]
}

/** One entry of a probe's `expect`. It has at least one of `rows`, `captured` and `digests`. */
export interface Expectation {
  targets?: string[]
  when: Axis[]
  /** The targets of the GPUs that gave it, where it was pinned. */
  measuredOn?: string[]
  columns: CheckedColumn[]
  rows?: ExpectedRows
  /** The probe's. */
  rowNames?: string[]
  captured?: ExpectedCapture[]
  /** One for each block of an exhaustive case; null where it is not checked. */
  digests?: (string | null)[]
}

/** A value, a captured word or a digest that differs from what the manifest pins. */
export interface UnmetExpectation {
  /** From 1; 0 for what belongs to no row, whose place `column` then tells in full. */
  row: number
  rowName?: string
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

const MOST_EXAMPLES = 10

/** The index of the last expectation that applies, or -1. */
export function applyingExpectation(expectations: Expectation[], point: SweepPoint, target: string): number {
  return expectations.findLastIndex((one) => runsOn(one, target) && coversPoint(one, point))
}

export function coversPoint({ when }: Expectation, point: SweepPoint): boolean {
  return when.every(({ name, values }) => values.includes(point[name]))
}

/** Undefined where the probe pins nothing for this case, and has no second body. */
export function checkExpectations(
  expectations: Expectation[],
  target: string,
  results: Results,
): ExpectationResult | undefined {
  if (expectations.length === 0 && !results.sameAs) return undefined
  const tally: ExpectationResult = { checked: 0, unmet: 0, examples: [] }
  const expectation = expectations.findLast((one) => runsOn(one, target))
  if (expectation?.rows) checkRows(expectation.rows, expectation, results, tally)
  for (const expected of expectation?.captured ?? []) checkCaptured(expected, results.captured ?? [], tally)
  if (expectation?.digests && results.exhausted) checkDigests(expectation.digests, results.exhausted, tally)
  if (results.sameAs) checkSameAs(results.sameAs, tally)
  return tally
}

function miss(tally: ExpectationResult, example: () => UnmetExpectation): void {
  if (++tally.unmet <= MOST_EXAMPLES) tally.examples.push(example())
}

function checkCount(tally: ExpectationResult, where: [number, string], noun: string, counts: number[]): void {
  if (counts[0] === counts[1]) return
  const [expected, actual] = counts.map((count) => counted(count, noun))
  tally.checked++
  miss(tally, () => ({ row: where[0], column: where[1], expected, actual }))
}

/** Counts a value for each column of each row, but for those that are pinned as `any` or are not exact. */
function checkRows(
  expected: ExpectedRows,
  { columns, rowNames }: Expectation,
  results: Results,
  tally: ExpectationResult,
): void {
  const { outputs } = results
  const rows = Math.min(expected.count, outputs.count)
  const sizes = columns.map(({ type }) => TYPE_WORDS[type])
  const { words, unchecked } = expected
  const placeOf = (row: number, { name }: Column): Pick<UnmetExpectation, 'row' | 'rowName' | 'column'> => ({
    row: row + 1,
    ...(rowNames && { rowName: rowNames[row] }),
    column: name,
  })
  for (let row = 0, at = 0; row < rows; row++) {
    for (let index = 0; index < sizes.length; at += sizes[index++]) {
      const last = at + sizes[index] - 1
      if (unchecked[at] === 0xffffffff || !isExact(results, at, sizes[index])) continue
      tally.checked++
      if (words[at] === outputs.words[at] && words[last] === outputs.words[last]) continue
      const column = columns[index]
      const [pinned, skipped, actual] = [words, unchecked, outputs.words].map((from) => loadBits(from, at, column.type))
      if (isWithin(pinned, actual, column.mask & ~skipped, column)) continue
      miss(tally, () => ({
        ...placeOf(row, column),
        expected: describe(pinned, column),
        actual: formatBits(actual, column.type),
      }))
    }
  }
  for (const row of expected.unpinned ?? []) {
    tally.checked++
    miss(tally, () => ({ ...placeOf(row, columns[0]), expected: 'no such row', actual: 'a new row' }))
  }
  checkCount(tally, [rows + 1, columns[0].name], 'row', [expected.count, outputs.count])
}

function describe(bits: bigint, { type, mask, ulps }: CheckedColumn): string {
  const masked = mask < 0n ? '' : ` under the mask ${formatBits(mask, type)}`
  return formatBits(bits, type) + masked + (ulps > 0 ? ` within ${counted(ulps, 'ulp')}` : '')
}

export function isWithin(pinned: bigint, actual: bigint, mask: bigint, { type, ulps }: CheckedColumn): boolean {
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

function formatWords(words: number[]): string {
  return words.map((word) => formatBits(BigInt(word), 'b32')).join(' ')
}

/** What a word of captured memory must be; null where it is not checked. */
export function expectedWord(
  { workgroups }: ExpectedCapture,
  { workgroup, initial }: Pick<Capture, 'workgroup' | 'initial'>,
  index: number,
): number | null {
  const changes = workgroups.at(workgroups.length === 1 ? 0 : workgroup)
  const word = changes ? changes.get(index) : null
  return word === undefined ? (initial?.[index] ?? 0) : word
}

function checkCaptured(expected: ExpectedCapture, all: Capture[], tally: ExpectationResult): void {
  const { space, workgroups } = expected
  const captures = all.filter((capture) => capture.space === space)
  for (const capture of captures) {
    const { contents, workgroup } = capture
    const { words } = contents.outputs
    const where = captures.length > 1 ? `${space} of workgroup ${workgroup}` : space
    for (let index = 0; index < words.length; index++) {
      const word = expectedWord(expected, capture, index)
      if (word === null || !isExact(contents, index)) continue
      tally.checked++
      if (word === words[index]) continue
      const column = `${where} at byte 0x${(4 * index).toString(16)}`
      miss(tally, () => ({ row: 0, column, expected: formatWords([word]), actual: formatWords([words[index]]) }))
    }
    let length = words.length
    for (const index of workgroups.at(workgroups.length === 1 ? 0 : workgroup)?.keys() ?? [])
      length = Math.max(length, index + 1)
    checkCount(tally, [0, where], 'word', [length, words.length])
  }
  if (workgroups.length > 1 || captures.length === 0)
    checkCount(tally, [0, space], 'workgroup', [workgroups.length, captures.length])
}

function checkDigests(
  pinned: (string | null)[],
  { digests, blockRows, rows }: Exhausted,
  tally: ExpectationResult,
): void {
  if (pinned.length !== digests.length)
    return checkCount(tally, [0, 'digests'], 'block', [pinned.length, digests.length])
  pinned.forEach((expected, block) => {
    const actual = digests[block]
    if (expected === null || actual === null) return
    tally.checked++
    if (expected === actual) return
    const [first, last] = [block * blockRows + 1, Math.min(rows, (block + 1) * blockRows)].map(formatCount)
    miss(tally, () => ({ row: 0, column: `the digest of rows ${first} to ${last}`, expected, actual }))
  })
}

function checkSameAs({ rows, differingRows, undecidedRows, examples }: SameAs, tally: ExpectationResult): void {
  tally.checked += rows - undecidedRows
  tally.unmet += differingRows
  for (const { row, output, other } of examples.slice(0, MOST_EXAMPLES - tally.examples.length))
    tally.examples.push({ row, column: 'same_as', expected: formatWords(other), actual: formatWords(output) })
}
