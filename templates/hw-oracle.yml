# yaml-language-server: $schema=.github/hw-oracle.schema.json
#
# Try it with no GPU:  hw-oracle run --runtime emulator --out run
version: 1

# All seven float modes are always stated. Name a set here, and use it in any probe.
modes:
  game: { ieee: 0, dx10_clamp: 1, denorm32: 0, denorm16: 3, round32: 0, round16: 0, fp16_overflow: 0 }

probes:
  # Each lane gets a row in v4 to v7, and reports v10 onward.
  - id: add-f16
    description: Does v_add_f16 keep a NaN's payload?
    body: v_add_f16 v10, v4, v5
    modes: game
    outputs: 1
    rows:
      - [0x3c00, 0x3c00, 0, 0]
      - [0x7e01, 0x3c00, 0, 0]

  # Typed columns, generated rows, and a case for each value of the sweep.
  - id: min-f32
    description: What does v_min_f32 give for each pair of special values?
    body: v_min_f32 v10, v4, v5
    modes: game
    sweep: { ieee: [0, 1] }
    inputs: { a: f32, b: f32 }
    outputs: { min: f32 }
    generate: special
