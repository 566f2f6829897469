"""Which keys play which skill. Five keys in a row choose from a page, and the row above turns the page."""

from collections.abc import Collection
from dataclasses import dataclass

from assets.text import text
from game.rules import RuleSet

PAGES = {
    "basic": ("ji", "gun", "guard", "reflect", "bagua"),
    "attack": ("laser_sword", "tank", "sniper", "dual_guns", "overload"),
    "defence": ("stepless", "vajra", "rattan", "prototype", "hologram"),
    "electric": ("charge", "railgun", "lightning", "thunder", "rod"),
    "traps": ("talisman", "skyfire", "mine", "taunt", "soul_hook"),
    "special": ("ring", "laser_eyes", "transfer", "mirror", "purify"),
}
PAGE_LENGTH = 5
_USUAL_ORDER = [skill for page in PAGES.values() for skill in page]

Page = tuple[str, ...]
"""An empty id is a key that plays nothing."""


@dataclass(frozen=True, slots=True)
class KeyBlock:
    """One player's share of the keyboard. Each character is a key."""

    choose: str
    turn: str
    """Opens the second page and those after it. The first is open by itself."""
    aim: str
    """Steps the first target, and the second."""
    clap: str

    def opens(self, page: int) -> str:
        """Returns the presses that open a page. Past the sixth a key repeats: "qq" opens the seventh."""
        again, key = divmod(page - 1, len(self.turn))
        return self.turn[key] * (again + 1)


KEY_BLOCKS = (KeyBlock("asdfg", "qwert", "zx", "c"), KeyBlock("hjkl;", "yuiop", "nm", "b"))
"""Left, then right."""


def pages_for(options: Collection[str], rules: RuleSet) -> tuple[Page, ...]:
    """Returns the pages of keys. So few options as Quick mode's or a duel's take one press each."""
    if len(options) <= PAGE_LENGTH:
        return (tuple(options),)
    if set(options) <= set(_USUAL_ORDER):
        # Whoever learns the skills a few at a time must not find the old ones on new keys.
        pages = [tuple(skill if skill in options else "" for skill in page) for page in PAGES.values()]
        return tuple(pages[: 1 + max(number for number, page in enumerate(pages) if any(page))])
    if sum(skill not in options for skill in _USUAL_ORDER) < PAGE_LENGTH:
        return _usual_pages(options)
    return _cut(sorted(options, key=lambda skill: _USUAL_ORDER.index(rules[skill].kind)))


def _usual_pages(options: Collection[str]) -> tuple[Page, ...]:
    """Returns the book's pages, with each new skill in the place of a banned one."""
    new = [skill for skill in options if skill not in _USUAL_ORDER]
    pages = [
        tuple(skill if skill in options else new.pop(0) for skill in page if skill in options or new)
        for page in PAGES.values()
    ]
    return (*pages, *_cut(new))


def _cut(skills: list[str]) -> tuple[Page, ...]:
    return tuple(tuple(skills[at : at + PAGE_LENGTH]) for at in range(0, len(skills), PAGE_LENGTH))


def page_title(page: Page, rules: RuleSet) -> str:
    """Returns the title of the book's page that its skills are most like. Only one is the basics."""
    held = list(filter(None, page))
    for title, usual in PAGES.items():
        if 2 * sum((skill if title == "basic" else rules.kind(skill)) in usual for skill in held) > len(held):
            return text(f"match.page.{title}")
    return text("rules.more")


class Chooser:
    """Turns one player's presses into a choice. The last whole choice stands."""

    def __init__(self, block: KeyBlock, options: Collection[str], rules: RuleSet) -> None:
        self.block = block
        self.pages = pages_for(options, rules)
        self.page = 0
        self.choice: str | None = None

    def keys_of(self, option: str) -> str:
        """Returns the presses that choose it."""
        number, page = next((number, page) for number, page in enumerate(self.pages) if option in page)
        return (self.block.opens(number) if number else "") + self.block.choose[page.index(option)]

    def press(self, key: str) -> None:
        if key in self.block.turn[: len(self.pages) - 1]:
            turns = len(self.block.turn)
            again = self.page and self.block.turn[(self.page - 1) % turns] == key
            asked = self.page + turns if again else self.block.turn.index(key) + 1
            self.page = asked if asked < len(self.pages) and any(self.pages[asked]) else 0
        elif choice := dict(zip(self.block.choose, self.pages[self.page], strict=False)).get(key):
            self.choice, self.page = choice, 0


def keys_for(skill: str, rules: RuleSet) -> str:
    """Returns the keys that a lone player presses for the skill, in turn."""
    return Chooser(KEY_BLOCKS[0], rules.skills, rules).keys_of(skill)
