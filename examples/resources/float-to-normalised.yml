version: 1
probes:
  - id: float-to-normalised
    description: Which bits does a float become in each normalised format?
    body: buffer_store_format_xyzw v[4:7], v0, s[8:11], null idxen
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    extra: { zeros: 32 }
    buffers: { s8: { stride: 8, records: 4, oob_select: 1 } }
    sweep: { format: [8_UNORM, 8_SNORM, 16_UNORM, 16_SNORM, 8_8_UNORM, 8_8_SNORM, 16_16_UNORM, 16_16_SNORM,
      10_10_10_2_UNORM, 10_10_10_2_SNORM, 2_10_10_10_UNORM, 2_10_10_10_SNORM,
      8_8_8_8_UNORM, 8_8_8_8_SNORM, 16_16_16_16_UNORM, 16_16_16_16_SNORM] }
    padding: inactive
    inputs: { x: f32, y: f32, z: f32, w: f32 }
    rows: [[0, 1, -1, 2], [0.25, 0.5, -0.5, 0.75], [0.499, 0.501, -0.499, -0.501], [nan, inf, -inf, 1e-40]]
    capture: [extra]
