"""Libraries, stored data, display and sound."""

import platform
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

from assets.errors import UserError
from game.doctor.findings import Finding, found
from game.storage.atomic import create_draft
from game.storage.paths import home
from game.storage.settings import Settings, load_settings, settings_notices

CLASHES = {
    "opencv-contrib-python": ("opencv-python", "opencv-python-headless", "opencv-contrib-python-headless"),
    "pygame-ce": ("pygame",),
}
"""For each build that we need, those that install over its files."""
LEAST_FREE_MB = 100


def libraries() -> Iterator[Finding]:
    versions = {name: _version(name) for name in ("ai-edge-litert", *CLASHES, "numpy")}
    pip = f'"{sys.executable}" -m pip'
    faults = [
        found("fault", "libraries.missing", name=name) for name, version in versions.items() if not version
    ]
    for wanted, others in CLASHES.items():
        if clashing := " ".join(filter(_version, others)):
            pinned = f"{wanted}=={versions[wanted]}" if versions[wanted] else wanted
            faults.append(
                found("fault", "libraries.clash", others=clashing, name=wanted, pinned=pinned, pip=pip)
            )
    yield from faults
    import_module("cv2").getVersionString()
    if not faults:
        listing = ", ".join(f"{name} {version}" for name, version in versions.items())
        yield Finding("good", f"Python {platform.python_version()}, {listing}")


def storage() -> Iterator[Finding]:
    yield folder_trouble(home(), "EPIRUS_HOME") or found("good", "storage.good", folder=home())
    for notice in settings_notices():
        yield Finding("warning", str(notice))


def usable_settings() -> Settings:
    """Returns the settings, or the defaults for a faulty file, which `storage` reports."""
    with suppress(UserError):
        return load_settings()
    return Settings()


def folder_trouble(folder: Path, variable: str) -> Finding | None:
    """Tries the nearest folder that exists, so that looking creates nothing."""
    try:
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        create_draft(existing).unlink()
        free = shutil.disk_usage(existing).free // 2**20
    except OSError as error:
        return found("fault", "storage.unwritable", folder=folder, reason=error.strerror, variable=variable)
    return found("warning", "storage.full", folder=folder, free=free) if free < LEAST_FREE_MB else None


def _version(distribution: str) -> str | None:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(distribution)
    return None
