"""Step 5: each mirror becomes a zigzag, half of a spotlight, or a copy."""

from game.rules.events import Event
from game.rules.skills import HIDDEN_SKILLS, Skill
from game.rules.steps.damage import backfire
from game.rules.steps.electric import raise_ward, strike_lightning, strike_thunder
from game.rules.table import RoundTable, SeatInRound


def turn_mirrors(table: RoundTable) -> None:
    mirrors = table.using("mirror")
    if not mirrors:
        return
    aims = {seat.index: seat.targets for seat in mirrors}
    originals = {seat.index: seat.skill for seat in table.seats if seat.live}
    zigzag = _closed_set(aims)
    if zigzag:
        table.tell_hidden("zigzag", zigzag)
    for seat in mirrors:
        source, target = aims[seat.index]
        if seat.index in zigzag:
            table.void(seat, "zigzag")
            backfire(table, seat, HIDDEN_SKILLS["zigzag"])
        elif aims.get(source) == (seat.index, target):
            _join_spotlight(table, seat, source, target)
        else:
            _copy(table, seat, originals.get(source), target)
    strike_lightning(table, copies=True)
    strike_thunder(table, copies=True)


def _closed_set(aims: dict[int, tuple[int, ...]]) -> tuple[int, ...]:
    """Returns the largest set of mirrors that aim only at one another."""
    members = set(aims)
    while leaking := {seat for seat in members if not members.issuperset(aims[seat])}:
        members -= leaking
    return tuple(sorted(members))


def _join_spotlight(table: RoundTable, seat: SeatInRound, partner: int, target: int) -> None:
    seat.partner = partner
    _become(seat, HIDDEN_SKILLS["spotlight"], target)
    if seat.index < partner:
        table.tell_hidden("spotlight", (seat.index, partner))


def _copy(table: RoundTable, seat: SeatInRound, original: Skill | None, target: int) -> None:
    if original is None or not original.copyable or not (original.targets or table.rules.corrected):
        table.void(seat, "nothing_to_copy")
        return
    skill = table.rules[original.alone] if original.alone else original
    table.events.append(Event("copy", seat.index, skill.id, seat.targets[:1]))
    _become(seat, skill, target)
    if skill.kind == "rod":
        raise_ward(table, seat)  # The original has left nothing to draw off.


def _become(seat: SeatInRound, skill: Skill, target: int) -> None:
    seat.skill = skill
    seat.targets = (target,) if skill.targets or skill.attack else ()
    if skill.attack:
        seat.answered = seat.targets
