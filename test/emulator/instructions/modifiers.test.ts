import { describe } from 'vitest'
import { PACKED } from '../../../src/emulator/instructions/vector/packed.js'
import { ANY_RDNA, examples, f32, f64, GFX10, GFX11, GFX12, reachesEvery, SINCE_GFX11 } from '../examples.js'
import { f16, forEach, formulas, fromF16, HALF, INTEGER_ROWS, signed, unsigned } from '../formulas.js'

describe('constants and source modifiers', () => {
  examples([
    ['v_add_f32 v10, -|v4|, |v5| | v_mul_f32_e64 v11, neg(2.0), -v4', [f32(3), f32(-1)], [f32(-2), f32(6)]],
    ['v_mov_b32 v10, 0.15915494 | v_max_f16 v11, 0.15915494, v4 | v_max_f16 v12, 3, v4', [], [0x3e22f983, 0x3118, 3]],
    ['v_add_f64 v[10:11], 0.15915494309189532, 0', [], [0x6dc9c882, 0x3fc45f30]],
    ['v_add_f64 v[10:11], 0x40240000, -v[4:5]', f64(1), f64(9)],
    // v_pk_add_u16 v10, 1.0, v4, which llvm-project's pull request 76522 reports to read the f32.
    ['.long 0xcc0a400a, 0x180208f2', [1], [0x3f800001]],
    ['v_pk_add_u16 v10, -2, v4 | v_pk_add_f16 v11, 0x4200, v5', [0x10001, 0x3c003c00], [0xffff, 0x3c004400]],
    // v_pk_fmac_f16 v10, 1.0, v4, as llvm-project's issue 94116 reports it.
    ['.long 0x781408f2', [0x42004000], [0x4000], GFX10],
    ['.long 0x781408f2', [0x42004000], [0x42004000], SINCE_GFX11],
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
    [scales, [f32(1)], [4, 8, 1].map(f32), { ...GFX12, modes: { denorm32: 3 } }],
    [scales, [0x80000001], [0, 0, 0], { ...GFX12, modes: { denorm32: 3 } }],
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
    // v_mul_lo_u16 v10, v4, v5 op_sel:[1,0,1], which older releases of LLVM print without its op_sel.
    ['.long 0xd705480a, 0x00020b04', [0x00030005, 7], [0x00150000]],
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
    SINCE_GFX11,
  )
})

describe('each packed instruction agrees with its formula', () => {
  const onHalves = (
    read: (word: number) => number,
    write: (value: number) => number,
    table: Record<string, (...values: number[]) => number>,
  ) =>
    forEach(Object.entries(table), ([stem, compute]) => ({
      [`v_pk_${stem} ${['$0', 'v4', 'v5', 'v6'].slice(0, compute.length + 1).join(', ')}`]: (row) =>
        write(compute(...row.map(read))) + 0x10000 * write(compute(...row.map((word) => read(word >>> 16)))),
    }))
  const low = (value: number) => unsigned(value, 16)
  formulas(
    {
      ...forEach(
        [
          { suffix: 'u16', read: low },
          { suffix: 'i16', read: (word: number) => signed(word, 16) },
        ],
        ({ suffix, read }) =>
          onHalves(read, low, {
            [`add_${suffix}`]: (a, b) => a + b,
            [`sub_${suffix}`]: (a, b) => a - b,
            [`min_${suffix}`]: (a, b) => (a < b ? a : b),
            [`max_${suffix}`]: (a, b) => (a < b ? b : a),
            [`mad_${suffix}`]: (a, b, c) => a * b + c,
          }),
      ),
      ...onHalves(low, low, {
        mul_lo_u16: (a, b) => a * b,
        lshlrev_b16: (a, b) => b * 2 ** (a % 16),
        lshrrev_b16: (a, b) => Math.floor(b / 2 ** (a % 16)),
        ashrrev_i16: (a, b) => Math.floor(signed(b, 16) / 2 ** (a % 16)),
      }),
    },
    INTEGER_ROWS,
    ANY_RDNA,
  )
  formulas(
    onHalves(fromF16, f16, { add_f16: (a, b) => a + b, mul_f16: (a, b) => a * b, fma_f16: (a, b, c) => a * b + c }),
    HALF.rows,
    ANY_RDNA,
  )
})

reachesEvery(PACKED)
