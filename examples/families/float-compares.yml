version: 1
probes:
  - &compares
    id: compare-f32
    description: What does each float compare make of NaNs, zeros and infinities?
    body: v_cmp_${op}_f32 ${vcc}, v4, v5
    params: { op: [f, lt, eq, le, gt, lg, ge, o, u, nge, nlg, ngt, nle, neq, nlt, tru] }
    unsupported: skip # gfx12 has no f and no tru
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 3, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { a: f32, b: f32 }
    outputs: { holds: bit in vcc }
    generate: special
  - { <<: *compares, id: compare-f16, inputs: { a: f16, b: f16 }, body: 'v_cmp_${op}_f16 ${vcc}, v4, v5' }
  - { <<: *compares, id: compare-f64, inputs: { a: f64, b: f64 }, body: 'v_cmp_${op}_f64 ${vcc}, v[4:5], v[6:7]' }
