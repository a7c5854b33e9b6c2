import { describe } from 'vitest'
import { examples, f32, f64, GFX10, GFX11, NOT_RDNA1 } from '../examples.js'

describe('constants and source modifiers', () => {
  examples([
    ['v_add_f32 v10, -|v4|, |v5| | v_mul_f32_e64 v11, neg(2.0), -v4', [f32(3), f32(-1)], [f32(-2), f32(6)]],
    ['v_mov_b32 v10, 0.15915494 | v_max_f16 v11, 0.15915494, v4 | v_max_f16 v12, 3, v4', [], [0x3e22f983, 0x3118, 3]],
    ['v_add_f64 v[10:11], 0.15915494309189532, 0', [], [0x6dc9c882, 0x3fc45f30]],
    ['v_add_f64 v[10:11], 0x40240000, -v[4:5]', f64(1), f64(9)],
  ])
})

describe('output modifiers', () => {
  const scales = 'v_add_f32 v10, v4, v4 mul:2 | v_add_f32 v11, v4, v4 mul:4 | v_add_f32 v12, v4, v4 div:2'
  const clamp = 'v_max_f32 v10, v4, v4 clamp | v_max_f32 v11, v5, v5 clamp | v_max_f32 v12, v6, v6 clamp'
  examples([
    [scales, [f32(1)], [4, 8, 1].map(f32)],
    [scales, [f32(-0)], [0, 0, 0]],
    [scales, [f32(1)], [2, 2, 2].map(f32), { modes: { ieee: 1 } }],
    [scales, [f32(1)], [2, 2, 2].map(f32), { modes: { denorm32: 2 } }],
    [
      'v_rcp_f32 v10, v4 mul:2 | v_fma_legacy_f32 v11, v4, 1.0, 0 mul:2',
      [f32(2)],
      [f32(1), f32(4)],
      { ...NOT_RDNA1, modes: { denorm32: 3 } },
    ],
    ['v_add_f16 v10, v4, v4 mul:2', [0x3c00], [0x4000]],
    ['v_add_f16 v10, v4, v4 mul:2', [0x3c00], [0x4400], { modes: { denorm16: 0 } }],
    ['v_mul_f32 v10, v4, 1.0 clamp mul:4', [f32(0.5)], [f32(1)]],
    [clamp, [f32(2), f32(-0), 0x7fc00001], [f32(1), 0, 0]],
    [clamp, [f32(0.5), f32(-1), 0x7fc00001], [f32(0.5), 0, 0x7fc00001], { modes: { dx10_clamp: 0 } }],
  ])
})

describe('halves', () => {
  examples([
    ['v_mov_b32 v10, v6 | v_fma_f16 v10, v4, v5, 0 op_sel:[1,0,0,1]', [0x40000000, 0x4200, 0x1234], [0x46001234]],
    ['v_mad_u32_u16 v10, v4, v4, 1 op_sel:[1,0,0,0]', [0x00030005], [16]],
    ['v_pack_b32_f16 v10, v4, -v4 op_sel:[1,0,0]', [0x3c004000], [0xc0003c00]],
    ['v_mov_b32 v10, v5 | v_mov_b16 v10.h, v4.l', [0x11112222, 0x33334444], [0x22224444], GFX11],
  ])
})

describe('SDWA', () => {
  const move = (modifiers: string) => `v_mov_b32 v10, v5 | v_mov_b32_sdwa v10, ${modifiers}`
  const input = [0x8192a3b4, 0x11111111]
  examples(
    [
      [move('v4 src0_sel:BYTE_2'), input, [0x92]],
      [move('sext(v4) src0_sel:WORD_1'), input, [0xffff8192]],
      [move('v4 dst_sel:BYTE_1 dst_unused:UNUSED_PAD'), input, [0xb400]],
      [move('v4 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT'), input, [0xffffb400]],
      [move('v4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE'), input, [0xa3b41111]],
      [
        'v_add_f16_sdwa v10, -v4, v4 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_0',
        [0x3c004200],
        [0x40000000],
      ],
      ['v_cmp_lt_i32_sdwa s8, sext(v4), v5 src0_sel:BYTE_0 src1_sel:BYTE_0 | v_mov_b32 v10, s8', [0x80, 0x80], [1]],
    ],
    GFX10,
  )
})

describe('packed and mixed precision', () => {
  examples([
    ['v_pk_add_f16 v10, v4, v5 op_sel:[1,0] op_sel_hi:[0,1] neg_hi:[0,1]', [0x40003c00, 0x42004400], [0xc0004600]],
    ['v_pk_mul_f16 v10, v4, 2.0 op_sel_hi:[1,0] | v_pk_add_f16 v11, v4, 1.0', [0x40003c00], [0x44004000, 0x40004000]],
    [
      'v_pk_fma_f16 v10, v4, v4, v4 clamp | v_pk_min_f16 v11, v4, v5',
      [0x4000b800, 0x7e003c00],
      [0x3c000000, 0x4000b800],
    ],
    ['v_mov_b32 v10, v5 | v_pk_fmac_f16 v10, v4, v4', [0x40004200, 0x3c004000], [0x45004980]],
    [
      'v_pk_sub_i16 v10, v4, v5 clamp | v_pk_sub_u16 v11, v4, v5 clamp',
      [0x80000001, 0x00010002],
      [0x8000ffff, 0x7fff0000],
    ],
    ['v_pk_mad_u16 v10, v4, v4, v4 | v_pk_ashrrev_i16 v11, v4, v5', [0x00040002, 0x80000100], [0x00140006, 0xf8000040]],
    ['v_fma_mix_f32 v10, v4, -v5, v4 op_sel:[1,0,0] op_sel_hi:[1,0,1]', [0x40003c00, f32(3)], [f32(-5)]],
    ['v_fma_mixlo_f16 v10, v4, 2.0, 0 | v_fma_mixhi_f16 v10, v4, v4, 0', [f32(3)], [0x48804600]],
  ])
})

describe('dual issue', () => {
  examples(
    [
      ['v_mov_b32 v10, 1 | v_mov_b32 v11, 2 | v_dual_mov_b32 v10, v11 :: v_dual_mov_b32 v11, v10', [], [2, 1]],
      [
        'v_dual_fmaak_f32 v10, v4, v5, 0x41200000 :: v_dual_cndmask_b32 v11, v5, v6',
        [f32(2), f32(3)],
        [f32(16), f32(3)],
      ],
    ],
    GFX11,
  )
})
