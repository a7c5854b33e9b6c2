"""A model that costs next to nothing, so that `verify` is timed alone. It answers each row with the word in argv."""

import sys

for request in sys.stdin.buffer:
    rows = request.rpartition(b'"rows":')[2].count(b"[") - 1
    print('{"rows":[' + ",".join([f"[{sys.argv[1]}]"] * rows) + "]}", flush=True)
