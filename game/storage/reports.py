"""The file that a player can pass on, and the corrected rounds that it may hold."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from assets.errors import UserError
from game.storage.paths import home
from game.storage.profiles.landmarks import StoredWindow, decode_window, encode_window
from game.storage.stored import change_stored, read_stored, write_stored
from game.storage.typed import MEGABYTE
from vision.window import MoveWindow

VERSION = 1
ROUNDS_KEPT, FRAMES_KEPT = 40, 24
LARGEST_FILE = 8 * MEGABYTE
_SIGNATURE = b'"epirus-report"'


class CorrectedRound(Struct, omit_defaults=True):
    """Landmarks, and nothing that says whose they are."""

    meant: str
    read: str
    landmarks: StoredWindow
    doubtful: bool = False
    """Only a song's chart says what was meant, and the player may have made something else."""

    @property
    def window(self) -> MoveWindow:
        return decode_window(self.landmarks)


class Report(Struct, kw_only=True):
    format: Literal["epirus-report"] = "epirus-report"
    version: int = VERSION
    about: str = ""
    versions: dict[str, str] = {}
    cameras: list[str] = []
    loudspeakers: list[str] = []
    delays_ms: dict[str, int] = {}
    checks: list[str] = []
    log: list[str] = []
    corrected_rounds: list[CorrectedRound] = []


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _SIGNATURE in file.read(100)


def read_report(path: Path) -> Report:
    report = read_stored(path, Report, VERSION, LARGEST_FILE)
    try:
        for corrected in report.corrected_rounds:
            decode_window(corrected.landmarks)
    except ValueError as error:
        raise UserError("storage.damaged", path=path, reason=str(error)[:100]) from error
    return report


def write_report(path: Path, report: Report) -> None:
    write_stored(path, report, VERSION)


def corrected_rounds() -> list[CorrectedRound]:
    """Returns the newest. They leave this computer only in a report, if the player agrees."""
    return read_report(_kept()).corrected_rounds if _kept().exists() else []


def reported_round(meant: str, read: str, window: MoveWindow, *, doubtful: bool = False) -> CorrectedRound:
    landmarks = encode_window(MoveWindow(window.tracks[-FRAMES_KEPT:], window.beat_length))
    return CorrectedRound(meant, read, landmarks, doubtful)


def keep_corrected_round(meant: str, read: str, window: MoveWindow) -> None:
    """Stores a corrected round. A second correction of it takes the place of the first."""
    landmarks = reported_round(meant, read, window).landmarks

    def adding(kept: Report) -> Report:
        first = next((each for each in kept.corrected_rounds if each.landmarks == landmarks), None)
        rounds = [each for each in kept.corrected_rounds if each is not first]
        rounds.append(CorrectedRound(meant, first.read if first else read, landmarks))
        return Report(corrected_rounds=rounds[-ROUNDS_KEPT:])

    change_stored(_kept(), Report, VERSION, adding, "corrections", default=Report())


def _kept() -> Path:
    return home() / "corrected-rounds.json"
