"""The package's tests. package.test.ts runs them, on the stand-in GPU."""

import inspect
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import hw_oracle
import numpy
from hw_oracle import _errors, _server

MODES = dict(ieee=0, denorm32=0, denorm16=3, dx10_clamp=1, round32=0, round16=0, fp16_overflow=0)
SUM = "v_add_nc_u32 v10, v4, v5"


def add(a, b=10):
    return hw_oracle.run(SUM, [(a, b, 0, 0)], **MODES)[0][0]


class Case(unittest.TestCase):
    def setUp(self):
        self.warnings = self.enterContext(warnings.catch_warnings(record=True))
        warnings.simplefilter("always")

    def messages(self):
        return "\n".join(str(warning.message) for warning in self.warnings)


class Run(Case):
    def test_signature(self):
        parameters = inspect.signature(hw_oracle.run).parameters.values()
        self.assertEqual(
            [(one.name, one.default) for one in parameters if one.default is not one.empty],
            [("extra", b""), ("wave64", False), ("coarse", False), ("lds", 4096)],
        )
        self.assertEqual([one.name for one in parameters if one.kind is one.KEYWORD_ONLY], [*MODES, "lds"])

    def test_rows_of_any_kind_give_tuples_of_sixteen(self):
        for rows in ([[3, 4, 0, 0]], iter([iter([3, 4, 0, 0])]), numpy.array([[3, 4, 0, 0]], numpy.uint32)):
            self.assertEqual(hw_oracle.run(SUM, rows, **MODES), [(7,) + (0,) * 15])
        self.assertEqual(hw_oracle.run(SUM, [], **MODES), [])
        self.assertEqual(hw_oracle.target(), "gfx1030")

    def test_settings_reach_the_kernel(self):
        body = "v_mov_b32 v8, extra_offset\nglobal_load_dword v10, v8, s[4:5]\nv_mov_b32 v11, exec_hi"
        row = [(1, 0, 0, 0)]
        self.assertEqual(hw_oracle.run(body, row, b"\1\2\3\4", True, True, **MODES)[0][:2], (0x04030201, 2**32 - 1))
        self.assertEqual(hw_oracle.run("v_add_f32 v10, v4, v4", row, **MODES | {"denorm32": 3})[0][0], 2)

    def test_a_body_may_use_macros(self):
        body = ".rept 3\nv_add_nc_u32 v10, v10, v4\n.endr"
        self.assertEqual(hw_oracle.run(body, [(5, 0, 0, 0)], **MODES)[0][0], 15)

    def test_bad_input_is_a_value_error(self):
        for row in [(1, 2, 3), (1, 2, 3, -1), (1, 2, 3, 2**32), (1, 2, 3, 4.0), "1234", 5]:
            with self.assertRaisesRegex(ValueError, "row 2 must be four"):
                hw_oracle.run(SUM, [(0, 0, 0, 0), row], **MODES)
        with self.assertRaisesRegex(ValueError, "round32"):
            hw_oracle.run(SUM, [(0, 0, 0, 0)], **MODES | {"round32": 4})

    def test_a_body_that_does_not_assemble_names_its_line(self):
        with self.assertRaisesRegex(hw_oracle.OracleError, "body:2: invalid instruction") as caught:
            hw_oracle.run("s_nop 0\nv_nonsense", [(0, 0, 0, 0)], **MODES)
        self.assertEqual((caught.exception.code, caught.exception.problems[0]["line"]), ("no-result", 2))

    def test_results_that_are_not_hardware_warn_once_at_the_callers_line(self):
        _errors._told_kinds.clear()
        self.assertEqual([add(1), add(2)], [11, 12])
        told = [one for one in self.warnings if one.category is hw_oracle.NotHardwareWarning]
        self.assertEqual([one.filename for one in told], [__file__])

    def test_typed_columns_and_sweeps(self):
        results = hw_oracle.probe_all(
            "v_add_f32 v10, v4, v5",
            modes=MODES,
            sweep={"denorm32": [0, 3]},
            inputs={"a": "f32", "b": "f32"},
            outputs={"sum": "f32"},
            rows=[(numpy.float32(1.5), 1), ("min_denormal", -0.0)],
            wave64=True,
        )
        self.assertEqual(
            [(result.sweep["denorm32"], result.outputs) for result in results],
            [(0, [(0x40200000,), (0,)]), (3, [(0x40200000,), (1,)])],
        )
        self.assertIn('did you mean "wave"', self.messages())


