version: 1
probes:
  - id: reciprocal
    description: What does v_rcp_f32 return for each of the 2^32 inputs?
    body: v_rcp_f32 v10, v4
    modes: { ieee: 1, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { x: f32 }
    outputs: { y: f32 }
    exhaust: all
