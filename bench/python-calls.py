"""480 calls with different bodies, as a script written for the Python tool makes them."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "python"))
import hw_oracle

MODES = dict(ieee=0, dx10_clamp=1, denorm32=0, denorm16=3, round32=0, round16=0, fp16_overflow=0)
ROWS = [(row, 2, 3, 4) for row in range(64)]

for index in range(480):
    hw_oracle.run(f"v_add_f32 v10, {index}.25, v4", ROWS, bytes(256), **MODES)
