"""Which keys play which skill. Five keys in a row choose from a page, and the row above turns the page."""

from collections.abc import Collection
from dataclasses import dataclass

PAGES = {
    "basic": ("ji", "gun", "guard", "reflect", "bagua"),
    "attack": ("laser_sword", "tank", "sniper", "dual_guns", "overload"),
    "defence": ("stepless", "vajra", "rattan", "prototype", "hologram"),
    "electric": ("charge", "railgun", "lightning", "thunder", "rod"),
    "traps": ("talisman", "skyfire", "mine", "taunt", "soul_hook"),
    "special": ("ring", "laser_eyes", "transfer", "mirror", "purify"),
}
PAGE_LENGTH = 5

Page = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class KeyBlock:
    """One player's share of the keyboard. Each character is a key."""

    choose: str
    turn: str
    """Opens the second page and those after it. The first is open by itself."""
    aim: str
    """Steps the first target, and the second."""


KEY_BLOCKS = (KeyBlock("asdfg", "qwert", "zx"), KeyBlock("hjkl;", "yuiop", "nm"))
"""Left, then right."""


def pages_for(options: Collection[str]) -> tuple[Page, ...]:
    """So few options as those of Quick mode or a duel take one press each."""
    return (tuple(options),) if len(options) <= PAGE_LENGTH else tuple(PAGES.values())


class Chooser:
    """Turns one player's presses into a choice. The last whole choice stands."""

    def __init__(self, block: KeyBlock, options: Collection[str]) -> None:
        self.block = block
        self.pages = pages_for(options)
        self.page = 0
        self.choice: str | None = None

    def press(self, key: str) -> None:
        if key in self.block.turn[: len(self.pages) - 1]:
            asked = self.block.turn.index(key) + 1
            self.page = 0 if asked == self.page else asked
        elif choice := dict(zip(self.block.choose, self.pages[self.page], strict=False)).get(key):
            self.choice, self.page = choice, 0
