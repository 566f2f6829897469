"""The guide's tables, made from the game's own words and rules so that the two cannot disagree."""

import re
from collections.abc import Iterable, Sequence

from assets.text import current_language, text
from game.narration import book_name, skill_cost, skill_effect
from game.rules import EPIRUS_2, SKILLS, Move, by_luck, new_state, resolve

ATTACKS = ("gun", "laser_sword", "tank", "sniper", "railgun", "thunder")
ANSWERS = ("ji", "guard", "reflect", "prototype", "gun")
WORDS = {
    "en": {
        "gestures": "|Move|Hands|Does",
        "attack": "You ↓ Them →",
        "hit": "**Hits**",
        "hurt": "You are hit",
        "both": "Both are hit",
        "none": "No damage",
    },
    "zh": {
        "gestures": "|招式|手势|效果",
        "attack": "你 ↓ 对手 →",
        "hit": "**命中**",
        "hurt": "你受伤",
        "both": "都受伤",
        "none": "无伤害",
    },
}


def with_tables(page: str) -> str:
    """Returns the page with each table between its two marks made afresh, in the current language."""
    tables = {"gestures": _gestures, "what beats what": _what_beats_what}
    return re.sub(
        r"(<!-- (.+?) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]]()}\n{found[3]}",
        page,
        flags=re.DOTALL,
    )


def _gestures() -> str:
    rows = [
        (
            f"![](../images/guide/{skill}.webp)",
            f"**{book_name(skill)}**<br>{skill_cost(skill, EPIRUS_2)}",
            text(f"gestures.{skill}"),
            skill_effect(skill, EPIRUS_2),
        )
        for skill in SKILLS
    ]
    return _table(_word("gestures").split("|"), rows)


def _what_beats_what() -> str:
    rows = [(book_name(attack), *(_word(_outcome(attack, each)) for each in ANSWERS)) for attack in ATTACKS]
    return _table((_word("attack"), *map(book_name, ANSWERS)), rows)


def _outcome(attack: str, answer: str) -> str:
    """Settles that round between two players who can afford it, and says who lost HP."""
    start = new_state(rules=EPIRUS_2)
    start = start._replace(players=tuple(player._replace(ji=9, charged=True) for player in start.players))
    after = resolve(start, [Move(attack), Move(answer)], by_luck([1, 0])).after
    you, them = (now.hp < before.hp for now, before in zip(after.players, start.players, strict=True))
    return "both" if you and them else "hurt" if you else "hit" if them else "none"


def _word(key: str) -> str:
    return WORDS[current_language()][key]


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ["---"] * len(heads), *rows))
