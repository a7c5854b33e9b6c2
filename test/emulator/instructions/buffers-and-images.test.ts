import { describe } from 'vitest'
import { BUFFERS, TYPED_BUFFERS } from '../../../src/emulator/resources/buffers.js'
import { IMAGES } from '../../../src/emulator/resources/images.js'
import { SAMPLING } from '../../../src/emulator/resources/sampling.js'
import { SCALAR_MEMORY } from '../../../src/emulator/resources/scalar-memory.js'
import { buffer, image, sampler } from '../../resources/declare.js'
import { bytesOf, marked } from '../../resources/marked.js'
import { f32, f64, GFX10, GFX11, GFX12, type Options, RDNA2, reachesEvery, WAIT } from '../examples.js'

// Every instruction once. test/resources/ has the corners.

const STORED = `${WAIT} | s_waitcnt_vscnt null, 0`
const WORDS = [0x8192a3b4, ...Array.from({ length: 63 }, (_, index) => 101 + index)]

const raw = (words = WORDS, format = '32_UINT'): Options => ({
  extra: bytesOf(words),
  resources: [buffer(8, { stride: 0, records: 4 * words.length, oob_select: 3, format })],
})

const at = (offset: number) => `off, s[8:11], 0 offset:${offset}`
const range = (first: number, count: number, file = 'v') =>
  count > 1 ? `${file}[${first}:${first + count - 1}]` : file + first
const readBack = (quads: number) =>
  Array.from(
    { length: quads },
    (_, quad) => `buffer_load_dwordx4 ${range(10 + 4 * quad, 4)}, ${at(16 * quad)} glc dlc`,
  ).join(' | ')

describe('untyped buffers', () => {
  marked(
    'loads of words and their parts',
    `buffer_load_dword v10, ${at(4)} | buffer_load_dwordx2 v[11:12], ${at(8)} | buffer_load_dwordx3 v[13:15], ${at(16)} | buffer_load_dwordx4 v[16:19], ${at(28)} | ` +
      `buffer_load_ubyte v20, ${at(1)} | buffer_load_sbyte v21, ${at(1)} | buffer_load_ushort v22, ${at(2)} | buffer_load_sshort v23, ${at(2)}`,
    [[[], [...WORDS.slice(1, 11), 0xa3, 0xffffffa3, 0x8192, 0xffff8192]]],
    raw(),
  )
  marked(
    'loads into halves',
    ['ubyte_d16', 'sbyte_d16', 'short_d16', 'ubyte_d16_hi', 'sbyte_d16_hi', 'short_d16_hi']
      .map((name, index) => `v_mov_b32 v${10 + index}, v4 | buffer_load_${name} v${10 + index}, ${at(0)}`)
      .join(' | '),
    [[[0x11112222], [0x111100b4, 0x1111ffb4, 0x1111a3b4, 0x00b42222, 0xffb42222, 0xa3b42222]]],
    raw(),
  )
  marked(
    'stores',
    `buffer_store_dword v5, ${at(0)} | buffer_store_dwordx2 v[5:6], ${at(4)} | buffer_store_dwordx3 v[5:7], ${at(12)} | buffer_store_dwordx4 v[4:7], ${at(24)} | ` +
      `buffer_store_byte v4, ${at(41)} | buffer_store_short v4, ${at(46)} | buffer_store_byte_d16_hi v4, ${at(49)} | buffer_store_short_d16_hi v4, ${at(54)} | ${STORED} | ${readBack(4)}`,
    [
      [
        [0xaabbccdd, 1, 2, 3],
        [1, 1, 2, 1, 2, 3, 0xaabbccdd, 1, 2, 3, 0xdd00 + 110, 0xccdd0000 + 111, 0xbb00 + 112, 0xaabb0000 + 113, 114],
      ],
    ],
    raw(),
  )

  /** Each operation meets its own copy of the value that is in memory, with v4 and the registers after it as data. */
  function atomics(old: number[], data: number[], results: Record<string, number[]>, options: Options = {}) {
    const names = Object.keys(results)
    const lines = names.map((name, index) => {
      const count = old.length * (name.includes('cmpswap') ? 2 : 1)
      return `buffer_atomic_${name} ${range(4, count)}, ${at(4 * old.length * index)}`
    })
    const memory = Array.from({ length: 16 }, (_, word) => old[word % old.length])
    marked(
      `atomics: ${names.join(', ')}`,
      `${lines.join(' | ')} | ${STORED} | ${readBack(4)}`,
      [[data, Object.values(results).flat()]],
      { ...raw(memory), ...options },
    )
  }
  // prettier-ignore
  atomics([-6], [12, -6], {
    swap: [12], cmpswap: [12], add: [6], sub: [-18], smin: [-6], umin: [12], smax: [12], umax: [-6], and: [8], or: [-2], xor: [-10],
    inc: [0], dec: [12],
  })
  // prettier-ignore
  atomics([-1, -2], [3, 1, -1, -2], {
    swap_x2: [3, 1], cmpswap_x2: [3, 1], add_x2: [2, 0], sub_x2: [-4, -3], smin_x2: [-1, -2], umin_x2: [3, 1], smax_x2: [3, 1],
    umax_x2: [-1, -2],
  })
  atomics([0, 6], [5, 12], { and_x2: [0, 4], or_x2: [5, 14], xor_x2: [5, 10], inc_x2: [1, 6], dec_x2: [-1, 5] })
  atomics([f32(2)], [f32(-1), f32(2)], { fcmpswap: [f32(-1)], fmin: [f32(-1)], fmax: [f32(2)] }, GFX10)
  atomics(f64(2), [...f64(-1), ...f64(2)], { fcmpswap_x2: f64(-1), fmin_x2: f64(-1), fmax_x2: f64(2) }, GFX10)
  atomics([f32(2)], [f32(-0.5)], { add_f32: [f32(1.5)] }, GFX11)
  marked(
    'an atomic returns what it found',
    `v_mov_b32 v10, 500 | buffer_atomic_csub v10, ${at(4)} glc | ${WAIT} | buffer_load_dword v11, ${at(4)} glc dlc`,
    [[[], [101, 0]]],
    { ...raw(), ...RDNA2 },
  )
  marked(
    "gfx12's spellings",
    'buffer_load_b64 v[10:11], v4, s[8:11], null offen | v_mov_b32 v12, 5 | buffer_atomic_add_u32 v12, v4, s[8:11], null offen th:TH_ATOMIC_RETURN | ' +
      's_wait_loadcnt 0 | buffer_load_b32 v13, v4, s[8:11], null offen scope:SCOPE_DEV',
    [[[252], [163, 0, 163, 168]]],
    { ...raw(), ...GFX12 },
  )
})

