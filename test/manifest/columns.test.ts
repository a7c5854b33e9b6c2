import { expect, test } from 'vitest'
import { tableOf } from '../../src/model/rows.js'
import { loadProbe, refusal, rowsOf } from './manifests.js'

type Fields = Record<string, string | null>

test('a column can be in any register, and a bit takes 0 and 1', async () => {
  const inputs = '{ a: u64 in s8, c: bit in vcc, m: b32 in exec_lo, w: "f64 in v[254:255]", x: f32 }'
  const generate = '{ product: { a: 0x100000002, c: special, m: 3, w: 1, x: 0 } }'
  const [testCase] = await loadProbe({
    inputs,
    generate,
    outputs: '{ c: bit in scc, all: u64 in vcc, own: bit in vcc }',
  })
  expect(testCase.inputColumns!.map(({ register }) => register)).toEqual(['s8', 'vcc', 'exec', 'v254', undefined])
  expect(rowsOf(tableOf(testCase.rows))).toEqual([0, 1].map((bit) => [2, 1, bit, 3, 0, 0x3ff00000, 0]))
  expect(testCase.outputWords).toBe(4)
})

test('bytes can be given as arrays', async () => {
  const [{ extra }] = await loadProbe({
    extra: '[{ u8: [0xff, 7] }, { i8: { from: -2, to: 1, step: 3 } }, { u8: all }]',
  })
  expect([...extra]).toEqual([0xff, 7, 0xfe, 1, ...Array(256).keys()])
})

test('short and long arrays keep their order', async () => {
  const [{ extra }] = await loadProbe({
    extra: '[{ u8: 1 }, { u16: 2 }, { zeros: 17 }, { u8: 3 }, { u8: all }, { u8: 4 }]',
  })
  expect([...extra]).toEqual([1, 2, 0, ...Array(17).fill(0), 3, ...Array(256).keys(), 4])
})

test('a capture needs no outputs', async () => {
  expect(await loadProbe({ outputs: null, capture: '[lds, extra, lds]', extra: '{ zeros: 4 }' })).toMatchObject([
    { capture: ['lds', 'extra'], outputWords: 0, outputColumns: undefined },
  ])
})

test.each<[string, string, bigint, bigint, number]>([
  ['f32', 'all', 0n, 1n, 2 ** 32],
  ['f16x2', '1:2', 0x40003c00n, 1n, 1],
  ['f32', '{ from: 1, to: 2 }', 0x3f800000n, 1n, 2 ** 23 + 1],
  ['f16', '{ from: -inf, to: -0 }', 0x8000n, 1n, 0x7c01],
  ['f32', '{ from: 0x10, to: 0x20, step: 8 }', 0x10n, 8n, 3],
  ['i16', '{ from: -2, to: 2 }', 0xfffen, 1n, 5],
  ['u64', '{ from: 0, to: 0xffffffffff }', 0n, 1n, 2 ** 40],
])('exhausts %s over %s', async (type, values, first, step, count) => {
  const [{ rows }] = await loadProbe({ rows: null, inputs: `{ x: ${type} }`, exhaust: `{ x: ${values} }` })
  expect(rows).toMatchObject({ kind: 'exhaustive', ranges: [{ first, step, count }] })
})

test('a second body takes the params, and a mask for each word', async () => {
  const same = '{ body: "v_${op}_b32 v10, v4", mask: { x: 0x7fffffff00000001 }, nans: alike }'
  const cases = await loadProbe({ same_as: same, params: '{ op: [mov, not] }', outputs: '{ x: f64, n: u16 }' })
  expect(cases[1].sameAs).toMatchObject({
    body: { text: 'v_not_b32 v10, v4\n' },
    masks: [1, 0x7fffffff, 0xffffffff],
    nansAlike: true,
  })
})

const ONE_ROW = { generate: '{ random: 1 }' }
const BUFFER = { extra: '{ zeros: 4 }', buffers: '{ s8: { stride: 0, records: 4, format: 32_UINT, oob_select: 3 } }' }
const exhaust = (values: string, inputs = '{ x: f32 }') => ({ exhaust: values, inputs, rows: null })

