import { expect, test } from 'vitest'
import { loadProbe, refusal } from './manifests.js'

test('parts lie end to end, little-endian', async () => {
  const extra = '\n- f16: [1, -2]\n- file: x.bin\n- zeros: 2\n- i32: { from: -1, to: 0 }\n- f64: 1'
  const [testCase] = await loadProbe({ extra }, { 'x.bin': Uint8Array.of(13, 10, 0xff) })
  expect(Buffer.from(testCase.extra).toString('hex')).toBe(
    '003c00c0' + '0d0aff' + '0000' + 'ffffffff00000000' + '000000000000f03f',
  )
})

test.each<[Record<string, string>, string]>([
  [{ extra: '{ u32: 1, f32: 1 }' }, 'each entry of "extra" has one key'],
  [{ extra: '{ u16: [1, 65536] }' }, 'u16 holds 0 to 65535'],
  [{ extra: '{ u32: 1 }', extra_file: 'x' }, 'give only one of "extra" and "extra_file"'],
])('refuses %j', async (fields, message) => {
  expect(await refusal(loadProbe(fields))).toEqual([expect.stringContaining(message)])
})
