version: 1
probes:
  - id: shift-counts
    description: How many bits of the count do 32-bit and 64-bit shifts use?
    body: |
      v_lshlrev_b64 v[10:11], v6, v[4:5]
      v_lshlrev_b32 v12, v6, v4
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { value: u64, count: u32 }
    outputs: { wide: u64, narrow: u32 }
    rows:
      - [1, 31]
      - [1, 32]
      - [1, 63]
      - [1, 64]
    expect: # by the ISA manual: six bits, and five
      - [0x80000000, 0x80000000]
      - [0x100000000, 1]
      - [0x8000000000000000, 0x80000000]
      - [1, 1]
