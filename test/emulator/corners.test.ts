// Each case that has no basis is approximate in the lane that meets it, and only there.
import { describe, expect, test } from 'vitest'
import { makeCase, measureAll } from '../support/run-body.js'
import { masksOf } from '../support/reports.js'
import { f32, f64, type Options, WAIT } from './examples.js'

/** A body whose v10 is approximate for the first row, and exact for the second. */
type Corner = [body: string, open: number[], settled: number[], options?: Options]

const [ONE, QUIET, SIGNALLING] = [f32(1), 0x7fc00001, 0x7f800001]
const KEEP_INPUTS_ONLY = { modes: { denorm32: 1, denorm16: 1 } }
const STORED = 's_waitcnt_vscnt null, 0'

const CORNERS: Record<string, Corner[]> = {
  gfx1030: [
    ['v_sub_f32 v10, v4, v5', [ONE, QUIET], [QUIET, ONE]],
    ['v_add_f64 v[10:11], v[4:5], 1.0', [1, 0x7ff00000], f64(NaN)],
    ['v_frexp_mant_f32 v10, v4', [SIGNALLING], [QUIET], { modes: { ieee: 1 } }],
    ['v_cvt_f16_f32 v10, v4', [SIGNALLING], [QUIET]],
    ['v_rcp_f32 v10, v4', [SIGNALLING], [QUIET]],
    ['v_sqrt_f64 v[10:11], v[4:5]', f64(-1), f64(0)],
    ['v_max_f32 v10, v4, 0', [1], [ONE], KEEP_INPUTS_ONLY],
    ['v_pack_b32_f16 v10, v4, v4', [1], [0x3c00], KEEP_INPUTS_ONLY],
    ['v_fma_legacy_f32 v10, v4, 1.0, 0 mul:2', [ONE], [QUIET], { modes: { denorm32: 3 } }],
    ['v_cubesc_f32 v10, v4, 1.0, 2.0', [1], [ONE]],
    ['v_mullit_f32 v10, v4, 1.0, 1.0', [f32(-0)], [ONE]],
    ['v_div_scale_f32 v10, vcc_lo, v4, v5, v6', [f32(3), 0x00800000, ONE], [0x00800000, 0x00800000, ONE]],
    ['v_div_fixup_f16 v10, 1.0, v4, 1.0', [0], [0x3c00], { modes: { fp16_overflow: 1 } }],
    ['v_trig_preop_f64 v[10:11], 1.0, v4', [25], [2]],
    ['v_cvt_pknorm_u16_f32 v10, v4, 0', [f32(100.5 / 65535)], [f32(100.25 / 65535)]],
    ['v_cvt_pkrtz_f16_f32 v10, v4, 0 clamp', [f32(2)], [f32(0.5)]],
    ['v_fma_mixlo_f16 v10, v4, 1.0, v5', [f32(1 + 2 ** -11), f32(2 ** -30)], [ONE, ONE]],
    ['v_fma_mix_f32 v10, v4, 1.0, 0 op_sel_hi:[1,0,0]', [1], [0x3c00], { modes: { denorm16: 0 } }],
    ['v_mul_u32_u24 v10, v4, v4 clamp', [0xffffff], [3]],
    ['v_mad_i32_i24 v10, v4, v4, v5 clamp', [0xc000, 0x80000000], [3, 4]],
    ['v_sad_u32 v10, v4, 0, -1 clamp', [1], [0]],
    ['v_mov_b32 v10, v5 | v_add_f16_sdwa v10, v4, v4 dst_sel:DWORD', [0x3c00, 0x10000], [0x3c00, 0xffff]],
    ['v_add_nc_u32_sdwa v10, v4, v4 clamp dst_sel:BYTE_0', [0x80], [0x7f]],
    ['v_add_co_ci_u32_dpp v8, vcc_lo, v4, v4, vcc_lo row_shr:1 | v_cndmask_b32 v10, 0, 1, vcc_lo', [], []],
    ['global_load_dword v10, v4, s[4:5]', [2], [4]],
    [
      `global_store_short v4, v4, s[4:5] | ${STORED} | global_load_dword v10, v5, s[4:5]`,
      [7, 4],
      [32, 32],
      { padding: 'inactive' },
    ],
    ['ds_read_b64 v[10:11], v4', [4], [8]],
    ['ds_read_b32 v10, v4', [0x10000], [0x8000]],
    ['ds_read2_b32 v[10:11], v4 offset1:1', [4092], [4088]],
    // The 30 padding lanes store 0 at 0.
    ['ds_write_b32 v4, v5 | ds_read_b32 v10, v4', [0, 7], [4, 7]],
    ['ds_add_rtn_u32 v10, v4, v5', [0, 7], [4, 7]],
    ['ds_rsub_u32 v4, v5 | ds_read_b32 v10, v4', [0, 7], [4, 7]],
    ['ds_wrxchg2_rtn_b32 v[10:11], v4, v5, v5 offset1:1', [0, 7], [8, 7]],
    ['ds_write2_b32 v2, v4, v5 | ds_read_b32 v10, v2', [1, 2], [3, 3]],
    ['ds_add_f32 v2, v4 | ds_read_b32 v10, v2', [1], [ONE]],
    [`global_atomic_fmin v1, v5, s[4:5] | ${STORED} | global_load_dword v10, v1, s[4:5]`, [ONE, QUIET], [ONE, f32(2)]],
  ],
  gfx1100: [
    ['v_div_fixup_f32 v10, 1.0, 1.0, v4', [SIGNALLING], [QUIET]],
    ['ds_max_f32 v2, v4 | ds_read_b32 v10, v2', [QUIET], [ONE]],
    ['s_mov_b32 exec_hi, 2 | v_permlane64_b32 v10, v4', [], [], { waveSize: 64 }],
  ],
  gfx900: [
    ['v_add_f32 v10, v4, v4', [QUIET], [ONE]],
    ['v_med3_f32 v10, v4, 0, v5', [f32(-0), ONE], [f32(-1), ONE]],
    ['v_cvt_flr_i32_f32 v10, v4', [QUIET], [ONE]],
  ],
}

