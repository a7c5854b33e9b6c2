import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { TYPE_WORDS } from '../../src/model/columns.js'
import { tableOf } from '../../src/model/rows.js'
import { loadProbe, refusal, rowsOf } from './manifests.js'

async function generated(inputs: string | null, generate: string) {
  const [testCase] = await loadProbe({ generate, inputs })
  expect(tableOf(testCase.rows).count).toBe(testCase.rows.count)
  return rowsOf(tableOf(testCase.rows))
}

const column = async (type: string, values: string) =>
  (await generated(`{ x: ${type} }`, `{ product: { x: ${values} } }`)).map(([word]) => word)

test('special values', async () => {
  expect(await column('f16', 'special')).toEqual([
    0, 0x8000, 1, 0x83ff, 0x400, 0x3c00, 0xbc00, 0x7bff, 0xfbff, 0x7c00, 0xfc00, 0x7e00, 0xfe02, 0x7c01,
  ])
  expect(await column('i16', 'special')).toEqual([
    0, 1, 2, 15, 16, 0xff, 0x100, 0x5555, 0x7fff, 0x8000, 0x8001, 0xaaaa, 0xfffe, 0xffff,
  ])
})

test('all f16 values', async () => {
  expect((await column('f16', 'all')).join()).toBe(Array.from({ length: 65_536 }, (_, bits) => bits).join())
})

test.each([
  ['i32', '{ from: -2, to: 3, step: 2 }', [0xfffffffe, 0, 2]],
  ['i16', '{ from: 0x7fff, to: 0x8000 }', [0x7fff, 0x8000]],
  ['f32', '{ from: 0x3f800000, to: 0x3f800001 }', [0x3f800000, 0x3f800001]],
  ['f32', '{ from: -0.1, to: 0.3, step: 0.1 }', [0xbdcccccd, 0, 0x3dcccccd, 0x3e4ccccd, 0x3e99999a]],
  ['u32', '[9, { from: 1, to: 2 }, 5]', [9, 1, 2, 5]],
  ['u16x2', '[[1, 2], 3:4]', [0x20001, 0x40003]],
])('%s %s', async (type, values, words) => {
  expect(await column(type, values)).toEqual(words)
})

test('the first column of a product changes slowest, and blocks follow one another', async () => {
  const generate = '\n- product: { b: [0x500000006, 7], a: [1, 2] }\n- product: { a: 8, b: 9 }'
  expect(await generated('{ a: u32, b: u64 }', generate)).toEqual([
    [1, 6, 5, 0],
    [1, 7, 0, 0],
    [2, 6, 5, 0],
    [2, 7, 0, 0],
    [8, 9, 0, 0],
  ])
})

test('untyped words that a product leaves out are zero', async () => {
  expect(await generated(null, '{ product: { v5: 3 } }')).toEqual([[0, 3, 0, 0]])
})

test('random rows are the SHAKE256 stream that the manual describes', async () => {
  const stream = (index: number) => createHash('shake256', { outputLength: 16 }).update(`hw-oracle 7 ${index}`).digest()
  const [a, b, c] = [0, 1, 2].map(stream)
  const rows = await generated(
    '{ a: f16, b: u64, c: u32 }',
    '{ random: 2, seed: 7, pick: { c: { from: 0, to: 255 } } }',
  )
  expect(rows).toEqual(
    [0, 1].map((row) => [
      a.readUInt16LE(4 * row),
      b.readUInt32LE(8 * row),
      b.readUInt32LE(8 * row + 4),
      c[4 * row + 3],
    ]),
  )
})

// Users pin results against these rows. A digest that changes is a bug, never a snapshot to renew.
test('generated rows are frozen', async () => {
  const digests: Record<string, string> = {}
  for (const type of Object.keys(TYPE_WORDS).filter((type) => type !== 'bit')) {
    const generate = '[special, { random: 100 }, { random: 100, seed: 1, pick: { a: special } }]'
    const rows = await generated(`{ a: ${type}, b: u16 }`, generate)
    digests[type] = createHash('sha256').update(rows.join('\n')).digest('hex').slice(0, 16)
  }
  expect(digests).toEqual({
    b32: '922d25560b9172c2',
    u16: 'df347b3777585fe4',
    i16: 'df347b3777585fe4',
    u32: '922d25560b9172c2',
    i32: '922d25560b9172c2',
    u64: 'd562c205eb858353',
    i64: 'd562c205eb858353',
    f16: 'd2cdeb7d36ee071c',
    bf16: '023abba31a40669e',
    f32: '1e08f483d48241ae',
    f64: 'fd7fc69e25149249',
    u16x2: '7822c3d26e56d74e',
    i16x2: '7822c3d26e56d74e',
    f16x2: 'b793ae49400c0773',
    bf16x2: 'f355aeabaa93efa6',
  })
})

test.each([
  ['{ product: { a: 1 } }', 'the column "b" has no values'],
  ['{ product: { a: 1, b: 1, bb: 2 } }', 'there is no column "bb": did you mean "b"?'],
  ['{ product: { a: { from: 0, to: 1 }, b: 1 } }', 'a range of floats needs a step'],
  ['{ product: { a: { from: 0, to: inf, step: 1 }, b: 1 } }', '"inf" must be a plain number'],
  ['{ product: { a: { from: 0, to: 0x10 }, b: 1 } }', 'write both ends of this range as raw bits'],
  ['{ product: { a: 1, b: { from: 2, to: 1 } } }', '"to" must not be below "from"'],
  ['{ product: { a: 1, b: { from: 1, to: 2, step: 0 } } }', '"step" must be above zero'],
  ['{ product: { a: 1, b: all } }', 'more than 4,294,967,296 values'],
  ['{ product: special, seed: 1 }', '"seed" and "pick" go with "random" only'],
  ['{ seed: 1 }', '"product" or "random" is missing'],
])('refuses %s', async (generate, message) => {
  expect(await refusal(loadProbe({ generate, inputs: '{ a: f32, b: u64 }' }))).toEqual([
    expect.stringContaining(message),
  ])
})