class Process(Case):
    def test_threads_share_one_process_and_forks_have_their_own(self):
        add(0)
        first = _server._server.process.pid
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(add, range(8))), list(range(10, 18)))
        with multiprocessing.get_context("fork").Pool(1) as pool:
            waiting = pool.map_async(add, [100, 200])
            self.assertEqual([add(1), waiting.get()], [11, [110, 210]])
        self.assertEqual(_server._server.process.pid, first)

    def test_variables_are_followed_and_an_interrupted_answer_reaches_no_later_call(self):
        with mock.patch.dict(os.environ, HW_ORACLE_RUNTIME="emulator", HW_ORACLE_TARGET="gfx1010"):
            self.assertEqual(hw_oracle.target(), "gfx1010")
            readline = _server._server.answers.readline

            def interrupted():
                threading.Thread(target=signal.pthread_kill, args=(threading.get_ident(), signal.SIGINT)).start()
                return readline()

            self.enterContext(mock.patch.object(_server._server, "answers", mock.Mock(readline=interrupted)))
            signal.signal(signal.SIGINT, signal.default_int_handler)
            with self.assertRaises(KeyboardInterrupt):
                hw_oracle.probe("1: s_add_u32 s8, s8, 1\ns_cbranch_scc0 1b", modes=MODES, rows=[[0] * 4], timeout=600)
            self.assertEqual(add(5), 15)

    def test_a_missing_node_is_told(self):
        with (
            mock.patch.dict(os.environ, HW_ORACLE_NODE="/absent/node"),
            self.assertRaisesRegex(RuntimeError, "Node.js"),
        ):
            hw_oracle.target()


MANIFEST = f"""
version: 1
modes: {{ usual: {MODES} }}
probes:
  - {{ id: sum, body: "{SUM}", modes: usual, outputs: 1, rows: [[3, 4, 0, 0], [5, 6, 0, 0]] }}
  - {{ id: other, body: "{SUM}", modes: usual, outputs: 1, rows: [[1, 1, 0, 0]] }}
  - {{ id: raises, body: "{SUM}", modes: usual, outputs: 1, rows: [[1, 0, 0, 0]] }}
  - {{ id: holds, body: "{SUM}", modes: usual, outputs: 1, rows: [[0, 1, 0, 0]] }}
  - {{ id: bad, body: v_nonsense, modes: usual, outputs: 1, rows: [[1, 1, 0, 0]] }}
"""

MODEL = """
import hw_oracle, numpy
def total(row, case):
    print("adding")
    return numpy.uint32(row[0] + row[1]) if row[0] == 3 else None
others = {"holds": lambda row, case: row[0] < row[1], "raises": lambda row, case: row[0] // row[1]}
hw_oracle.serve_model({"sum": total, **others})
"""


class Manifests(Case):
    def test_a_run_is_measured_read_compared_and_verified(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))
        Path("hw-oracle.yml").write_text(MANIFEST)
        run = hw_oracle.run_manifest(out=Path("run"))
        self.assertEqual((run.target, run.hardware_executed), ("gfx1030", False))
        self.assertEqual(run.report("sum").rows[1], hw_oracle.Row((5, 6, 0, 0), (11,), ()))
        with self.assertRaisesRegex(hw_oracle.OracleError, "bad was not measured: invalid instruction"):
            run.report("bad")
        with self.assertRaisesRegex(ValueError, "is not a report"):
            hw_oracle.read_report("run/run.json")
        self.assertTrue(hw_oracle.compare("run/sum.json", "run/other.json", allow_changes=True)["cases"])

        cases = hw_oracle.verify([sys.executable, "-c", MODEL], against="run", out="answers")["cases"]
        self.assertEqual([case["status"] for case in cases], ["same", "declined", "failed", "same", "skipped"])
        self.assertIn("row 1 (00000001 00000000 00000000 00000000): ZeroDivisionError", cases[2]["failure"]["message"])
        self.assertEqual([row.inexact for row in hw_oracle.read_run("answers").report("sum").rows], [(), (0,)])


if __name__ == "__main__":
    unittest.main()
