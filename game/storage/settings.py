"""The player's settings: one small JSON file, which a person may also edit."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, field, replace
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Any

from assets.errors import UserError
from assets.text import LANGUAGES, text
from game.storage.atomic import write_atomically
from game.storage.locks import exclusive
from game.storage.paths import home
from game.storage.typed import MEGABYTE, fold, printable, read_object

VERSION = 1
LONGEST_DELAY_MS = 1000
_LOCK_SECONDS = 2
_YES, _NO = ("true", "yes", "on", "1", "是", "开"), ("false", "no", "off", "0", "否", "关")
_LANGUAGE_NAMES = {
    "chinese": "zh",
    "中文": "zh",
    "简体中文": "zh",
    "english": "en",
    "英文": "en",
    "英语": "en",
}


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

    def camera_among(self, connected: Sequence[str]) -> str | None:
        """The chosen camera or, while that is unplugged, the first."""
        return _find_device(self.camera, connected) or next(iter(connected), None)

    def camera_delay(self, camera: str | None) -> float:
        """In seconds."""
        return _delay_of(self.camera_delays_ms, camera)

    def sound_delay(self, output: str | None) -> float:
        return _delay_of(self.sound_delays_ms, output)


def _find_device(wanted: str | None, names: Iterable[str]) -> str | None:
    """A name in the file may have been typed, with other letter case or spaces."""
    return next((name for name in names if fold(name) == fold(wanted or "")), None)


def _delay_of(delays: Mapping[str, int], device: str | None) -> float:
    name = _find_device(device, delays)
    return delays[name] / 1000 if name else 0.0


def with_delay(delays: Mapping[str, int], device: str, seconds: float) -> dict[str, int]:
    """The table of delays, with a new one for this device."""
    others = {name: delay for name, delay in delays.items() if fold(name) != fold(device)}
    return {**others, device: max(-LONGEST_DELAY_MS, min(LONGEST_DELAY_MS, round(seconds * 1000)))}


def settings_path() -> Path:
    return home() / "settings.json"


def language_code(name: str) -> str:
    """Both "zh_CN.UTF-8" and "中文" give "zh"."""
    folded = fold(name)
    return _LANGUAGE_NAMES.get(folded) or re.split("[-_.:@]", folded)[0]


def load_settings() -> Settings:
    """The defaults if there is no file. A faulty file raises a UserError."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings()
    entries = read_object(path, VERSION, MEGABYTE)
    entries.pop("version", None)
    return Settings(**{name: _read_entry(name, value, path) for name, value in entries.items()})


def change_settings(**changes: Any) -> None:
    """Leaves the rest as another copy of the game may have saved it, and never writes over a faulty file."""
    with _locked():
        document = {"version": VERSION, **asdict(replace(load_settings(), **changes))}
        write_atomically(settings_path(), json.dumps(document, ensure_ascii=False, indent=2) + "\n")


def set_settings_aside() -> Path:
    """Renames a faulty file, so that settings can be saved again, and answers with its new path."""
    names = (settings_path().with_name(f"settings-old-{number}.json") for number in count(1))
    with _locked():
        return settings_path().rename(next(name for name in names if not name.exists()))


def _locked() -> AbstractContextManager[None]:
    return exclusive(home() / ".settings.lock", _LOCK_SECONDS, "settings.file.busy")


def _read_entry(name: str, value: object, path: Path) -> Any:
    if name not in _READERS:
        [nearest] = get_close_matches(name[:40], _READERS, n=1, cutoff=0)
        raise UserError("settings.file.unknown", path=path, name=printable(name[:40]), nearest=nearest)
    read, kind = _READERS[name]
    try:
        return read(value)
    except (ValueError, OverflowError) as error:
        wanted = text(f"settings.file.wanted.{kind}", limit=LONGEST_DELAY_MS)
        raise UserError("settings.file.bad_value", path=path, name=name, wanted=wanted) from error


def _switch(value: object) -> bool:
    word = fold(str(value))
    if word not in _YES + _NO:
        raise ValueError(value)
    return word in _YES


def _whole_number(value: object, low: int, high: int, unit: str) -> int:
    number = round(float(fold(str(value)).removesuffix(unit)))
    if not low <= number <= high:
        raise ValueError(value)
    return number


def _language(value: object) -> str:
    code = "auto" if value is None else language_code(str(value))
    if code not in ("auto", *LANGUAGES):
        raise ValueError(value)
    return code


def _device(value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise ValueError(value)
    return (value or "").replace("\u00a0", " ").strip() or None


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(value)
    return value


def _delays(value: object) -> dict[str, int]:
    return {
        device.strip(): _whole_number(delay, -LONGEST_DELAY_MS, LONGEST_DELAY_MS, "ms")
        for device, delay in _table(value).items()
    }


# How each setting is read, and the key of the words for what it must be.
_READERS: dict[str, tuple[Callable[[object], Any], str]] = {
    "language": (_language, "language"),
    "fullscreen": (_switch, "switch"),
    "flashes": (_switch, "switch"),
    "gesture_strip": (_switch, "switch"),
    "volume": (lambda value: _whole_number(value, 0, 100, "%"), "percent"),
    "sound_output": (_device, "device"),
    "camera": (_device, "device"),
    "camera_mirrored": (_switch, "switch"),
    "camera_delays_ms": (_delays, "delays"),
    "sound_delays_ms": (_delays, "delays"),
    "first_run_done": (_switch, "switch"),
    "last_match": (_table, "table"),
}
