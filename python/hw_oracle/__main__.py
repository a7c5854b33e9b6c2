"""`hw-oracle` and `python -m hw_oracle`: the command line that the package carries."""

import os
import signal
import subprocess
import sys

from ._errors import OracleError
from ._server import command_line


def main() -> int:
    try:
        command = [*command_line(), *sys.argv[1:]]
    except OracleError as error:
        print(error, file=sys.stderr)
        return 2
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Ctrl-C reaches the command too, which then keeps what it has measured.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
