; The fixed parts of the code around every body, for gfx9 to gfx12. src/kernel/frame.ts joins them, with a case's own
; loads and stores, into a start routine and a finish routine. A kernel calls the first, runs its body, and branches to
; the second. src/kernel/source.ts sets the symbols, from the table of architectures, and defines hw_oracle_fence,
; which waits out every pipeline hazard and keeps SCC.
;
; Four words last from the start to the finish, in two pairs of scalar registers that the body leaves free:
;   base      the address of the workgroup's input
;   offsets   from there to the wave's first output, and to its first stamp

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

; Between a scalar instruction and one that reads its result.
.macro hw_oracle_scalar_wait
  .if hw_oracle_scalar_waits
    s_wait_alu 0xfffe
  .endif
.endm

.macro hw_oracle_barrier
  .if hw_oracle_split_barrier
    s_barrier_signal -1
    s_barrier_wait -1
  .else
    s_barrier
  .endif
.endm

.macro hw_oracle_set_exec mask
  .if hw_oracle_wave == 64
    s_mov_b64 exec, \mask
  .else
    s_mov_b32 exec_lo, \mask
  .endif
.endm

; to = offset + (index << shift). No plain vector add has one name on every target.
.macro hw_oracle_address to, index, shift, offset
  v_mov_b32 v[\to], \offset
  v_lshl_add_u32 v[\to], v[\index], \shift, v[\to]
.endm

; The arguments are: the first workgroup's input address (s4, s5), the bytes between workgroups (s6), the offsets of
; the outputs (s7) and of the stamps (s8), the stamp (s9), the bytes of LDS (s10) and the workgroup's lanes (s11).
; This leaves the input's address in s[4:5], the output's in s[6:7], and 4 times the wave's first lane in s12.
.macro hw_oracle_locate base, offsets
  s_load_dwordx8 s[4:11], s[0:1], 0
  v_readfirstlane_b32 s12, v0
  hw_oracle_wait
  hw_oracle_fence
  .if hw_oracle_id_in_ttmp
    s_mul_i32 s6, s6, ttmp9
  .else
    s_mul_i32 s6, s6, s[hw_oracle_user_registers]
  .endif
  s_lshl_b32 s13, s12, 6
  s_lshl_b32 s12, s12, 2
  hw_oracle_scalar_wait
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0
  hw_oracle_scalar_wait
  s_mov_b64 s[\base:\base + 1], s[4:5]
  s_add_u32 s[\offsets], s7, s13
  s_add_u32 s[\offsets + 1], s8, s12
  s_add_u32 s6, s4, s7
  s_addc_u32 s7, s5, 0
  hw_oracle_scalar_wait
.endm

; Straight after hw_oracle_locate. The LDS is a whole number of 256 bytes, so no wave's share straddles its end.
.macro hw_oracle_clear_lds
  v_lshlrev_b32 v1, 2, v0
  v_mov_b32 v2, 0
  s_lshl_b32 s13, s11, 2
.Lhw_oracle_clear\@:
  hw_oracle_scalar_wait
  s_cmp_lt_u32 s12, s10
  s_cbranch_scc0 .Lhw_oracle_cleared\@
  ds_write_b32 v1, v2
  v_lshl_add_u32 v1, s11, 2, v1
  s_add_u32 s12, s12, s13
  s_branch .Lhw_oracle_clear\@
.Lhw_oracle_cleared\@:
  hw_oracle_wait
  hw_oracle_fence
.endm

; Puts (base + offset) >> shift in a descriptor's first two words, the second of which has the fields in `word1`.
.macro hw_oracle_point_descriptor first, base, offset, shift, word1
  s_add_u32 s[\first], s[\base], \offset
  s_addc_u32 s[\first + 1], s[\base + 1], 0
  hw_oracle_scalar_wait
  s_and_b32 s[\first + 1], s[\first + 1], 0xffff
  .if \shift
    hw_oracle_scalar_wait
    s_lshr_b64 s[\first:\first + 1], s[\first:\first + 1], \shift
  .endif
  hw_oracle_scalar_wait
  s_or_b32 s[\first + 1], s[\first + 1], \word1
.endm

; Every wave copies all of the LDS. A wave that leaves its body early passes this barrier with the others' last one in
; the body, and copies too soon; but it has ended before they pass this one, and their copy replaces its own.
.macro hw_oracle_copy_lds base, offset, turns, counter, lane, to, word
  hw_oracle_barrier
  v_lshlrev_b32 v[\lane], 2, v[\lane]
  s_mov_b32 s[\counter], \turns
  hw_oracle_fence
.Lhw_oracle_copy\@:
  ds_read_b32 v[\word], v[\lane]
  hw_oracle_address \to, \lane, 0, \offset
  hw_oracle_wait
  global_store_dword v[\to], v[\word], s[\base:\base + 1]
  v_lshl_add_u32 v[\lane], hw_oracle_wave, 2, v[\lane]
  hw_oracle_wait
  s_sub_u32 s[\counter], s[\counter], 1
  hw_oracle_fence
  s_cmp_lg_u32 s[\counter], 0
  s_cbranch_scc1 .Lhw_oracle_copy\@
.endm

.macro hw_oracle_open name
  .text
  .p2align 8
  .globl \name
  .protected \name
  .type \name, @function
\name:
.endm

; The float modes are written into the descriptor for each case, so one build serves a whole sweep.
.macro hw_oracle_describe name, lds, vectors
  .size \name, . - \name
  .rodata
  .p2align 6
  .if hw_oracle_wave32
    hw_oracle_descriptor \name, \lds, \vectors, ".amdhsa_wavefront_size32 (64 - hw_oracle_wave) / 32", ".amdhsa_forward_progress 0"
  .elseif hw_oracle_accumulators
    hw_oracle_descriptor \name, \lds, \vectors, ".amdhsa_accum_offset \vectors"
  .else
    hw_oracle_descriptor \name, \lds, \vectors
  .endif
  .text
.endm

.macro hw_oracle_descriptor name, lds, vectors, family_field, other_family_field
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_count hw_oracle_user_registers
    .amdhsa_kernarg_size 32
    .amdhsa_group_segment_fixed_size \lds
    .amdhsa_next_free_vgpr \vectors
    .amdhsa_next_free_sgpr hw_oracle_scalar_registers
    \family_field
    \other_family_field
  .end_amdhsa_kernel
.endm

; The instruction prefetcher reads past the end, so the code is padded with s_code_end, or else with s_nop.
.macro hw_oracle_end
  .if hw_oracle_code_end
    .p2alignl 7, 0xbf9f0000
    .fill 96, 4, 0xbf9f0000
  .else
    .p2alignl 6, 0xbf800000
    .fill 256, 4, 0xbf800000
  .endif
.endm
