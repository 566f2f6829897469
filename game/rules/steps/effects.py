"""Step 8, first half: live moves give their jí, statuses and hits."""

from collections.abc import Callable

from game.rules.duels import Duel
from game.rules.table import Hit, RoundTable, SeatInRound


def take_effect(table: RoundTable) -> None:
    for seat in table.seats:
        if not seat.live:
            continue
        skill = seat.skill
        if skill.gain:
            streak = seat.was.streak_length if seat.was.streak == skill.id and not seat.is_copy else 0
            table.gain(seat, skill.gain[min(streak, len(skill.gain) - 1)])
        if effect := _EFFECTS.get(skill.kind):
            effect(table, seat)
        elif skill.attack:
            _send(table, seat)
    for hit in table.hits:
        if hit.skill.spoils_aim:
            _spoil_aim(table, table.seats[hit.target], hit)


def _spoil_aim(table: RoundTable, seat: SeatInRound, by: Hit) -> None:
    if seat.live and seat.skill.fragile:
        table.void(seat, by.skill.id, by.senders)
        table.hits = [hit for hit in table.hits if hit.senders != (seat.index,)]


def _struck_already(table: RoundTable, seat: SeatInRound) -> None:
    """Does nothing, since the skill has a step of its own."""


def _charge(table: RoundTable, seat: SeatInRound) -> None:
    seat.next.charged = True
    table.tell_status(seat, "charge")


def _send(table: RoundTable, seat: SeatInRound) -> None:
    for target in seat.targets:
        table.hits.append(Hit(seat.skill, target, (seat.index,)))


def _spotlight(table: RoundTable, seat: SeatInRound) -> None:
    if seat.partner is not None and seat.index < seat.partner:
        table.hits.append(Hit(seat.skill, seat.targets[0], (seat.index, seat.partner)))


def _stepless(table: RoundTable, seat: SeatInRound) -> None:
    seat.next.stepless = True
    table.tell_status(seat, "stepless")


def _vajra(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    if target.live and target.skill.shield in ("guard", "reflect") and not seat.skill.gets_past(target.skill):
        table.tell_blocked(target, seat.skill.id, (seat.index,))
    elif table.attacker_wins(Duel(seat.skill.id, seat.index, target.index)):
        _send(table, seat)


def _rattan(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    target.next.weak = True
    table.tell_status(target, "weak", (seat.index,))


def _prototype(table: RoundTable, seat: SeatInRound) -> None:
    seat.barriers = (seat.skill, *seat.barriers)


def _hologram(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    target.barriers += (seat.skill,)
    table.tell_status(target, "hologram", (seat.index,))


def _skyfire(table: RoundTable, seat: SeatInRound) -> None:
    for wearer in table.seats:
        for owner, _ in wearer.was.fuses:
            if owner == seat.index:
                table.hits.append(Hit(seat.skill, wearer.index, (seat.index,)))


def _taunt(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    target.next.taunters += (seat.index,)
    table.tell_status(target, "taunted", (seat.index,))


def _mine(table: RoundTable, seat: SeatInRound) -> None:
    if seat.skill.rounds > 1:
        seat.next.mine_rounds, seat.next.mine_skill = seat.skill.rounds - 1, seat.skill.id
        table.tell_status(seat, "mine", skill=seat.skill.id)


_EFFECTS: dict[str, Callable[[RoundTable, SeatInRound], None]] = {
    "thunder": _struck_already,
    "laser_eyes": _struck_already,
    "talisman": _send,  # As a hit of no damage, since it meets the same protection in the same order.
    "charge": _charge,
    "spotlight": _spotlight,
    "stepless": _stepless,
    "vajra": _vajra,
    "rattan": _rattan,
    "prototype": _prototype,
    "hologram": _hologram,
    "skyfire": _skyfire,
    "taunt": _taunt,
    "mine": _mine,
}
"""By kind. Any other attack just sends its hit."""
