version: 1
probes:
  - id: packed-f16
    description: Which halves do op_sel and neg_hi pick, and does a NaN in one half touch the other?
    body: v_pk_add_f16 v10, v4, v5 ${select}
    params:
      select: { plain: '', swapped: 'op_sel:[1,0] op_sel_hi:[0,1]', negated: 'neg_hi:[0,1]' }
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }
    inputs: { a: f16x2, b: f16x2 }
    outputs: { sum: f16x2 }
    rows:
      numbers: [[1, 2], [16, 64]]
      low NaN: [[snan, 2], [16, 64]]
      infinities: [[1, inf], [-1, inf]]
