"""Downloads the last MediaPipe wheel that holds the models. pip does it, with the user's mirror and proxy."""

import ast
import errno
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

from assets.errors import UserError

Progress = Callable[[float], None]
"""Is told how much of the download is done, from 0 to 1."""

REQUIREMENT = "mediapipe==0.10.21"
WHEEL_PATTERN = "mediapipe-0.10.21-*.whl"
WHEEL_SIZE = 35_622_638
LONGEST_STALL = 60.0
LONGEST_DOWNLOAD = 30 * 60.0
"""Seconds. Enough for a line that gives 20 kB a second."""
POLL = 0.1

INDEX_OPTIONS = (
    "index-url", "extra-index-url", "no-index", "find-links", "trusted-host", "proxy", "cert", "client-cert",
)  # fmt: skip

# The platform is fixed so that every system gets the same file. Nothing in it is ever run.
PIP_DOWNLOAD = (
    *("-m", "pip", "download", REQUIREMENT, "--no-deps", "--only-binary", ":all:"),
    *("--platform", "manylinux_2_28_x86_64", "--python-version", "3.11", "--implementation", "cp"),
    *("--no-cache-dir", "--no-input", "--disable-pip-version-check", "--timeout", "15", "--retries", "1"),
)


@contextmanager
def downloaded_wheel(
    folder: Path, progress: Progress | None, index_url: str | None, cancel: Event | None
) -> Iterator[Path]:
    """`folder` is only named in errors, as the place where the user can put the wheel themselves."""
    try:
        with tempfile.TemporaryDirectory(prefix="epirus-", ignore_cleanup_errors=True) as name:
            work = Path(name)
            with _running_pip(work, index_url) as pip:
                finished = _watch(pip, work, progress or (lambda _: None), cancel or Event())
            wheel = next(work.glob(WHEEL_PATTERN), None)
            if wheel is None:
                raise _failure(work, folder) if finished else UserError("models.too_slow", folder=folder)
            yield wheel
    except OSError as error:
        raise UserError("models.no_room", reason=error.strerror or error) from error


@contextmanager
def _running_pip(work: Path, index_url: str | None) -> Iterator[subprocess.Popen[bytes]]:
    index = [f"--index-url={index_url}"] if index_url else []
    if index_url and index_url.lower().startswith("http://"):
        # pip would ignore it. The models are checked by their digests, wherever they came from.
        index.append(f"--trusted-host={urlsplit(index_url).netloc.rpartition('@')[2]}")
    # With pip's temporary files in `work`, their size shows the progress, whatever pip's version.
    environment = _pip_environment() | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(work))
    # Constraints are for what is installed, and one on MediaPipe would forbid this older wheel.
    environment["PIP_CONSTRAINT"] = os.devnull
    with (work / "pip.log").open("wb") as log:
        pip = subprocess.Popen(
            [sys.executable, "-P", *PIP_DOWNLOAD, *index, "--dest", str(work)],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
        try:
            yield pip
        finally:
            pip.kill()
            pip.wait()


def _pip_environment() -> dict[str, str]:
    """With what pip's files say of the index under `[install]`, a section that `pip download` ignores."""
    # Not PYTHONUTF8, under which pip refuses a pip.ini that was saved in the system's own encoding.
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-P", "-m", "pip", "config", "list"]
    listed = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    for line in listed.stdout.decode(errors="replace").splitlines():
        name, _, value = line.removeprefix("install.").partition("=")
        if name in INDEX_OPTIONS:
            environment.setdefault(f"PIP_{name.upper().replace('-', '_')}", ast.literal_eval(value))
    return environment


def _watch(pip: subprocess.Popen[bytes], work: Path, progress: Progress, cancel: Event) -> bool:
    """False if the time ran out."""
    started = last_growth = time.monotonic()
    received = 0
    while pip.poll() is None:
        progress(min(received / WHEEL_SIZE, 1.0))
        if cancel.wait(POLL):
            raise UserError("models.cancelled")
        now = time.monotonic()
        if (size := _largest_wheel(work)) > received:
            received, last_growth = size, now
        if now - last_growth > LONGEST_STALL or now - started > LONGEST_DOWNLOAD:
            return False
    if pip.returncode == 0:
        progress(1.0)
    return True


def _largest_wheel(work: Path) -> int:
    # pip moves its files while we look. A folder listing's sizes lag on Windows, hence the separate stat.
    with suppress(OSError):
        return max((path.stat().st_size for path in work.rglob("*.whl")), default=0)
    return 0


def _failure(work: Path, folder: Path) -> UserError:
    log = (work / "pip.log").read_text(encoding="utf-8", errors="replace")
    if f"[Errno {errno.ENOSPC}]" in log:
        return UserError("models.no_room", reason=os.strerror(errno.ENOSPC))
    last_line = log.strip().rpartition("\n")[2].removeprefix("ERROR: ")
    return UserError("models.download_failed", folder=folder, reason=last_line[:200])
