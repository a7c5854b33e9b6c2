version: 1
modes:
  game: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
  compute: { ieee: 1, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
  no-dx10-clamp: { ieee: 0, dx10_clamp: 0, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
probes:
  - id: clamp-and-omod
    description: Under which modes does clamp turn a NaN into zero, and under which is the output modifier ignored?
    body: |
      v_add_f32_e64 v10, v4, 0 clamp
      v_add_f32_e64 v11, v4, 0 mul:2
    sweep: { modes: all }
    inputs: { x: f32 }
    outputs: { clamped: f32, doubled: f32 }
    generate: special
