"""What a double-click starts on Windows. There is no console, so a last error is shown in a box."""

import ctypes
import io
import sys
from contextlib import redirect_stderr

from game.cli import main as command

ERROR_ICON = 0x10


def main() -> int:
    with redirect_stderr(io.StringIO()) as errors:
        status = command.main()
    if status and (lines := errors.getvalue().splitlines()):
        show_error(lines[-1].removeprefix("epirus: "))
    return status


def show_error(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Epirus", ERROR_ICON)
