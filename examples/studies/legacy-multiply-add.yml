version: 1
probes:
  - id: legacy-multiply-add
    description: One encoding is v_mac_legacy_f32 on RDNA1 and v_fmac_legacy_f32 on RDNA2. Is its product rounded?
    body: |
      v_mov_b32 v20, v6
      .long 0x0c280b04 ; v20 += v4 * v5
      v_mov_b32 v10, v20
      v_fma_f32 v11, v4, v5, v6
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    targets: [gfx10*]
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { legacy: f32, fused: f32 }
    generate:
      - product: { a: [0, -0], b: [inf, nan], c: [1, -0] }
      - random: 2048
        seed: 1
        pick:
          a: { from: 0x3f800000, to: 0x3fffffff }
          b: { from: 0x3f800000, to: 0x3fffffff }
          c: -2
