import { describe } from 'vitest'
import { IMAGES } from '../../../src/emulator/resources/images.js'
import { SAMPLING } from '../../../src/emulator/resources/sampling.js'
import { image, sampler } from '../../resources/declare.js'
import { marked } from '../../resources/marked.js'
import { f32, reachesEvery, WAIT } from '../examples.js'

// Every instruction once. test/resources/ has the corners.

const STORED = `${WAIT} | s_waitcnt_vscnt null, 0`
const IMAGE = 's[8:15]'
const DIM = 'dim:SQ_RSRC_IMG_2D'

/** 4 by 4, then 2 by 2, then 1 by 1. */
const COUNTING = Array.from({ length: 21 }, (_, index) => 100 + index)
const SQUARE = { width: 4, height: 4, levels: 3 }

describe('images', () => {
  const resources = [image(8, { format: '32_UINT', ...SQUARE }, Uint32Array.from(COUNTING))]
  marked(
    'loads and sizes',
    `image_load v[10:13], v[4:5], ${IMAGE} dmask:0xf ${DIM} | image_load_mip v14, v[4:6], ${IMAGE} dmask:0x1 ${DIM} | ` +
      `image_get_resinfo v[15:17], v6, ${IMAGE} dmask:0xb ${DIM}`,
    [
      [
        [3, 2, 0],
        [111, 0, 0, 1, 111, 4, 4, 3],
      ],
      [
        [0, 1, 1],
        [104, 0, 0, 1, 118, 2, 2, 3],
      ],
      [
        [0, 0, 2],
        [100, 0, 0, 1, 120, 1, 1, 3],
      ],
    ],
    { resources },
  )
  marked(
    'stores',
    `image_store v7, v[4:5], ${IMAGE} dmask:0x1 ${DIM} unorm | image_store_mip v6, v[4:6], ${IMAGE} dmask:0x1 ${DIM} unorm | ${STORED} | ` +
      `image_load v10, v[4:5], ${IMAGE} dmask:0x1 ${DIM} glc dlc | image_load_mip v11, v[4:6], ${IMAGE} dmask:0x1 ${DIM} glc dlc | ` +
      `image_load v12, [v5, v4], ${IMAGE} dmask:0x1 ${DIM} glc dlc`,
    [
      [
        [1, 0, 1, 77],
        [77, 1, 104],
      ],
    ],
    { resources },
  )

  // prettier-ignore
  const RESULTS = { swap: 12, cmpswap: 12, add: 6, sub: -18, smin: -6, umin: 12, smax: 12, umax: -6, and: 8, or: -2, xor: -10, inc: 0, dec: 12 }
  const lines = Object.keys(RESULTS).map((name, x) => {
    const data = name === 'cmpswap' ? `v[4:5], v8, ${IMAGE} dmask:0x3` : `v4, v8, ${IMAGE} dmask:0x1`
    const load = `image_load v${10 + x}, v8, ${IMAGE} dmask:0x1 dim:SQ_RSRC_IMG_1D glc dlc`
    return `v_mov_b32 v8, ${x} | image_atomic_${name} ${data} dim:SQ_RSRC_IMG_1D unorm | ${STORED} | ${load} | ${WAIT}`
  })
  marked('atomics', lines.join(' | '), [[[12, -6], Object.values(RESULTS)]], {
    resources: [image(8, { format: '32_UINT', width: 13 }, new Int32Array(13).fill(-6))],
  })
  marked(
    'a 64-bit atomic returns what it found',
    `v_mov_b32 v10, 1 | image_atomic_add v[10:11], v4, ${IMAGE} dmask:0x3 dim:SQ_RSRC_IMG_1D unorm glc | ${WAIT} | ` +
      `image_load v[12:13], v4, ${IMAGE} dmask:0x3 dim:SQ_RSRC_IMG_1D glc dlc`,
    [[[1], [-1, 7, 0, 8]]],
    { resources: [image(8, { format: '32_32_UINT', width: 2 }, Int32Array.of(0, 0, -1, 7))] },
  )
})

describe('sampling', () => {
  const resources = [
    image(8, { format: '32_FLOAT', ...SQUARE }, Float32Array.from(COUNTING)),
    sampler(16, { mip_filter: 'point', compare: 'less' }),
  ]

  /** v4 and v5 hold the coordinates, v6 the level, v7 the reference and v8 the offsets: x + 1 and y - 1. */
  function body(verb: string, suffixes: string[]) {
    const lines = suffixes.map((suffix, index) => {
      const address = [suffix.endsWith('o') && 8, suffix.startsWith('c') && 7, 4, 5, !suffix.includes('z') && 6]
      const data = verb === 'sample' ? `v${10 + index}` : `v[${10 + 4 * index}:${13 + 4 * index}]`
      const registers = address.filter(Boolean).map((register) => `v${register}`)
      return `image_${verb}_${suffix} ${data}, [${registers.join(', ')}], ${IMAGE}, s[16:19] dmask:0x1 ${DIM}`
    })
    return `v_mov_b32 v8, 0x3f01 | ${lines.join(' | ')}`
  }
  const [PLAIN, COMPARING] = ['', 'c_'].map((start) => ['lz', 'lz_o', 'l', 'l_o'].map((suffix) => start + suffix))

  // The texel at (1, 2) of the first level, and at (0, 1) of the second.
  marked(
    'sample',
    body('sample', [...PLAIN, ...COMPARING]),
    [
      [[0.375, 0.625, 1, 107].map(f32), [109, 106, 118, 117, 1, 0, 1, 1].map(f32)],
      [[0.375, 0.625, 1, 117].map(f32), [109, 106, 118, 117, 0, 0, 1, 0].map(f32)],
    ],
    { resources },
  )

  // The corner between the texels (1, 1) and (2, 2).
  const CORNER = [0.5, 0.5, 0, 105.5].map(f32)
  const [HERE, MOVED] = [
    [109, 110, 106, 105],
    [106, 107, 103, 102],
  ]
  const gathered = [...HERE, ...MOVED, ...HERE, ...MOVED]
  marked('gather', body('gather4', PLAIN), [[CORNER, gathered.map(f32)]], { resources })
  marked(
    'gather and compare',
    body('gather4', COMPARING),
    [[CORNER, gathered.map((texel) => f32(Number(105.5 < texel)))]],
    { resources },
  )
})

reachesEvery(IMAGES, SAMPLING)
