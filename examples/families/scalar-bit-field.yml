version: 1
probes:
  - id: signed-bit-field
    description: What does s_bfe_i32 give, and put in SCC, when the field is empty or runs off the word?
    body: s_bfe_i32 s10, s8, s9
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { value: i32 in s8, offset_and_width: u16x2 in s9 }
    outputs: { field: i32 in s10, nonzero: bit in scc }
    generate: special
