"""Gathers what we need to know about a player's trouble, and takes out what says who they are."""

import getpass
import os
import platform
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from assets.text import text
from game.doctor import system, tracking
from game.doctor.findings import findings_of, line_of
from game.log import log_path
from game.storage.paths import home
from game.storage.profiles import profile_names
from game.storage.reports import CorrectedRound, Report
from game.storage.settings import Settings

FILE_NAME = "epirus-report.json"
LOG_LINES = 600
LIBRARIES = ("epirus", "ai-edge-litert", "opencv-contrib-python", "pygame-ce", "numpy")
_CODE = re.compile(r'"[^"]*[/\\]((?:game|vision|models|assets)[/\\][\w/\\]+\.py)"')
_PATH = re.compile(r"""(?<![\w/.<>])(?:[A-Za-z]:[/\\]|\\\\|~?/(?=[^\s/]+/))[^"'\n]*""")
"""To the end of the line or of a quote, since a folder's name may hold spaces."""
_OWNED = re.compile(
    r"\S+(?: \S+)?(?:['’]s |\s?的\s?)(?=iPhone|iPad|AirPods|Mac|Beats|Galaxy|Buds|Phone|手机|耳机)", re.I
)


def make_report(
    settings: Settings, loudspeakers: Iterable[str], checks: Iterable[str], rounds: list[CorrectedRound]
) -> Report:
    clean = _anonymiser()
    delays = {**settings.camera_delays_ms, **settings.sound_delays_ms}
    return Report(
        about=text("report.about"),
        versions=_versions(),
        cameras=[*map(clean, _cameras())],
        loudspeakers=[*map(clean, loudspeakers)],
        delays_ms={clean(device): delay for device, delay in delays.items()},
        checks=[*map(clean, checks)],
        log=[*map(clean, _log_lines())],
        corrected_rounds=rounds,
    )


def checks_beside_the_game() -> list[str]:
    """Returns the checks that need no window, loudspeaker or camera, which a running game holds."""
    checks = {
        "libraries": system.libraries,
        "storage": system.storage,
        "models": tracking.models,
        "tracker": tracking.tracker,
    }
    return [line_of(subject, finding) for subject, check in checks.items() for finding in findings_of(check)]


def _versions() -> dict[str, str]:
    versions = {
        "system": platform.platform(),
        "cores": str(os.cpu_count()),
        "python": platform.python_version(),
    }
    for name in LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions


def _cameras() -> list[str]:
    try:
        from vision.capture.camera import camera_names
    except ImportError:  # A broken OpenCV is among the things to report.
        return []
    return camera_names()


def _log_lines() -> list[str]:
    files = sorted(log_path().parent.glob(f"{log_path().name}*"), reverse=True)
    return "".join(file.read_text(encoding="utf-8", errors="replace") for file in files).splitlines()[
        -LOG_LINES:
    ]


def _anonymiser() -> Callable[[str], str]:
    """Returns what hides paths, and the names of players, user, computer and personal devices."""
    names = {*profile_names(), platform.node(), Path.home().name}
    with suppress(OSError, KeyError, ImportError):
        names.add(getpass.getuser())
    # A Latin name is a whole word. Chinese has no spaces.
    spelt = (re.escape(name) for name in sorted(filter(None, names), key=len, reverse=True))
    known = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(spelt)})(?![A-Za-z])", re.IGNORECASE)

    def clean(line: str) -> str:
        line = _CODE.sub(lambda found: '"{}"'.format(found[1].replace("\\", "/")), line)
        line = _PATH.sub("<path>", line).replace(str(home()), "<path>")
        return known.sub("<name>", _OWNED.sub("<name> ", line))

    return clean
