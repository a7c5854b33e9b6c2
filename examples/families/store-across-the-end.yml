version: 1
probes:
  - id: straddling-store
    description: When a wide store runs over the end of a raw buffer, which of its words arrive?
    body: buffer_store_dwordx4 v[4:7], off, s[8:11], 0 offset:${offset}
    params: { offset: { from: 0, to: 16, step: 4 } }
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    extra: { zeros: 32 }
    buffers: { s8: { stride: 0, records: 16, format: 32_UINT, oob_select: 3 } }
    padding: inactive
    rows: [[0x11, 0x22, 0x33, 0x44]]
    capture: [extra]
