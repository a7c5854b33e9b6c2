import { describe } from 'vitest'
import { type Example, examples, f32, GFX10, lanes } from '../examples.js'

/** The inputs go to s8 to s11. The outputs are s12, s13 and SCC. */
function scalar([body, ...rest]: Example): Example {
  const inputs = [0, 1, 2, 3].map((word) => `v_readfirstlane_b32 s${8 + word}, v${4 + word}`).join(' | ')
  return [
    `${inputs} | ${body} | s_cselect_b32 s14, 1, 0 | v_mov_b32 v10, s12 | v_mov_b32 v11, s13 | v_mov_b32 v12, s14`,
    ...rest,
  ]
}

const SET_SCC = 's_cmp_eq_u32 0, 0'

describe('scalar ALU', () => {
  const table: Example[] = [
    ['s_add_u32 s12, s8, s9', [-1, 2], [1, 0, 1]],
    ['s_add_i32 s12, s8, s9', [-1, 2], [1, 0, 0]],
    ['s_add_i32 s12, s8, s9', [0x7fffffff, 1], [0x80000000, 0, 1]],
    ['s_sub_i32 s12, s8, s9', [0x80000000, 1], [0x7fffffff, 0, 1]],
    ['s_add_u32 s12, s8, s10 | s_addc_u32 s13, s9, s11', [-1, 1, 1, 2], [0, 4, 0]],
    ['s_sub_u32 s12, s8, s10 | s_subb_u32 s13, s9, s11', [0, 2, 1, 2], [-1, -1, 1]],
    ['s_min_i32 s12, s8, s9', [-1, 1], [-1, 0, 1]],
    ['s_max_u32 s12, s9, s8', [-1, 1], [-1, 0, 0]],
    ['s_mul_i32 s12, s8, s9 | s_mul_hi_i32 s13, s8, s9', [-2, 3], [-6, -1, 0]],
    ['s_mul_hi_u32 s12, s8, s9', [-2, 3], [2, 0, 0]],
    ['s_absdiff_i32 s12, s8, s9', [0x80000000, 1], [0x7fffffff, 0, 1]],
    ['s_abs_i32 s12, s8', [0x80000000], [0x80000000, 0, 1]],
    ['s_lshl2_add_u32 s12, s8, s9', [0x40000001, 1], [5, 0, 1]],
    ['s_andn2_b64 s[12:13], s[8:9], s[10:11]', [15, 255, 5, 15], [10, 240, 1]],
    ['s_xnor_b32 s12, s8, s9', [0xffff, 0xffff0000], [0, 0, 0]],
    ['s_lshl_b64 s[12:13], s[8:9], s10', [3, 0, 64 + 31], [0x80000000, 1, 1]],
    ['s_ashr_i64 s[12:13], s[8:9], 36', [0, 0x80000000], [0xf8000000, -1, 1]],
    ['s_bfe_i32 s12, s8, s9', [0xf00, 0x40008], [-1, 0, 1]],
    ['s_bfe_i64 s[12:13], s[8:9], s10', [0, 8, 0x80000 + 28], [-128, -1, 1]],
    ['s_bfe_u32 s12, s8, s9', [-1, 8], [0, 0, 0]],
    ['s_bfm_b64 s[12:13], 8, 28', [], [0xf0000000, 15, 0]],
    ['s_brev_b64 s[12:13], s[8:9]', [1, 2], [0x40000000, 0x80000000, 0]],
    ['s_bcnt1_i32_b64 s12, s[8:9]', [7, -1], [35, 0, 1]],
    ['s_ff1_i32_b64 s12, s[8:9] | s_ff1_i32_b32 s13, s8', [0, 4], [34, -1, 0]],
    ['s_flbit_i32_b32 s12, s8 | s_flbit_i32 s13, s9', [0xffff, 0xffff0000], [16, 16, 0]],
    ['s_wqm_b32 s12, s8 | s_quadmask_b32 s13, s8', [0x20000104], [0xf0000f0f, 0x85, 1]],
    ['s_bitreplicate_b64_b32 s[12:13], s8', [0x80000005], [0x33, 0xc0000000, 0]],
    ['s_bitset1_b64 s[12:13], 33 | s_bitcmp1_b64 s[12:13], 33', [], [0, 2, 1]],
    ['s_pack_lh_b32_b16 s12, s8, s9 | s_sext_i32_i8 s13, s8', [0x11112282, 0x33334444], [0x33332282, 0xffffff82, 0]],
    ['s_movk_i32 s12, 0xfffe | s_mulk_i32 s12, 3 | s_addk_i32 s12, 1', [], [-5, 0, 0]],
    ['s_cmpk_eq_i32 s8, 0xffff', [-1], [0, 0, 1]],
    ['s_cmpk_eq_u32 s8, 0xffff', [-1], [0, 0, 0]],
    ['s_cmp_lg_u64 s[8:9], s[10:11]', [1, 2, 1, 3], [0, 0, 1]],
    [`s_cmov_b32 s12, 5 | ${SET_SCC} | s_cmov_b32 s13, 6`, [], [0, 6, 1]],
    ['s_mov_b64 s[12:13], -2', [], [-2, -1, 0]],
    ['s_mov_b64 s[12:13], 1.0', [], [0, 0x3ff00000, 0]],
    ['s_mov_b64 s[12:13], 0x12345678', [], [0x12345678, 0, 0]],
    ['s_mov_b32 m0, 2 | s_nop 0 | s_movrels_b32 s12, s8 | s_movreld_b32 s11, s8', [1, 2, 3], [3, 1, 0]],
    ['s_and_saveexec_b32 s12, s8 | s_mov_b32 s13, exec_lo', [5], [-1, 5, 1]],
    ['s_andn1_wrexec_b32 s12, s8', [6], [~6, 0, 1]],
    ['s_ff0_i32_b32 s12, s8', [7], [3, 0, 0], GFX10],
  ]
  examples(table.map(scalar))
})

