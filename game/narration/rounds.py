"""Moves, events and standings in words. `names` has one name a seat, as `Match.names`."""

from collections.abc import Iterable, Sequence

from assets.text import text
from game.narration.skills import listing, number, skill_name
from game.rules import Event, Move, Round, RuleSet, State, Status, statuses

_VOID_REASONS = frozenset({
    "outside_mode", "too_healthy", "third_guard", "sealed", "unaffordable", "loan", "ward", "closed_ring",
    "nothing_to_copy", "zigzag",
})  # fmt: skip
_TOLD_BY_CAUSE = frozenset({"loss", "heal", "status"})
_TOLD_BY_SKILL = frozenset({"hidden", "drain"})


def _names(seats: Iterable[int], names: Sequence[str]) -> str:
    return listing(names[seat] for seat in seats)


def tell_status(status: Status, names: Sequence[str], rules: RuleSet) -> str:
    told = text(
        f"narration.holds.{status.id}",
        amount=status.amount,
        skill=status.skill and skill_name(status.skill, rules),
        other="" if status.seat is None else names[status.seat],
    )
    if status.id in ("ward", "seal", "mine"):
        return text("narration.rounds_left", status=told, rounds=status.rounds)
    return told


def tell_move(move: Move, names: Sequence[str], rules: RuleSet) -> str:
    """Returns the move's name, with its targets if there are more than two names."""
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


def tell_event(event: Event, names: Sequence[str], rules: RuleSet) -> str:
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
    if lost_a_clash(event, rules):
        row = rules[event.skill]
        key = "void_fragile" if row.fragile else "outranked_once" if row.spreads else "outranked"
    if key == "hit":
        key = _kind_of_hit(event, rules)
    return text(
        f"narration.event.{key}",
        name=names[event.seat],
        others=_names(event.others, names),
        skill=event.skill and whose_skill(event, names, rules),
        cause=cause,
        amount=number(event.amount),
    )


def lost_a_clash(event: Event, rules: RuleSet) -> bool:
    """Returns whether an attack was voided by one that faced it. Dual Guns lose a gun at a time."""
    both = event.skill, event.cause
    attacks = event.kind == "void" and all(skill in rules and rules[skill].attack for skill in both)
    return attacks and rules.kind(event.cause) != "thunder"


def whose_skill(event: Event, names: Sequence[str], rules: RuleSet) -> str:
    """Returns the name of the event's skill, with its sender if more than one player could have sent it."""
    skill = skill_name(event.skill, rules)
    if len(names) > 2 and event.others and event.kind in ("hit", "blocked", "returned"):
        return text("narration.sent_by", skill=skill, others=_names(event.others, names))
    return skill


def _kind_of_hit(event: Event, rules: RuleSet) -> str:
    if rules.kind(event.cause) in ("bagua", "stepless"):
        return "hit_past"
    return "hit_breaking" if event.cause else "hit" if event.others else "hit_unsent"


def tell_round(played: Round, names: Sequence[str]) -> list[str]:
    """Returns a line for each thing that happened, but for the plain paying of costs."""
    return [tell_event(event, names, played.before.rules) for event in played.events if event.kind != "paid"]


def tell_player(state: State, seat: int, names: Sequence[str]) -> str:
    player = state.players[seat]
    if player.life == "out":
        return text("narration.is_out", name=names[seat])
    told = text("narration.stands", name=names[seat], hp=number(player.hp), ji=player.ji)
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
