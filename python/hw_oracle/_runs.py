"""Manifests, and the folders of reports that they give."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from ._errors import InputError, OracleError, warn, warn_of_problems, warn_unless_hardware
from ._server import call, plain

AnyPath: TypeAlias = str | os.PathLike[str]

_NEWEST_VERSION = 2
_MARKS = ("approximate", "unstable", "unknown")


@dataclass(frozen=True)
class Row:
    input: tuple[int, ...]
    output: tuple[int, ...]
    inexact: tuple[int, ...]
    """The places in `output` of the words that are approximate, unstable or unknown. Don't pin those."""


@dataclass(frozen=True)
class Report:
    """One case's results. `fields` has everything in the file but its rows."""

    target: str
    hardware_executed: bool | None
    """None where the file does not say."""
    body: str
    modes: Mapping[str, int]
    rows: list[Row]
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class Run:
    """A folder of reports. `cases` has each case's entry in run.json, by its name."""

    folder: Path
    target: str
    hardware_executed: bool
    cases: Mapping[str, Mapping[str, Any]]
    stopped: str | None

    def report(self, name: str) -> Report:
        entry = self.cases[name]
        if entry["status"] != "measured":
            cause = entry.get("reason") or entry["failure"]["message"]
            raise InputError(f"{name} was not measured: {cause}", "no-result")
        return read_report(self.folder / f"{name}.json")


def read_report(file: AnyPath) -> Report:
    fields = _load(Path(file), "a report", "assembly_target", "body", "floating_point_modes", "rows")
    rows = [
        Row(
            input=(*row["input"], *row.get("more_input", ())),
            output=tuple(row["output"]),
            inexact=tuple(sorted({place for mark in _MARKS for place in row.get(mark, ())})),
        )
        for row in fields.pop("rows")
    ]
    hardware = fields.get("hardware_executed")
    return Report(fields["assembly_target"], hardware, fields["body"], fields["floating_point_modes"], rows, fields)


def read_run(folder: AnyPath) -> Run:
    index = _load(Path(folder, "run.json"), "a run's index", "assembly_target", "hardware_executed", "cases")
    cases = {entry["name"]: entry for entry in index["cases"]}
    return Run(
        Path(folder).absolute(), index["assembly_target"], index["hardware_executed"], cases, index.get("stopped")
    )


def run_manifest(
    manifest: AnyPath = "hw-oracle.yml",
    *,
    out: AnyPath,
    only: str | Iterable[str] = (),
    trust_body: bool = False,
    runtime: str | None = None,
    target: str | None = None,
    device: str | None = None,
    assembler: str | None = None,
) -> Run:
    """Measures a manifest into the folder `out`. A case that fails is listed as failed, not raised."""
    options = {"manifest": manifest, "out": out, "only": _patterns(only), "trustBody": trust_body}
    chosen = {"runtime": runtime, "target": target, "device": device, "assembler": assembler}
    result = call("run", plain(options | chosen))
    warn_unless_hardware(result["setup"])
    warn_of_problems(problem for entry in result["cases"] for problem in entry["warnings"])
    if "folder" not in result:
        raise OracleError(f"Nothing was measured: {result['stopped']}")
    if "stopped" in result:
        warn(f"The run stopped early: {result['stopped']}")
    return read_run(result["folder"])


def compare(
    before: AnyPath, after: AnyPath, *, allow_changes: bool = False, max_differences: int = 20
) -> dict[str, Any]:
    """Compares two reports or two runs, and gives what `hw-oracle compare --format json` prints."""
    options = {"before": before, "after": after, "allowChanges": allow_changes, "maxDifferences": max_differences}
    return dict(call("compare", plain(options)))


def verify(
    command: Sequence[AnyPath],
    manifest: AnyPath = "hw-oracle.yml",
    *,
    against: AnyPath | None = None,
    out: AnyPath | None = None,
    only: str | Iterable[str] = (),
    target: str | None = None,
    timeout: float | None = None,
    ulps: int | None = None,
) -> dict[str, Any]:
    """Checks the model that `command` starts, and gives what `hw-oracle verify --format json` prints."""
    options = {"command": command, "manifest": manifest, "against": against, "out": out, "only": _patterns(only)}
    limits = {"timeout": timeout} if timeout is not None else {}
    return dict(call("verify", plain(options | {"target": target, "ulps": ulps}) | limits | {"env": dict(os.environ)}))


def _patterns(only: str | Iterable[str]) -> list[str]:
    return [only] if isinstance(only, str) else list(only)


def _load(file: Path, kind: str, *required: str) -> dict[str, Any]:
    try:
        fields = json.loads(file.read_bytes())
    except OSError as error:
        raise InputError(f"{file}: cannot read: {error.strerror}", "invalid") from None
    except ValueError as error:
        raise InputError(f"{file}: is not JSON: {error}", "invalid") from None
    version = fields.get("schema_version") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > _NEWEST_VERSION:
        raise InputError(f"{file}: is of version {version}, from a newer release: update hw-oracle", "invalid")
    if not isinstance(version, int) or any(name not in fields for name in required):
        raise InputError(f"{file}: is not {kind}", "invalid")
    return dict(fields)
