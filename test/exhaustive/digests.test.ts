import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeBlocks } from '../../src/compare/digests.js'
import type { Column } from '../../src/model/columns.js'
import {
  blockDigest,
  blockRowsFor,
  boxesOf,
  type InputRange,
  rowsAt,
  rowsIn,
  sampleIndexes,
  stridesOf,
} from '../../src/model/exhaustive.js'
import { tableOf } from '../../src/model/rows.js'
import { loadText } from '../manifest/manifests.js'
import { makeReport, makeTable } from '../support/reports.js'

const range = (first: number, count: number, step = 1): InputRange => ({
  first: BigInt(first),
  step: BigInt(step),
  count,
})
const between = (first: number, end: number) => Array.from({ length: end - first }, (_, at) => first + at)

function told(inputColumns: Column[], ranges: InputRange[], blocks: number[]) {
  const rows = rowsIn(ranges)
  const exhausted = { rows, ranges, blockRows: blockRowsFor(rows), digests: [] }
  return describeBlocks(makeReport({ body: 'v_mov_b32 v10, v4\n', inputColumns, exhausted }), blocks)
}

test('boxes hold just the rows that were asked for, in order', () => {
  const shapes = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(shapes, fc.nat(), fc.nat(), (counts, a, b) => {
      const ranges = counts.map((count) => range(0, count))
      const [first, end] = [a, b].map((at) => at % (rowsIn(ranges) + 1)).sort((x, y) => x - y)
      const strides = stridesOf(ranges)
      const rows = boxesOf(ranges, first, end).flatMap((box) =>
        strides.reduce(
          (some, stride, column) =>
            some.flatMap((row) => between(0, box.counts[column]).map((n) => row + (box.starts[column] + n) * stride)),
          [0],
        ),
      )
      expect(rows).toEqual(between(first, end))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('the sample is fixed, and has the first row and the last', () => {
  expect(sampleIndexes(3)).toEqual([0, 1, 2])
  const sample = sampleIndexes(2 ** 32)
  expect([sample.length, ...sample.slice(0, 2), sample.at(-1)]).toEqual([256, 0, 0x019e3779, 0xffffffff])
})

test('swapping, moving or flipping outputs gives another digest, with both halves changed', () => {
  const words = between(0, 64)
  const variants = [
    words,
    words.toReversed(),
    words.map((word) => word + 2 ** 31),
    ...between(0, 63).map((at) => words.with(at, at + 1).with(at + 1, at)),
    ...between(0, 32 * 8).map((bit) => words.with(bit >> 5, ((bit >> 5) ^ (1 << bit)) >>> 0)),
  ]
  const digests = variants.map((variant) => blockDigest(makeTable(variant.map((word) => [word]))))
  for (const half of [0, 8])
    expect(new Set(digests.map((digest) => digest.slice(half, half + 8))).size).toBe(variants.length)
})

const X: Column[] = [{ name: 'x', type: 'f32' }]
const AB: Column[] = ['a', 'b'].map((name) => ({ name, type: 'f16' }))

test.each<[Column[], InputRange[], number[], string[]]>([
  [X, [range(0, 2 ** 32)], between(0, 4096), ['every f32']],
  [X, [range(0, 2 ** 32)], between(2048, 2056), ['-0 and every negative denormal']],
  [X, [range(0, 2 ** 32)], between(2048, 4096), ['every f32 with its sign set']],
  [
    X,
    [range(0, 2 ** 32)],
    [1016, ...between(2040, 2048)],
    ['x from 1 (0x3f800000) to 1.1249999 (0x3f8fffff)', 'inf and every positive NaN'],
  ],
  [AB, [range(0, 65536), range(0, 65536)], between(0, 64), ['0 and every positive denormal as a, with every f16 as b']],
])('blocks are told as values %#', (columns, ranges, blocks, expected) => {
  expect(told(columns, ranges, blocks)).toMatchObject({ ranges: expected, rows: blocks.length * 2 ** 20 })
})

test("the probe that is offered lists just the first block's rows", async () => {
  const columns: Column[] = [
    { name: 'n', type: 'i32' },
    { name: 'k', type: 'u16', register: 'v40' },
  ]
  const ranges = [range(0xffffffe8, 60), range(3, 50, 2)]
  const { probe } = told(columns, ranges, [1, 2])
  const [testCase] = await loadText(`version: 1\nprobes:\n${probe}\n`)
  expect([testCase.inputColumns, tableOf(testCase.rows)]).toEqual([
    columns,
    rowsAt(columns, ranges, between(1024, 2048)),
  ])
})
