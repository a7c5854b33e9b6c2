version: 1
probes:
  - id: fma-f32
    description: When several operands of v_fma_f32 are NaNs, whose payload comes out, and is it quieted?
    body: v_fma_f32 v10, v4, v5, v6
    modes: { dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { ieee: all }
    inputs: { a: f32, b: f32, c: f32 }
    outputs: { result: f32 }
    generate: special
