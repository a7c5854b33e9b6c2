version: 1
probes:
  - id: sdwa-move
    description: Which bits does each SDWA select take, and what becomes of the rest of the result?
    body: v_mov_b32_sdwa v10, ${source} dst_sel:${to} dst_unused:UNUSED_${rest} src0_sel:${from}
    params:
      from: &selects [BYTE_0, BYTE_1, BYTE_2, BYTE_3, WORD_0, WORD_1, DWORD]
      to: *selects
      rest: [PAD, SEXT, PRESERVE]
      source: { plain: v4, signed: sext(v4) }
    unsupported: skip # SDWA ends with gfx10
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { x: b32, before: b32 in v10 }
    outputs: { after: b32 }
    rows: { negative: [0x8392a1b0, 0x55555555], positive: [0x13223140, 0xaaaaaaaa] }
