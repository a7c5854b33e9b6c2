version: 1
probes:
  - id: add-f16
    description: What does v_add_f16 return for every pair of inputs?
    body: v_add_f16 v10, v4, v5
    modes: { ieee: 1, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { a: f16, b: f16 }
    outputs: { sum: f16 }
    exhaust: all
