version: 1
probes:
  - id: swizzled-addresses
    description: Where does a swizzled buffer keep each word of each record? Each word holds its own address.
    body: buffer_load_dword v10, v[4:5], s[8:11], null idxen offen
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    extra: { u32: { from: 0, to: 2044, step: 4 } }
    buffers:
      s8: { stride: 16, records: 128, format: 32_UINT, oob_select: 0, swizzle: true }
    sweep: { index_stride: all }
    inputs: { index: u32, offset: u32 }
    outputs: { address: u32 }
    generate:
      product: { index: [0, 1, 7, 8, 15, 16, 31, 32, 63, 64, 127], offset: [0, 4, 12] }
