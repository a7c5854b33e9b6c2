"""What the package raises, and what it warns of."""

import sys
import warnings
from collections.abc import Iterable, Mapping
from types import FrameType
from typing import Any


class OracleError(RuntimeError):
    """There is no answer. `code` gives the kind of cause, and each of `problems` has a `message`."""

    def __init__(self, message: str, code: str = "machine", problems: Iterable[Mapping[str, Any]] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.problems = list(problems) or [{"message": message}]


class InputError(OracleError, ValueError):
    """The body, the rows or a setting is invalid."""


class OracleWarning(UserWarning):
    """The results may mislead, as when a body reads a register before its load has arrived."""


class NotHardwareWarning(OracleWarning):
    """The results are not from a GPU."""


_told_kinds: set[str] = set()


def warn(message: str, category: type[OracleWarning] = OracleWarning) -> None:
    """Warns at the line of the user's script that called the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


def warn_of_problems(problems: Iterable[Mapping[str, Any]]) -> None:
    for problem in problems:
        place = ":".join(str(problem[key]) for key in ("file", "line") if key in problem)
        warn(f"{place}: {problem['message']}" if place else problem["message"])


def warn_unless_hardware(setup: Mapping[str, Any]) -> None:
    """Once in a process, wherever the calls come from."""
    kind = setup["kind"]
    if kind != "hardware" and kind not in _told_kinds:
        warn(f"Not hardware: these words are from the {kind} ({setup['device']['target']}).", NotHardwareWarning)
        _told_kinds.add(kind)
