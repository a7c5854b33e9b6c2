version: 1
modes:
  game: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
probes:
  - id: add-f16
    description: Does v_add_f16 keep a NaN's payload, and denormals?
    body: v_add_f16 v10, v4, v5
    modes: game
    outputs: 1
    rows:
      - [0x3c00, 0x3c00, 0, 0] # 1 + 1
      - [0x7e01, 0x3c00, 0, 0] # NaN + 1
      - [0x0001, 0x0001, 0, 0] # the smallest denormal, twice
      - [0x03ff, 0x0001, 0, 0] # two denormals with a normal sum
      - [0x0401, 0x8400, 0, 0] # two normals with a denormal sum

  - id: min-f32
    description: Which operand does v_min_f32 return when one is a NaN, or both are zeros?
    body: v_min_f32 v10, v4, v5
    modes: game
    sweep: { ieee: [0, 1] }
    inputs: { a: f32, b: f32 }
    outputs: { min: f32 }
    rows:
      - [1.5, nan]
      - [1.5, snan]
      - [0, -0]
