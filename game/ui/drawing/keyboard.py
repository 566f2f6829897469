"""Keys go by position, named as on a US keyboard, so that a row stays a row on any layout."""

from functools import cache
from string import ascii_lowercase

import pygame

_BY_SCANCODE = {pygame.KSCAN_A + place: letter for place, letter in enumerate(ascii_lowercase)} | {
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
_SCANCODES = 512


def key_of(event: pygame.Event) -> int:
    """A shortcut such as Ctrl-V keeps its letter."""
    letter = _BY_SCANCODE.get(getattr(event, "scancode", 0))
    shortcut = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and event.key < 128
    return ord(letter) if letter and not shortcut else int(event.key)


@cache
def key_label(key: str) -> str:
    """What is printed on that key. A Russian keyboard, which types no Latin letters, has the US ones too."""
    printed = {_BY_SCANCODE.get(_scancode_of(code)): chr(code) for code in range(33, 127)}
    return (printed.get(key, key) if _scancode_of(pygame.K_a) else key).upper()


def _scancode_of(code: int) -> int:
    # pygame has no call for this, but its table of pressed keys is indexed through the layout.
    return int(pygame.key.ScancodeWrapper(range(_SCANCODES))[code])  # type: ignore[arg-type]
