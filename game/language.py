"""Which language to speak: EPIRUS_LANG, else the setting, else the system's."""

import ctypes
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path

from assets.errors import UserError
from assets.text import LANGUAGES, set_language
from game.storage.settings import language_code, load_settings

_WINDOWS_CHINESE = 0x04


def adopt_language() -> None:
    """Sets the language. Damaged settings do not stop a command here: whoever needs them tells."""
    setting = "auto"
    with suppress(UserError):
        setting = load_settings().language
    set_language(choose_language(setting))


def choose_language(setting: str, *, environment: bool = True) -> str:
    """Returns the language. `environment=False` lets a choice just made beat EPIRUS_LANG."""
    forced = os.environ.get("EPIRUS_LANG", "") if environment else ""
    for wish in (forced, setting):
        if (code := language_code(wish)) in LANGUAGES:
            return code
    return "zh" if language_code(_system_language()) == "zh" else "en"


def _system_language() -> str:
    # macOS terminals often set LANG from the region, or not at all, so the desktop is asked first.
    if desktop := _desktop_language():
        return desktop
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    return next((os.environ[name] for name in names if os.environ.get(name)), "en")


def _desktop_language() -> str:
    if sys.platform == "win32":
        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "zh" if primary == _WINDOWS_CHINESE else "en"
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return ""
