"""The rules' values in words, in the current language. `names` has one name a seat, as `Match.names`."""

from collections.abc import Iterable, Sequence

from assets.text import text
from game.rules import SKILLS, Event, Move, Round, State, Status, statuses
from vision.gestures import THROWS

_OWN_COSTS = ("ring", "railgun", "laser_eyes", "overload")
_VOID_REASONS = frozenset({
    "outside_mode", "too_healthy", "third_guard", "sealed", "unaffordable", "loan", "ward", "closed_ring",
    "nothing_to_copy", "zigzag",
})  # fmt: skip
_TOLD_BY_CAUSE = frozenset({"loss", "heal", "status"})
_TOLD_BY_SKILL = frozenset({"hidden", "drain"})


def skill_name(skill: str) -> str:
    """Also of a hidden skill and of "pass"."""
    return text(f"skills.name.{skill}")


def gesture_name(gesture: str) -> str:
    return text(f"read.throw.{gesture}") if gesture in THROWS else skill_name(gesture)


def skill_effect(skill: str) -> str:
    """Also of a hidden skill."""
    return text(f"skills.effect.{skill}")


def skill_cost(skill: str) -> str:
    if skill in _OWN_COSTS:
        return text(f"skills.cost.{skill}")
    cost = SKILLS[skill].cost
    return text("skills.cost.ji", ji=cost) if cost else text("skills.cost.free")


def mode_name(mode: str) -> str:
    return text(f"skills.mode.{mode}")


def mode_about(mode: str) -> str:
    return text(f"skills.mode_about.{mode}")


def level_name(level: str) -> str:
    return text(f"coach.level.{level}")


def level_about(level: str) -> str:
    return text(f"coach.level_about.{level}")


def listing(items: Iterable[str]) -> str:
    return text("narration.comma").join(items)


def _names(seats: Iterable[int], names: Sequence[str]) -> str:
    return text("narration.and_also").join(names[seat] for seat in seats)


def tell_status(status: Status, names: Sequence[str]) -> str:
    told = text(
        f"narration.holds.{status.id}",
        amount=status.amount,
        skill=status.skill and skill_name(status.skill),
        other="" if status.seat is None else names[status.seat],
    )
    if status.id in ("ward", "seal"):
        return text("narration.rounds_left", status=told, rounds=status.rounds)
    return told


def tell_move(move: Move, names: Sequence[str] = ()) -> str:
    """With more than two names, it says whom the move aims at."""
    if len(names) <= 2 or not move.targets:
        return skill_name(move.skill)
    targets = [names[target] for target in move.targets]
    if move.skill == "mirror":
        return text("narration.mirrored", skill=skill_name(move.skill), source=targets[0], target=targets[1])
    return text("narration.aimed", skill=skill_name(move.skill), targets=_names(move.targets, names))


def tell_moves(played: Round, names: Sequence[str]) -> str:
    return text("narration.gap").join(
        text("narration.plays", name=names[seat], move=tell_move(move, names))
        for seat, move in enumerate(played.moves)
        if played.before.players[seat].life != "out"
    )


def tell_event(event: Event, names: Sequence[str]) -> str:
    key: str = event.kind
    cause = ""
    if key in _TOLD_BY_CAUSE or (key == "void" and event.cause in _VOID_REASONS):
        key = f"{key}_{event.cause}"
    elif key in _TOLD_BY_SKILL or (key == "duel" and event.skill == "sniper"):
        key = f"{key}_{event.skill}"
    elif event.cause:
        cause = skill_name(event.cause)
    if key == "hit":
        key = _kind_of_hit(event)
    return text(
        f"narration.event.{key}",
        name=names[event.seat],
        others=_names(event.others, names),
        skill=event.skill and skill_name(event.skill),
        cause=cause,
        amount=_number(event.amount),
    )


def _kind_of_hit(event: Event) -> str:
    if event.cause in ("bagua", "stepless"):
        return "hit_past"
    return "hit_breaking" if event.cause else "hit" if event.others else "hit_unsent"


def tell_round(played: Round, names: Sequence[str]) -> list[str]:
    """A line for each thing that happened, but for the plain paying of costs."""
    return [tell_event(event, names) for event in played.events if event.kind != "paid"]


def tell_player(state: State, seat: int, names: Sequence[str]) -> str:
    player = state.players[seat]
    if player.life == "out":
        return text("narration.is_out", name=names[seat])
    told = text("narration.stands", name=names[seat], hp=_number(player.hp), ji=player.ji)
    return listing([told, *(tell_status(status, names) for status in statuses(player))])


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
