"""One body over some rows, with the results in memory."""

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, SupportsIndex

from ._errors import InputError, warn, warn_of_problems, warn_unless_hardware
from ._server import call, plain

Words = tuple[int, ...]


@dataclass(frozen=True)
class Result:
    """One case. `fields` has all that the JavaScript library gives, such as `captured` and `sameAs`."""

    outputs: list[Words]
    hardware_executed: bool
    approximate: list[Words] | None
    """For each row, the places of the words that the emulator only approximates."""
    sweep: Mapping[str, str | int]
    failure: str | None
    """Why a case of `probe_all` has no outputs."""
    fields: Mapping[str, Any]


def run(
    body: str,
    rows: Iterable[Iterable[SupportsIndex]],
    extra: bytes | bytearray | memoryview = b"",
    wave64: bool = False,
    coarse: bool = False,
    *,
    ieee: int,
    denorm32: int,
    denorm16: int,
    dx10_clamp: int,
    round32: int,
    round16: int,
    fp16_overflow: int,
    lds: int = 4096,
) -> list[Words]:
    """Runs `body` with each row's four words in v4 to v7, and gives each row's v10 to v25."""
    modes = {
        "ieee": ieee,
        "denorm32": denorm32,
        "denorm16": denorm16,
        "dx10_clamp": dx10_clamp,
        "round32": round32,
        "round16": round16,
        "fp16_overflow": fp16_overflow,
    }
    options = {
        "body": body,
        "rows": _word_rows(rows),
        "extra_hex": bytes(extra).hex(),
        "modes": {name: int(value) if isinstance(value, bool) else plain(value) for name, value in modes.items()},
        "wave": 64 if wave64 else 32,
        "memory": "coarse" if coarse else "fine",
        "lds": plain(lds),
    }
    try:
        fields = call("probe", options)
    except InputError:
        # A script's body is its author's own, and may use macros. Without them, waits can be inserted.
        fields = call("probe", {**options, "trustBody": True})
    result = _result(fields)
    if result.approximate:
        warn("Some of these words are only approximate. hw_oracle.probe() says which.")
    return result.outputs


def target() -> str:
    """The target of the GPU that `run` uses, such as "gfx1030"."""
    return str(call("device", {})["device"]["target"])


def probe(body: str, *, trust_body: bool = False, **keys: Any) -> Result:
    """Runs one case. `keys` are a manifest's, such as `modes`, `inputs` and `rows`, and `runtime` or `target`."""
    return _result(call("probe", _options(body, trust_body, keys)))


def probe_all(body: str, *, trust_body: bool = False, **keys: Any) -> list[Result]:
    """The same with `params` or a `sweep`. A case that fails is listed, not raised."""
    return [_result(fields) for fields in call("probeAll", _options(body, trust_body, keys))]


def _options(body: str, trust_body: bool, keys: dict[str, Any]) -> dict[str, Any]:
    if isinstance(keys.get("extra"), bytes | bytearray | memoryview):
        keys["extra_hex"] = keys.pop("extra").hex()
    return {**plain(keys), "body": body, "trustBody": trust_body}


def _word_rows(rows: Iterable[Iterable[SupportsIndex]]) -> list[list[int]]:
    checked = []
    for number, row in enumerate(rows, 1):
        try:
            words = list(map(operator.index, row))
        except TypeError:
            words = []
        if len(words) != 4 or min(words) < 0 or max(words) > 0xFFFFFFFF:
            raise InputError(f"row {number} must be four whole numbers from 0 to 0xffffffff, not {row!r}", "invalid")
        checked.append(words)
    return checked


def _result(fields: Mapping[str, Any]) -> Result:
    if "setup" in fields:
        warn_unless_hardware(fields["setup"])
    warn_of_problems(fields.get("warnings", []))
    approximate = fields.get("approximateWords")
    return Result(
        outputs=list(map(tuple, fields.get("outputs", []))),
        hardware_executed=fields.get("hardwareExecuted", False),
        approximate=approximate and [tuple(row) for row in approximate],
        sweep=fields.get("sweep", {}),
        failure=fields.get("reason"),
        fields=fields,
    )
