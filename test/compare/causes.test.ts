import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareReports } from '../../src/compare/compare-reports.js'
import { type ColumnType, TYPE_WORDS } from '../../src/model/columns.js'
import { isWithin } from '../../src/model/expectations.js'
import { parseValue } from '../../src/model/values.js'
import { makeReport } from '../support/reports.js'

const wordsOf = (type: ColumnType, bits: bigint) =>
  [Number(bits & 0xffffffffn), Number(bits >> 32n)].slice(0, TYPE_WORDS[type])
const parsed = (type: ColumnType, text: string) =>
  wordsOf(type, /^0x[\da-f]+$/.test(text) ? BigInt(text) : parseValue(text, type))

/** `signature` is such as `f32 f32 -> f32`, and each line such as `1 nan -> 1 nan`: the inputs, and each side's output. */
function compared(signature: string, lines: string[], order = [0, 1]) {
  const [inputs, [output]] = signature.split('->').map((side) => side.split(' ').filter(Boolean) as ColumnType[])
  const [before, after] = order.map((side) =>
    makeReport({
      inputColumns: inputs.map((type, i) => ({ name: 'abc'[i], type })),
      outputColumns: [{ name: 'y', type: output }],
      rows: lines.map((line) => {
        const [values, results] = line.split('->').map((part) => part.split(' ').filter(Boolean))
        return [values.flatMap((text, i) => parsed(inputs[i], text)), parsed(output, results[side])]
      }),
    }),
  )
  return compareReports(before, after)
}

const causesOf = (...args: Parameters<typeof compared>) => compared(...args).causes.map(({ cause }) => cause)

test.each([
  ['-> f32', '-> 0x7fc00000 0x7fc00001', 'NaN payload'],
  ['-> f32', '-> nan -nan', 'NaN sign'],
  ['-> f32', '-> 0xff800001 0xffc00001', 'quiet bit'],
  ['-> f32', '-> inf nan', 'NaN against number'],
  ['-> f32', '-> 0 -0', 'sign of zero'],
  ['-> f32', '-> 0 -max_denormal', 'flushed denormal'],
  ['-> f32', '-> 0 min_normal', 'underflow'],
  ['-> f32', '-> 0x3f7fffff 0x3f800001', '2 ulp'],
  ['-> f32', '-> 0x3fc00000 0x3fc00011', 'other'],
  ['-> f32', '-> 0x3f800000 0xbf800001', 'other'],
  ['-> f32', '-> 1.5 -1.5', 'sign'],
  ['-> f32', '-> 1.5 6', 'factor of 2 or 4'],
  ['-> f32', '-> 1 7', 'clamp'],
  ['-> f32', '-> 0 7', 'zero against value'],
  ['-> f32', '-> -inf 7', 'infinity against number'],
  ['-> f16', '-> max inf', 'overflow'],
  ['-> f16', '-> 0x7c01 0x7e01', 'quiet bit'],
  ['-> f16', '-> 0x00013c00 0x00003c00', 'high half'],
  ['-> f16', '-> 0x3c000000 0x00003c00', 'swapped halves'],
  ['-> bf16', '-> 0x7f81 0x7fc1', 'quiet bit'],
  ['-> f16x2', '-> 1:min_denormal 1:0', 'flushed denormal'],
  ['-> f16x2', '-> 1:3 3:1', 'swapped halves'],
  ['-> f64', '-> 0x3fefffffffffffff 1', '1 ulp'],
  ['-> f64', '-> 0x7ff0000000000001 0x7ff8000000000001', 'quiet bit'],
  ['-> f64', '-> min_denormal 0', 'flushed denormal'],
  ['-> u32', '-> 7 8', 'off by one'],
  ['-> u32', '-> 0 0xffffffff', 'inverted'],
  ['-> u32', '-> 0x80 0xffffff80', 'sign extension'],
  ['-> u32', '-> 0x70 0xffffff70', 'other'],
  ['-> u32', '-> 0x11223344 0x33441122', 'swapped halves'],
  ['-> u32', '-> 0x11223344 0x44332211', 'swapped bytes'],
  ['-> i32', '-> 5 -5', 'sign'],
  ['-> bit', '-> 0 1', 'inverted'],
  ['-> u64', '-> 0x100000000 0', 'zero against value'],
  ['-> i64', '-> -2 0xfffffffe', 'sign extension'],
  ['f32 f32 -> f32', '1 snan -> 1 0x7fc00001', 'NaN against number'],
  ['f32 f32 -> f32', '3 7 -> 3 7', 'other operand'],
  ['f32 f32 -> f32', 'snan 0xffc00002 -> 0x7fc00001 0xffc00002', 'other operand'],
  ['f16 f16 f16 -> f16', 'max snan inf -> max inf', 'other operand'],
  ['f16 f16 f16 -> f16', 'min_denormal snan 3 -> 0 3', 'other operand'],
  ['i32 u32 -> i32', '-1 7 -> -1 7', 'other operand'],
  ['f32 f32 -> f32', 'min_denormal 0x1p30 -> 0 0x1p-119', 'flushed input'],
  ['f32 f32 -> f32', 'min_denormal inf -> nan inf', 'flushed input'],
  ['f16 f16 -> f16', 'max_denormal min_denormal -> 0 min_normal', 'flushed input'],
  ['f32 f32 -> f32', 'min_denormal 3 -> 3 0x40400001', '1 ulp'],
  ['f32 f32 -> bit', 'nan 3 -> 0 1', 'NaN input'],
  ['u32 u32 -> u32', '0xffffffff 2 -> 0xffffffff 1', 'saturation'],
  ['u32 u32 -> u32', '2 5 -> 0 0xfffffffd', 'saturation'],
  ['i32 i32 -> i32', '0x7fffffff 1 -> 0x7fffffff 0x80000000', 'saturation'],
  ['i32 -> i16', '100000 -> 0x7fff 0x86a0', 'saturation'],
  ['f32 -> i32', '3e9 -> 0x7fffffff 0x80000000', 'saturation'],
  ['u32 u32 -> u32', '2 5 -> 0xffffffff 9', 'other'],
])('%s, %s: %s', (signature, line, cause) => {
  expect([causesOf(signature, [line]), causesOf(signature, [line], [1, 0])]).toEqual([[cause], [cause]])
})