test.each<[Fields, string]>([
  [{ outputs: '{ c: bit }' }, 'say which mask holds this bit'],
  [{ outputs: '{ c: bit in v4 }' }, 'a mask is in vcc, exec or scalar registers'],
  [{ outputs: '{ c: u32 in scc }' }, 'write "bit in scc"'],
  [{ outputs: '{ c: u64 in m0 }' }, 'that is one word'],
  [{ outputs: '{ c: u32 in ttmp0 }' }, 'choose from vN, sN, m0'],
  [{ outputs: '{ c: u64 in v255 }' }, 'the last register is v255'],
  [{ outputs: '{ c: u32 in s106 }' }, 'the last register is s105'],
  [{ outputs: '{ c: "u32 in s[8:9]" }' }, 'name its first register, s8'],
  [{ outputs: '{ a: f64, b: u32 in v11 }' }, '"b" and "a" are both in v11'],
  [{ inputs: '{ a: bit in vcc, b: u32 in vcc }', ...ONE_ROW }, '"b" and "a" are both in vcc_lo'],
  [{ inputs: '{ a: bit in s8, b: u32 in s9 }', sweep: '{ wave: all }', ...ONE_ROW }, 'are both in s9'],
  [{ inputs: '{ a: u64 in s7 }', ...BUFFER, ...ONE_ROW }, '"a" and the buffer s8 are both in s8'],
  [{ rows: '[2]', inputs: '{ a: bit in scc }' }, 'a bit holds 0 to 1'],
  [{ rows: '{ "a\\nb": [1, 2, 3, 4] }' }, 'must be one line of at most 100 characters'],
  [{ rows: '{}' }, 'there are no rows here'],
  [{ extra: '{ i8: 128 }' }, 'i8 holds -128 to 127'],
  [{ inputs: '{ a: u8 }' }, '"a" must be one of b32'],
  [{ capture: 'extra' }, 'there are no extra bytes to capture'],
  [{ capture: 'lds', lds: '0' }, 'there is no LDS to capture'],
  [{ capture: 's8', ...BUFFER }, 'there is no image s8'],
  [
    { capture: 's8', images: '{ s8: { format: 32_UINT, width: 2048, height: 1024 } }' },
    'captures 8 MiB from 1 workgroup',
  ],
  [{ capture: 'vgprs' }, '"capture" must be extra, lds, or an image'],
  [
    { capture: 'lds', inputs: '{ a: u32 in s8 }', generate: '{ random: 1025 }' },
    'from 1,025 workgroups, over the limit of 4 MiB',
  ],
  [exhaust('all', '{ a: f32, b: f16 }'), 'over the limit of 1,099,511,627,776'],
  [exhaust('{ y: all }'), 'there is no column "y"'],
  [exhaust('{}'), 'the column "x" has no values'],
  [exhaust('{ x: { from: -1, to: 1 } }'), 'both ends must have the same sign'],
  [exhaust('{ x: { from: 2, to: 1 } }'), '"to" must not be below "from"'],
  [exhaust('{ x: { from: 1, to: nan } }'), 'NaNs have no order'],
  [exhaust('{ x: { from: 1, to: 2, step: 0.5 } }'), 'steps through bits'],
  [{ exhaust: 'all', rows: null }, 'needs the columns to try'],
  [{ capture: 'lds', ...exhaust('all') }, '"capture" cannot go with "exhaust"'],
  [{ same_as: '.text' }, 'the directive ".text"'],
  [{ same_as: 'v_nop', outputs: null, capture: 'lds' }, '"same_as" compares outputs'],
  [{ same_as: '{ body: v_nop, nans: alike }' }, 'needs an output column with a float type'],
  [{ same_as: '{ body: v_nop, mask: 0x0 }' }, 'leaves no bit to compare'],
])('refuses %j', async (fields, message) => {
  const lines = await refusal(loadProbe(fields))
  expect(lines).toEqual([expect.stringContaining(message)])
  expect(lines[0]).toMatch(/^m.yml:5: /)
})
