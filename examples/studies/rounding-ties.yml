version: 1
probes:
  - id: add-f32-ties
    description: Where does a sum go that lies on, or next to, the midpoint of two floats?
    body: v_add_f32 v10, v4, v5
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round16: 0, fp16_overflow: 0 }
    sweep: { round32: all }
    inputs: { a: f32, b: f32 }
    outputs: { sum: f32 }
    generate:
      product:
        a: [1, 0x1.000002p0, -1, -0x1.000002p0] # even and odd last bits
        b: [0x1p-24, 0x1.000002p-24, 0x1.fffffep-25, -0x1p-24] # half an ulp, and its neighbours

  - id: cvt-f16-ties
    description: Does round32 or round16 govern the conversion from f32 to f16?
    body: v_cvt_f16_f32 v10, v4
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, fp16_overflow: 0 }
    sweep: { round32: all, round16: all }
    inputs: { x: f32 }
    outputs: { half: f16 }
    generate:
      product:
        x: [{ from: 2048, to: 2052, step: 0.5 }, { from: -2052, to: -2048, step: 0.5 }]
