version: 1
probes:
  - id: zero-stride-fetch
    description: With a stride of zero, which fetches does each oob_select count as out of range?
    body: |
      buffer_load_dword v10, v[4:5], s[8:11], 0 idxen offen
      s_waitcnt vmcnt(0)
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    extra:
      - u32: { from: 0xa0, to: 0xaf }
    buffers:
      s8: { stride: 0, records: 16, format: 32_UINT }
    sweep: { oob_select: all }
    inputs: { index: u32, offset: u32 }
    outputs: { fetched: b32 }
    generate:
      product:
        index: [0, 1, 15, 16, 17]
        offset: [0, 4, 12, 16, 20]
