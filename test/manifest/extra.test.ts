import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { BUFFER_FORMATS } from '../../src/model/resources/buffer.js'
import { loadProbe, refusal } from './manifests.js'

const BUFFER = 'stride: 4, records: 8, format: 32_FLOAT, oob_select: 1'

test('parts lie end to end, little-endian', async () => {
  const extra = '\n- f16: [1, -2]\n- file: x.bin\n- zeros: 2\n- i32: { from: -1, to: 0 }\n- f64: 1'
  const [testCase] = await loadProbe({ extra }, { 'x.bin': Uint8Array.of(13, 10, 0xff) })
  expect(Buffer.from(testCase.extra).toString('hex')).toBe(
    '003c00c0' + '0d0aff' + '0000' + 'ffffffff00000000' + '000000000000f03f',
  )
})

test('descriptors, swept together and singly', async () => {
  const cases = await loadProbe({
    extra: '{ zeros: 64 }',
    buffers: `\ns12: { ${BUFFER}, offset: 16, dst_sel: x001 }\ns8: { stride: 0, records: 0xffffffff, format: 77 }`,
    sweep: '{ s12.stride: [12], oob_select: [0, 3] }',
  })
  expect(cases.map(({ name }) => name)).toEqual(['p.oob_select=0.s12.stride=12', 'p.oob_select=3.s12.stride=12'])
  expect(cases[1].resources).toEqual([
    { kind: 'buffer', register: 8, offset: 0, stride: 0, records: 0xffffffff, format: 77, oobSelect: 3, dstSel: 0xfac },
    { kind: 'buffer', register: 12, offset: 16, stride: 12, records: 8, format: 22, oobSelect: 3, dstSel: 0x204 },
  ])
})

test.each(['gfx1030', 'gfx1100', 'gfx1201'])("format names have LLVM's numbers on %s", (target) => {
  const encodings = (formats: string[]) => {
    const input = formats.map((format) => `tbuffer_load_format_x v1, off, s[8:11], s0 format:${format}\n`).join('')
    const { stdout } = spawnSync('llvm-mc-19', ['-triple=amdgcn', `-mcpu=${target}`, '-show-encoding'], { input })
    return stdout.toString().match(/encoding: .*/g)
  }
  const byName = encodings(BUFFER_FORMATS.map((name) => `[BUF_FMT_${name}]`))
  expect(byName).toHaveLength(30)
  expect(byName).toEqual(encodings(BUFFER_FORMATS.map((_, index) => `${index}`)))
})

test.each<[Record<string, string>, string]>([
  [{ extra: '{ u32: 1, f32: 1 }' }, 'each entry of "extra" has one key'],
  [{ extra: '{ u16: [1, 65536] }' }, 'u16 holds 0 to 65535'],
  [{ extra: '{ u32: 1 }', extra_file: 'x' }, 'give only one of "extra" and "extra_file"'],
  [{ buffers: `{ s8: { ${BUFFER} } }` }, 'but the probe has 0 extra bytes'],
  [{ buffers: `{ s10: { ${BUFFER} } }` }, 'the name "s10" must be the first of four scalar registers'],
  [{ buffers: '{ s8: { stride: 0, records: 1 } }', extra: '{ zeros: 4 }' }, 'the buffer s8 lacks format, oob_select'],
])('refuses %j', async (fields, message) => {
  expect(await refusal(loadProbe(fields))).toEqual([expect.stringContaining(message)])
})
