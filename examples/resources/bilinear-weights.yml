version: 1
probes:
  - id: bilinear-weights
    description: Between the centres of a texel of 0 and a texel of 1, in what steps does the weight rise?
    body: image_sample_lz v10, [v4, v5], s[8:15], s[16:19] dmask:0x1 dim:SQ_RSRC_IMG_2D
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    images:
      s8: { format: 32_FLOAT, width: 2, height: 1, texels: { f32: [0, 1] } }
    samplers:
      s16: { filter: bilinear, clamp: last_texel }
    inputs: { u: f32, v: f32 }
    outputs: { weight: f32 }
    generate:
      product: { u: { from: 0.25, to: 0.75, step: 0.00048828125 }, v: 0.5 }
