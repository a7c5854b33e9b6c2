version: 1
probes:
  - id: lds-min-f32
    description: Does the LDS float minimum treat NaNs, zeros and denormals as v_min_f32 does?
    body: |
      ds_write_b32 v1, v4
      ds_min_rtn_f32 v10, v1, v5
      ds_read_b32 v11, v1
      v_min_f32 v12, v4, v5
      s_waitcnt lgkmcnt(0)
    modes: { ieee: 0, dx10_clamp: 1, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { denorm32: [0, 3] }
    inputs: { stored: f32, operand: f32 }
    outputs: { before: f32, after: f32, alu: f32 }
    generate: special

  - id: lds-add-order
    description: In which order do lanes and waves win an atomic on one address, and is it always the same?
    body: |
      v_mov_b32 v8, 0
      ds_add_rtn_u32 v10, v8, v4
      s_waitcnt lgkmcnt(0)
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    repeat: 8
    inputs: { addend: u32 }
    outputs: { before: u32 }
    generate:
      product: { addend: { from: 1, to: 64 } }
