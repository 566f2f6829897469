"""A file system that is really full: a small tmpfs, which only Linux lets a test mount."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest


class Disk:
    def __init__(self, folder):
        self._ballast = folder / "ballast"
        self._folder = folder

    def fill(self):
        with suppress(OSError), self._ballast.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(1 << 16))
        assert shutil.disk_usage(self._folder).free == 0

    def free(self):
        self._ballast.unlink()


@contextmanager
def small_disk(folder):
    folder.mkdir(parents=True, exist_ok=True)
    try:
        subprocess.run(
            ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], check=True, capture_output=True
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the right to mount a tmpfs, as root has on Linux")
    try:
        yield Disk(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
