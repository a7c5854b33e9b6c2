version: 1
probes:
  - id: denormals-f32
    description: Which of multiply, max and move flush an f32 denormal, and on the way in or out?
    body: |
      v_mul_f32 v10, v4, v5
      v_max_f32 v11, v4, v4
      v_mov_b32 v12, v4
    modes: { ieee: 0, dx10_clamp: 1, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { denorm32: all }
    inputs: { x: f32, scale: f32 }
    outputs: { product: f32, max: f32, moved: f32 }
    generate:
      product:
        x: [min_denormal, -min_denormal, max_denormal, min_normal, -min_normal]
        scale: [1, 0.5, 0x1.fffffep-1, 0x1p24]
