import fc from 'fast-check'

/**
 * Instructions that take part in hazards, each with the targets that have it. `V` and `S` are a vector and a scalar
 * register, `VV`, `SS` and `VVVV` are wider ones, `M` is a lane mask and `L` a label.
 */
const INSTRUCTIONS: [RegExp, string][] = [
  [
    /./,
    `v_mov_b32 V, V; v_mov_b32 V, S; v_add_f32 V, V, V; v_fma_f32 V, V, V, V; v_add_f64 VV, VV, VV; v_nop
    v_rcp_f32 V, V; v_sqrt_f32 V, V; v_exp_f16 V, V; v_rsq_f64 VV, VV; v_swap_b32 V, V; v_mov_b32 V, vcc_lo
    v_cmp_lt_f32 M, V, V; v_cmp_lt_f32 M, V, V; v_cmpx_lt_f32 V, V; v_cndmask_b32 V, V, V, M; v_cndmask_b32 V, V, V, M
    v_add_co_u32 V, M, V, V; v_div_scale_f32 V, M, V, V, V; v_div_fmas_f32 V, V, V, V; v_mov_b32 V, exec_lo
    v_readfirstlane_b32 S, V; v_readlane_b32 S, V, S; v_writelane_b32 V, S, 3; v_mov_b32 V, V row_shl:1
    v_add_f32 V, V, V quad_perm:[1,0,3,2]; v_fma_f16 V, V, V, V op_sel:[0,0,0,1]; v_pk_add_f16 V, V, V
    s_mov_b32 S, S; s_add_u32 S, S, S; s_mov_b64 SS, SS; s_and_b64 vcc, vcc, SS; s_mov_b32 m0, S; s_cmp_eq_u32 S, 0
    s_mov_b32 exec_lo, S; s_mov_b32 S, exec_lo; s_and_saveexec_b64 SS, SS; s_movrels_b32 S, S; s_nop 0; s_nop 2
    s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), S; s_getreg_b32 S, hwreg(HW_REG_MODE); s_load_dword S, SS, 0
    s_load_dwordx2 SS, SS, 0; global_load_dword V, V, SS; global_load_dword V, VV, off; global_store_dword V, V, SS
    global_store_dwordx4 V, VVVV, SS; buffer_load_dword V, V, s[8:11], S offen; flat_load_dword V, VV
    buffer_store_dwordx4 VVVV, V, s[8:11], S offen offset:4; ds_read_b32 V, V; ds_write_b32 V, V
    s_cbranch_scc1 L; s_cbranch_vccz L; s_cbranch_execz L`,
  ],
  [
    /^gfx9/,
    `v_addc_co_u32 V, M, V, V, M; s_waitcnt 0; v_cmpx_lt_f32 M, V, V; buffer_store_dwordx4 VVVV, V, s[8:11], 0 offen
    ds_write_addtid_b32 V; v_mad_u64_u32 VV, M, V, V, VV`,
  ],
  [/^gfx(9|10)/, 'v_add_f32_sdwa V, V, V dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE; v_cmp_lt_f32_sdwa M, V, V'],
  [
    /^gfx9(0a|[45])/,
    'v_mfma_f32_4x4x1f32 VVVV, V, V, VVVV; v_mfma_f64_4x4x4f64 VV, VV, VV, VV; v_dot2_f32_f16 V, V, V, V',
  ],
  [/^gfx9[45]/, 'v_cvt_pk_fp8_f32 V, V, V op_sel:[0,0,1]; v_mfma_f32_16x16x16_f16 VVVV, VV, VV, VVVV'],
  [/^gfx950/, 'v_permlane16_swap_b32 V, V; v_cvt_scalef32_pk_fp4_f32 V, V, V, V'],
  [/^gfx1/, 'v_add_co_ci_u32 V, M, V, V, M; v_permlane16_b32 V, V, S, 0; s_denorm_mode 3; v_movrels_b32 V, V'],
  [/^gfx1[01]/, 's_waitcnt 0; s_waitcnt_depctr 0xfffe; s_waitcnt_vscnt null, 0; global_atomic_fmax V, V, SS'],
  [/^gfx10/, 'image_sample_c_b_cl VVVV, [v4, v6, v5, v7, v4, v6], s[8:15], s[8:11] dmask:0xf dim:SQ_RSRC_IMG_3D'],
  [/^gfx1[12]/, 'v_permlane64_b32 V, V; v_cmp_lt_f32 VCC, V, V row_shl:1'],
  [/^gfx12/, 's_wait_alu 0xfffd; v_s_rcp_f32 S, S; s_add_f32 S, S, S'],
]

export function randomBodies(target: string, waveSize: number, count: number, seed = 1): string[] {
  const forms = INSTRUCTIONS.flatMap(([targets, text]) => (targets.test(target) ? text.split(/; |\n +/) : []))
  const vcc = waveSize === 32 ? 'vcc_lo' : 'vcc'
  const choices: Record<string, string[]> = {
    V: ['v4', 'v5', 'v6', 'v7'],
    VV: ['v[4:5]', 'v[6:7]'],
    VVVV: ['v[4:7]'],
    S: ['s8', 's9', 's10'],
    SS: ['s[8:9]', 's[10:11]'],
    M: waveSize === 32 ? [vcc, vcc, 's8', 's10'] : [vcc, vcc, 's[8:9]', 's[10:11]'],
    VCC: [vcc],
    L: ['one', 'two'],
  }
  const line = fc.tuple(fc.constantFrom(...forms), fc.array(fc.nat(11), { minLength: 5, maxLength: 5 }))
  const body = fc.tuple(fc.array(line, { minLength: 12, maxLength: 24, size: 'max' }), fc.nat(11), fc.nat(11))
  return fc.sample(body, { numRuns: count, seed, unbiased: true }).map(([lines, one, two]) =>
    lines
      .map(([form, picks], index) => {
        const text = form.replace(/\b(V+|S+|M|VCC|L)\b/g, (kind) => choices[kind][picks.pop()! % choices[kind].length])
        return `${index === one ? 'one:\n' : ''}${index === two ? 'two: ' : ''}${text}`
      })
      .join('\n'),
  )
}
