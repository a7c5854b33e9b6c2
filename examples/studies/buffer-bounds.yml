version: 1
probes:
  - id: straddling-load
    description: When a wide load straddles the end of a raw buffer, are all of its words zero, or only those outside?
    body: |
      buffer_load_dwordx4 v[10:13], v4, s[8:11], 0 offen
      v_add_nc_u32 v5, extra_offset, v4
      global_load_dword v14, v5, s[4:5]
      s_waitcnt vmcnt(0)
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    extra:
      - u32: { from: 0xa0, to: 0xaf }
    buffers:
      s8: { stride: 0, format: 32_UINT, oob_select: 3 }
    sweep: { records: [0, 30, 32] }
    inputs: { offset: u32 }
    outputs: { x: b32, y: b32, z: b32, w: b32, unchecked: b32 }
    generate:
      product: { offset: { from: 12, to: 36, step: 4 } }
