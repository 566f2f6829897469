"""A rule set: the table of skills and the options that one resolver plays by."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal

from game.rules.modes import MODES, HouseRules, Mode
from game.rules.skills import HIDDEN_SKILLS, NO_SKILL, SKILLS, Skill

RULES_VERSION = 1

Facing = Literal["priority", "cancel", "both_hit"]
Unaffordable = Literal["loan", "fails", "dies"]

_SHOWN_ONLY = frozenset({"names", "name", "name_zh", "look", "gesture"})


@dataclass(frozen=True, eq=False, repr=False)
class RuleSet:
    """`rules[skill]` is a skill's row. Make one with `rules_from_data`."""

    source: str
    """Its diff on a shipped set, as JSON. That says everything else, so it is also what is compared."""
    rows: Mapping[str, Skill]
    """Every skill that it knows: those in play, the banned, the hidden and "pass"."""
    skills: tuple[str, ...]
    """The ones in play."""
    id: str = ""
    """Of a shipped set."""
    name: str = ""
    house: HouseRules = field(default_factory=HouseRules)
    facing: Facing = "priority"
    """What two attacks aimed at each other do."""
    unaffordable: Unaffordable = "loan"
    corrected: bool = False
    """Whether it has the second edition's wards, prototypes, vampires and mirrors."""

    def __getitem__(self, skill: str) -> Skill:
        return self.rows[skill]

    def __contains__(self, skill: object) -> bool:
        return skill in self.rows

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleSet) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"<RuleSet {self.id or self.source}>"

    @property
    def data(self) -> dict[str, Any]:
        """As a rule-set file holds it. A fresh copy, to change and give to `rules_from_data`."""
        return dict(json.loads(self.source))

    @property
    def base(self) -> str:
        return str(self.data["base"])

    @cached_property
    def key(self) -> str:
        """The same on any machine for sets that play alike, whatever their names and gestures."""
        columns = [column.name for column in fields(Skill) if column.name not in _SHOWN_ONLY]
        used = {*self.skills, *(self.rows[skill].alone for skill in self.skills)} - {""}
        rows = [[getattr(self.rows[skill], column) for column in columns] for skill in sorted(used)]
        house = self.house._replace(rising_tempo=False)
        played = (self.skills, rows, house, self.facing, self.unaffordable, self.corrected)
        return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:20]

    @cached_property
    def modes(self) -> dict[str, Mode]:
        """The modes with this set's HP and skills. A mode of a few skills never gains new ones."""
        return {
            name: mode._replace(
                hp=self.house.hp or mode.hp,
                skills=tuple(s for s in self.skills if s in mode.skills or mode.skills == tuple(SKILLS)),
            )
            for name, mode in MODES.items()
        }

    def mode(self, mode: str) -> Mode:
        return self.modes[mode]

    def look(self, word: str) -> str:
        """Returns the book's skill that lends its icon, effect and sound. Any other word comes back."""
        return self.rows[word].look if word in self.rows else word

    def kind(self, word: str) -> str:
        """Returns the book's skill that lends this one its behaviour. Any other word comes back."""
        return self.rows[word].kind if word in self.rows else word

    def gestures(self, skills: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.rows[skill].gesture for skill in skills)

    def skill_of(self, gesture: str) -> str:
        """Returns the skill in play with this gesture. Any other word, such as a throw, comes back."""
        return next((skill for skill in self.skills if self.rows[skill].gesture == gesture), gesture)

    def look_of_gesture(self, gesture: str) -> str:
        """Returns the look of the skill that it plays. A gesture that plays none keeps its own."""
        return next((self.look(skill) for skill in self.skills if self[skill].gesture == gesture), gesture)

    def limited_to(self, skills: Iterable[str]) -> "RuleSet":
        """Returns the same set with only these of its skills in play."""
        wanted = set(skills)
        if not wanted or not wanted <= set(self.skills):
            raise ValueError(f"{sorted(wanted)} are not some of the skills of {self!r}")
        if len(wanted) == len(self.skills):
            return self
        kept = tuple(skill for skill in self.skills if skill in wanted)
        data = {key: value for key, value in self.data.items() if key != "ban"}
        return replace(self, source=source_of(data | {"only": kept}), id="", skills=kept)


def source_of(data: Mapping[str, Any]) -> str:
    """Returns the diff as JSON, in which only the order of the skills counts."""
    return json.dumps(dict(sorted(data.items())), ensure_ascii=False)


def shipped(name: str, rules: RuleSet) -> RuleSet:
    return replace(rules, id=name, source=source_of({"version": RULES_VERSION, "base": name}))


_SECOND_EDITION: dict[str, dict[str, Any]] = {
    "soul_hook": {"cancels_any": True},
    "overload": {"cancels_any": True},
    "vajra": {"spoils_aim": True},
    "skyfire": {"spoils_aim": True},
    "lightning": {"copyable": True},
    "thunder": {"copyable": True},
}

EPIRUS_1 = shipped("epirus-1", RuleSet("", SKILLS | HIDDEN_SKILLS | {NO_SKILL.id: NO_SKILL}, tuple(SKILLS)))
"""The first reading of the book: what a file or a call that names no set means."""
EPIRUS_2 = shipped(
    "epirus-2",
    replace(
        EPIRUS_1,
        rows={**EPIRUS_1.rows, **{id: replace(SKILLS[id], **row) for id, row in _SECOND_EDITION.items()}},
        corrected=True,
    ),
)
"""The corrected reading, for new matches."""
