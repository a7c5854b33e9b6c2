import { describe, expect, test } from 'vitest'
import { type Options, run, WAIT } from './examples.js'

const emulated = (body: string, options: Options = {}, rows = [[1, 2, 3, 4]]) =>
  run(body, rows, { target: 'gfx1030', ...options })

describe('what is not modelled fails its case, at its line', () => {
  test.each<[string, RegExp, Options?]>([
    ['s_memtime s[8:9]', /`s_memtime .*does not know this instruction/],
    ['.long 0x7e14ff04', /cannot decode it/],
    ['ds_add_u32 v2, v4 gds', /what gds does/],
    ['v_mov_b32 v10, src_shared_base', /operand src_shared_base/],
    ['v_pk_add_u16 v10, v4, v5 neg_lo:[1,0]', /negates an integer/],
    ['s_getreg_b32 s8, hwreg(HW_REG_STATUS)', /only hardware register/],
    ['s_setreg_imm32_b32 hwreg(HW_REG_MODE, 12, 1), 1', /not a float mode/],
    ['ds_add_u32 v4, v4', /not a multiple of its size/],
    ['ds_read_b32 v10, v3 offset:600', /just past the workgroup's 512 bytes/, { target: 'gfx1010', ldsBytes: 512 }],
    ['v_subrev_nc_u32_dpp v10, v4, v5 row_shl:1', /permute its second source/],
    ['v_lshlrev_b32_dpp v10, v4, v5 row_shl:1', /permute its second source/],
    // v_add_f16_e64 and v_readlane_b32 with op_sel, which LLVM does not print.
    ['.long 0xd532080a, 0x00020b04', /what op_sel does/],
    ['.long 0xd7600808, 0x00010104', /what op_sel does|cannot decode/],
    ['s_and_saveexec_b32 exec_lo, 1', /writes EXEC twice/],
    ['flat_load_dword v10, v[4:5] offset:4', /may ignore a flat instruction's offset/, { target: 'gfx1010' }],
    ['s_inst_prefetch 3', /can hang this GPU/, { target: 'gfx1010' }],
    ['.long 0xbf82003f', /exactly 63 words/, { target: 'gfx1010' }],
    ['ds_read_b64 v[10:11], v7', /not a multiple of 8/, { target: 'gfx1010' }],
    ['.long 0x78140afa, 0xff004b04', /DPP is reported not to work/, { target: 'gfx1100' }],
    ['ds_read_u16_d16 v10, v2', /ECC/, { target: 'gfx900', waveSize: 64 }],
    ['v_fma_f16 v10, v4, v5, v6', /does not know it on gfx900/, { target: 'gfx900', waveSize: 64 }],
    ['v_mov_b32_dpp v10, v4 row_shl:1', /DPP on gfx9/, { target: 'gfx900', waveSize: 64 }],
  ])('%s', async (body, reason, options) => {
    const failure = emulated(`s_nop 0 | ${body}`, options)
    await expect(failure).rejects.toThrow(/^unsupported: body.s:2: .* is not modelled: /)
    await expect(failure).rejects.toThrow(reason)
  })

  test('a relative move past the registers', async () => {
    await expect(emulated('s_mov_b32 m0, 200 | v_movrels_b32 v10, v4')).rejects.toThrow(
      /v204 is past the kernel's registers/,
    )
  })

  test('unless no wave reaches it', async () => {
    expect((await emulated('s_branch over | s_sethalt 1 | over: v_mov_b32 v10, v4')).words).toEqual([[1]])
  })
})

describe('a register has no value until its load is waited for', () => {
  const TWO_LOADS = 'global_load_dword v8, v1, s[4:5] | global_load_dword v9, v1, s[4:5] offset:4'
  test.each([
    ['ds_read_b32 v8, v2 | v_mov_b32 v10, v8', 'v8'],
    ['ds_read_b32 v8, v2 | s_waitcnt vmcnt(0) | v_mov_b32 v8, 0', 'v8'],
    ['ds_bpermute_b32 v8, v2, v4 | v_mov_b32 v10, v8', 'v8'],
    [`${TWO_LOADS} | s_waitcnt vmcnt(1) | v_mov_b32 v10, v9`, 'v9'],
    [
      'global_load_dword v8, v1, s[4:5] | global_store_dword v1, v4, s[4:5] | s_waitcnt vmcnt(1) | v_mov_b32 v10, v8',
      'v8',
    ],
    ['s_load_dword s8, s[4:5] | s_load_dword s9, s[4:5] | s_waitcnt lgkmcnt(1) | v_mov_b32 v10, s8', 's8'],
  ])('%s', async (body, register) => {
    await expect(emulated(body)).rejects.toThrow(`${register} is used before a wait covers its load`)
  })

  test('a partial wait covers the earlier load', async () => {
    expect((await emulated(`${TWO_LOADS} | s_waitcnt vmcnt(1) | v_mov_b32 v10, v8`)).words).toEqual([[1]])
  })
})

describe('what would hurt a GPU', () => {
  test.each([
    ['global_load_dword v10, v[4:5], off', /^fault: body.s:1: .*address 0x200000001 is outside/],
    ['v_mov_b32 v8, 0x100000 | global_store_dword v8, v4, s[6:7]', /^fault: body.s:2: .*outside the kernel's buffers/],
    ['s_load_dword s8, s[0:1]', /^fault: body.s:1: .*address 0x0 is outside/],
    ['s_nop 0 | s_setpc_b64 s[8:9]', /^fault: body.s:2: .*leads out of the code/],
    ['s_trap 2', /^fault: body.s:1: .*it traps/],
    ['again: s_add_u32 s8, s8, 1 | s_branch again', /^timeout: body.s:2: .*no branch leads out of it/],
    ['again: s_xor_b32 s8, s8, 1 | s_cbranch_execnz again', /^timeout: body.s:1: .*nothing changing/],
    [
      `again: s_barrier | ds_read_b32 v8, v3 | ${WAIT} | s_cbranch_execnz again`,
      /^timeout: body.s:\d: .*nothing changing/,
    ],
  ])('%s', async (body, message) => {
    await expect(emulated(body)).rejects.toThrow(message)
  })

  test('a loop that keeps counting ends at the time-out', async () => {
    const body = 'again: s_add_u32 s8, s8, 1 | s_cbranch_execnz again'
    await expect(emulated(body, { timeoutSeconds: 0.2 })).rejects.toThrow(/^timeout: body.s:1: .*still running/)
  })

  test('a wave that waits in a loop for a later one is not endless', async () => {
    const body = `v_readfirstlane_b32 s8, v0 | s_cmp_eq_u32 s8, 0 | s_cbranch_scc1 poll
      delay: s_add_u32 s9, s9, 1 | s_cmp_lt_u32 s9, 20000 | s_cbranch_scc1 delay | ds_write_b32 v3, v4
      poll: ds_read_b32 v10, v3 | ${WAIT} | v_cmp_eq_u32 vcc_lo, 0, v10 | s_cbranch_vccnz poll`
    const rows = Array.from({ length: 64 }, () => [9])
    expect((await emulated(body, {}, rows)).words).toEqual(rows)
  })
})
