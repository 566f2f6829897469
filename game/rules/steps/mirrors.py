"""Step 5: each mirror becomes a zigzag, half of a spotlight, or a copy."""

from game.rules.events import Event
from game.rules.skills import HIDDEN_SKILLS, SKILLS, Skill
from game.rules.steps.damage import land
from game.rules.table import Hit, RoundTable, SeatInRound

UNCOPYABLE = frozenset({"lightning", "thunder", "mirror"})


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
            land(table, Hit(HIDDEN_SKILLS["zigzag"], seat.index, ()))
        elif aims.get(source) == (seat.index, target):
            _join_spotlight(table, seat, source, target)
        else:
            _copy(table, seat, originals.get(source), target)


def _closed_set(aims: dict[int, tuple[int, ...]]) -> tuple[int, ...]:
    """The largest set of mirrors that aim only at one another."""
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
    if original is None or not original.targets or original.id in UNCOPYABLE:
        table.void(seat, "nothing_to_copy")
        return
    skill = SKILLS["gun"] if original.id == "dual_guns" else original
    table.events.append(Event("copy", seat.index, skill.id, seat.targets[:1]))
    _become(seat, skill, target)


def _become(seat: SeatInRound, skill: Skill, target: int) -> None:
    seat.skill = skill
    seat.targets = (target,)
    if skill.attack:
        seat.answered = seat.targets
