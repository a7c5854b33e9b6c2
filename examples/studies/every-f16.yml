version: 1
probes:
  - id: every-f16
    description: What are the reciprocal and the f32 form of each of the 65,536 f16 values?
    body: |
      v_rcp_f16 v10, v4
      v_cvt_f32_f16 v11, v4
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { denorm16: [0, 3] }
    inputs: { x: f16 }
    outputs: { reciprocal: f16, widened: f32 }
    generate: all
