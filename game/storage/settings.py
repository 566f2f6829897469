"""The player's settings: one small JSON file, which a person may also edit."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from game.storage.atomic import write_atomically
from game.storage.paths import home

VERSION = 1
LONGEST_DELAY_MS = 1000
_LOCK_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "auto"
    fullscreen: bool = False
    flashes: bool = True
    gesture_strip: bool = True
    volume: int = 80
    sound_output: str | None = None
    """None is the system's choice."""
    camera: str | None = None
    """None is the first camera."""
    camera_mirrored: bool = False
    """The camera's driver mirrors the picture itself."""
    camera_delays_ms: Mapping[str, int] = field(default_factory=dict)
    sound_delays_ms: Mapping[str, int] = field(default_factory=dict)
    first_run_done: bool = False
    last_match: Mapping[str, Any] = field(default_factory=dict)
    """The set-up screen as it was left, in the form in which a match file keeps its set-up."""

    def camera_delay(self, camera: str | None) -> float:
        """In seconds."""
        return self.camera_delays_ms.get(camera or "", 0) / 1000

    def sound_delay(self, output: str | None) -> float:
        return self.sound_delays_ms.get(output or "", 0) / 1000


def with_delay(delays: Mapping[str, int], device: str, seconds: float) -> dict[str, int]:
    """The table of delays, with a new one for this device."""
    return {**delays, device: max(-LONGEST_DELAY_MS, min(LONGEST_DELAY_MS, round(seconds * 1000)))}


def settings_path() -> Path:
    return home() / "settings.json"


def language_code(name: str) -> str:
    return name.strip().casefold()[:2]


def load_settings() -> Settings:
    path = settings_path()
    if not path.exists():
        return Settings()
    values = json.loads(path.read_bytes())
    values.pop("version", None)
    return Settings(**values)


def change_settings(**changes: Any) -> Settings:
    settings = replace(load_settings(), **changes)
    document = {"version": VERSION, **asdict(settings)}
    write_atomically(settings_path(), json.dumps(document, ensure_ascii=False, indent=2) + "\n")
    return settings
