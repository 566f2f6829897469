"""Rule sets, modes and skills in words."""

from collections.abc import Iterable, Iterator
from typing import get_args

from assets.text import current_language, text
from game.rules import EPIRUS_1, EPIRUS_2, RuleSet, Skill
from game.rules.differences import Difference, differences
from game.rules.skills import TAUGHT
from vision.gestures import THROWS

_MOST_LISTED = 6
_EFFECT_COLUMNS = (
    "kind", "damage", "priority", "elements", "breaks", "stops", "bounces", "gain", "fragile", "headshot",
    "rounds",
)  # fmt: skip
_PLAIN_KINDS = frozenset({"ji", "gun", "laser_sword", "tank", "sniper", "railgun", "guard", "reflect"})
"""Their columns say all that they do."""


def rules_name(rules: RuleSet) -> str:
    if rules.id:
        return text(f"rules.name.{rules.id}")
    return rules.name or text("rules.changed", base=text(f"rules.name.{rules.base}"))


def rules_about(rules: RuleSet) -> str:
    if rules.id:
        return text(f"rules.about.{rules.id}")
    return text("rules.about_own", count=len(rules.skills), base=text(f"rules.name.{rules.base}"))


def rules_options(rules: RuleSet) -> Iterator[str]:
    """Yields its HP, and each option in which it differs from the book."""
    house = rules.house
    yield text("rules.hp.value", hp=number(rules.mode("standard").hp))
    for option in ("facing", "unaffordable"):
        if (value := getattr(rules, option)) != getattr(EPIRUS_2, option):
            yield text(
                "rules.line", name=text(f"rules.{option}.label"), about=text(f"rules.{option}.{value}")
            )
    if house.round_limit:
        yield text("rules.line", name=text("rules.round_limit.label"), about=house.round_limit)
    yield from (
        text(f"rules.{on}.label") for on in ("thunder_seals_all", "rising_tempo") if getattr(house, on)
    )


def rules_differences(rules: RuleSet) -> Iterator[str]:
    """Yields the skills that are changed, new, restyled and banned, a line for each kind that the set has."""
    found = differences(rules)
    for kind in get_args(Difference):
        if names := [skill_name(skill, rules) for skill in found if found[skill] == kind]:
            about = listing(names) if len(names) <= _MOST_LISTED else len(names)
            yield text("rules.line", name=text(f"rules.differs.{kind}"), about=about)


def skill_name(skill: str, rules: RuleSet) -> str:
    """Returns the name of a skill, a hidden skill or "pass"."""
    row = rules.rows.get(skill)
    given = row and ((current_language() == "zh" and row.name_zh) or row.name)
    if given:
        return given
    return text(f"skills.name.{skill}") if row or skill == "all" else skill


def gesture_name(gesture: str, rules: RuleSet) -> str:
    """Returns the name of the skill that it plays in `rules`, or else of the book's."""
    if gesture in THROWS:
        return text(f"read.throw.{gesture}")
    skill = rules.skill_of(gesture)
    plays_it = skill in rules and rules[skill].gesture == gesture
    return skill_name(skill.removeprefix(TAUGHT), rules if plays_it else EPIRUS_2)


def book_name(gesture: str) -> str:
    """Returns the book's name for a skill or a throw, where no other rule set can be meant."""
    return gesture_name(gesture, EPIRUS_2)


def skill_effect(skill: str, rules: RuleSet) -> str:
    """Returns what a skill does: in the book's words where they hold, or else from its row."""
    row = rules[skill]
    book = EPIRUS_1[row.kind]
    as_in_book = all(getattr(row, column) == getattr(book, column) for column in _EFFECT_COLUMNS)
    if row.kind in _PLAIN_KINDS:
        if as_in_book and row.id == row.kind and rules.rows is EPIRUS_2.rows and not rules.data.get("only"):
            return text(f"skills.effect.{skill}")
        return text("rules.effect.gap").join(_facts(row, rules))
    if as_in_book:
        corrected = rules.corrected and row.kind in ("mirror", "soul_hook", "overload")
        return text(f"rules.corrected.{row.kind}" if corrected else f"skills.effect.{row.kind}")
    like = text("rules.effect.like", skill=book_name(row.kind))
    return text("rules.effect.gap").join([like, *_facts(row, rules)])


