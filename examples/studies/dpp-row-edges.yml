version: 1
probes:
  - id: dpp-row-edges
    description: What does a lane get when its DPP source is outside the row, with and without bound_ctrl?
    body: |
      v_mov_b32 v10, -1
      v_mov_b32_dpp v10, v4 ${move} row_mask:0xf bank_mask:0xf ${bound}
    params:
      move: ['row_shr:1', 'row_shl:1', 'row_ror:1']
      bound: { kept: '', zeroed: 'bound_ctrl:0' }
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { wave: all }
    inputs: { lane: u32 }
    outputs: { moved: i32 }
    generate:
      product: { lane: { from: 100, to: 163 } }
