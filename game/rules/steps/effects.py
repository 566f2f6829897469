"""Step 8, first half: live moves give their jí, statuses and hits."""

from collections.abc import Callable

from game.rules.duels import Duel
from game.rules.events import Event
from game.rules.table import Hit, RoundTable, SeatInRound


def take_effect(table: RoundTable) -> None:
    for seat in table.seats:
        if seat.live and (effect := _EFFECTS.get(seat.skill.id)):
            effect(table, seat)


def _ji(table: RoundTable, seat: SeatInRound) -> None:
    table.gain(seat, 1)


def _ring(table: RoundTable, seat: SeatInRound) -> None:
    table.gain(seat, 1 + (seat.was.streak_length if seat.was.streak == "ring" else 0))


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
    if target.live and target.skill.shield in ("guard", "reflect"):
        table.events.append(Event("blocked", target.index, "vajra", (seat.index,), target.skill.id))
    elif table.attacker_wins(Duel("vajra", seat.index, target.index)):
        _send(table, seat)


def _rattan(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    target.next.weak = True
    table.tell_status(target, "weak", (seat.index,))


def _prototype(table: RoundTable, seat: SeatInRound) -> None:
    seat.shielded = True


def _hologram(table: RoundTable, seat: SeatInRound) -> None:
    target = table.target_of(seat)
    target.shielded = True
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


# A talisman travels as a hit of no damage, since it meets the same protection in the same order.
_SENT = ("gun", "laser_sword", "tank", "sniper", "dual_guns", "soul_hook", "railgun", "overload", "talisman")
_EFFECTS: dict[str, Callable[[RoundTable, SeatInRound], None]] = {
    **dict.fromkeys(_SENT, _send),
    "ji": _ji,
    "ring": _ring,
    "charge": _charge,
    "spotlight": _spotlight,
    "stepless": _stepless,
    "vajra": _vajra,
    "rattan": _rattan,
    "prototype": _prototype,
    "hologram": _hologram,
    "skyfire": _skyfire,
    "taunt": _taunt,
}
