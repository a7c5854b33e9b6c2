import { describe } from 'vitest'
import { type Example, examples, f32, GFX11, NOT_RDNA1, WAIT } from '../examples.js'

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
    ['global_atomic_csub v11, v1, v5', [1, 3], [0, 1], NOT_RDNA1],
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
        NOT_RDNA1,
      ],
      ['v_add_nc_u32 v8, 16, v1 | global_load_dword v10, v8, s[4:5] offset:-4', ROW, [4]],
      ...atomics.map(atomic),
    ],
    { memory: 'coarse' },
  )
})
