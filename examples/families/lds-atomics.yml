version: 1
probes:
  - id: lds-atomics
    description: What is in the LDS once every lane has made its atomic on one of four words?
    body: ds_${op} v4, v5
    params: { op: [add_u32, sub_u32, min_i32, max_i32, max_u32, or_b32, xor_b32] }
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    lds: 32
    padding: inactive
    inputs: { address: u32, operand: i32 }
    generate:
      - product: { address: [0, 8], operand: special }
      - product: { address: [12, 28], operand: { from: -20, to: 30 } }
    capture: [lds]
