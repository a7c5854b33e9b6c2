"""The model's side of `hw-oracle verify`."""

import json
import operator
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, SupportsIndex

_PROTOCOL = 1


class Unsupported(Exception):
    """Raise it, with a reason, to decline the whole case."""


@dataclass(frozen=True)
class Case:
    """What a row is asked under. `request` has every field that `verify` sent."""

    name: str
    probe: str
    params: Mapping[str, str]
    target: str
    wave_size: int
    modes: Mapping[str, int]
    body: str
    encoding: list[int] | None
    extra: bytes
    request: Mapping[str, Any]


Word = SupportsIndex | None
RowModel = Callable[[list[int], Case], Word | Iterable[Word]]


def serve_model(model: RowModel | Mapping[str, RowModel]) -> None:
    """Answers `hw-oracle verify` until it has no more to ask.

    `model(row, case)` takes a row's input words, and gives its output word or words, with None for "don't know". With a
    mapping from probe ids to such functions, other probes are declined. What the function prints goes to stderr.
    """
    if sys.stdin.isatty():
        sys.exit(f"This is a model. Run it as: hw-oracle verify -- python3 {sys.argv[0]}")
    # By descriptor, so that a C extension's printf cannot get among the answers either.
    with open(os.dup(1), "w", encoding="ascii") as answers:
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr
        for line in sys.stdin.buffer:
            request = json.loads(line)
            try:
                answer: dict[str, Any] = {"rows": _rows(model, request)}
            except Unsupported as reason:
                answer = {"unsupported": str(reason) or "it gave no reason"}
            print(json.dumps(answer, separators=(",", ":")), file=answers, flush=True)


def _rows(model: RowModel | Mapping[str, RowModel], request: Mapping[str, Any]) -> list[Any]:
    if request["protocol"] != _PROTOCOL:
        sys.exit(f"hw-oracle speaks protocol {request['protocol']}, and this package {_PROTOCOL}: update the package")
    case = Case(
        name=request["case"],
        probe=request["probe"],
        params=request["params"],
        target=request["assembly_target"],
        wave_size=request["wave_size"],
        modes=request["floating_point_modes"],
        body=request["body"],
        encoding=request["encoding"],
        extra=bytes.fromhex(request["extra_hex"]),
        request=request,
    )
    function = model.get(case.probe) if isinstance(model, Mapping) else model
    if function is None:
        raise Unsupported(f"it has no function for {case.probe}")
    unknown = [None] * request["output_words"]
    rows: list[Any] = []
    for number, row in enumerate(request["rows"], request["first_row"] + 1):
        try:
            words = function(row, case)
            rows.append(unknown if words is None else _words(words))
        except Unsupported:
            raise
        except Exception as error:
            inputs = " ".join(f"{word:08x}" for word in row)
            raise RuntimeError(f"row {number} ({inputs}): {type(error).__name__}: {error}") from error
    return rows


def _words(result: Any) -> list[int | None]:
    """Plain integers, from numpy's and from bools too."""
    words = result if hasattr(result, "__iter__") else (result,)
    return [None if word is None else operator.index(word) for word in words]
