version: 1
probes:
  - id: fractional-lod
    description: Which level does a fractional level of detail take? Each texel holds its level's number.
    body: image_sample_l v10, [v4, v5], s[8:15], s[16:19] dmask:0x1 dim:SQ_RSRC_IMG_1D
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    images:
      s8: { format: 32_FLOAT, width: 4, levels: 3, texels: { f32: [0, 0, 0, 0, 1, 1, 2] } }
    samplers:
      s16: { filter: point, clamp: last_texel }
    sweep: { mip_filter: [none, point, linear] }
    inputs: { u: f32, lod: f32 }
    outputs: { level: f32 }
    generate:
      product: { u: 0.375, lod: [-1, 0, 0.25, 0.49, 0.499, 0.5, 0.75, 1, 1.49, 1.5, 2, 3] }
