import { expect, test } from 'vitest'
import { hasMemoryAtomic, laneDependence, registersOf } from '../../src/body/analysis.js'
import { effectsOf } from '../../src/body/effects.js'
import { parseBody } from '../../src/body/parse.js'

const body = (text: string) => parseBody(text.replaceAll(' / ', '\n'), { file: 'body.s' })
const sorted = (names: Iterable<string>) => [...new Set(names)].sort().join(' ')

test.each([
  ['v_add_f32 v10, -|v4|, s8 clamp', 'exec_lo mode s8 v4', 'v10'],
  ['v_add_nc_u32 v10 v4 v5', 'exec_lo v4 v5', 'v10'],
  ['v_cmp_lt_u32 v4, v5', 'exec_lo v4 v5', 'vcc_lo'],
  ['v_cmp_lt_u32 s8, v4', 'exec_lo s8 v4', 'vcc_lo'],
  ['v_cmp_lt_u32 s8, v4, 1 + 2', 'exec_lo v4', 's8'],
  ['v_cmpx_lt_u32 v4, v5', 'exec_lo v4 v5', 'exec_lo'],
  ['v_cndmask_b32 v10, v4, v5', 'exec_lo v4 v5 vcc_lo', 'v10'],
  ['v_add_co_ci_u32 v10, s8, v4, v5, vcc_lo', 'exec_lo v4 v5 vcc_lo', 's8 v10'],
  ['v_mad_u64_u32 v[10:11], null, v4, v5, 0', 'exec_lo v4 v5', 'v10 v11'],
  ['v_fmac_f32 v10, v4, v5', 'exec_lo mode v10 v4 v5', 'v10'],
  ['v_cvt_f16_f32 v10.h, v4', 'exec_lo mode v10 v4', 'v10'],
  ['v_cvt_f32_f16 v10, v4', 'exec_lo mode v4', 'v10'],
  ['v_mov_b32 v10, v4 quad_perm:[1, 0, 3, 2]', 'exec_lo v10 v4', 'v10'],
  ['v_swap_b32 v10, v4', 'exec_lo v10 v4', 'v10 v4'],
  ['v_dual_mov_b32 v10, v4 :: v_dual_cndmask_b32 v11, v5, v6', 'exec_lo v4 v5 v6 vcc_lo', 'v10 v11'],
  ['s_addc_u32 s10, s8, m0', 'm0 s8 scc', 's10 scc'],
  ['s_mul_i32 s10, s8, s9', 's8 s9', 's10'],
  ['s_cmp_eq_u32 s8, s9', 's8 s9', 'scc'],
  ['s_and_saveexec_b32 s8, vcc_lo', 'exec_lo vcc_lo', 'exec_lo s8 scc'],
  ['s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s8', 'mode s8', 'mode'],
  ['s_load_dwordx2 s[8:9], s[4:5], 0', 's4 s5', 's8 s9'],
  ['global_atomic_add v1, v4, s[4:5]', 'exec_lo s4 s5 v1 v4', ''],
  ['buffer_atomic_add v4, v1, s[8:11], 0 offen glc', 'exec_lo s10 s11 s8 s9 v1 v4', 'v4'],
  ['ds_add_rtn_u32 v10, v1, v4', 'exec_lo v1 v4', 'v10'],
  ['ds_write_addtid_b32 v4', 'exec_lo m0 v4', ''],
])('%s reads %s, and writes %s', (text, reads, writes) => {
  const effects = effectsOf(text, 32)
  expect([sorted(effects.reads), sorted(effects.writes)]).toEqual([reads, writes])
})

test('a mask is a pair in wave64', () => {
  expect(sorted(effectsOf('v_add_co_u32 v10, s8, v4, v5', 64).writes)).toBe('s8 s9 v10')
  expect(sorted(effectsOf('v_cmpx_eq_u32 v4, v5', 64).writes)).toBe('exec_hi exec_lo')
})

test.each([
  ['v_mov_b32 v9, v4 / v_mov_b32 v10, v9', 'exec_lo v4'],
  ['v_cmpx_eq_u32 v4, 0 / v_mov_b32 v10, 1', 'exec_lo v10 v4'],
  ['s_cbranch_scc1 out / s_mov_b32 s8, 1 / out:', 's8 scc'],
])('%s needs the first values of %s', (text, needs) => {
  expect(sorted(registersOf(body(text), 32).needs)).toBe(needs)
})

test.each(['.long 0x7e140304', 'v_mov_b32 v[5 + 5], 0', 'v_movreld_b32 v10, v4'])('%s hides its registers', (text) => {
  expect(registersOf(body(text), 32).complete).toBe(false)
})

test.each([
  ['again: GLOBAL_ATOMIC_ADD v1, v4, s[4:5]', true],
  ['buffer_atomic_umin v4, v1, s[8:11], 0 offen', true],
  ['ds_add_u32 v1, v4 ; not a global_atomic_add', false],
])('%s has a memory atomic: %s', (text, expected) => {
  expect(hasMemoryAtomic(body(text))).toBe(expected)
})

test.each([
  ['v_cmp_lt_f32 s8, v4, v5 / v_cmp_u_f32 v4, v5 / s_or_b32 s8, s8, vcc_lo / v_cndmask_b32 v10, v4, v5, s8', undefined],
  ['v_cmp_lt_f32 v4, v5 / s_and_saveexec_b32 s8, vcc_lo / v_mov_b32 v10, 1 / s_mov_b32 exec_lo, s8', undefined],
  ['s_mov_b32 s8, 3 / l: v_add_f32 v10, s8, v10 / s_sub_u32 s8, s8, 1 / s_cbranch_scc0 l', undefined],
  ['v_mov_b32 v0, v4 / v_mov_b32 v10, v0', undefined],
  ['v_mov_b32 v10, v0', 'position'],
  ['v_mbcnt_lo_u32_b32 v10, -1, 0', 'position'],
  ['s_mov_b32 vcc_lo, 0x5555 / v_cndmask_b32 v10, v4, v5', 'position'],
  ['s_mov_b32 exec_lo, 1 / v_mov_b32 v10, v4', 'position'],
  ['v_cmp_lt_f32 v4, v5 / v_mov_b32 v10, vcc_lo', 'other lanes'],
  ['v_cmp_lt_f32 v4, v5 / s_lshl_b32 vcc_lo, vcc_lo, 1', 'other lanes'],
  ['v_cmp_lt_f32 v4, v5 / s_and_b32 s8, vcc_lo, -1 / s_cselect_b32 s9, 1, 0', 'other lanes'],
  ['v_cmp_lt_f32 v4, v5 / s_cbranch_vccz out / v_mov_b32 v10, 1 / out:', 'other lanes'],
  ['l: v_mov_b32 v10, s8 / v_cmp_lt_f32 s8, v4, v5 / s_cbranch_scc1 l', 'other lanes'],
  ['v_mov_b32 v10, v4 row_shl:1', 'other lanes'],
  ['ds_read_b32 v10, v4', 'memory'],
  ['.long 0x7e140304', 'unknown'],
])('%s depends on %s', (text, on) => {
  expect(laneDependence(body(text), 32, ['v4', 'v5'])?.on).toBe(on)
})
