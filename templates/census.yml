# What `hw-oracle census` asks: each ALU instruction about special values, under the modes that can bear on it.
#
# A probe holds the instructions that have the same operands. A target skips those that it lacks. Nothing here branches
# or touches memory, so nothing can hang a GPU. Where a result may fill only part of its register, the register starts
# as 0x55555555, which shows what becomes of the rest. Add to this file, but change nothing: owners compare their runs.
version: 1
modes:
  usual: &usual { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
  ieee: { <<: *usual, ieee: 1 }
  flush: { <<: *usual, denorm32: 0, denorm16: 0 }
  flush32: { <<: *usual, denorm32: 0 }
  keep-inputs: { <<: *usual, denorm32: 1, denorm16: 1 }
  keep-results: { <<: *usual, denorm32: 2, denorm16: 2 }
  up: { <<: *usual, round32: 1, round16: 1 }
  up32: { <<: *usual, round32: 1 }
  down: { <<: *usual, round32: 2, round16: 2 }
  to-zero: { <<: *usual, round32: 3, round16: 3 }
  saturate: { <<: *usual, fp16_overflow: 1 }
probes:
  - id: vector-bf16-to-f32
    <<: &mixed { wave: 64, lds: 0, unsupported: skip, sweep: { modes: all } }
    body: v_${op} v10, v4
    params: { op: [cvt_f32_bf16] }
    inputs: { a: bf16 }
    outputs: { d: f32 }
    generate:
      &one-float [
        { product: { a: [special, 0.25, 0.5, -0.5, 1.5, 2.5, -2.5, 255.5, 32768, -32768, 65504] } },
        { random: 40 },
      ]

  - id: vector-f16-to-f16
    <<:
      &half {
        wave: 64,
        lds: 0,
        unsupported: skip,
        sweep: { modes: [usual, ieee, flush, keep-inputs, keep-results, up, down, to-zero, saturate] },
      }
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4"
    params:
      op:
        [
          rcp_f16,
          sqrt_f16,
          rsq_f16,
          log_f16,
          exp_f16,
          frexp_mant_f16,
          floor_f16,
          ceil_f16,
          trunc_f16,
          rndne_f16,
          fract_f16,
          sin_f16,
          cos_f16,
        ]
    inputs: { a: f16 }
    outputs: { d: f16 }
    generate: *one-float

  - id: vector-f16-to-f32
    <<: *mixed
    body: v_${op} v10, v4
    params: { op: [cvt_f32_f16] }
    inputs: { a: f16 }
    outputs: { d: f32 }
    generate: *one-float

  - id: vector-f16-to-u16
    <<:
      &rounded {
        wave: 64,
        lds: 0,
        unsupported: skip,
        sweep: { modes: [usual, ieee, flush, keep-inputs, keep-results, up, down, to-zero] },
      }
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4"
    params: { op: [cvt_u16_f16, cvt_i16_f16, frexp_exp_i16_f16, cvt_norm_i16_f16, cvt_norm_u16_f16] }
    inputs: { a: f16 }
    outputs: { d: u16 }
    generate: *one-float

  - id: vector-f32-to-f16
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4"
    params: { op: [cvt_f16_f32] }
    inputs: { a: f32 }
    outputs: { d: f16 }
    generate: *one-float

  - id: vector-f32-to-f32
    <<: *rounded
    body: v_${op} v10, v4
    params:
      op:
        [
          fract_f32,
          trunc_f32,
          ceil_f32,
          rndne_f32,
          floor_f32,
          exp_f32,
          log_f32,
          rcp_f32,
          rcp_iflag_f32,
          rsq_f32,
          sqrt_f32,
          sin_f32,
          cos_f32,
          frexp_mant_f32,
          exp_legacy_f32,
          log_legacy_f32,
        ]
    inputs: { a: f32 }
    outputs: { d: f32 }
    generate: *one-float

  - id: vector-f32-to-f64
    <<: *mixed
    body: v_${op} v[10:11], v4
    params: { op: [cvt_f64_f32] }
    inputs: { a: f32 }
    outputs: { d: f64 }
    generate: *one-float

  - id: vector-f32-to-u32
    <<: *rounded
    body: v_${op} v10, v4
    params:
      op:
        [
          cvt_u32_f32,
          cvt_i32_f32,
          cvt_rpi_i32_f32,
          cvt_flr_i32_f32,
          frexp_exp_i32_f32,
          cvt_nearest_i32_f32,
          cvt_floor_i32_f32,
        ]
    inputs: { a: f32 }
    outputs: { d: u32 }
    generate: *one-float

  - id: vector-f64-to-f32
    <<: *mixed
    body: v_${op} v10, v[4:5]
    params: { op: [cvt_f32_f64] }
    inputs: { a: f64 }
    outputs: { d: f32 }
    generate: *one-float

  - id: vector-f64-to-f64
    <<: *rounded
    body: v_${op} v[10:11], v[4:5]
    params: { op: [trunc_f64, ceil_f64, rndne_f64, floor_f64, rcp_f64, rsq_f64, sqrt_f64, frexp_mant_f64, fract_f64] }
    inputs: { a: f64 }
    outputs: { d: f64 }
    generate: *one-float

  - id: vector-f64-to-u32
    <<: *rounded
    body: v_${op} v10, v[4:5]
    params: { op: [cvt_i32_f64, cvt_u32_f64, frexp_exp_i32_f64] }
    inputs: { a: f64 }
    outputs: { d: u32 }
    generate: *one-float

  - id: vector-u16-to-f16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4"
    params: { op: [cvt_f16_u16, cvt_f16_i16] }
    inputs: { a: u16 }
    outputs: { d: f16 }
    generate: &one [{ product: { a: special } }, { random: 50 }]

  - id: vector-u32-to-f32
    <<: *rounded
    body: v_${op} v10, v4
    params:
      op:
        [
          cvt_f32_i32,
          cvt_f32_u32,
          cvt_off_f32_i4,
          cvt_f32_ubyte0,
          cvt_f32_ubyte1,
          cvt_f32_ubyte2,
          cvt_f32_ubyte3,
          cvt_f32_fp8,
          cvt_f32_bf8,
        ]
    inputs: { a: u32 }
    outputs: { d: f32 }
    generate: *one

  - id: vector-u32-to-f64
    <<: *rounded
    body: v_${op} v[10:11], v4
    params: { op: [cvt_f64_i32, cvt_f64_u32] }
    inputs: { a: u32 }
    outputs: { d: f64 }
    generate: *one

  - id: vector-u32-to-u64
    <<: *rounded
    body: v_${op} v[10:11], v4
    params: { op: [cvt_pk_f32_fp8, cvt_pk_f32_bf8] }
    inputs: { a: u32 }
    outputs: { d: u64 }
    generate: *one

  - id: vector-bf16-f32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_scalef32_pk_fp8_bf16, cvt_scalef32_pk_bf8_bf16, cvt_scalef32_pk_fp4_bf16] }
    inputs: { a: bf16, b: f32 }
    outputs: { d: u32 }
    generate: &two [{ product: { a: special, b: special } }, { random: 60 }]

  - id: vector-2xf16-to-f16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [add_f16, sub_f16, subrev_f16, mul_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: f16 }
    generate: *two

  - id: vector-2xf16-to-f16-unrounded
    <<: &exact { wave: 64, lds: 0, unsupported: skip, sweep: { modes: [usual, ieee, flush] } }
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [max_f16, min_f16, min_num_f16, max_num_f16, minimum_f16, maximum_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: f16 }
    generate: *two

  - id: vector-2xf16-to-f16x2-unrounded
    <<: *exact
    body: v_${op} v10, v4, v5
    params: { op: [pack_b32_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: f16x2 }
    generate: *two

  - id: vector-2xf16-to-u16x2
    <<: *rounded
    body: v_${op} v10, v4, v5
    params: { op: [cvt_pknorm_i16_f16, cvt_pknorm_u16_f16, cvt_pk_norm_i16_f16, cvt_pk_norm_u16_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: u16x2 }
    generate: *two

  - id: vector-f16-f32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_scalef32_pk_fp8_f16, cvt_scalef32_pk_bf8_f16, cvt_scalef32_pk_fp4_f16] }
    inputs: { a: f16, b: f32 }
    outputs: { d: u32 }
    generate: *two

  - id: vector-f16-u16-to-f16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [ldexp_f16] }
    inputs: { a: f16, b: u16 }
    outputs: { d: f16 }
    generate: *two

  - id: vector-2xf16x2-to-f16x2
    <<: *half
    body: v_${op} v10, v4, v5
    params: { op: [pk_add_f16, pk_mul_f16] }
    inputs: { a: f16x2, b: f16x2 }
    outputs: { d: f16x2 }
    generate: &two-drawn [{ random: 448, pick: { a: special, b: special } }, { random: 64 }]

  - id: vector-2xf16x2-to-f16x2-unrounded
    <<: *exact
    body: v_${op} v10, v4, v5
    params: { op: [pk_min_f16, pk_max_f16, pk_min_num_f16, pk_max_num_f16, pk_minimum_f16, pk_maximum_f16] }
    inputs: { a: f16x2, b: f16x2 }
    outputs: { d: f16x2 }
    generate: *two-drawn

  - id: vector-2xf32-to-bf16x2
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [cvt_pk_bf16_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: bf16x2 }
    generate: *two

  - id: vector-2xf32-to-f16x2
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [cvt_pkrtz_f16_f32, cvt_pk_f16_f32, cvt_pk_rtz_f16_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f16x2 }
    generate: *two

  - id: vector-2xf32-to-f32
    <<: *rounded
    body: v_${op} v10, v4, v5
    params: { op: [add_f32, sub_f32, subrev_f32, mul_legacy_f32, mul_f32, mul_dx9_zero_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32 }
    generate: *two

  - id: vector-2xf32-to-f32-unrounded
    <<: *exact
    body: v_${op} v10, v4, v5
    params: { op: [min_f32, max_f32, min_num_f32, max_num_f32, minimum_f32, maximum_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32 }
    generate: *two

  - id: vector-2xf32-to-u16x2
    <<: *rounded
    body: v_${op} v10, v4, v5
    params:
      op:
        [
          cvt_pknorm_i16_f32,
          cvt_pknorm_u16_f32,
          cvt_pk_i16_f32,
          cvt_pk_u16_f32,
          cvt_pk_norm_i16_f32,
          cvt_pk_norm_u16_f32,
        ]
    inputs: { a: f32, b: f32 }
    outputs: { d: u16x2 }
    generate: *two

  - id: vector-2xf32-to-u32
    <<: *rounded
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_pk_fp8_f32, cvt_pk_bf8_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: u32 }
    generate: *two

  - id: vector-f32-u32-to-bf16
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_sr_bf16_f32] }
    inputs: { a: f32, b: u32 }
    outputs: { d: bf16 }
    generate: *two

  - id: vector-f32-u32-to-f16
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_sr_f16_f32] }
    inputs: { a: f32, b: u32 }
    outputs: { d: f16 }
    generate: *two

  - id: vector-f32-u32-to-f32
    <<: *rounded
    body: v_${op} v10, v4, v5
    params: { op: [ldexp_f32] }
    inputs: { a: f32, b: u32 }
    outputs: { d: f32 }
    generate: *two

  - id: vector-f32-u32-to-u32
    <<: *rounded
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_pkaccum_u8_f32, cvt_sr_fp8_f32, cvt_sr_bf8_f32] }
    inputs: { a: f32, b: u32 }
    outputs: { d: u32 }
    generate: *two

  - id: vector-2xf64-to-f64
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v[6:7]
    params: { op: [add_f64, mul_f64] }
    inputs: { a: f64, b: f64 }
    outputs: { d: f64 }
    generate: *two

  - id: vector-2xf64-to-f64-unrounded
    <<: *exact
    body: v_${op} v[10:11], v[4:5], v[6:7]
    params: { op: [min_f64, max_f64, min_num_f64, max_num_f64, minimum_f64, maximum_f64] }
    inputs: { a: f64, b: f64 }
    outputs: { d: f64 }
    generate: *two

  - id: vector-f64-u32-to-f64
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v6
    params: { op: [ldexp_f64, trig_preop_f64] }
    inputs: { a: f64, b: u32 }
    outputs: { d: f64 }
    generate: *two

  - id: vector-u32-f32-to-bf16x2
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [cvt_scalef32_pk_bf16_fp4, cvt_scalef32_pk_bf16_fp8, cvt_scalef32_pk_bf16_bf8] }
    inputs: { a: u32, b: f32 }
    outputs: { d: bf16x2 }
    generate: *two

  - id: vector-u32-f32-to-f16
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params: { op: [cvt_scalef32_f16_fp8, cvt_scalef32_f16_bf8] }
    inputs: { a: u32, b: f32 }
    outputs: { d: f16 }
    generate: *two

  - id: vector-u32-f32-to-f16x2
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [cvt_scalef32_pk_f16_fp8, cvt_scalef32_pk_f16_bf8, cvt_scalef32_pk_f16_fp4] }
    inputs: { a: u32, b: f32 }
    outputs: { d: f16x2 }
    generate: *two

  - id: vector-u32-f32-to-f32
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [cvt_scalef32_f32_fp8, cvt_scalef32_f32_bf8] }
    inputs: { a: u32, b: f32 }
    outputs: { d: f32 }
    generate: *two

  - id: vector-u32-f32-to-u64
    <<: *mixed
    body: v_${op} v[10:11], v4, v5
    params: { op: [cvt_scalef32_pk_f32_fp8, cvt_scalef32_pk_f32_bf8, cvt_scalef32_pk_f32_fp4] }
    inputs: { a: u32, b: f32 }
    outputs: { d: u64 }
    generate: *two

  - id: vector-2xbf16-f32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [cvt_scalef32_sr_fp8_bf16, cvt_scalef32_sr_bf8_bf16, cvt_scalef32_sr_pk_fp4_bf16] }
    inputs: { a: bf16, b: bf16, c: f32 }
    outputs: { d: u32 }
    generate:
      &three [
        { product: { a: &few [0, -0, min_denormal, 1, -max, inf, qnan, snan], b: *few, c: *few } },
        { random: 64 },
      ]

  - id: vector-2xbf16x2-into-f32
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [dot2c_f32_bf16] }
    inputs: { a: bf16x2, b: bf16x2, c: f32 in v10 }
    outputs: { d: f32 }
    generate: &three-drawn [{ random: 448, pick: { a: special, b: special, c: special } }, { random: 64 }]

  - id: vector-2xbf16x2-bf16-to-bf16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [dot2_bf16_bf16] }
    inputs: { a: bf16x2, b: bf16x2, c: bf16 }
    outputs: { d: bf16 }
    generate: *three-drawn

  - id: vector-2xbf16x2-f32-to-f32
    <<: *mixed
    body: v_${op} v10, v4, v5, v6
    params: { op: [dot2_f32_bf16] }
    inputs: { a: bf16x2, b: bf16x2, c: f32 }
    outputs: { d: f32 }
    generate: *three-drawn

  - id: vector-2xf16-into-f16
    <<: *half
    body: v_${op} v10, v4, v5
    params: { op: [mac_f16, fmac_f16] }
    inputs: { a: f16, b: f16, c: f16 in v10 }
    outputs: { d: f16 }
    generate: *three

  - id: vector-3xf16-to-f16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [mad_legacy_f16, fma_legacy_f16, div_fixup_legacy_f16, mad_f16, fma_f16, div_fixup_f16] }
    inputs: { a: f16, b: f16, c: f16 }
    outputs: { d: f16 }
    generate: *three

  - id: vector-3xf16-to-f16-unrounded
    <<: *exact
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params:
      op:
        [
          min3_f16,
          max3_f16,
          med3_f16,
          maxmin_f16,
          minmax_f16,
          min3_num_f16,
          max3_num_f16,
          minimum3_f16,
          maximum3_f16,
          med3_num_f16,
          minmax_num_f16,
          maxmin_num_f16,
          minimummaximum_f16,
          maximumminimum_f16,
        ]
    inputs: { a: f16, b: f16, c: f16 }
    outputs: { d: f16 }
    generate: *three

  - id: vector-2xf16-f32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [cvt_scalef32_sr_fp8_f16, cvt_scalef32_sr_bf8_f16, cvt_scalef32_sr_pk_fp4_f16] }
    inputs: { a: f16, b: f16, c: f32 }
    outputs: { d: u32 }
    generate: *three

  - id: vector-2xf16x2-into-f16x2
    <<: *half
    body: v_${op} v10, v4, v5
    params: { op: [pk_fmac_f16] }
    inputs: { a: f16x2, b: f16x2, c: f16x2 in v10 }
    outputs: { d: f16x2 }
    generate: *three-drawn

  - id: vector-2xf16x2-into-f32
    <<: *mixed
    body: v_${op} v10, v4, v5
    params: { op: [dot2c_f32_f16, dot2acc_f32_f16] }
    inputs: { a: f16x2, b: f16x2, c: f32 in v10 }
    outputs: { d: f32 }
    generate: *three-drawn

  - id: vector-2xf16x2-f16-to-f16
    <<: *half
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [dot2_f16_f16] }
    inputs: { a: f16x2, b: f16x2, c: f16 }
    outputs: { d: f16 }
    generate: *three-drawn

  - id: vector-3xf16x2-to-f16x2
    <<: *half
    body: v_${op} v10, v4, v5, v6
    params: { op: [pk_fma_f16] }
    inputs: { a: f16x2, b: f16x2, c: f16x2 }
    outputs: { d: f16x2 }
    generate: *three-drawn

  - id: vector-3xf16x2-to-f16x2-unrounded
    <<: *exact
    body: v_${op} v10, v4, v5, v6
    params: { op: [pk_minimum3_f16, pk_maximum3_f16] }
    inputs: { a: f16x2, b: f16x2, c: f16x2 }
    outputs: { d: f16x2 }
    generate: *three-drawn

  - id: vector-2xf16x2-f32-to-f32
    <<: *mixed
    body: v_${op} v10, v4, v5, v6
    params: { op: [dot2_f32_f16] }
    inputs: { a: f16x2, b: f16x2, c: f32 }
    outputs: { d: f32 }
    generate: *three-drawn

  - id: vector-2xf32-into-f32
    <<: *rounded
    body: v_${op} v10, v4, v5
    params: { op: [mac_f32, fmac_f32, mac_legacy_f32, fmac_legacy_f32, fmac_dx9_zero_f32] }
    inputs: { a: f32, b: f32, c: f32 in v10 }
    outputs: { d: f32 }
    generate: *three

  - id: vector-3xf32-to-f16
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params: { op: [mad_mixlo_f16, mad_mixhi_f16, fma_mixlo_f16, fma_mixhi_f16] }
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { d: f16 }
    generate: *three

  - id: vector-3xf32-to-f32
    <<: *rounded
    body: v_${op} v10, v4, v5, v6
    params:
      op:
        [
          mad_legacy_f32,
          mad_f32,
          cubema_f32,
          fma_f32,
          div_fixup_f32,
          mad_mix_f32,
          fma_mix_f32,
          mullit_f32,
          fma_legacy_f32,
          fma_dx9_zero_f32,
        ]
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { d: f32 }
    generate: *three

  - id: vector-3xf32-to-f32-unrounded
    <<: *exact
    body: v_${op} v10, v4, v5, v6
    params:
      op:
        [
          cubeid_f32,
          cubesc_f32,
          cubetc_f32,
          min3_f32,
          max3_f32,
          med3_f32,
          minimum3_f32,
          maximum3_f32,
          maxmin_f32,
          minmax_f32,
          min3_num_f32,
          max3_num_f32,
          med3_num_f32,
          minmax_num_f32,
          maxmin_num_f32,
          minimummaximum_f32,
          maximumminimum_f32,
        ]
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { d: f32 }
    generate: *three

  - id: vector-3xf32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params:
      op:
        [
          cvt_scalef32_pk_fp8_f32,
          cvt_scalef32_pk_bf8_f32,
          cvt_scalef32_sr_fp8_f32,
          cvt_scalef32_sr_bf8_f32,
          cvt_scalef32_pk_fp4_f32,
        ]
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { d: u32 }
    generate: *three

  - id: vector-f32-2xu32-to-u32
    <<: *rounded
    body: v_${op} v10, v4, v5, v6
    params: { op: [cvt_pk_u8_f32] }
    inputs: { a: f32, b: u32, c: u32 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-2xf64-into-f64
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v[6:7]
    params: { op: [fmac_f64] }
    inputs: { a: f64, b: f64, c: f64 in v10 }
    outputs: { d: f64 }
    generate: *three

  - id: vector-3xf64-to-f64
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v[6:7], v[8:9]
    params: { op: [fma_f64, div_fixup_f64] }
    inputs: { a: f64, b: f64, c: f64 }
    outputs: { d: f64 }
    generate: *three

  - id: vector-2xu32-f32-to-f32
    <<: *rounded
    body: v_${op} v10, v4, v5, v6
    params: { op: [dot4_f32_fp8_bf8, dot4_f32_bf8_fp8, dot4_f32_fp8_fp8, dot4_f32_bf8_bf8] }
    inputs: { a: u32, b: u32, c: f32 }
    outputs: { d: f32 }
    generate: *three-drawn

  - id: vector-u64-2xf32-to-u32
    <<: *mixed
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v[4:5], v6, v7"
    params: { op: [cvt_scalef32_sr_pk_fp4_f32] }
    inputs: { a: u64, b: f32, c: f32 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-u16-to-u16
    <<: &integer { wave: 64, lds: 0, unsupported: skip, modes: usual }
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4"
    params: { op: [not_b16] }
    inputs: { a: u16 }
    outputs: { d: u16 }
    generate: *one

  - id: vector-u16x2-to-u32
    <<: *integer
    body: v_${op} v10, v4
    params: { op: [sat_pk_u8_i16] }
    inputs: { a: u16x2 }
    outputs: { d: u32 }
    generate: *one

  - id: vector-u32-to-u32
    <<: *integer
    body: v_${op} v10, v4
    params:
      op:
        [
          mov_b32,
          not_b32,
          bfrev_b32,
          ffbh_u32,
          ffbl_b32,
          ffbh_i32,
          screen_partition_4se_b32,
          prng_b32,
          clz_i32_u32,
          ctz_i32_b32,
          cls_i32,
          cvt_i32_i16,
          cvt_u32_u16,
        ]
    inputs: { a: u32 }
    outputs: { d: u32 }
    generate: *one

  - id: vector-u64-to-u64
    <<: *integer
    body: v_${op} v[10:11], v[4:5]
    params: { op: [mov_b64] }
    inputs: { a: u64 }
    outputs: { d: u64 }
    generate: *one

  - id: vector-2xu16-to-u16
    <<: *integer
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5"
    params:
      op:
        [
          add_u16,
          sub_u16,
          subrev_u16,
          mul_lo_u16,
          lshlrev_b16,
          lshrrev_b16,
          ashrrev_i16,
          max_u16,
          max_i16,
          min_u16,
          min_i16,
          add_i16,
          sub_i16,
          add_nc_u16,
          sub_nc_u16,
          add_nc_i16,
          sub_nc_i16,
          and_b16,
          or_b16,
          xor_b16,
        ]
    inputs: { a: u16, b: u16 }
    outputs: { d: u16 }
    generate: *two

  - id: vector-2xu16x2-to-u16x2
    <<: *integer
    body: v_${op} v10, v4, v5
    params:
      op:
        [
          pk_mul_lo_u16,
          pk_add_i16,
          pk_sub_i16,
          pk_lshlrev_b16,
          pk_lshrrev_b16,
          pk_ashrrev_i16,
          pk_max_i16,
          pk_min_i16,
          pk_add_u16,
          pk_sub_u16,
          pk_max_u16,
          pk_min_u16,
        ]
    inputs: { a: u16x2, b: u16x2 }
    outputs: { d: u16x2 }
    generate: *two-drawn

  - id: vector-2xu32-to-u16x2
    <<: *integer
    body: v_${op} v10, v4, v5
    params: { op: [cvt_pk_u16_u32, cvt_pk_i16_i32] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u16x2 }
    generate: *two

  - id: vector-2xu32-to-u32
    <<: *integer
    body: v_${op} v10, v4, v5
    params:
      op:
        [
          mul_i32_i24,
          mul_hi_i32_i24,
          mul_u32_u24,
          mul_hi_u32_u24,
          min_i32,
          max_i32,
          min_u32,
          max_u32,
          lshrrev_b32,
          ashrrev_i32,
          lshlrev_b32,
          and_b32,
          or_b32,
          xor_b32,
          add_u32,
          sub_u32,
          subrev_u32,
          mul_lo_u32,
          mul_hi_u32,
          mul_hi_i32,
          bcnt_u32_b32,
          mbcnt_lo_u32_b32,
          mbcnt_hi_u32_b32,
          bfm_b32,
          add_i32,
          sub_i32,
          xnor_b32,
          add_nc_u32,
          sub_nc_u32,
          subrev_nc_u32,
          mul_lo_i32,
          sub_nc_i32,
          add_nc_i32,
        ]
    inputs: { a: u32, b: u32 }
    outputs: { d: u32 }
    generate: *two

  - id: vector-u32-u64-to-u64
    <<: *integer
    body: v_${op} v[10:11], v4, v[6:7]
    params: { op: [lshlrev_b64, lshrrev_b64, ashrrev_i64] }
    inputs: { a: u32 in v4, b: u64 in v6 }
    outputs: { d: u64 }
    generate: *two

  - id: vector-2xu64-to-u64
    <<: *integer
    body: v_${op} v[10:11], v[4:5], v[6:7]
    params: { op: [pk_mov_b32] }
    inputs: { a: u64, b: u64 }
    outputs: { d: u64 }
    generate: *two

  - id: vector-3xu16-to-u16
    <<: *integer
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, v6"
    params:
      op:
        [
          mad_legacy_u16,
          mad_legacy_i16,
          min3_i16,
          min3_u16,
          max3_i16,
          max3_u16,
          med3_i16,
          med3_u16,
          mad_u16,
          mad_i16,
          bitop3_b16,
        ]
    inputs: { a: u16, b: u16, c: u16 }
    outputs: { d: u16 }
    generate: *three-drawn

  - id: vector-2xu16-u32-to-u32
    <<: *integer
    body: v_${op} v10, v4, v5, v6
    params: { op: [mad_u32_u16, mad_i32_i16] }
    inputs: { a: u16, b: u16, c: u32 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-2xu16x2-into-u32
    <<: *integer
    body: v_${op} v10, v4, v5
    params: { op: [dot2c_i32_i16] }
    inputs: { a: u16x2, b: u16x2, c: u32 in v10 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-3xu16x2-to-u16x2
    <<: *integer
    body: v_${op} v10, v4, v5, v6
    params: { op: [pk_mad_i16, pk_mad_u16] }
    inputs: { a: u16x2, b: u16x2, c: u16x2 }
    outputs: { d: u16x2 }
    generate: *three-drawn

  - id: vector-2xu16x2-u32-to-u32
    <<: *integer
    body: v_${op} v10, v4, v5, v6
    params: { op: [dot2_i32_i16, dot2_u32_u16] }
    inputs: { a: u16x2, b: u16x2, c: u32 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-2xu32-into-u32
    <<: *integer
    body: v_${op} v10, v4, v5
    params: { op: [dot4c_i32_i8, dot8c_i32_i4] }
    inputs: { a: u32, b: u32, c: u32 in v10 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-3xu32-to-u32
    <<: *integer
    body: v_${op} v10, v4, v5, v6
    params:
      op:
        [
          mad_i32_i24,
          mad_u32_u24,
          bfe_u32,
          bfe_i32,
          bfi_b32,
          lerp_u8,
          alignbit_b32,
          alignbyte_b32,
          min3_i32,
          min3_u32,
          max3_i32,
          max3_u32,
          med3_i32,
          med3_u32,
          sad_u8,
          sad_hi_u8,
          sad_u16,
          sad_u32,
          msad_u8,
          perm_b32,
          xad_u32,
          lshl_add_u32,
          add_lshl_u32,
          add3_u32,
          lshl_or_b32,
          and_or_b32,
          or3_b32,
          dot4_i32_i8,
          dot4_u32_u8,
          dot8_i32_i4,
          dot8_u32_u4,
          bitop3_b32,
          ashr_pk_i8_i32,
          ashr_pk_u8_i32,
          xor3_b32,
          dot4_i32_iu8,
          dot8_i32_iu4,
          maxmin_u32,
          minmax_u32,
          maxmin_i32,
          minmax_i32,
        ]
    inputs: { a: u32, b: u32, c: u32 }
    outputs: { d: u32 }
    generate: *three-drawn

  - id: vector-u64-u32-u64-to-u64
    <<: *integer
    body: v_${op} v[10:11], v[4:5], v6, v[8:9]
    params: { op: [qsad_pk_u16_u8, mqsad_pk_u16_u8, lshl_add_u64] }
    inputs: { a: u64 in v4, b: u32 in v6, c: u64 in v8 }
    outputs: { d: u64 }
    generate: *three-drawn

  - id: scalar-f16-to-f16-unrounded
    <<: *exact
    body: "s_mov_b32 s10, 0x55555555\ns_${op} s10, s12"
    params: { op: [ceil_f16, floor_f16, trunc_f16, rndne_f16] }
    inputs: { a: f16 in s12 }
    outputs: { d: f16 in s10 }
    generate: *one-float

  - id: scalar-f16-to-f32-unrounded
    <<: *exact
    body: s_${op} s10, s12
    params: { op: [cvt_f32_f16] }
    inputs: { a: f16 in s12 }
    outputs: { d: f32 in s10 }
    generate: *one-float

  - id: scalar-f16x2-to-f32-unrounded
    <<: *exact
    body: s_${op} s10, s12
    params: { op: [cvt_hi_f32_f16] }
    inputs: { a: f16x2 in s12 }
    outputs: { d: f32 in s10 }
    generate: *one

  - id: scalar-f32-to-f16
    <<: *mixed
    body: "s_mov_b32 s10, 0x55555555\ns_${op} s10, s12"
    params: { op: [cvt_f16_f32] }
    inputs: { a: f32 in s12 }
    outputs: { d: f16 in s10 }
    generate: *one-float

  - id: scalar-f32-to-f32-unrounded
    <<: *exact
    body: s_${op} s10, s12
    params: { op: [ceil_f32, floor_f32, trunc_f32, rndne_f32] }
    inputs: { a: f32 in s12 }
    outputs: { d: f32 in s10 }
    generate: *one-float

  - id: scalar-f32-to-u32-unrounded
    <<: *exact
    body: s_${op} s10, s12
    params: { op: [cvt_i32_f32, cvt_u32_f32] }
    inputs: { a: f32 in s12 }
    outputs: { d: u32 in s10 }
    generate: *one-float

  - id: scalar-u32-to-f32
    <<: *rounded
    body: s_${op} s10, s12
    params: { op: [cvt_f32_i32, cvt_f32_u32] }
    inputs: { a: u32 in s12 }
    outputs: { d: f32 in s10 }
    generate: *one

  - id: scalar-2xf16-compare
    <<: *exact
    body: s_${op} s12, s13
    params:
      op:
        [
          cmp_lt_f16,
          cmp_eq_f16,
          cmp_le_f16,
          cmp_gt_f16,
          cmp_lg_f16,
          cmp_ge_f16,
          cmp_o_f16,
          cmp_u_f16,
          cmp_nge_f16,
          cmp_nlg_f16,
          cmp_ngt_f16,
          cmp_nle_f16,
          cmp_neq_f16,
          cmp_nlt_f16,
        ]
    inputs: { a: f16 in s12, b: f16 in s13 }
    outputs: { scc: bit in scc }
    generate: &few-two [{ product: { a: *few, b: *few } }, { random: 16 }]

  - id: scalar-2xf16-to-f16
    <<: *half
    body: "s_mov_b32 s10, 0x55555555\ns_${op} s10, s12, s13"
    params: { op: [add_f16, sub_f16, mul_f16] }
    inputs: { a: f16 in s12, b: f16 in s13 }
    outputs: { d: f16 in s10 }
    generate: *few-two

  - id: scalar-2xf16-to-f16-unrounded
    <<: *exact
    body: "s_mov_b32 s10, 0x55555555\ns_${op} s10, s12, s13"
    params: { op: [min_f16, max_f16, min_num_f16, max_num_f16, minimum_f16, maximum_f16] }
    inputs: { a: f16 in s12, b: f16 in s13 }
    outputs: { d: f16 in s10 }
    generate: *few-two

  - id: scalar-2xf32-compare
    <<: *exact
    body: s_${op} s12, s13
    params:
      op:
        [
          cmp_lt_f32,
          cmp_eq_f32,
          cmp_le_f32,
          cmp_gt_f32,
          cmp_lg_f32,
          cmp_ge_f32,
          cmp_o_f32,
          cmp_u_f32,
          cmp_nge_f32,
          cmp_nlg_f32,
          cmp_ngt_f32,
          cmp_nle_f32,
          cmp_neq_f32,
          cmp_nlt_f32,
        ]
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { scc: bit in scc }
    generate: *few-two

  - id: scalar-2xf32-to-f16x2
    <<: *mixed
    body: s_${op} s10, s12, s13
    params: { op: [cvt_pk_rtz_f16_f32] }
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { d: f16x2 in s10 }
    generate: *few-two

  - id: scalar-2xf32-to-f32
    <<: *rounded
    body: s_${op} s10, s12, s13
    params: { op: [add_f32, sub_f32, mul_f32] }
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { d: f32 in s10 }
    generate: *few-two

  - id: scalar-2xf32-to-f32-unrounded
    <<: *exact
    body: s_${op} s10, s12, s13
    params: { op: [min_f32, max_f32, min_num_f32, max_num_f32, minimum_f32, maximum_f32] }
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { d: f32 in s10 }
    generate: *few-two

  - id: scalar-2xf16-into-f16
    <<: *half
    body: s_${op} s10, s12, s13
    params: { op: [fmac_f16] }
    inputs: { a: f16 in s12, b: f16 in s13, c: f16 in s10 }
    outputs: { d: f16 in s10 }
    generate: &few-three [{ random: 64, pick: { a: *few, b: *few, c: *few } }, { random: 16 }]

  - id: scalar-2xf32-into-f32
    <<: *rounded
    body: s_${op} s10, s12, s13
    params: { op: [fmac_f32] }
    inputs: { a: f32 in s12, b: f32 in s13, c: f32 in s10 }
    outputs: { d: f32 in s10 }
    generate: *few-three

  - id: scalar-u32-to-u32
    <<: *integer
    body: s_${op} s10, s12
    params:
      op:
        [
          mov_b32,
          not_b32,
          wqm_b32,
          brev_b32,
          bcnt0_i32_b32,
          bcnt1_i32_b32,
          ff0_i32_b32,
          ff1_i32_b32,
          flbit_i32_b32,
          flbit_i32,
          sext_i32_i8,
          sext_i32_i16,
          quadmask_b32,
          abs_i32,
          ctz_i32_b32,
          clz_i32_u32,
          cls_i32,
        ]
    inputs: { a: u32 in s12, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: &set-one [{ product: { a: special, carry: 1 } }, { random: 16 }]

  - id: scalar-u32-to-u64
    <<: *integer
    body: s_${op} s[10:11], s12
    params: { op: [bitreplicate_b64_b32] }
    inputs: { a: u32 in s12, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-one

  - id: scalar-u64-to-u32
    <<: *integer
    body: s_${op} s10, s[12:13]
    params:
      op:
        [
          bcnt0_i32_b64,
          bcnt1_i32_b64,
          ff0_i32_b64,
          ff1_i32_b64,
          flbit_i32_b64,
          flbit_i32_i64,
          ctz_i32_b64,
          clz_i32_u64,
          cls_i32_i64,
        ]
    inputs: { a: u64 in s12, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: *set-one

  - id: scalar-u64-to-u64
    <<: *integer
    body: s_${op} s[10:11], s[12:13]
    params: { op: [mov_b64, not_b64, wqm_b64, brev_b64, quadmask_b64] }
    inputs: { a: u64 in s12, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-one

  - id: scalar-u32-into-u32-with-scc
    <<: *integer
    body: s_${op} s10, s12
    params: { op: [cmov_b32] }
    inputs: { a: u32 in s12, b: u32 in s10, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: &carry-two { product: { a: special, b: special, carry: [0, 1] } }

  - id: scalar-u32-into-u32
    <<: *integer
    body: s_${op} s10, s12
    params: { op: [bitset0_b32, bitset1_b32] }
    inputs: { a: u32 in s12, b: u32 in s10, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: &set-two [{ product: { a: special, b: special, carry: 1 } }, { random: 32 }]

  - id: scalar-u32-into-u64
    <<: *integer
    body: s_${op} s[10:11], s12
    params: { op: [bitset0_b64, bitset1_b64] }
    inputs: { a: u32 in s12, b: u64 in s10, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-two

  - id: scalar-2xu32-compare
    <<: *integer
    body: s_${op} s12, s13
    params:
      op:
        [
          cmp_eq_i32,
          cmp_lg_i32,
          cmp_gt_i32,
          cmp_ge_i32,
          cmp_lt_i32,
          cmp_le_i32,
          cmp_eq_u32,
          cmp_lg_u32,
          cmp_gt_u32,
          cmp_ge_u32,
          cmp_lt_u32,
          cmp_le_u32,
          bitcmp0_b32,
          bitcmp1_b32,
        ]
    inputs: { a: u32 in s12, b: u32 in s13 }
    outputs: { scc: bit in scc }
    generate: *two

  - id: scalar-2xu32-to-u32
    <<: *integer
    body: s_${op} s10, s12, s13
    params:
      op:
        [
          add_u32,
          sub_u32,
          add_i32,
          sub_i32,
          min_i32,
          min_u32,
          max_i32,
          max_u32,
          and_b32,
          or_b32,
          xor_b32,
          andn2_b32,
          orn2_b32,
          nand_b32,
          nor_b32,
          xnor_b32,
          lshl_b32,
          lshr_b32,
          ashr_i32,
          bfm_b32,
          mul_i32,
          bfe_u32,
          bfe_i32,
          absdiff_i32,
          mul_hi_u32,
          mul_hi_i32,
          lshl1_add_u32,
          lshl2_add_u32,
          lshl3_add_u32,
          lshl4_add_u32,
          pack_ll_b32_b16,
          pack_lh_b32_b16,
          pack_hh_b32_b16,
          and_not1_b32,
          or_not1_b32,
          pack_hl_b32_b16,
          add_co_u32,
          sub_co_u32,
          add_co_i32,
          sub_co_i32,
        ]
    inputs: { a: u32 in s12, b: u32 in s13, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: *set-two

  - id: scalar-2xu32-to-u32-with-scc
    <<: *integer
    body: s_${op} s10, s12, s13
    params: { op: [addc_u32, subb_u32, cselect_b32, add_co_ci_u32, sub_co_ci_u32] }
    inputs: { a: u32 in s12, b: u32 in s13, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: *carry-two

  - id: scalar-2xu32-to-u64
    <<: *integer
    body: s_${op} s[10:11], s12, s13
    params: { op: [bfm_b64] }
    inputs: { a: u32 in s12, b: u32 in s13, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-two

  - id: scalar-u64-into-u64-with-scc
    <<: *integer
    body: s_${op} s[10:11], s[12:13]
    params: { op: [cmov_b64] }
    inputs: { a: u64 in s12, b: u64 in s10, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *carry-two

  - id: scalar-u64-u32-compare
    <<: *integer
    body: s_${op} s[12:13], s14
    params: { op: [bitcmp0_b64, bitcmp1_b64] }
    inputs: { a: u64 in s12, b: u32 in s14 }
    outputs: { scc: bit in scc }
    generate: *two

  - id: scalar-u64-u32-to-u64
    <<: *integer
    body: s_${op} s[10:11], s[12:13], s14
    params: { op: [lshl_b64, lshr_b64, ashr_i64, bfe_u64, bfe_i64] }
    inputs: { a: u64 in s12, b: u32 in s14, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-two

  - id: scalar-2xu64-compare
    <<: *integer
    body: s_${op} s[12:13], s[14:15]
    params: { op: [cmp_eq_u64, cmp_lg_u64] }
    inputs: { a: u64 in s12, b: u64 in s14 }
    outputs: { scc: bit in scc }
    generate: *two

  - id: scalar-2xu64-to-u64-with-scc
    <<: *integer
    body: s_${op} s[10:11], s[12:13], s[14:15]
    params: { op: [cselect_b64] }
    inputs: { a: u64 in s12, b: u64 in s14, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *carry-two

  - id: scalar-2xu64-to-u64
    <<: *integer
    body: s_${op} s[10:11], s[12:13], s[14:15]
    params:
      op:
        [
          and_b64,
          or_b64,
          xor_b64,
          andn2_b64,
          orn2_b64,
          nand_b64,
          nor_b64,
          xnor_b64,
          and_not1_b64,
          or_not1_b64,
          add_nc_u64,
          sub_nc_u64,
          mul_u64,
        ]
    inputs: { a: u64 in s12, b: u64 in s14, carry: bit in scc }
    outputs: { d: u64 in s10, scc: bit in scc }
    generate: *set-two

  - id: compare-f16
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_f16 v4, v5"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, lg, ge, o, u, nge, nlg, ngt, nle, neq, nlt, tru] }
    inputs: { a: f16, b: f16 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: class-f16
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_class_f16 v4, v5"
    params: { to: [cmp, cmpx] }
    inputs: { a: f16, b: u32 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: &classes { product: { a: special, b: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024] } }

  - id: compare-f32
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_f32 v4, v5"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, lg, ge, o, u, nge, nlg, ngt, nle, neq, nlt, tru] }
    inputs: { a: f32, b: f32 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: class-f32
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_class_f32 v4, v5"
    params: { to: [cmp, cmpx] }
    inputs: { a: f32, b: u32 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: *classes

  - id: compare-f64
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_f64 v[4:5], v[6:7]"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, lg, ge, o, u, nge, nlg, ngt, nle, neq, nlt, tru] }
    inputs: { a: f64, b: f64 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: class-f64
    <<: *exact
    body: "s_mov_b64 vcc, 0\nv_${to}_class_f64 v[4:5], v6"
    params: { to: [cmp, cmpx] }
    inputs: { a: f64, b: u32 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: *classes

  - id: compare-u16
    <<: *integer
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_${sign}16 v4, v5"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, ne, ge, t], sign: [i, u] }
    inputs: { a: u16, b: u16 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: compare-u32
    <<: *integer
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_${sign}32 v4, v5"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, ne, ge, t], sign: [i, u] }
    inputs: { a: u32, b: u32 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: compare-u64
    <<: *integer
    body: "s_mov_b64 vcc, 0\nv_${to}_${op}_${sign}64 v[4:5], v[6:7]"
    params: { to: [cmp, cmpx], op: [f, lt, eq, le, gt, ne, ge, t], sign: [i, u] }
    inputs: { a: u64, b: u64 }
    outputs: { vcc: bit in vcc, exec: bit in exec }
    generate: special

  - id: select
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v10, v4, v5, ${vcc}
    params: { op: [cndmask_b32] }
    inputs: { a: u32, b: u32, carry: bit in vcc }
    outputs: { d: u32 }
    generate: *carry-two

  - id: select-half
    <<: *integer
    sweep: { wave: all }
    body: "v_mov_b32 v10, 0x55555555\nv_${op} v10, v4, v5, ${vcc}"
    params: { op: [cndmask_b16] }
    inputs: { a: u16, b: u16, carry: bit in vcc }
    outputs: { d: u16 }
    generate: *carry-two

  - id: carry-out
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v10, ${vcc}, v4, v5
    params: { op: [add_co_u32, sub_co_u32, subrev_co_u32] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u32, carry: bit in vcc }
    generate: *two

  - id: carry-through
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v10, ${vcc}, v4, v5, ${vcc}
    params: { op: [addc_co_u32, subb_co_u32, subbrev_co_u32, add_co_ci_u32, sub_co_ci_u32, subrev_co_ci_u32] }
    inputs: { a: u32, b: u32, carry: bit in vcc }
    outputs: { d: u32, out: bit in vcc }
    generate: *carry-two

  - id: wide-multiply-add
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v[10:11], ${vcc}, v4, v5, v[6:7]
    params: { op: [mad_u64_u32, mad_i64_i32, mad_co_u64_u32, mad_co_i64_i32] }
    inputs: { a: u32, b: u32, c: u64 }
    outputs: { d: u64, carry: bit in vcc }
    generate: *three-drawn

  - id: wide-byte-sums
    <<: *integer
    body: v_${op} v[12:15], v[4:5], v6, v[8:11]
    params: { op: [mqsad_u32_u8] }
    inputs: { a: u64, b: u32, c: u64 in v8 }
    outputs: { low: u64 in v12, high: u64 in v14 }
    generate: *three-drawn

  - id: divide-scale-f32
    <<: *rounded
    body: v_${op} v10, ${vcc}, ${scaled}, v5, v4
    params: { op: [div_scale_f32], scaled: { a: 'v4', b: 'v5' } }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32, scale: bit in vcc }
    generate: *two

  - id: divide-fma-f32
    <<: *rounded
    body: "s_mov_b64 vcc, ${scale}\nv_${op} v10, v4, v5, v6"
    params: { op: [div_fmas_f32], scale: [0, -1] }
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { d: f32 }
    generate: *three

  - id: divide-scale-f64
    <<: *rounded
    body: v_${op} v[10:11], ${vcc}, ${scaled}, v[6:7], v[4:5]
    params: { op: [div_scale_f64], scaled: { a: 'v[4:5]', b: 'v[6:7]' } }
    inputs: { a: f64, b: f64 }
    outputs: { d: f64, scale: bit in vcc }
    generate: *two

  - id: divide-fma-f64
    <<: *rounded
    body: "s_mov_b64 vcc, ${scale}\nv_${op} v[10:11], v[4:5], v[6:7], v[8:9]"
    params: { op: [div_fmas_f64], scale: [0, -1] }
    inputs: { a: f64, b: f64, c: f64 }
    outputs: { d: f64 }
    generate: *three

  - id: literal-addend-f32
    <<: *rounded
    body: v_${op} v10, v4, v5, 0x3fc00001
    params: { op: [madak_f32, fmaak_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32 }
    generate: *two

  - id: literal-factor-f32
    <<: *rounded
    body: v_${op} v10, v4, 0x3fc00001, v5
    params: { op: [madmk_f32, fmamk_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32 }
    generate: *two

  - id: literal-addend-f16
    <<: *half
    body: v_${op} v10, v4, v5, 0x3e01
    params: { op: [madak_f16, fmaak_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: f16 }
    generate: *two

  - id: literal-factor-f16
    <<: *half
    body: v_${op} v10, v4, 0x3e01, v5
    params: { op: [madmk_f16, fmamk_f16] }
    inputs: { a: f16, b: f16 }
    outputs: { d: f16 }
    generate: *two

  - id: packed-f32
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v[6:7]
    params: { op: [pk_add_f32, pk_mul_f32] }
    inputs: { a: f32 in v4, b: f32 in v6 }
    outputs: { d: f32, high: f32 }
    generate: *two

  - id: packed-fma-f32
    <<: *rounded
    body: v_${op} v[10:11], v[4:5], v[6:7], v[8:9]
    params: { op: [pk_fma_f32] }
    inputs: { a: f32 in v4, b: f32 in v6, c: f32 in v8 }
    outputs: { d: f32, high: f32 }
    generate: *three

  - id: dual-first
    <<: *rounded
    wave: 32
    body: 'v_dual_${op} v10, v4, v5 :: v_dual_mov_b32 v11, v5'
    params:
      op:
        [
          add_f32,
          sub_f32,
          subrev_f32,
          mul_f32,
          mul_dx9_zero_f32,
          fmac_f32,
          min_f32,
          max_f32,
          min_num_f32,
          max_num_f32,
          cndmask_b32,
          dot2acc_f32_f16,
          dot2acc_f32_bf16,
        ]
    inputs: { a: f32, b: f32 }
    outputs: { d: f32, copy: f32 }
    generate: *two

  - id: dual-literals
    <<: *rounded
    wave: 32
    body: 'v_dual_${op} v10, v4, v5, 0x3fc00001 :: v_dual_fmamk_f32 v11, v5, 0x3fc00001, v4'
    params: { op: [fmaak_f32] }
    inputs: { a: f32, b: f32 }
    outputs: { d: f32, e: f32 }
    generate: *two

  - id: dual-second
    <<: *integer
    wave: 32
    body: 'v_dual_mov_b32 v11, v5 :: v_dual_${op} v10, v4, v5'
    params: { op: [add_nc_u32, lshlrev_b32, and_b32] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u32, copy: u32 }
    generate: *two

  - id: exchange
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v4, v5
    params: { op: [swap_b32, permlane64_b32, permlane16_swap_b32, permlane32_swap_b32] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u32 in v4, e: u32 in v5 }
    generate: *two

  - id: exchange-halves
    <<: *integer
    body: v_${op} v4.h, v5.l
    params: { op: [swap_b16, mov_b16] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u32 in v4, e: u32 in v5 }
    generate: *two

  - id: permute
    <<: *integer
    sweep: { wave: all }
    body: "s_mov_b32 s8, 0x13579bdf\ns_mov_b32 s9, 0x02468ace\nv_${op} v10, v4, s8, s9"
    params: { op: [permlane16_b32, permlanex16_b32] }
    inputs: { a: u32 }
    outputs: { d: u32 }
    generate: *one

  - id: permute-by-lane
    <<: *integer
    sweep: { wave: all }
    body: v_${op} v10, v4, v5
    params: { op: [permlane16_var_b32, permlanex16_var_b32] }
    inputs: { a: u32, b: u32 }
    outputs: { d: u32 }
    generate: *two

  - id: read-first-lane
    <<: *integer
    sweep: { wave: all }
    body: v_${op} s10, v4
    params: { op: [readfirstlane_b32] }
    inputs: { a: u32 }
    outputs: { d: u32 in s10 }
    generate: *one

  - id: read-lane
    <<: *integer
    sweep: { wave: all }
    body: "s_mov_b32 s8, ${lane}\nv_${op} s10, v4, s8"
    params: { op: [readlane_b32], lane: [0, 31, 32, 63, 64, -1] }
    inputs: { a: u32 }
    outputs: { d: u32 in s10 }
    generate: *one

  - id: write-lane
    <<: *integer
    sweep: { wave: all }
    body: "s_mov_b32 m0, ${lane}\nv_${op} v4, -2, m0"
    params: { op: [writelane_b32], lane: [0, 31, 32, 63, 64, -1] }
    inputs: { a: u32 }
    outputs: { d: u32 in v4 }
    generate: *one

  - id: vector-by-index
    <<: *integer
    body: "s_mov_b32 m0, 1\nv_${op} v4, v6"
    params: { op: [movreld_b32, movrels_b32, movrelsd_b32, movrelsd_2_b32, swaprel_b32] }
    inputs: { a: u32 in v6, b: u32 in v7 }
    outputs: { d: u32 in v4, e: u32 in v5, f: u32 in v7 }
    generate: *two

  - id: scalar-by-index
    <<: *integer
    body: "s_mov_b32 m0, 2\ns_${op} s8, s12"
    params: { op: [movreld_b32, movrels_b32, movrelsd_2_b32] }
    inputs: { a: u32 in s12, b: u32 in s14 }
    outputs: { d: u32 in s8, e: u32 in s10 }
    generate: &few-bits [{ product: { a: [0, 1, 0xffffffff], b: [0, 1, 0xffffffff] } }, { random: 16 }]

  - id: scalar-by-index-64
    <<: *integer
    body: "s_mov_b32 m0, 2\ns_${op} s[8:9], s[12:13]"
    params: { op: [movreld_b64, movrels_b64] }
    inputs: { a: u64 in s12, b: u64 in s14 }
    outputs: { d: u64 in s8, e: u64 in s10 }
    generate: *few-bits

  - id: scalar-transcendental-f32
    <<: *rounded
    body: v_s_${op}_f32 s10, s12
    params: { op: [exp, log, rcp, rsq, sqrt] }
    inputs: { a: f32 in s12 }
    outputs: { d: f32 in s10 }
    generate: *one-float

  - id: scalar-transcendental-f16
    <<: *half
    body: v_s_${op}_f16 s10, s12
    params: { op: [exp, log, rcp, rsq, sqrt] }
    inputs: { a: f16 in s12 }
    outputs: { d: f16 in s10 }
    generate: *one-float

  - id: scalar-literal-addend
    <<: *rounded
    body: s_${op} s10, s12, s13, 0x3fc00001
    params: { op: [fmaak_f32] }
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { d: f32 in s10 }
    generate: *few-two

  - id: scalar-literal-factor
    <<: *rounded
    body: s_${op} s10, s12, 0x3fc00001, s13
    params: { op: [fmamk_f32] }
    inputs: { a: f32 in s12, b: f32 in s13 }
    outputs: { d: f32 in s10 }
    generate: *few-two

  - id: scalar-constant
    <<: *integer
    body: s_${op} s10, ${k}
    params:
      op:
        [
          movk_i32,
          cmovk_i32,
          cmpk_eq_i32,
          cmpk_lg_i32,
          cmpk_gt_i32,
          cmpk_ge_i32,
          cmpk_lt_i32,
          cmpk_le_i32,
          cmpk_eq_u32,
          cmpk_lg_u32,
          cmpk_gt_u32,
          cmpk_ge_u32,
          cmpk_lt_u32,
          cmpk_le_u32,
          addk_i32,
          mulk_i32,
          addk_co_i32,
        ]
      k: [0, 1, 0x7fff, 0x8000, 0xffff]
    inputs: { a: u32 in s10, carry: bit in scc }
    outputs: { d: u32 in s10, scc: bit in scc }
    generate: &carry-one { product: { a: special, carry: [0, 1] } }

  - id: save-exec-32
    <<: *integer
    wave: 32
    body: s_${op} s10, s12
    params:
      op:
        [
          and_saveexec_b32,
          or_saveexec_b32,
          xor_saveexec_b32,
          andn2_saveexec_b32,
          orn2_saveexec_b32,
          nand_saveexec_b32,
          nor_saveexec_b32,
          xnor_saveexec_b32,
          andn1_saveexec_b32,
          orn1_saveexec_b32,
          andn1_wrexec_b32,
          andn2_wrexec_b32,
          and_not0_saveexec_b32,
          or_not0_saveexec_b32,
          and_not1_saveexec_b32,
          or_not1_saveexec_b32,
          and_not0_wrexec_b32,
          and_not1_wrexec_b32,
        ]
    inputs: { a: u32 in s12, b: u32 in exec }
    outputs: { d: u32 in s10, exec: u32 in exec, scc: bit in scc }
    generate: *few-bits

  - id: save-exec-64
    <<: *integer
    body: s_${op} s[10:11], s[12:13]
    params:
      op:
        [
          and_saveexec_b64,
          or_saveexec_b64,
          xor_saveexec_b64,
          andn2_saveexec_b64,
          orn2_saveexec_b64,
          nand_saveexec_b64,
          nor_saveexec_b64,
          xnor_saveexec_b64,
          andn1_saveexec_b64,
          orn1_saveexec_b64,
          andn1_wrexec_b64,
          andn2_wrexec_b64,
          and_not0_saveexec_b64,
          or_not0_saveexec_b64,
          and_not1_saveexec_b64,
          or_not1_saveexec_b64,
          and_not0_wrexec_b64,
          and_not1_wrexec_b64,
        ]
    inputs: { a: u64 in s12, b: u64 in exec }
    outputs: { d: u64 in s10, exec: u64 in exec, scc: bit in scc }
    generate: *few-bits
