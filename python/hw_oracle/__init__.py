"""Ask an AMD GPU what a few lines of assembly really return. The manual's page is docs/python.md."""

from ._errors import InputError, NotHardwareWarning, OracleError, OracleWarning
from ._model import Case, Unsupported, serve_model
from ._probing import Result, probe, probe_all, run, target
from ._runs import Report, Row, Run, compare, read_report, read_run, run_manifest, verify
from ._server import close

__all__ = [
    "Case",
    "InputError",
    "NotHardwareWarning",
    "OracleError",
    "OracleWarning",
    "Report",
    "Result",
    "Row",
    "Run",
    "Unsupported",
    "close",
    "compare",
    "probe",
    "probe_all",
    "read_report",
    "read_run",
    "run",
    "run_manifest",
    "serve_model",
    "target",
    "verify",
]
