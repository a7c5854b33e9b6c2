import { describe, expect, test } from 'vitest'
import type { StatedKeys } from '../../src/manifest/resources/declare.js'
import { f32, run } from '../emulator/examples.js'
import { image, sampler } from './declare.js'
import { about, marked, type Marked, type MarkedRow } from './marked.js'

/** Each texel holds its place in `texels`, plus 100. */
const counting = (keys: StatedKeys) =>
  image(
    8,
    { format: '32_FLOAT', ...keys },
    Float32Array.from({ length: 4096 }, (_, index) => 100 + index),
  )
const dimOf = (dim: string) => `dim:SQ_RSRC_IMG_${dim.toUpperCase()}`
const floats = (words: Marked[]) =>
  words.map((word) => (typeof word === 'number' ? f32(word) : typeof word === 'object' ? about(f32(word.about)) : word))

function loads(target: string, keys: StatedKeys & { dim: string }, rows: [number[], Marked][]) {
  const body = `image_load_mip v10, v[4:${3 + rows[0][0].length}], s[8:15] dmask:0x1 ${dimOf(keys.dim)}`
  marked(
    `${target} ${JSON.stringify(keys)}`,
    body,
    rows.map(([input, texel]) => [input, floats([texel])]),
    { target, resources: [counting(keys)] },
  )
}

// prettier-ignore
describe.each(['gfx1010', 'gfx1100'])('each kind of image on %s', (target) => {
  loads(target, { dim: '1d', width: 70, levels: 2 }, [[[69, 0], 169], [[34, 1], 204], [[35, 1], '~'], [[0, 2], '~']])
  loads(target, { dim: '1d_array', width: 3, layers: 4, base_layer: 1 }, [[[2, 0, 0], 105], [[0, 2, 0], 109], [[0, 3, 0], '~']])
  loads(target, { dim: '2d', width: 5, height: 3, levels: 3, base_level: 1 }, [[[1, 0, 0], 116], [[0, 0, 1], 117], [[0, 1, 0], '~']])
  loads(target, { dim: '2d_array', width: 4, height: 2, layers: 3, levels: 2 }, [[[3, 1, 2, 0], 123], [[1, 0, 2, 1], 129]])
  loads(target, { dim: '3d', width: 4, height: 2, depth: 4, levels: 2 }, [[[3, 1, 3, 0], 131], [[1, 0, 1, 1], 135], [[0, 0, 2, 1], '~']])
  loads(target, { dim: 'cube', width: 2, layers: 12 }, [[[1, 1, 11, 0], 147]])
})

const RESINFO = 'image_get_resinfo v[10:13], v4, s[8:15] dmask:0xf'
// prettier-ignore
describe('sizes', () => {
  marked('of a 3D image', `${RESINFO} ${dimOf('3d')}`, [[[0], [5, 3, 4, 3]], [[1], [2, 1, 2, 3]], [[3], ['~', '~', '~', '~']]],
    { target: 'gfx1030', resources: [counting({ width: 5, height: 3, depth: 4, levels: 3 })] })
  marked('of a view of an array', `${RESINFO} ${dimOf('2d_array')}`, [[[0], [4, 2, 3, 2]]],
    { target: 'gfx1030', resources: [counting({ width: 8, height: 4, layers: 5, base_layer: 2, levels: 4, base_level: 1, last_level: 2 })] })
})

marked(
  'a store outside an image leaves the nearest texel in doubt',
  `image_store v5, v4, s[8:15] dmask:0x1 ${dimOf('1d')} unorm | s_waitcnt_vscnt null, 0 | image_load v10, v6, s[8:15] dmask:0x1 ${dimOf('1d')} glc dlc`,
  [
    [[9, f32(7), 0], [f32(100)]],
    [[1, f32(8), 1], [f32(8)]],
    [[2, f32(9), 2], ['~']],
  ],
  { target: 'gfx1030', resources: [counting({ width: 3 })] },
)

function samples(
  name: string,
  imageKeys: StatedKeys & { dim: string },
  keys: StatedKeys,
  rows: [number[], Marked][],
  target = 'gfx1030',
) {
  const body = `image_sample_l v10, v[4:${3 + rows[0][0].length}], s[8:15], s[16:19] dmask:0x1 ${dimOf(imageKeys.dim)}`
  const table = rows.map(([input, texel]): MarkedRow => [input.map(f32), floats([texel])])
  marked(name, body, table, { target, resources: [counting(imageKeys), sampler(16, keys)] })
}