test('an input is not blamed where rows without such a one differ in the same way', () => {
  expect(causesOf('f32 f32 -> bit', ['min_denormal 0 -> 0 1', 'nan 0 -> 0 1', '2 0 -> 0 1'])).toEqual(['inverted'])
  expect(causesOf('f32 -> f32', ['2 -> 1 7', '3 -> 5 7'])).toEqual(['other'])
})

test.each([
  ['nearer zero', [-1, -1, -1, -1]],
  ['further from zero', [1, 1, 1, 1]],
  ['higher', [1, -1, 1, -1]],
  ['lower', [-1, 1, -1, 1]],
  [undefined, [1, 1, 1, -1]],
])('values that are all one step %s are told as a rounding direction', (lean, steps) => {
  const lines = steps.map((step, i) => {
    const bits = (i % 2 ? 0xbfc00000 : 0x3fc00000) + 16 * i
    return `${10 + i} -> 0x${bits.toString(16)} 0x${(bits + step).toString(16)}`
  })
  const { causes, sheets } = compared('f32 -> f32', lines)
  expect([causes, sheets[0].leans.at(0)?.lean]).toEqual([
    [{ cause: lean ? 'rounding direction' : '1 ulp', words: 4 }],
    lean,
  ])
})

test('a tolerance lets through what it would in `expect`', () => {
  const edges = [
    0n,
    1n,
    0x7bffn,
    0x7c00n,
    0x8001n,
    0x7f7fffffn,
    0x7f800000n,
    0x80000001n,
    0xffffffffn,
    1n << 63n,
    0x7ffn << 52n,
  ]
  const near = fc.tuple(fc.constantFrom(...edges), fc.bigInt(-3n, 3n)).map(([edge, step]) => edge + step)
  const types = fc.constantFrom<ColumnType>('f16', 'bf16', 'f32', 'f64', 'f16x2', 'u32')
  const masks = fc.constantFrom(-1n, -1n, 0xffffn, 0x7fffffffn, 0xfffffffffffffffen)
  const property = fc.property(
    types,
    fc.array(fc.tuple(near, near), { minLength: 60, maxLength: 60 }),
    masks,
    fc.nat(4),
    (type, pairs, mask, ulps) => {
      const values = pairs.map((pair) => pair.map((bits) => BigInt.asUintN(32 * TYPE_WORDS[type], bits)))
      const column = { name: 'y', type, mask, ulps }
      const [before, after] = [0, 1].map((side) =>
        makeReport({ outputColumns: [column], rows: values.map((pair, row) => [[row], wordsOf(type, pair[side])]) }),
      )
      const { excerpt } = compareReports(before, after, { tolerances: [column] }).sheets[0]
      expect(Array.from(excerpt?.rows ?? [])).toEqual(
        [...values.keys()].filter((row) => !isWithin(values[row][0], values[row][1], mask, column)),
      )
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
})
