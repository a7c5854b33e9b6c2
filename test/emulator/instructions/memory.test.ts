import { describe, expect, test } from 'vitest'
import { type Example, examples, f32, GFX10, GFX11, type Options, run, WAIT } from '../examples.js'

const STORED = 's_waitcnt_vscnt null, 0'
const ROW = [0x8192a3b4, 2, 3, 4]

describe('global and flat memory', () => {
  const address = 'v_add_co_u32 v8, vcc_lo, s4, v1 | v_add_co_ci_u32 v9, vcc_lo, s5, v3, vcc_lo'
  const atomic = ([operation, ...rest]: Example): Example => [
    `${operation}, s[4:5] glc | ${WAIT} | global_load_dword v10, v1, s[4:5] glc dlc`,
    ...rest,
  ]
  const atomics: Example[] = [
    ['global_atomic_sub v11, v1, v5', [1, 3], [-2, 1]],
    ['global_atomic_csub v11, v1, v5', [1, 3], [0, 1]],
    ['global_atomic_smax v11, v1, v5', [-1, 3], [3, -1]],
    ['global_atomic_cmpswap v11, v1, v[6:7]', [1, 0, 9, 1], [9, 1]],
    ['global_atomic_swap_x2 v[11:12], v1, v[6:7]', [1, 2, 3, 4], [3, 1, 2]],
    ['global_atomic_fmin v11, v1, v5', [f32(2), f32(-1)], [f32(-1), f32(2)]],
    ['global_atomic_add_f32 v11, v1, v5', [f32(2), f32(-1)], [f32(1), f32(2)], GFX11],
  ]
  examples(
    [
      ['global_load_sbyte v10, v1, s[4:5] offset:3 | global_load_ushort v11, v1, s[4:5]', ROW, [0xffffff81, 0xa3b4]],
      ['v_mov_b32 v10, 7 | global_load_short_d16_hi v10, v1, s[4:5]', ROW, [0xa3b40007]],
      [`${address} | global_load_dwordx3 v[10:12], v[8:9], off offset:4`, ROW, [2, 3, 4]],
      [
        `${address} | flat_store_short v[8:9], v4 offset:6 | ${STORED} | flat_load_dword v10, v[8:9] offset:4 glc dlc`,
        ROW,
        [0xa3b40002],
      ],
      ['v_add_nc_u32 v8, 16, v1 | global_load_dword v10, v8, s[4:5] offset:-4', ROW, [4]],
      ...atomics.map(atomic),
    ],
    { memory: 'coarse' },
  )
})

describe('buffers', () => {
  const extra = new Uint8Array(Uint32Array.from({ length: 64 }, (_, word) => 100 + word).buffer)
  const buffer = (stride: number, records: number, oobSelect: number, format = 20): Options => ({
    extra,
    memory: 'coarse',
    resources: [{ kind: 'buffer' as const, register: 8, offset: 0, stride, records, format, oobSelect, dstSel: 0xfac }],
  })
  const indexAndOffset = [
    [0, 0],
    [0, 8],
    [1, 4],
    [2, 0],
    [9, 0],
  ]

  test.each([
    [8, 2, 0, [100, 0, 103, 0, 0]],
    [8, 2, 1, [100, 102, 103, 0, 0]],
    [8, 2, 2, [100, 102, 103, 104, 118]],
    [8, 0, 2, [0, 0, 0, 0, 0]],
    [8, 8, 3, [100, 0, 103, 104, 118]],
    [0, 2, 1, [100, 102, 101, 0, 0]],
    [0, 2, 2, [100, 102, 101, 100, 100]],
    [0, 8, 3, [100, 0, 101, 100, 100]],
    [0, 2, 0, [0, 0, 0, 0, 0]],
  ])('stride %i, %i records, oob_select %i', async (stride, records, oobSelect, expected) => {
    const body = 'v_mov_b32 v10, -1 | buffer_load_dword v10, v[4:5], s[8:11], 0 idxen offen'
    expect((await run(body, indexAndOffset, buffer(stride, records, oobSelect))).words.flat()).toEqual(expected)
  })

  const FIRST_LANE = 's_mov_b32 exec_lo, 1'
  examples([
    ['buffer_load_dwordx4 v[10:13], off, s[8:11], 0 offset:4', [], [101, 102, 0, 0], buffer(0, 12, 3)],
    ['buffer_load_dwordx2 v[10:11], off, s[8:11], 8', [], [102, 0], buffer(0, 12, 3)],
    ['buffer_load_dword v10, off, s[8:11], 0', [], [0], buffer(0, 12, 3, 0)],
    ['buffer_load_dword v10, v4, s[8:11], 0 idxen offset:4', [0], [101], { ...buffer(6, 1, 0), ...GFX10 }],
    ['buffer_load_dword v10, v4, s[8:11], 0 idxen offset:4', [0], [0], { ...buffer(6, 1, 0), ...GFX11 }],
    [
      `${FIRST_LANE} | buffer_store_dwordx2 v[4:5], off, s[8:11], 0 offset:8 | ${STORED} | s_mov_b32 s10, 64 | buffer_load_dwordx2 v[10:11], off, s[8:11], 0 offset:8 glc dlc`,
      [7, 8],
      [7, 103],
      buffer(0, 12, 3),
    ],
    [
      `${FIRST_LANE} | v_mov_b32 v10, 5 | buffer_atomic_add v10, off, s[8:11], 0 glc | ${WAIT} | buffer_load_dword v11, off, s[8:11], 0 glc dlc`,
      [],
      [100, 105],
      buffer(0, 12, 3),
    ],
    [
      `s_buffer_load_dwordx2 s[12:13], s[8:11], 8 | ${WAIT} | v_mov_b32 v10, s12 | v_mov_b32 v11, s13`,
      [],
      [102, 0],
      buffer(0, 12, 3),
    ],
  ])
})
