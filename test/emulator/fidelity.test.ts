import { describe, expect, test } from 'vitest'
import { f32, run, WAIT } from './examples.js'

/** v8 is approximate in the first row, and exact in the second. Gives each row's flags for v10 and v11. */
async function flags(body: string) {
  const { approximate } = await run(`v_rcp_f32 v8, v4 | ${body}`, [[f32(3)], [0]], { target: 'gfx1030', outputs: 2 })
  return [approximate?.[0] ?? 0, approximate?.[1] ?? 0]
}

describe('approximation follows the data', () => {
  test.each([
    ['v_add_f32 v10, v8, v4 | v_add_f32 v11, v4, v4', [1, 0]],
    ['v_mov_b32 v10, v8 | v_mov_b32 v10, 1', [0, 0]],
    ['v_mov_b32 v10, v8 | v_add_f16 v10, v4, v4', [1, 0]],
    ['v_cvt_f64_f32 v[10:11], v8', [3, 0]],
    ['v_cndmask_b32 v10, v4, v8, vcc_lo | v_cndmask_b32 v11, v8, v4, vcc_lo', [2, 0]],
    ['v_cmp_gt_f32 vcc_lo, v8, v4 | v_cndmask_b32 v10, 0, 1, vcc_lo', [1, 0]],
    ['v_mov_b32_dpp v10, v8 row_xmask:1', [0, 1]],
    ['v_swap_b32 v8, v10 | v_mov_b32 v11, v8', [1, 0]],
    ['v_readlane_b32 s8, v8, 0 | s_cmp_eq_u32 s8, 0 | s_cselect_b32 s9, 1, 2 | v_mov_b32 v10, s9', [1, 1]],
    ['v_readlane_b32 s8, v8, 1 | v_mov_b32 v10, s8', [0, 0]],
    ['ds_write_b32 v2, v8 | ds_read_b64 v[10:11], v2', [1, 0]],
    ['ds_add_rtn_u32 v10, v2, v8 | ds_read_b32 v11, v2', [2, 0]],
    [`global_store_byte v1, v8, s[4:5] offset:5 | ${WAIT} | global_load_dwordx2 v[10:11], v1, s[4:5]`, [2, 0]],
    ['v_and_b32 v9, 4, v8 | ds_read_b32 v10, v9', [1, 0]],
  ])('%s', async (body, expected) => {
    expect(await flags(body)).toEqual(expected)
  })
})

describe('where it steers, every result of the workgroup is approximate', () => {
  test.each([
    'v_cmp_gt_f32 vcc_lo, v8, v4 | s_cbranch_vccz over | v_mov_b32 v10, 1 | over: s_nop 0',
    'v_cmpx_gt_f32 v8, v4 | v_mov_b32 v10, 1',
    'v_and_b32 v9, 4, v8 | ds_write_b32 v9, v4',
  ])('%s', async (body) => {
    expect(await flags(body)).toEqual([3, 3])
  })
})
