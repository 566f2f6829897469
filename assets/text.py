"""Translations. `locales/<language>/<area>.toml` holds the keys that start with `<area>.`."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh")
LOCALES = Path(__file__).parent / "locales"

_language = "en"


def set_language(language: str) -> None:
    global _language
    if language not in LANGUAGES:
        raise ValueError(f"no translation for {language!r}")
    _language = language


def current_language() -> str:
    return _language


def text(key: str, /, **values: object) -> str:
    return text_in(_language, key, **values)


def text_in(language: str, key: str, /, **values: object) -> str:
    """Values are only ever inserted, so braces in a player's name stay text."""
    return catalogue(language, key.partition(".")[0])[key].format(**values)


@cache
def catalogue(language: str, area: str) -> dict[str, str]:
    with (LOCALES / language / f"{area}.toml").open("rb") as file:
        return dict(_flatten(area, tomllib.load(file)))


def _flatten(prefix: str, table: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, Mapping):
            yield from _flatten(f"{prefix}.{name}", entry)
        else:
            yield f"{prefix}.{name}", str(entry)
