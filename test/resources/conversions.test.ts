import { describe } from 'vitest'
import { f32, type Options } from '../emulator/examples.js'
import { buffer, image } from './declare.js'
import { about, bytesOf, marked, type Marked, type MarkedRow } from './marked.js'

/** A record of 16 bytes for each row. */
function records(target: string, format: string, words: number[], dst_sel = 'xyzw'): Options {
  const keys = { stride: 16, records: words.length / 4, oob_select: 1, format, dst_sel }
  return { target, extra: bytesOf(words), resources: [buffer(8, keys)] }
}

function loads(format: string, texel: number[], output: Marked[], selects?: string, d16 = '') {
  const body = `buffer_load_format_${d16}xyzw v[10:${d16 ? 11 : 13}], v4, s[8:11], 0 idxen`
  const options = records('gfx1030', format, [...texel, 0, 0, 0].slice(0, 4), selects)
  marked(
    `${d16}${format} ${selects ?? ''} of ${texel.map((word) => word.toString(16))}`,
    body,
    [[[0], output]],
    options,
  )
}

function stores(target: string, format: string, rows: MarkedRow[], selects?: string, size = 'xyzw') {
  const body =
    `buffer_store_format_${size} v[4:${3 + size.length}], v0, s[8:11], 0 idxen | s_waitcnt_vscnt null, 0 | ` +
    'buffer_load_dwordx4 v[10:13], v0, s[8:11], 0 idxen glc dlc'
  marked(
    `${size} to ${format} ${selects ?? ''} on ${target}`,
    body,
    rows,
    records(target, format, Array(4 * rows.length).fill(0), selects),
  )
}

const four = (value: number) => Array(4).fill(f32(value))

// prettier-ignore
describe('loads', () => {
  loads('8_8_8_8_UNORM', [0xff801b00], [0, about(f32(27 / 255)), about(f32(128 / 255)), f32(1)])
  loads('8_8_8_8_SNORM', [0x7f818040], [about(f32(64 / 127)), about(f32(-1)), f32(-1), f32(1)])
  loads('2_10_10_10_USCALED', [0xc0200bff], [1023, 2, 2, 3].map(f32))
  loads('2_10_10_10_SSCALED', [0x80200bff], [-1, 2, 2, -2].map(f32))
  loads('10_10_10_2_UINT', [0x00c02006], [2, 1, 2, 3])
  loads('10_11_11_FLOAT', [0x3c0 | (0x420 << 11) | (0x1c0 << 22)], [1, 3, 0.5, 1].map(f32), 'xyz1')
  loads('16_16_16_16_FLOAT', [0x80003c00, 0x7e010001], [f32(1), f32(-0), f32(2 ** -24), '~'])
  loads('32_32_32_FLOAT', [1, 0x7f800001, f32(5)], [f32(5), 0x7f800001, 1, 0], 'zyx0')
  loads('16_16_SINT', [0xfffe0005], [-2, 1, '~', 5], 'y1zx')
  loads('32_32_32_32_FLOAT', [f32(1), f32(-2), f32(0.1), 0], [0xc0003c00, '~'], undefined, 'd16_')
  loads('32_32_32_32_UINT', [1, 0xffff, 0x10000, 0], [0xffff0001, '~'], undefined, 'd16_')
  marked('out of range, only a selected 1 is not 0', 'buffer_load_format_xyzw v[10:13], v4, s[8:11], 0 idxen',
    [[[1], [0, 0, 0, f32(1)]]], records('gfx1030', '32_FLOAT', [7, 7, 7, 7], 'xyz1'))

  const straddling = { stride: 0, records: 12, oob_select: 3, format: '32_32_UINT' }
  for (const [target, word] of [['gfx1030', '~'], ['gfx1100', 0], ['gfx1201', 0]] as const)
    marked(`a texel that straddles the end, on ${target}`, 's_mov_b32 s12, 0 | buffer_load_format_xy v[10:11], v4, s[8:11], s12 offen',
      [[[4], [2, 3]], [[8], [word, word]], [[12], [0, 0]]], { target, extra: bytesOf([1, 2, 3, 4]), resources: [buffer(8, straddling)] })

  const loadTexel = 'image_load v[10:13], v4, s[8:15] dmask:0xf dim:SQ_RSRC_IMG_1D'
  const texel = (format: string, word: number, target = 'gfx1030') => ({ target, resources: [image(8, { format, width: 1 }, Uint32Array.of(word))] })
  // The Leonida project measured 0x3dd8d8d9 on gfx1036.
  marked('8-bit UNORM in an image on RDNA2', loadTexel, [[[0], [0x3dd8d8d9, 0, 0, 0]]], texel('8_8_8_8_UNORM', 27))
  marked('and on RDNA3', loadTexel, [[[0], [about(0x3dd8d8d9), 0, 0, 0]]], texel('8_8_8_8_UNORM', 27, 'gfx1100'))
  marked('sRGB', loadTexel, [[[0], [about(f32(0.21586050011389926)), 0, f32(1), about(f32(128 / 255))]]], texel('8_8_8_8_SRGB', 0x80ff0080))
  marked('a shared exponent', loadTexel, [[[0], [0.5, 1, 3, 1].map(f32)]], texel('5_9_9_9_FLOAT', 1 | (2 << 9) | (6 << 18) | (23 << 27)))
  marked('5, 6 and 5 bits', loadTexel, [[[0], [0, 1, 0, 1].map(f32)]], texel('5_6_5_UNORM', 0x07e0))
})

