version: 1
probes:
  - id: clamp-modes
    description: Which texel does each clamp mode give outside 0 to 1?
    body: image_sample_lz v10, v4, s[8:15], s[16:19] dmask:0x1 dim:SQ_RSRC_IMG_1D
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    images:
      s8: { format: 32_FLOAT, width: 4, texels: { f32: [10, 20, 30, 40] } }
    samplers:
      s16: { filter: point, border: opaque_white }
    sweep: { clamp: all }
    inputs: { u: f32 }
    outputs: { texel: f32 }
    generate:
      product: { u: { from: -1.375, to: 2.375, step: 0.25 } }
