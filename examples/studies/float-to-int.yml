version: 1
probes:
  - id: cvt-f32-to-int
    description: What do the conversions to integers give for NaNs, and at the ends of their ranges?
    body: |
      v_cvt_i32_f32 v10, v4
      v_cvt_u32_f32 v11, v4
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { x: f32 }
    outputs: { signed: i32, unsigned: u32 }
    generate:
      product:
        x:
          - special
          - { from: -2.5, to: 2.5, step: 0.5 }
          - { from: 0x4effffff, to: 0x4f000001 } # around 2^31
          - { from: 0xceffffff, to: 0xcf000001 } # around -2^31
          - { from: 0x4f7fffff, to: 0x4f800001 } # around 2^32