def _facts(row: Skill, rules: RuleSet) -> Iterator[str]:
    def named(skills: Iterable[Skill]) -> str:
        return listing(skill_name(skill.id, rules) for skill in skills)

    in_play = [rules[skill] for skill in rules.skills]
    if row.gain:
        yield text("rules.effect.gain", ji=listing(map(str, row.gain)))
    if row.damage or row.attack:
        elements = "".join(text(f"rules.element.{element}") for element in row.elements)
        yield text("rules.effect.damage", damage=number(row.damage), elements=elements)
    if row.attack and rules.facing == "priority":
        yield text("rules.effect.priority", priority=row.priority)
    if row.damage and (broken := [other for other in in_play if _passes(row, other)]):
        yield text("rules.effect.breaks", skills=named(other for other in broken if _is_told(other, broken)))
    if row.shield:
        through = named(other for other in in_play if other.damage and _passes(other, row))
        yield text("rules.effect.stops_most", skills=through) if through else text("rules.effect.stops_all")
    if row.shield == "reflect" and (sent_back := [o for o in in_play if o.bounces and not _passes(o, row)]):
        yield text("rules.effect.returns", skills=named(sent_back))
    yield from (text(f"rules.effect.{column}") for column in ("headshot", "fragile") if getattr(row, column))
    if row.rounds > 1:
        yield text("rules.effect.rounds", rounds=row.rounds)


def _passes(hit: Skill, defence: Skill) -> bool:
    return defence.shield is not None and hit.gets_past(defence)


def _is_told(defence: Skill, broken: list[Skill]) -> bool:
    """Returns whether the defence is worth naming: what breaks Guard obviously breaks Vajra."""
    return defence.id == defence.shield or all(other.id != defence.shield for other in broken)


def skill_cost(skill: str, rules: RuleSet, *, brief: bool = False) -> str:
    """Returns the cost in words. `brief` is only the jí of a first use."""
    row = rules[skill]
    cost = text("skills.cost.ji", ji=row.cost) if row.cost else text("skills.cost.free")
    if brief:
        return cost
    if row.needs_charge:
        cost = text("skills.cost.charged", cost=cost) if row.cost else text("skills.cost.charge")
    if row.streak_cost:
        return text("skills.cost.streak", cost=cost, ji=row.streak_cost)
    if row.streak_cost == 0 and (row.cost or row.needs_charge):
        return text("skills.cost.free_streak", cost=cost)
    return text("skills.cost.overload", cost=cost) if row.kind == "overload" else cost


def mode_label(mode: str) -> str:
    """Returns the mode's own name, whatever the rule set."""
    return text(f"skills.mode.{mode}")


def mode_name(mode: str, rules: RuleSet) -> str:
    """Returns what a match is called: by its rule set too, unless that is just Epirus."""
    name = mode_label(mode)
    if not rules.name and rules.base in (EPIRUS_1.id, EPIRUS_2.id):
        return name
    return rules_name(rules) if mode == "standard" else f"{rules_name(rules)} · {name}"


def mode_about(mode: str, rules: RuleSet) -> str:
    played = rules.mode(mode)
    if played == EPIRUS_2.mode(mode) and not any(rules[skill].name for skill in played.skills):
        return text(f"skills.mode_about.{mode}")
    if not played.skills:
        return text("rules.mode.empty")
    return text(f"rules.mode.{mode}", count=len(played.skills), hp=number(played.hp))


def level_name(level: str) -> str:
    return text(f"coach.level.{level}")


def level_about(level: str) -> str:
    return text(f"coach.level_about.{level}")


def listing(items: Iterable[str]) -> str:
    return text("narration.and_also").join(items)


def number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
