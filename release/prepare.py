"""Makes `.venv` with a Python that the game supports, or says in both languages what is missing.

Any Python from 3.6 on can run this file, and one that is not supported looks for one that is.
"""

import platform
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections import namedtuple
from pathlib import Path

PYTHONS = ("3.14", "3.13", "3.12", "3.11")
"""Those for which every library has a wheel, the preferred one first."""
OLDEST_MACOS = (15, 2)
FOLDER = Path(".venv")
CHECK = "--check"
"""Answers by the exit status alone whether this Python will do."""

System = namedtuple("System", "python build macos bits free_threaded")
"""`build` is what the Python was made for, such as win-amd64: on an ARM laptop it may be an emulated one."""


def this_system() -> System:
    return System(
        python=".".join(platform.python_version_tuple()[:2]),
        build="macosx-" + platform.machine() if sys.platform == "darwin" else sysconfig.get_platform(),
        macos=platform.mac_ver()[0],
        bits=64 if sys.maxsize > 2**32 else 32,
        free_threaded=bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    )


def obstacle(system: System) -> str:
    """Returns why the game cannot be installed with this Python, or "" if it can."""
    wanted = f"Python {PYTHONS[0]}"
    install = f"Install {wanted} from python.org. 请从 python.org 安装 {wanted}。"
    if system.build == "macosx-x86_64":
        return "A Mac needs Apple silicon, and a Python made for it. 需要 Apple 芯片的 Mac 和对应的 Python。"
    if system.macos and tuple(map(int, system.macos.split("."))) < OLDEST_MACOS:
        oldest = "macOS " + ".".join(map(str, OLDEST_MACOS))
        return f"This is macOS {system.macos}. Update to {oldest} or later. 请升级到 {oldest} 或更高版本。"
    if system.bits != 64:
        return f"This Python is 32-bit. Install the 64-bit {wanted}. 请安装 64 位的 {wanted}。"
    if system.build == "win-arm64":
        return f"This Python is for ARM. Install the x64 {wanted}. 请安装 x64 版的 {wanted}。"
    if system.build not in ("win-amd64", "linux-x86_64", "macosx-arm64"):
        return f"MediaPipe is not made for {system.build}. MediaPipe 不支持 {system.build}。"
    if system.python not in PYTHONS:
        return f"This is Python {system.python}, and the game needs {PYTHONS[-1]} to {PYTHONS[0]}. {install}"
    if system.free_threaded:
        return f"This Python is the free-threaded build, and the game needs the usual one. {install}"
    return ""


def other_python() -> "list[str]":
    """Returns the command of a supported Python on this machine, or [] if there is none."""
    commands = [command for each in PYTHONS for command in (["python" + each], ["py", "-" + each])]
    for program, *options in [*commands, ["python3"], ["python"]]:
        found = shutil.which(program)
        quiet = subprocess.DEVNULL
        if found and not subprocess.call([found, *options, __file__, CHECK], stdout=quiet, stderr=quiet):
            return [found, *options]
    return []


def made_by_another_python(folder: Path) -> bool:
    """`venv` would leave that Python in place."""
    settings = folder / "pyvenv.cfg"
    ours = "version = " + platform.python_version()
    return settings.exists() and ours not in settings.read_text(encoding="utf-8").splitlines()


def main(arguments: "list[str]") -> int:
    problem = obstacle(this_system())
    if CHECK in arguments:
        return int(bool(problem))
    if problem:
        other = other_python()
        if other:
            return subprocess.call([*other, __file__])
        print("epirus: " + problem, file=sys.stderr)
        return 1
    print("Making .venv with Python " + platform.python_version(), file=sys.stderr)
    venv.create(FOLDER, clear=made_by_another_python(FOLDER), symlinks=sys.platform != "win32", with_pip=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
