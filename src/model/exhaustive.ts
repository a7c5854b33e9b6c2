import { type Column, type ColumnType, inputWidth } from './columns.js'
import { hexWord, type Table } from './table.js'
import { bitsOf, storeBits } from './values.js'

// Pinned digests depend on the order of the rows, on the blocks, on the sample and on the hash. None may ever change.

/** The values of one input column, as bits: `first + n * step`, wrapped to the column's width. A constant counts 1. */
export interface InputRange {
  first: bigint
  step: bigint
  count: number
}

/** What is kept of a run over every input. */
export interface Exhausted {
  rows: number
  blockRows: number
  /** One for each input column. The first changes slowest. */
  ranges: InputRange[]
  /** Sixteen hex digits for each block, or null where one of its words is not exact. */
  digests: (string | null)[]
}

/** A product of ranges: for each column, the index of its first value and how many it takes. */
export interface Box {
  starts: number[]
  counts: number[]
}

export const MOST_EXHAUSTIVE_ROWS = 2 ** 40
export const MOST_BLOCKS = 4096
const LEAST_BLOCK_ROWS = 1024
const SAMPLE_ROWS = 256

export const HASH = { keyStep: 0x9e3779b9, multiplier: 0xd256d193, rounds: 4 }

export function rowsIn(ranges: { count: number }[]): number {
  return ranges.reduce((product, { count }) => product * count, 1)
}

/** A power of two, so that blocks of floats keep to one sign and one exponent. */
export function blockRowsFor(rows: number): number {
  let blockRows = LEAST_BLOCK_ROWS
  while (blockRows * MOST_BLOCKS < rows) blockRows *= 2
  return blockRows
}

/** How many rows lie between one value of each column and its next. */
export function stridesOf(ranges: InputRange[]): number[] {
  return ranges.map((_, column) => rowsIn(ranges.slice(column + 1)))
}

export function rangeValue({ first, step }: InputRange, index: number, type: ColumnType): bigint {
  return BigInt.asUintN(bitsOf(type), first + BigInt(index) * step)
}

/** The inputs of the rows with these indexes. */
export function rowsAt(columns: Column[], ranges: InputRange[], indexes: number[]): Table {
  const [width, strides] = [inputWidth(columns), stridesOf(ranges)]
  const words = new Uint32Array(indexes.length * width)
  indexes.forEach((index, row) =>
    columns.reduce((at, { type }, column) => {
      const range = ranges[column]
      return storeBits(words, at, rangeValue(range, Math.floor(index / strides[column]) % range.count, type), type)
    }, row * width),
  )
  return { count: indexes.length, width, words }
}

/** The first row, the last, and one from each equal part between them, at an offset that varies every column. */
export function sampleIndexes(rows: number): number[] {
  const count = Math.min(rows, SAMPLE_ROWS)
  const start = (part: number): number => Math.floor((part * rows) / count)
  return Array.from({ length: count }, (_, part) => {
    const offset = Math.floor(((Math.imul(part, HASH.keyStep) >>> 0) / 2 ** 32) * (start(part + 1) - start(part)))
    return part === count - 1 ? rows - 1 : start(part) + offset
  })
}

/** The rows from `first` up to `end`, in order, as at most two boxes for each column. */
export function boxesOf(ranges: InputRange[], first: number, end: number): Box[] {
  const strides = stridesOf(ranges)
  const boxes: Box[] = []
  for (let at = first; at < end;) {
    const starts = ranges.map(({ count }, column) => Math.floor(at / strides[column]) % count)
    const pivot = strides.findIndex((stride) => at % stride === 0 && stride <= end - at)
    const taken = Math.min(ranges[pivot].count - starts[pivot], Math.floor((end - at) / strides[pivot]))
    boxes.push({
      starts,
      counts: ranges.map(({ count }, column) => (column < pivot ? 1 : column > pivot ? count : taken)),
    })
    at += taken * strides[pivot]
  }
  return boxes
}

export function formatDigest(high: number, low: number): string {
  return hexWord(high) + hexWord(low)
}

/** The digest of one block, from the outputs of all its rows. docs/exhaustive.md specifies it. */
export function blockDigest({ count, width, words }: Table): string {
  const multiplier = BigInt(HASH.multiplier)
  let [high, low] = [0, 0]
  for (let row = 0; row < count; row++) {
    let [left, right] = [Math.imul(row + 1, HASH.keyStep), 0]
    for (const word of words.subarray(row * width, (row + 1) * width)) {
      right ^= word
      for (let round = 0; round < HASH.rounds; round++) {
        const product = BigInt(right >>> 0) * multiplier
        ;[left, right] = [Number(product & 0xffffffffn), Number(product >> 32n) ^ left]
      }
    }
    ;[high, low] = [(high + left) >>> 0, (low + right) >>> 0]
  }
  return formatDigest(high, low)
}
