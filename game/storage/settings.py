"""The player's settings: one small JSON file, which a person may also edit."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from assets.errors import UserError
from game.storage.atomic import write_atomically
from game.storage.fields import convert, known_fields, typed_as
from game.storage.locks import locked
from game.storage.notices import collected_notices, warn
from game.storage.paths import home
from game.storage.typed import MEGABYTE, decode, parse_json, read_bytes, versioned
from game.storage.words import fold

VERSION = 1
LONGEST_DELAY_MS = 1000
OUTPUT_JOINT = " + "
"""The system's own choice of output is named by all the outputs that there are, joined by this."""
_LANGUAGE_NAMES = {
    "chinese": "zh",
    "中文": "zh",
    "简体中文": "zh",
    "english": "en",
    "英文": "en",
    "英语": "en",
}

VideoNames = Literal["full", "initials", "characters"]
Percent = Annotated[int, Meta(ge=0, le=100), typed_as(unit="%")]
Delay = Annotated[int, Meta(ge=-LONGEST_DELAY_MS, le=LONGEST_DELAY_MS), typed_as(unit="ms")]


@dataclass(frozen=True, slots=True)
class Settings:
    """A setting is one line here: its type says what the file may hold."""

    language: Literal["auto", "en", "zh"] = "auto"
    fullscreen: bool = False
    flashes: bool = True
    gesture_strip: bool = True
    volume: Percent = 80
    music_volume: Percent = 90
    voice_volume: Percent = 100
    """Like the music's, it is a share of `volume`."""
    sound_output: str | None = None
    """None is the system's choice."""
    camera: str | None = None
    """None is the first camera."""
    camera_mirrored: bool = False
    """The camera's driver mirrors the picture itself."""
    camera_delays_ms: Mapping[str, Delay] = field(default_factory=dict)
    sound_delays_ms: Mapping[str, Delay] = field(default_factory=dict)
    hands_free: bool = False
    """The player has agreed to the camera being on in the menus."""
    learnt_only: bool = False
    """Free play offers only the skills that its players have learnt."""
    video_names: VideoNames = "full"
    first_run_done: bool = False
    last_match: Mapping[str, Any] = field(default_factory=dict)
    """The set-up screen as it was left, in the form in which a match file keeps its set-up."""
    last_pair: Mapping[str, Any] = field(default_factory=dict)
    """The same for the seats of its Friend tab."""
    last_way: Literal["", "computer", "friend", "rooms", "tournament"] = ""
    """The tab of Versus that was played last."""

    def camera_among(self, connected: Sequence[str]) -> str | None:
        """Returns the chosen camera or, while that is unplugged, the first."""
        return _find_device(self.camera, connected) or next(iter(connected), None)

    def camera_delay(self, camera: str | None) -> float:
        """Returns it in seconds."""
        return _delay_of(self.camera_delays_ms, camera)

    def sound_delay(self, output: str | None) -> float:
        """Returns it in seconds. It holds when another output, such as a projector, has joined since."""
        present = _outputs_in(output or "")
        measured = [name for name in self.sound_delays_ms if _outputs_in(name) <= present]
        nearest = max(reversed(measured), key=lambda name: len(_outputs_in(name)), default=None)
        return _delay_of(self.sound_delays_ms, nearest)


def _outputs_in(name: str) -> set[str]:
    return {fold(output) for output in name.split(OUTPUT_JOINT.strip())}


def _find_device(wanted: str | None, names: Iterable[str]) -> str | None:
    """Returns the device of this name, which may have been typed with other case or spaces."""
    return next((name for name in names if fold(name) == fold(wanted or "")), None)


def _delay_of(delays: Mapping[str, int], device: str | None) -> float:
    name = _find_device(device, delays)
    return delays[name] / 1000 if name else 0.0


def with_delay(delays: Mapping[str, int], device: str, seconds: float) -> dict[str, int]:
    """Returns the table of delays, with a new one for this device."""
    others = {name: delay for name, delay in delays.items() if fold(name) != fold(device)}
    return {**others, device: max(-LONGEST_DELAY_MS, min(LONGEST_DELAY_MS, round(seconds * 1000)))}


def settings_path() -> Path:
    return home() / "settings.json"


def language_code(name: str) -> str:
    """Returns "zh" for both "zh_CN.UTF-8" and "中文"."""
    folded = fold(name)
    return _LANGUAGE_NAMES.get(folded) or re.split("[-_.:@]", folded)[0]


def load_settings() -> Settings:
    """Returns the settings, with defaults for the bad or missing. An unreadable file raises a UserError."""
    with collected_notices():
        return _read()[0]


def settings_notices() -> list[UserError]:
    """Returns what `load_settings` passes over in silence. Raises as it does."""
    with collected_notices() as notices:
        _read()
    return notices


def change_settings(**changes: Any) -> None:
    """Leaves the rest as another copy of the game saved it or a person typed it, mistakes included."""
    with locked(home(), briefly=True), collected_notices():
        settings, unread = _read()
        document = {"version": VERSION, **asdict(replace(settings, **changes))}
        document |= {name: value for name, value in unread.items() if name not in changes}
        write_atomically(settings_path(), json.dumps(document, ensure_ascii=False, indent=2) + "\n")


def _read() -> tuple[Settings, dict[str, Any]]:
    """Returns the settings, and the entries that could not be used."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), {}
    # Decoded here, because `--encoding` speaks only of the files on the command line.
    entries = versioned(parse_json(decode(read_bytes(path, MEGABYTE), path), path), path, VERSION)
    entries.pop("version", None)
    known = known_fields({key: key for key in entries}, Settings.__dataclass_fields__, path)
    settings = Settings()
    for name, key in known.items():
        try:
            alone: Settings = convert({name: _tidied(name, entries[key])}, Settings, path)
        except UserError as error:
            warn(UserError("settings.file.passed_over", fault=error))
        else:
            settings = replace(settings, **{name: getattr(alone, name)})
            del entries[key]
    return settings, entries


def _tidied(name: str, value: object) -> object:
    if isinstance(value, float) and abs(value) <= 100 and name == "volume":
        return round(value)
    if not isinstance(value, str):
        return value
    return language_code(value) if name == "language" else value.replace("\u00a0", " ").strip() or None


def set_settings_aside() -> Path:
    """Renames a faulty file, so that settings can be saved again, and answers with its new path."""
    names = (settings_path().with_name(f"settings-old-{number}.json") for number in count(1))
    with locked(home(), briefly=True):
        return settings_path().rename(next(name for name in names if not name.exists()))
