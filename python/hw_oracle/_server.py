"""The one `hw-oracle serve` process behind every call."""

import atexit
import contextlib
import json
import numbers
import operator
import os
import shutil
import subprocess
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any, cast

from ._errors import InputError, OracleError

# A change to one of these variables starts a new process.
_SETTINGS = ("HW_ORACLE_", "ROCM_", "ROCR_", "HIP_", "HSA_", "AMD_", "LD_", "PATH", "TMP", "TEMP")
_EXIT_SECONDS = 10
_EXACT_IN_JSON = 2**53


def command_line() -> list[str]:
    """An installed package carries the bundle, and in a checkout it lies at the root."""
    package = Path(__file__).resolve().parent
    root = package / "bundle" if (package / "bundle").is_dir() else package.parents[1]
    name = os.environ.get("HW_ORACLE_NODE") or "node"
    node = shutil.which(name)
    if node is None:
        raise OracleError(f'"{name}" was not found: install Node.js 20 or newer, or give its path in HW_ORACLE_NODE')
    return [node, str(root / "dist" / "cli" / "index.js")]


def plain(value: Any) -> Any:
    """A value as JSON can carry it. Floats and long integers go as the text that a manifest would hold."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
        return repr(float(value))
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, Iterable):
        return [plain(item) for item in value]
    try:
        number = operator.index(value)
    except TypeError:
        raise InputError(f"{value!r} is not a number, a text, a list or a mapping", "invalid") from None
    return number if abs(number) < _EXACT_IN_JSON else str(number)


def _settings() -> dict[str, str]:
    return {name: os.environ[name] for name in os.environ if name.startswith(_SETTINGS)}


class _Server:
    def __init__(self) -> None:
        self.settings = _settings()
        # In a session of its own, Ctrl-C at a Python prompt leaves it alone.
        self.process = subprocess.Popen(
            [*command_line(), "serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parent,
            start_new_session=True,
        )
        self.requests = cast(IO[bytes], self.process.stdin)
        self.answers = cast(IO[bytes], self.process.stdout)

    def ask(self, request: bytes) -> bytes:
        with contextlib.suppress(OSError):
            self.requests.write(request)
            self.requests.flush()
        answer = self.answers.readline()
        if not answer.endswith(b"\n"):
            raise OracleError(f"hw-oracle serve ended with exit code {self.process.wait()}: its stderr says why")
        return answer

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.requests.close()
        self.answers.close()
        try:
            self.process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


_server: _Server | None = None
_lock = threading.RLock()


def close() -> None:
    """Ends the process, which frees the GPU. The next call starts another."""
    global _server
    with _lock:
        if _server:
            _server.close()
        _server = None


def call(method: str, options: Mapping[str, Any]) -> Any:
    """Calls one of the library's functions. Threads take turns."""
    global _server
    request = json.dumps({"method": method, "options": options, "cwd": os.getcwd()}, separators=(",", ":"))
    with _lock:
        if _server and (_server.settings != _settings() or _server.process.poll() is not None):
            close()
        _server = _server or _Server()
        try:
            answer = json.loads(_server.ask(request.encode() + b"\n"))
        except BaseException:
            # After Ctrl-C, this call's answer must not reach the next one.
            _server.process.terminate()
            close()
            raise
    if "error" in answer:
        error = answer["error"]
        raise (InputError if error["code"] == "invalid" else OracleError)(
            error["message"], error["code"], error["problems"]
        )
    return answer["result"]


def _forget_after_fork() -> None:
    """A forked child that shared its parent's pipes would read its parent's answers."""
    global _server, _lock
    if _server:
        # Not `close`, which would flush into the pipe, or wait for a lock that another thread held.
        with open(os.devnull, "r+b") as nowhere:
            for pipe in (_server.requests, _server.answers):
                os.dup2(nowhere.fileno(), pipe.fileno(), inheritable=False)
        _inherited.append(_server)
    _server, _lock = None, threading.RLock()


_inherited: list[_Server] = []
atexit.register(close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_after_fork)