describe('control flow', () => {
  examples([
    [
      'again: v_add_nc_u32 v10, v10, v4 | s_add_u32 s8, s8, 1 | s_cmp_lt_u32 s8, 5000 | s_cbranch_scc1 again',
      [3],
      [15000],
    ],
    ['v_cmp_eq_u32 vcc_lo, 9, v4 | s_cbranch_vccz over | v_mov_b32 v10, 1 | over: v_mov_b32 v11, 2', [3], [0, 2]],
    [
      's_call_b64 s[8:9], sub | v_add_nc_u32 v10, 1, v10 | s_branch end | sub: v_mov_b32 v10, 4 | s_setpc_b64 s[8:9] | end: s_nop 0',
      [],
      [5],
    ],
    ['s_getpc_b64 s[8:9] | s_getpc_b64 s[10:11] | s_sub_u32 s8, s10, s8 | v_mov_b32 v10, s8', [], [4]],
  ])
  lanes(
    'v_cmpx_gt_u32 40, v0 | s_cbranch_execz over | v_mov_b32 v10, 7 | over: s_nop 0',
    (lane) => (lane < 40 ? 7 : 0),
    { waveSize: 64 },
  )
  lanes(
    'v_mov_b32 v8, v0 | again: v_cmpx_ne_u32 0, v8 | v_add_nc_u32 v10, 2, v10 | v_add_nc_u32 v8, -1, v8 | s_cbranch_execnz again',
    (lane) => 2 * lane,
  )
})

describe('the MODE register', () => {
  examples([
    ['s_round_mode 1 | v_add_f32 v10, v4, v5', [f32(1), f32(2 ** -30)], [f32(1) + 1]],
    ['s_denorm_mode 3 | v_add_f32 v10, v4, v4 | v_add_f16 v11, v4, v4', [1], [2, 0]],
    ['s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1 | s_nop 3 | v_add_f16 v10, v4, v4', [0x7bff], [0x7bff]],
    ['s_getreg_b32 s8, hwreg(HW_REG_MODE, 0, 10) | v_mov_b32 v10, s8', [], [0x1c8], { modes: { round16: 2 } }],
  ])
})
