version: 1
probes:
  - id: carries
    description: Does each lane take and give its own carry or borrow, in both wave sizes?
    body: v_${op}_co_ci_u32 v10, ${vcc}, v4, v5, ${vcc}
    params: { op: [add, sub, subrev] }
    sweep: { wave: [32, 64] }
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { a: u32, b: u32, carry_in: bit in vcc }
    outputs: { result: u32, carry_out: bit in vcc }
    generate: special