// prettier-ignore
describe('stores', () => {
  // AMD's rocjitsu project measured the first five on gfx1100.
  stores('gfx1100', '2_10_10_10_SNORM', [
    [four(0.5), [0x50040100]], [four(-0.5), [0xf00c0300]], [four(0.499), [0x0ff3fcff]], [four(0.501), [0x50040100]], [four(-1), [0xe0180601]],
    [four(NaN), ['~']], [four(9), [0x5ff7fdff]],
  ])
  stores('gfx1100', '2_10_10_10_SSCALED', [[four(1), [0x5ff7fdff]], [four(2), ['~']]])
  stores('gfx1100', '8_8_8_8_UNORM', [[[0.25, 1, -3, 0.2].map(f32), [0x3300ff40]], [four(0.5), [about(0x80808080)]]])
  stores('gfx1030', '8_8_8_8_UNORM', [[[0, 1, -3, Infinity].map(f32), [0xff00ff00]], [four(0.25), [about(0x40404040)]]])
  stores('gfx1030', '16_16_16_16_FLOAT', [[[1, -Infinity, 0.1, 2].map(f32), [0xfc003c00, '~']]])
  stores('gfx1030', '10_11_11_FLOAT', [[[1, 3, 0.5, 9].map(f32), [0x3c0 | (0x420 << 11) | (0x1c0 << 22)]], [four(-1), ['~']]])
  stores('gfx1030', '16_16_16_16_SINT', [[[-32768, 32767, 32768, 0], [0x7fff8000, '~']]])
  stores('gfx1030', '32_32_UINT', [[[1, 2], [about(2), about(1), 0]]], 'yxzw')
  stores('gfx1030', '32_32_32_32_UINT', [[[7, 8], [7, 8, '~', '~']]], undefined, 'xy')
  marked('gfx12 repeats the first value in the channels that have none',
    'tbuffer_store_format_xy v[4:5], v0, s[8:11], null format:[BUF_FMT_32_32_32_32_UINT] idxen | s_wait_storecnt 0 | buffer_load_b128 v[10:13], v0, s[8:11], null idxen',
    [[[7, 8], [7, 8, 7, 7]]], records('gfx1201', '32_32_32_32_UINT', [0, 0, 0, 0]))
})
