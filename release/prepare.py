"""Checks this Python and system, and makes `.venv` with it. Any Python 3 can read this file."""

import platform
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
OLDEST_MACOS = 15
FOLDER = Path(".venv")


def obstacle(python: "tuple[int, ...]", system: str, machine: str, macos: str, bits: int) -> str:
    """In both languages, since nothing is installed yet. Empty if the game can be installed."""
    if python < OLDEST_PYTHON:
        have = ".".join(map(str, python))
        return "This is Python " + have + ". Install Python 3.11 or later. 请安装 Python 3.11 或更高版本。"
    if bits != 64:
        return "This Python is 32-bit. Install the 64-bit one. 请安装 64 位的 Python。"
    if system == "darwin" and machine != "arm64":
        return "A Mac needs Apple silicon, and a Python made for it. 需要 Apple 芯片的 Mac 和对应的 Python。"
    if system == "darwin" and int(macos.split(".")[0]) < OLDEST_MACOS:
        return "This is macOS " + macos + ". Update to macOS 15 or later. 请升级到 macOS 15 或更高版本。"
    return ""


def made_by_another_python(folder: Path) -> bool:
    """`venv` would leave that Python in place."""
    settings = folder / "pyvenv.cfg"
    ours = "version = " + platform.python_version()
    return settings.exists() and ours not in settings.read_text(encoding="utf-8").splitlines()


def main() -> None:
    bits = 64 if sys.maxsize > 2**32 else 32
    problem = obstacle(sys.version_info[:2], sys.platform, platform.machine(), platform.mac_ver()[0], bits)
    if problem:
        sys.exit("epirus: " + problem)
    print("Making .venv with Python " + platform.python_version(), file=sys.stderr)
    venv.create(FOLDER, clear=made_by_another_python(FOLDER), symlinks=sys.platform != "win32", with_pip=True)


if __name__ == "__main__":
    main()
