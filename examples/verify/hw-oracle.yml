version: 1
probes:
  - id: min
    description: What does v_min_f32 return for NaNs, zeros and denormals?
    body: v_min_f32 v10, v4, v5
    modes: { dx10_clamp: 1, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { ieee: [0, 1], denorm32: [0, 3] }
    inputs: { a: f32, b: f32 }
    outputs: { min: f32 }
    generate: special
