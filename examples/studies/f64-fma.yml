version: 1
probes:
  - id: fma-f64
    description: Do f64 operations follow denorm16 and round16?
    body: v_fma_f64 v[10:11], v[4:5], v[6:7], v[8:9]
    modes: { ieee: 0, dx10_clamp: 1, denorm32: 0, round32: 0, fp16_overflow: 0 }
    sweep: { denorm16: [0, 3], round16: [0, 3] }
    inputs: { a: f64, b: f64, c: f64 }
    outputs: { result: f64 }
    rows:
      cancels: [0.1, 10, -1]
      inexact: [0.1, 0.1, 1]
      denormal result: [min_normal, 0.5, 0]
      denormal input: [min_denormal, 0x1p60, 0]
      product overflows: [max, 2, -max]
      sum overflows: [max, 2, 0]