/** A body whose v10 is approximate in every lane, and a near one whose v11 is exact. */
const ALWAYS: Record<string, string[]> = {
  gfx1030: [
    's_max_u32 s8, 1, 1 | s_cselect_b32 s9, 1, 0 | v_mov_b32 v10, s9 | v_mov_b32 v11, s8',
    // v_add_nc_u16 v10, 1.0, v4
    '.long 0xd703000a, 0x000208f2 | v_add_nc_u16 v11, 1, v4',
    'v_fma_f16 v10, 1.0, v4, v4 op_sel:[1,0,0,0] | v_fma_f16 v11, 1.0, v4, v4',
    'v_dot2_f32_f16 v10, v4, v4, 0 | v_dot2_u32_u16 v11, v4, v4, 0',
    `ds_add_rtn_u32 v10, v3, v4 | ds_read_b32 v11, v3 | ${WAIT}`,
  ],
  gfx1100: [
    'v_mad_u64_u32 v[8:9], null, v4, v4, v[8:9] | v_mov_b32 v10, v8 | v_mad_u64_u32 v[11:12], null, v4, v4, v[6:7]',
  ],
}

/** Runs all of a target's bodies together, and gives each one's mask of approximate words for two rows. */
async function masks(target: string, corners: Corner[]) {
  const cases = corners.map(([body, open, settled, options]) =>
    makeCase(body.replaceAll(' | ', '\n'), [open, settled], {
      waveSize: target === 'gfx900' ? 64 : 32,
      memory: 'coarse',
      ...options,
    }),
  )
  const outcomes = await measureAll(cases, { runtime: 'emulator', target })
  return outcomes.map((outcome, at) => [
    corners[at][0],
    outcome.status === 'measured' ? masksOf(outcome.results, 'approximate') : outcome,
  ])
}

describe('what has no basis is approximate', () => {
  test.each(Object.entries(CORNERS))('in the lanes that meet it, on %s', async (target, corners) => {
    expect(await masks(target, corners)).toEqual(corners.map(([body]) => [body, [1, 0]]))
  })

  test('where a wave of 64 reads the mask that it writes', async () => {
    const compare = (source: string) => `v_cmp_eq_u32 s[8:9], ${source}, v4 | v_cndmask_b32 v10, 0, 1, s[8:9]`
    const found = await masks(
      'gfx1030',
      ['s8', 's10'].map((source) => [compare(source), [], [], { waveSize: 64 }]),
    )
    expect(found.map(([, marked]) => marked)).toEqual([[1, 1], undefined])
  })

  test.each(Object.entries(ALWAYS))('in the words that depend on it, on %s', async (target, bodies) => {
    const found = await masks(
      target,
      bodies.map((body) => [body, [1], [2], { outputs: 2 }]),
    )
    expect(found).toEqual(bodies.map((body) => [body, [1, 1]]))
  })
})
