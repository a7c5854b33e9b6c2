import { describe } from 'vitest'
import { examples, GFX11, lanes, NOT_RDNA1 } from '../examples.js'

const BIT = 'v_cndmask_b32 v12, 0, 1, vcc_lo'

describe('integer arithmetic', () => {
  examples([
    ['v_add_nc_u32 v10, v4, v5 | v_add_nc_u32 v11, v4, v5 clamp', [-1, 2], [1, -1]],
    ['v_sub_nc_u32 v10, v4, v5 clamp | v_subrev_nc_u32 v11, v4, v5', [1, 3], [0, 2]],
    ['v_add_nc_i32 v10, v4, v4 clamp | v_sub_nc_i32 v11, v5, v4 clamp', [0x7fffffff, -9], [0x7fffffff, 0x80000000]],
    ['v_mov_b32 v10, v6 | v_add_nc_i16 v10, v4, v5 clamp', [0x8000, 0xffff, 0xabcd0000], [0xabcd8000]],
    [
      'v_add_co_u32 v10, vcc_lo, v4, v6 | v_add_co_ci_u32 v11, vcc_lo, v5, v7, vcc_lo | ' + BIT,
      [-1, -1, 1, 0],
      [0, 0, 1],
    ],
    [
      'v_sub_co_u32 v10, vcc_lo, v4, v6 | v_subrev_co_ci_u32 v11, vcc_lo, v7, v5, vcc_lo | ' + BIT,
      [0, 5, 1, 2],
      [-1, 2, 0],
    ],
    ['v_mul_i32_i24 v10, v4, v5 | v_mul_hi_i32_i24 v11, v4, v5', [0x12ffffff, 5], [-5, -1]],
    ['v_mul_u32_u24 v10, v4, v4 | v_mul_hi_u32_u24 v11, v4, v4', [-1], [0xfe000001, 0xffff]],
    ['v_mul_lo_u32 v10, v4, v4 | v_mul_hi_u32 v11, v4, v4 | v_mul_hi_i32 v12, v4, v4', [-1], [1, -2, 0]],
    ['v_mad_u32_u24 v10, v4, v4, 1 clamp | v_mad_i32_i16 v11, v4, 3, 1', [0xffffff], [-1, -2]],
    [
      'v_mad_u16 v10, v4, v4, 1 | v_mad_u16 v11, v4, v4, 1 clamp | v_mul_lo_u16 v12, v4, v4',
      [0x101],
      [0x202, 0xffff, 0x201],
    ],
    ['v_mad_u64_u32 v[10:11], vcc_lo, v4, v4, v[6:7] | ' + BIT, [-1, 0, 0, 2], [1, 0, 1]],
    ['v_mad_i64_i32 v[10:11], null, v4, v5, -1', [-2, 3], [-7, -1]],
    ['v_min_i16 v10, v4, v5 | v_min_u16 v11, v4, v5 | v_max_i32 v12, v4, v5', [0xffff, 1], [0xffff, 1, 0xffff]],
    ['v_min3_i32 v10, v4, v5, v6 | v_med3_i32 v11, v4, v5, v6 | v_med3_u32 v12, v4, v5, v6', [-1, 7, 3], [-1, 3, 7]],
    [
      'v_add3_u32 v10, v4, v5, v6 | v_xad_u32 v11, v4, v5, v6 | v_add_lshl_u32 v12, v4, v5, v6',
      [3, 5, 33],
      [41, 39, 16],
    ],
    ['v_minmax_i32 v10, v4, v5, v6 | v_maxmin_u32 v11, v4, v5, v6', [-1, 7, 3], [3, 3], GFX11],
  ])
})

