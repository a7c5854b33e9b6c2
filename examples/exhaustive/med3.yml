version: 1
probes:
  - id: saturate
    description: Can a minimum and a maximum stand in for v_med3_f32 when clamping to 0..1?
    body: v_med3_f32 v10, v4, 0, 1.0
    same_as: |
      v_min_f32 v10, 1.0, v4
      v_max_f32 v10, 0, v10
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { x: f32 }
    outputs: { clamped: f32 }
    exhaust: all
