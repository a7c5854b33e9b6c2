version: 1
probes:
  - id: bpermute
    description: Can ds_bpermute_b32 read from the other half of a wave64?
    body: |
      v_xor_b32 v8, 32, v0
      v_lshlrev_b32 v8, 2, v8
      ds_bpermute_b32 v10, v8, v4
      s_waitcnt lgkmcnt(0)
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    sweep: { wave: all }
    inputs: { lane: u32 }
    outputs: { source: u32 }
    generate:
      product: { lane: { from: 0, to: 63 } }