// prettier-ignore
describe('sampling', () => {
  const ROW = { dim: '1d', width: 4 }
  const CHAIN = { ...ROW, levels: 3 }
  samples('the edges of texels', ROW, {}, [[[0, 0], 100], [[0.25, 0], 101], [[0.2499, 0], '~'], [[0.2501, 0], '~'], [[0.24, 0], 100], [[NaN, 0], '~'], [[1e9, 0], '~']])
  samples('far past the last texel', ROW, { clamp: 'last_texel' }, [[[1, 0], 103], [[-7, 0], 100], [[Infinity, 0], about(103)]])
  samples('coordinates in texels', ROW, { unnormalized: 1 }, [[[2.5, 0], 102], [[4.5, 0], '~']])
  samples('an opaque black border', { ...ROW, dst_sel: 'x001' }, { clamp: 'border', border: 'opaque_black' }, [[[2, 0], 0]])
  samples('its alpha, in a format that holds alpha alone', { ...ROW, BC_SWIZZLE: 3 }, { clamp: 'border', border: 'opaque_black' }, [[[2, 0], 1]])
  // The Leonida project measured these on gfx1036.
  const HALVES = [[0.5, 104], [1.49, 104], [1.5, 106]]
  samples('a half rounds up on RDNA2', CHAIN, { mip_filter: 'point' }, [...HALVES.map(([lod, texel]): [number[], Marked] => [[0.1, lod], texel]), [[0.1, 0.499], '~']])
  samples('which is a guess elsewhere', CHAIN, { mip_filter: 'point' }, [[[0.1, 0.5], about(104)], [[0.1, 0.6], 104]], 'gfx1100')
  samples('the range of levels', CHAIN, { mip_filter: 'point', min_lod: 1, max_lod: 1.25 }, [[[0.1, 0], 104], [[0.1, 2], 104]])
  samples('a bias is a guess where it tells', CHAIN, { mip_filter: 'point', lod_bias: -0.25 }, [[[0.1, 1], 104], [[0.1, 0.625], about(100)]])
  samples('the two filters', CHAIN, { min_filter: 'bilinear' }, [[[0.3125, 0], 101], [[0.3125, 1], about(100.75)]])
  samples('between levels', CHAIN, { mip_filter: 'linear' }, [[[0.1, 0.25], about(101)]])
  samples('between slices', { dim: '3d', width: 2, height: 2, depth: 2 }, { z_filter: 'linear' }, [[[0.75, 0.25, 0.5, 0], about(103)]])
  samples('layers', { dim: '1d_array', width: 2, layers: 3 }, {}, [[[0.75, 2, 0], 105], [[0.75, 1.5, 0], '~'], [[0.75, 7, 0], about(105)]])
  samples('cubes', { dim: 'cube', width: 2, layers: 12 }, {}, [[[1.75, 1.25, 9, 0], about(129)]])
})

const LOAD = `image_load v10, v[4:5], s[8:15] dmask:0x1 ${dimOf('2d')}`
const SAMPLE = `v10, v[4:5], s[8:15], s[16:19] dmask:0x1 ${dimOf('2d')}`
test.each<[string, string, StatedKeys?, StatedKeys?]>([
  [`image_load v10, v4, s[8:15] dmask:0x1 ${dimOf('1d')}`, 'not that of a 1d image'],
  [`image_load v10, v[4:5], s[24:31] dmask:0x1 ${dimOf('2d')}`, 'not that of a 2d image'],
  [`s_bitset1_b32 s11, 20 | ${LOAD}`, 'tiled'],
  [`s_bitset1_b32 s11, 16 | ${LOAD}`, 'do not fit together'],
  [LOAD, 'the format 8_24_UNORM', { format: '8_24_UNORM' }],
  [LOAD, 'CORNER_SAMPLES', { CORNER_SAMPLES: 1 }],
  [LOAD.replace('load', 'store'), '8_8_8_8_SRGB is stored', { format: '8_8_8_8_SRGB' }],
  [`image_sample ${SAMPLE}`, 'does not know this instruction'],
  [`image_sample_lz ${SAMPLE}`, 'FILTER_MODE', {}, { FILTER_MODE: 1 }],
  [`image_sample_lz ${SAMPLE}`, 'filters integers', { format: '32_UINT' }, { filter: 'bilinear' }],
])('declines %s: %s', async (body, reason, keys = {}, samplerKeys = {}) => {
  const resources = [counting({ width: 2, height: 2, ...keys }), sampler(16, samplerKeys)]
  await expect(run(body, [[]], { target: 'gfx1030', resources })).rejects.toThrow(reason)
})
