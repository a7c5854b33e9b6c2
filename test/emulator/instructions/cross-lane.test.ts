import { describe } from 'vitest'
import { CROSS_LANE } from '../../../src/emulator/instructions/vector/cross-lane.js'
import { MOVES } from '../../../src/emulator/instructions/vector/moves.js'
import { examples, GFX10, GFX11, GFX12, lanes, reachesEvery, WAIT } from '../examples.js'

const WAVE64 = { waveSize: 64 } as const
const EVEN_LANES = 's_mov_b32 exec_lo, 0x55555555'

describe('DPP', () => {
  const move = (control: string) => `v_mov_b32 v10, 7 | v_mov_b32_dpp v10, v4 ${control}`
  lanes(move('quad_perm:[3,2,1,0]'), (lane) => 100 + (lane ^ 3))
  lanes(move('row_shl:2'), (lane) => (lane % 16 < 14 ? 102 + lane : 7), WAVE64)
  lanes(move('row_shr:2 bound_ctrl:1'), (lane) => (lane % 16 >= 2 ? 98 + lane : 0))
  lanes(move('row_ror:1'), (lane) => (lane % 16 ? 99 : 115) + lane)
  lanes(move('row_mirror'), (lane) => 100 + (lane ^ 15))
  lanes(move('row_half_mirror'), (lane) => 100 + (lane ^ 7))
  lanes(move('row_share:5'), (lane) => (lane < 16 ? 105 : 121))
  lanes(move('row_xmask:9 row_mask:2 bank_mask:1'), (lane) => (lane >= 16 && lane < 20 ? 100 + (lane ^ 9) : 7))
  lanes(move('dpp8:[7,7,0,0,1,1,2,2]'), (lane) => 100 + (lane & ~7) + [7, 7, 0, 0, 1, 1, 2, 2][lane & 7])
  lanes(`${EVEN_LANES} | ${move('row_xmask:1')}`, (lane) => (lane & 1 ? 0 : 7))
  lanes(`${EVEN_LANES} | ${move('row_xmask:1 fi:1')}`, (lane) => (lane & 1 ? 0 : 101 + lane))
  lanes('v_mov_b32 v10, v4 | v_sub_nc_u32_dpp v10, v10, v10 row_xmask:1', (lane) => (lane ^ 1) - lane)
  // v_pk_fmac_f16 v10, v4, v5 quad_perm:[3,2,0,1], which only new releases of LLVM decode. The values are denormals.
  lanes(
    'v_mov_b32 v5, 0x3c00 | s_nop 1 | .long 0x78140afa, 0xff004b04',
    (lane) => 100 + (lane & ~3) + [3, 2, 0, 1][lane & 3],
    GFX10,
  )
  lanes('v_add3_u32_e64_dpp v10, v4, v0, v0 row_share:0', (lane) => 100 + (lane & 16) + 2 * lane, GFX11)
})

describe('reading and writing lanes', () => {
  lanes('v_readlane_b32 s8, v4, 40 | v_mov_b32 v10, s8', () => 140, WAVE64)
  lanes('v_readlane_b32 s8, v4, 40 | v_mov_b32 v10, s8', () => 108)
  lanes('s_mov_b32 exec_lo, 0x30 | v_readfirstlane_b32 s8, v4 | s_mov_b32 exec_lo, -1 | v_mov_b32 v10, s8', () => 104)
  lanes('s_mov_b32 exec_lo, 0 | v_writelane_b32 v10, 9, 3', (lane) => (lane === 3 ? 9 : 0))
})

describe('permutes', () => {
  const reversing = 's_mov_b32 s8, 0x89abcdef | s_mov_b32 s9, 0x01234567'
  lanes(`${reversing} | v_permlane16_b32 v10, v4, s8, s9`, (lane) => 100 + (lane ^ 15), WAVE64)
  lanes(`${reversing} | v_permlanex16_b32 v10, v4, s8, s9`, (lane) => 100 + (lane ^ 31), WAVE64)
  lanes('v_not_b32 v8, v0 | v_permlane16_var_b32 v10, v4, v8', (lane) => 100 + (lane ^ 15), GFX12)
  lanes('v_not_b32 v8, v0 | v_permlanex16_var_b32 v10, v4, v8', (lane) => 100 + (lane ^ 31), GFX12)
  lanes('v_permlane64_b32 v10, v4', (lane) => 100 + (lane ^ 32), { ...WAVE64, ...GFX11 })
  lanes(
    `v_lshlrev_b32 v8, 2, v0 | ds_bpermute_b32 v10, v8, v4 offset:4 | ${WAIT}`,
    (lane) => 100 + (lane & 32) + ((lane + 1) & 31),
    WAVE64,
  )
  lanes(`v_lshlrev_b32 v8, 3, v0 | ds_permute_b32 v10, v8, v4 | ${WAIT}`, (lane) => (lane & 1 ? 0 : 116 + lane / 2))

  const swizzle = (offset: string) => `ds_swizzle_b32 v10, v4 offset:${offset} | ${WAIT}`
  lanes(swizzle('swizzle(QUAD_PERM,1,1,3,0)'), (lane) => 100 + (lane & ~3) + [1, 1, 3, 0][lane & 3])
  lanes(swizzle('swizzle(SWAP,4)'), (lane) => 100 + (lane ^ 4), WAVE64)
  lanes(swizzle('swizzle(REVERSE,8)'), (lane) => 100 + (lane ^ 7))
  lanes(swizzle('swizzle(BROADCAST,8,3)'), (lane) => 103 + (lane & ~7))
  lanes(swizzle('0x0c92'), (lane) => 100 + (((lane & 0x12) | 4) ^ 3))
  lanes(swizzle('0xc020'), (lane) => 100 + ((lane + 1) & 31))
})

describe('moves', () => {
  examples([
    ['v_mov_b32 v10, v4 | v_mov_b32 v11, v5 | v_swap_b32 v10, v11', [1, 2], [2, 1]],
    [
      's_mov_b32 m0, 2 | v_movrels_b32 v10, v4 | v_movreld_b32 v9, v4 | v_movrelsd_b32 v10, v5',
      [1, 2, 3, 4],
      [3, 1, 4],
    ],
    [
      'v_mov_b32 v10, v4 | v_mov_b16 v11.h, v5.l | v_swap_b16 v10.l, v11.h',
      [0x11112222, 0x3333],
      [0x11113333, 0x22220000],
      GFX11,
    ],
    ['s_mov_b32 m0, 0x10003 | v_movrelsd_2_b32 v10, v4', [1, 2, 3, 4], [0, 4]],
    ['s_mov_b32 m0, 0x10003 | v_swaprel_b32 v10, v4 | v_mov_b32 v10, v7', [1, 2, 3, 4], [0, 4], GFX10],
  ])
})

reachesEvery(CROSS_LANE, MOVES)
