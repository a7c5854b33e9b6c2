version: 1
probes:
  - id: f16-overflow
    description: Does fp16_overflow clamp a true infinity too, or only a finite result that overflows?
    body: |
      v_add_f16 v10, v4, v5
      v_mul_f16 v11, v4, v5
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0 }
    sweep: { fp16_overflow: all, round16: all }
    inputs: { a: f16, b: f16 }
    outputs: { sum: f16, product: f16 }
    generate:
      product:
        a: [max, -max, 256, inf]
        b: [1, 15, 16, 256, max]