describe('bit operations', () => {
  examples([
    [
      'v_lshlrev_b16 v10, 17, v4 | v_ashrrev_i16 v11, 4, v4 | v_lshrrev_b16 v12, 4, v4',
      [0x18010],
      [0x20, 0xf801, 0x801],
    ],
    ['v_lshlrev_b64 v[10:11], 36, v[4:5] | v_ashrrev_i64 v[12:13], 32, v[4:5]', [1, -2], [0, 16, -2, -1]],
    ['v_bfe_u32 v10, v4, 4, 8 | v_bfe_i32 v11, v4, 4, 8 | v_bfe_i32 v12, v4, 4, 32', [0xf80], [0xf8, -8, 0]],
    ['v_bfi_b32 v10, v4, v5, v6 | v_bfm_b32 v11, 4, 8', [0xff00, 0x1234, 0x5678], [0x1278, 0xf00]],
    [
      'v_alignbit_b32 v10, v4, v5, 4 | v_alignbyte_b32 v11, v4, v5, 7',
      [0x11223344, 0x55667788],
      [0x45566778, 0x22334455],
    ],
    ['v_perm_b32 v10, v4, v5, v6', [0x11223344, 0x55668877, 0x0c080700], [0x00ff1177]],
    [
      'v_ffbh_u32 v10, v4 | v_ffbl_b32 v11, v4 | v_ffbh_i32 v12, v4 | v_ffbh_i32 v13, -1 | v_ffbl_b32 v14, 0',
      [0x100],
      [23, 8, 23, -1, -1],
    ],
    [
      'v_bfrev_b32 v10, v4 | v_bcnt_u32_b32 v11, v4, 10 | v_not_b32 v12, v4',
      [0x80000003],
      [0xc0000001, 13, 0x7ffffffc],
    ],
    ['v_and_or_b32 v10, v4, v5, v6 | v_xor3_b32 v11, v4, v5, v6 | v_xnor_b32 v12, v4, v5', [6, 3, 8], [10, 13, ~5]],
    [
      'v_cndmask_b32 v10, -v4, v5, vcc_lo | s_mov_b32 s8, 1 | v_cndmask_b32 v11, v4, |v5|, s8',
      [1, -1],
      [0x80000001, 0x7fffffff],
    ],
  ])
  lanes(
    'v_mbcnt_lo_u32_b32 v10, 0x55555555, 0 | v_mbcnt_hi_u32_b32 v10, 0x55555555, v10',
    (lane) => Math.ceil(lane / 2),
    { waveSize: 64 },
  )
})

describe('sums of differences', () => {
  examples([
    [
      'v_sad_u8 v10, v4, v5, 1 | v_sad_hi_u8 v11, v4, v5, 1 | v_msad_u8 v12, v4, v5, 1',
      [0x0a0a0a0a, 0x000b0c07],
      [17, 0x100001, 7],
    ],
    ['v_sad_u16 v10, v4, v5, 0 | v_sad_u32 v11, v4, v5, -1 clamp', [0x00050001, 0x00010009], [12, -1]],
    ['v_qsad_pk_u16_u8 v[10:11], v[4:5], v6, 1', [0x04030201, 0x08070605, 0], [0x000e000b, 0x00160012]],
    ['v_mqsad_u32_u8 v[10:13], v[4:5], v6, v[20:23]', [0x04030201, 0x08070605, 1], [0, 1, 2, 3]],
    ['v_lerp_u8 v10, v4, v5, v6', [0xff000101, 0xff000202, 0x00000100], [0xff000201]],
  ])
})

describe('dot products', () => {
  examples([
    ['v_dot4_u32_u8 v10, v4, v5, 1 | v_dot8_u32_u4 v11, v4, v5, 1', [0xff02, 0x0203], [517, 37], NOT_RDNA1],
    [
      'v_dot2_i32_i16 v10, v4, v4, 0 | v_dot2_i32_i16 v11, v4, v4, 0 clamp',
      [0x80008000],
      [0x80000000, 0x7fffffff],
      { on: ['rdna2'] },
    ],
    ['v_mov_b32 v10, 1 | v_dot4c_i32_i8 v10, v4, v5', [0xff02, 0x0203], [5], { on: ['rdna2'] }],
    ['v_dot2_f32_f16 v10, v4, v5, 1.0', [0x40003c00, 0x42004400], [0x41300000], { on: ['rdna2'] }],
    ['v_dot4_i32_iu8 v10, v4, v5, 0 neg_lo:[1,0,0]', [0xff, 0xff], [-255], GFX11],
  ])
})
