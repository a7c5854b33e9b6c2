; The code around every body, for gfx9 to gfx12. A code object holds this text once, and then for each body:
;
;     hw_oracle_open NAME
;     hw_oracle_load_descriptor ...  and  hw_oracle_load_input ...     where the probe asks for them
;     the body
;     hw_oracle_close NAME, LDS_BYTES
;
; and last hw_oracle_end. The build sets hw_oracle_wave, and the other symbols from the table of architectures.
;
; Bodies own s0 to s47. These are ours:
;   s[48:49]  the first workgroup's input     s50  bytes between workgroups    s51  offset of the output
;   s52       offset of the stamps            s53  the stamp                   s54  LDS bytes
;   s55       lanes in the workgroup          s[56:57]  output address         s[58:59]  stamp address
;   s60       the wave's first lane           s61  the last LDS word           s[62:63]  return address

.macro hw_oracle_wait
  .if hw_oracle_separate_counters
    s_wait_loadcnt 0
    s_wait_storecnt 0
    s_wait_samplecnt 0
    s_wait_bvhcnt 0
    s_wait_dscnt 0
    s_wait_kmcnt 0
  .else
    s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
    .if hw_oracle_store_counter
      s_waitcnt_vscnt null, 0
    .endif
  .endif
.endm

.macro hw_oracle_clear_scc
  s_cmp_lg_u32 0, 0
.endm

.text
.Lhw_oracle_start:
  s_load_dwordx8 s[48:55], s[0:1], 0
  v_readfirstlane_b32 s60, v0
  hw_oracle_wait
  .if hw_oracle_id_in_ttmp
    s_mul_i32 s50, s50, ttmp9
  .else
    s_mul_i32 s50, s50, s2
  .endif
  s_add_u32 s4, s48, s50
  s_addc_u32 s5, s49, 0
  s_add_u32 s6, s4, s51
  s_addc_u32 s7, s5, 0
  s_mov_b64 s[56:57], s[6:7]
  s_add_u32 s58, s4, s52
  s_addc_u32 s59, s5, 0

  ; Zero the LDS. Lanes that are past its end write its last word again.
  s_sub_u32 s61, s54, 4
  s_lshr_b32 s50, s54, 2
  s_cmp_eq_u32 s50, 0
  s_cbranch_scc1 .Lhw_oracle_lds_clear
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, 0
.Lhw_oracle_lds_loop:
  v_min_u32 v1, s61, v1
  ds_write_b32 v1, v2
  v_lshl_add_u32 v1, s55, 2, v1
  s_sub_i32 s50, s50, s55
  s_cmp_gt_i32 s50, 0
  s_cbranch_scc1 .Lhw_oracle_lds_loop
.Lhw_oracle_lds_clear:
  hw_oracle_wait

  v_lshlrev_b32 v1, 4, v0
  v_lshlrev_b32 v2, 6, v0
  global_load_dwordx4 v[4:7], v1, s[4:5]
  v_mov_b32 v3, 0
  .set hw_oracle_register, 8
  .rept 120
    v_mov_b32 v[hw_oracle_register], 0
    .set hw_oracle_register, hw_oracle_register + 1
  .endr
  hw_oracle_wait
  s_mov_b64 s[0:1], 0
  s_mov_b64 s[2:3], 0
  .set hw_oracle_register, 8
  .rept 20
    s_mov_b64 s[hw_oracle_register:hw_oracle_register + 1], 0
    .set hw_oracle_register, hw_oracle_register + 2
  .endr
  s_mov_b64 vcc, 0
  s_mov_b32 m0, 0
  hw_oracle_clear_scc

  ; No body starts while another wave still zeroes the LDS or reads its row.
  .if hw_oracle_split_barrier
    s_barrier_signal -1
    s_barrier_wait -1
  .else
    s_barrier
  .endif
  s_setpc_b64 s[62:63]

.macro hw_oracle_open name
  .text
  .p2align 8
  .globl \name
  .protected \name
  .type \name, @function
\name:
  s_call_b64 s[62:63], .Lhw_oracle_start
.endm

; A buffer resource whose base is `offset` bytes past the input.
.macro hw_oracle_load_descriptor first, offset, word1, word2, word3
  s_add_u32 s[\first], s4, \offset
  s_addc_u32 s[\first + 1], s5, 0
  s_or_b32 s[\first + 1], s[\first + 1], \word1
  s_mov_b32 s[\first + 2], \word2
  s_mov_b32 s[\first + 3], \word3
  hw_oracle_clear_scc
.endm

; One input word past the fourth, from an array of a word a lane.
.macro hw_oracle_load_input register, offset
  s_add_u32 s50, s4, \offset
  s_addc_u32 s51, s5, 0
  v_lshlrev_b32 v3, 2, v0
  global_load_dword v[\register], v3, s[50:51]
  hw_oracle_wait
  v_mov_b32 v3, 0
  hw_oracle_clear_scc
  s_nop 1
.endm

.macro hw_oracle_close name, lds
  s_nop 0                               ; a raw word that lacks its second half swallows this, not the branch
  s_branch .Lhw_oracle_finish
  .size \name, . - \name
  .rodata
  .p2align 6
  .if hw_oracle_wave32
    hw_oracle_describe \name, \lds, ".amdhsa_wavefront_size32 (64 - hw_oracle_wave) / 32"
  .elseif hw_oracle_accumulators
    hw_oracle_describe \name, \lds, ".amdhsa_accum_offset 128"
  .else
    hw_oracle_describe \name, \lds
  .endif
.endm

; The float modes are written into the descriptor for each case, so one build serves a whole sweep.
.macro hw_oracle_describe name, lds, family_field
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_kernarg_size 32
    .amdhsa_group_segment_fixed_size \lds
    .amdhsa_next_free_vgpr 128
    .amdhsa_next_free_sgpr 64
    \family_field
  .end_amdhsa_kernel
.endm

.macro hw_oracle_end
  .text
.Lhw_oracle_finish:
  hw_oracle_wait
  .if hw_oracle_wave == 64
    s_mov_b64 exec, -1
  .else
    s_mov_b32 exec_lo, -1
  .endif
  .if hw_oracle_wait_states
    s_nop 7                             ; gfx9 leaves its pipeline hazards to software
    s_nop 7
    s_nop 7
  .endif
  v_mbcnt_lo_u32_b32 v0, -1, s60
  .if hw_oracle_wave == 64
    v_mbcnt_hi_u32_b32 v0, -1, v0
  .endif
  v_lshlrev_b32 v1, 2, v0
  v_lshlrev_b32 v2, 6, v0
  v_mov_b32 v3, s53
  global_store_dwordx4 v2, v[10:13], s[56:57]
  global_store_dwordx4 v2, v[14:17], s[56:57] offset:16
  global_store_dwordx4 v2, v[18:21], s[56:57] offset:32
  global_store_dwordx4 v2, v[22:25], s[56:57] offset:48
  ; Any word is a valid result, so a separate stamp shows that the lane stored.
  global_store_dword v1, v3, s[58:59]
  hw_oracle_wait
  s_endpgm

  ; The instruction prefetcher reads past the end: pad with s_nop on gfx9, and s_code_end later.
  .if !hw_oracle_code_end
    .p2alignl 6, 0xbf800000
    .fill 256, 4, 0xbf800000
  .else
    .p2alignl 7, 0xbf9f0000
    .fill 96, 4, 0xbf9f0000
  .endif
.endm
