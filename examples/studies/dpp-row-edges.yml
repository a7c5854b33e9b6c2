version: 1
probes:
  - id: dpp-row-edges
    description: What does a lane get when its DPP source is outside the row, with and without bound_ctrl?
    body: |
      v_mov_b32 v10, -1
      v_mov_b32 v11, -1
      v_mov_b32 v12, -1
      v_mov_b32_dpp v10, v4 row_shr:1 row_mask:0xf bank_mask:0xf
      v_mov_b32_dpp v11, v4 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:0
      v_mov_b32_dpp v12, v4 row_ror:1 row_mask:0x5 bank_mask:0x3
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { wave: all }
    inputs: { lane: u32 }
    outputs: { shifted: i32, bounded: i32, masked: i32 }
    generate:
      product: { lane: { from: 100, to: 163 } }
