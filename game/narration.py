"""The rules' values in words, in the current language. `names` has one name a seat, as `Match.names`."""

from collections.abc import Iterable, Iterator, Sequence

from assets.text import current_language, text
from game.rules import EPIRUS_1, EPIRUS_2, Event, Move, Round, RuleSet, Skill, State, Status, statuses
from game.rules.skills import TAUGHT
from vision.gestures import THROWS

_VOID_REASONS = frozenset({
    "outside_mode", "too_healthy", "third_guard", "sealed", "unaffordable", "loan", "ward", "closed_ring",
    "nothing_to_copy", "zigzag",
})  # fmt: skip
_TOLD_BY_CAUSE = frozenset({"loss", "heal", "status"})
_TOLD_BY_SKILL = frozenset({"hidden", "drain"})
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
    """Its HP, and each option in which it differs from the book."""
    house = rules.house
    yield text("rules.hp.value", hp=_number(rules.mode("standard").hp))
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


def skill_name(skill: str, rules: RuleSet = EPIRUS_2) -> str:
    """Also of a hidden skill and of "pass"."""
    row = rules.rows.get(skill)
    given = row and ((current_language() == "zh" and row.name_zh) or row.name)
    if given:
        return given
    return text(f"skills.name.{skill}") if row or skill == "all" else skill


def gesture_name(gesture: str, rules: RuleSet = EPIRUS_2) -> str:
    """The name of the skill that it plays in `rules`, or else of the book's."""
    if gesture in THROWS:
        return text(f"read.throw.{gesture}")
    skill = rules.skill_of(gesture)
    plays_it = skill in rules and rules[skill].gesture == gesture
    return skill_name(skill.removeprefix(TAUGHT), rules if plays_it else EPIRUS_2)


def skill_effect(skill: str, rules: RuleSet = EPIRUS_2) -> str:
    """Also of a hidden skill. The book's words where they hold, and otherwise what the row says."""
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
    like = text("rules.effect.like", skill=skill_name(row.kind))
    return text("rules.effect.gap").join([like, *_facts(row, rules)])


def _facts(row: Skill, rules: RuleSet) -> Iterator[str]:
    def named(skills: Iterable[Skill]) -> str:
        return listing(skill_name(skill.id, rules) for skill in skills)

    in_play = [rules[skill] for skill in rules.skills]
    if row.gain:
        yield text("rules.effect.gain", ji=listing(map(str, row.gain)))
    if row.damage or row.attack:
        elements = "".join(text(f"rules.element.{element}") for element in row.elements)
        yield text("rules.effect.damage", damage=_number(row.damage), elements=elements)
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
    """Whatever breaks Guard breaks Vajra, which goes without saying."""
    return defence.id == defence.shield or all(other.id != defence.shield for other in broken)


def skill_cost(skill: str, rules: RuleSet = EPIRUS_2, *, brief: bool = False) -> str:
    """`brief` is only the jí of a first use."""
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


def mode_name(mode: str, rules: RuleSet = EPIRUS_2) -> str:
    """What a match is called: by its rule set too, unless that is just Epirus."""
    name = text(f"skills.mode.{mode}")
    if not rules.name and rules.base in (EPIRUS_1.id, EPIRUS_2.id):
        return name
    return rules_name(rules) if mode == "standard" else f"{rules_name(rules)} · {name}"


def mode_about(mode: str, rules: RuleSet = EPIRUS_2) -> str:
    played = rules.mode(mode)
    if played == EPIRUS_2.mode(mode) and not any(rules[skill].name for skill in played.skills):
        return text(f"skills.mode_about.{mode}")
    if not played.skills:
        return text("rules.mode.empty")
    return text(f"rules.mode.{mode}", count=len(played.skills), hp=_number(played.hp))


def level_name(level: str) -> str:
    return text(f"coach.level.{level}")


def level_about(level: str) -> str:
    return text(f"coach.level_about.{level}")


def listing(items: Iterable[str]) -> str:
    return text("narration.and_also").join(items)


def _names(seats: Iterable[int], names: Sequence[str]) -> str:
    return listing(names[seat] for seat in seats)


def tell_status(status: Status, names: Sequence[str], rules: RuleSet = EPIRUS_2) -> str:
    told = text(
        f"narration.holds.{status.id}",
        amount=status.amount,
        skill=status.skill and skill_name(status.skill, rules),
        other="" if status.seat is None else names[status.seat],
    )
    if status.id in ("ward", "seal", "mine"):
        return text("narration.rounds_left", status=told, rounds=status.rounds)
    return told


def tell_move(move: Move, names: Sequence[str] = (), rules: RuleSet = EPIRUS_2) -> str:
    """With more than two names, it says whom the move aims at."""
    name = skill_name(move.skill, rules)
    if len(names) <= 2 or not move.targets:
        return name
    targets = [names[target] for target in move.targets]
    if rules.kind(move.skill) == "mirror":
        return text("narration.mirrored", skill=name, source=targets[0], target=targets[1])
    return text("narration.aimed", skill=name, targets=_names(move.targets, names))


def tell_moves(played: Round, names: Sequence[str]) -> str:
    return text("narration.gap").join(
        text("narration.plays", name=names[seat], move=tell_move(move, names, played.before.rules))
        for seat, move in enumerate(played.moves)
        if played.before.players[seat].life != "out"
    )


def tell_event(event: Event, names: Sequence[str], rules: RuleSet = EPIRUS_2) -> str:
    key: str = event.kind
    cause = ""
    if key in _TOLD_BY_CAUSE or (key == "void" and event.cause in _VOID_REASONS):
        key = f"{key}_{event.cause}"
    elif key in _TOLD_BY_SKILL:
        key = f"{key}_{rules.kind(event.skill)}"
    elif key == "duel" and event.skill in rules and rules[event.skill].headshot:
        key = "duel_headshot"
    elif event.cause:
        cause = skill_name(event.cause, rules)
    if key == "hit":
        key = _kind_of_hit(event, rules)
    return text(
        f"narration.event.{key}",
        name=names[event.seat],
        others=_names(event.others, names),
        skill=event.skill and skill_name(event.skill, rules),
        cause=cause,
        amount=_number(event.amount),
    )


def _kind_of_hit(event: Event, rules: RuleSet) -> str:
    if rules.kind(event.cause) in ("bagua", "stepless"):
        return "hit_past"
    return "hit_breaking" if event.cause else "hit" if event.others else "hit_unsent"


def tell_round(played: Round, names: Sequence[str]) -> list[str]:
    """A line for each thing that happened, but for the plain paying of costs."""
    return [tell_event(event, names, played.before.rules) for event in played.events if event.kind != "paid"]


def tell_player(state: State, seat: int, names: Sequence[str]) -> str:
    player = state.players[seat]
    if player.life == "out":
        return text("narration.is_out", name=names[seat])
    told = text("narration.stands", name=names[seat], hp=_number(player.hp), ji=player.ji)
    held = (tell_status(status, names, state.rules) for status in statuses(player))
    return text("narration.comma").join([told, *held])


def tell_result(state: State, names: Sequence[str]) -> str:
    if not state.over:
        return text("narration.result.running")
    on_points = "_on_points" if state.played == state.house.round_limit and _contested(state) else ""
    if state.winner is None:
        return text(f"narration.result.draw{on_points}")
    return text(f"narration.result.win{on_points}", name=names[state.winner])


def _contested(state: State) -> bool:
    return sum(player.life == "alive" for player in state.players) > 1


def _number(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