describe('scalar memory', () => {
  const copy = (registers: number[]) =>
    registers.map((register, index) => `v_mov_b32 v${10 + index}, s${register}`).join(' | ')
  const POINT = 's_add_u32 s12, s4, extra_offset | s_addc_u32 s13, s5, 0'
  for (const [name, base] of Object.entries({ s_load: 's[12:13]', s_buffer_load: 's[8:11]' })) {
    marked(
      name,
      `${POINT} | ${name}_dword s14, ${base}, 4 | ${name}_dwordx2 s[16:17], ${base}, 8 | ${name}_dwordx4 s[20:23], ${base}, 12 | ` +
        `${name}_dwordx8 s[24:31], ${base}, 16 | ${name}_dwordx16 s[32:47], ${base}, 20 | ${WAIT} | ${copy([14, 16, 17, 20, 23, 24, 31, 32, 47])}`,
      [[[], [101, 102, 103, 103, 106, 104, 111, 105, 120]]],
      raw(),
    )
    marked(
      `${name} on gfx12`,
      `${POINT} | ${name}_b96 s[16:18], ${base}, 4 | ${name}_u8 s20, ${base}, 1 | ${name}_i8 s21, ${base}, 1 | ` +
        `${name}_u16 s22, ${base}, 2 | ${name}_i16 s23, ${base}, 3 | s_wait_kmcnt 0 | ${copy([16, 18, 20, 21, 22, 23])}`,
      [[[], [101, 103, 0xa3, 0xffffffa3, 0x8192, 0xffff8192]]],
      { ...raw(), ...GFX12 },
    )
  }
})

describe('typed buffers', () => {
  const SIZES = ['x', 'xy', 'xyz', 'xyzw']
  const FORMAT = 'format:[BUF_FMT_16_16_16_16_SINT]'
  const TEXEL = [0xfffe0001, 0x00040003]
  for (const [prefix, own, declared] of [
    ['buffer', '', '16_16_16_16_SINT'],
    ['tbuffer', FORMAT, '8_UNORM'],
  ]) {
    const operands = (offset: number, format = own) => `off, s[8:11], 0 ${format} offset:${offset}`
    marked(
      `${prefix}_load_format`,
      SIZES.map(
        (size, index) => `${prefix}_load_format_${size} ${range([10, 11, 13, 16][index], size.length)}, ${operands(0)}`,
      ).join(' | '),
      [[[], [1, 1, -2, 1, -2, 3, 1, -2, 3, 4]]],
      raw(TEXEL, declared),
    )
    marked(
      `${prefix}_load_format_d16`,
      `v_mov_b32 v10, -1 | ${SIZES.map((size, index) => `${prefix}_load_format_d16_${size} ${range([10, 11, 12, 14][index], index > 1 ? 2 : 1)}, ${operands(0)}`).join(' | ')}`,
      [[[], [0xffff0001, TEXEL[0], TEXEL[0], { about: 3 }, ...TEXEL]]],
      raw(TEXEL, declared),
    )
    // On gfx110x, a tbuffer store was measured to put zeros in the channels for which it has no value.
    const filled = (word: number) => (own ? word : { about: word })
    const stores = (d16: string) =>
      SIZES.map(
        (size, index) =>
          `${prefix}_store_${d16}format_${size} ${range(4, d16 ? Math.ceil(size.length / 2) : size.length)}, ${operands(8 * index)}`,
      )
    for (const [d16, data] of Object.entries({ '': [1, -2, 3, 4], d16_: TEXEL })) {
      marked(
        `${prefix}_store_${d16}format`,
        `${stores(d16).join(' | ')} | ${STORED} | ${readBack(2)}`,
        [[data, [filled(1), filled(0), TEXEL[0], filled(0), TEXEL[0], filled(3), ...TEXEL]]],
        { ...raw(WORDS, declared), on: ['rdna3'] },
      )
    }
  }
  marked(
    'the high half',
    `v_mov_b32 v11, 7 | buffer_store_d16_hi_format_x v4, ${at(0)} | ${STORED} | buffer_load_dword v10, ${at(0)} glc dlc | buffer_load_d16_hi_format_x v11, ${at(4)}`,
    [[[0x3e000000], [f32(1.5), 0xc0000007]]],
    { ...raw([0, f32(-2)], '32_FLOAT'), ...GFX11 },
  )
})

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

reachesEvery(BUFFERS, TYPED_BUFFERS, SCALAR_MEMORY, IMAGES, SAMPLING)
