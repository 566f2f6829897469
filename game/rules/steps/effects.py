"""Step 8, first half: live moves give their jí, statuses and hits."""

from collections.abc import Callable

from game.rules.duels import Duel
from game.rules.events import Event
from game.rules.table import Hit, Seat, Table


def take_effect(table: Table) -> None:
    for seat in table.seats:
        if seat.live and (effect := _EFFECTS.get(seat.skill.id)):
            effect(table, seat)


def _ji(table: Table, seat: Seat) -> None:
    table.gain(seat, 1)


def _ring(table: Table, seat: Seat) -> None:
    table.gain(seat, 1 + (seat.was.streak_length if seat.was.streak == "ring" else 0))


def _charge(table: Table, seat: Seat) -> None:
    seat.next.charged = True
    table.tell_status(seat, "charge")


def _send(table: Table, seat: Seat) -> None:
    for target in seat.targets:
        table.hits.append(Hit(seat.skill, target, (seat.index,)))


def _spotlight(table: Table, seat: Seat) -> None:
    if seat.partner is not None and seat.index < seat.partner:
        table.hits.append(Hit(seat.skill, seat.targets[0], (seat.index, seat.partner)))


def _stepless(table: Table, seat: Seat) -> None:
    seat.next.stepless = True
    table.tell_status(seat, "stepless")


def _vajra(table: Table, seat: Seat) -> None:
    target = table.target_of(seat)
    if target.live and target.skill.shield in ("guard", "reflect"):
        table.events.append(Event("blocked", target.index, "vajra", (seat.index,), target.skill.id))
    elif table.attacker_wins(Duel("vajra", seat.index, target.index)):
        _send(table, seat)


def _rattan(table: Table, seat: Seat) -> None:
    target = table.target_of(seat)
    target.next.weak = True
    table.tell_status(target, "weak", (seat.index,))


def _prototype(table: Table, seat: Seat) -> None:
    seat.shielded = True


def _hologram(table: Table, seat: Seat) -> None:
    target = table.target_of(seat)
    target.shielded = True
    table.tell_status(target, "hologram", (seat.index,))


def _skyfire(table: Table, seat: Seat) -> None:
    for wearer in table.seats:
        for owner, _ in wearer.was.fuses:
            if owner == seat.index:
                table.hits.append(Hit(seat.skill, wearer.index, (seat.index,)))


def _taunt(table: Table, seat: Seat) -> None:
    target = table.target_of(seat)
    target.next.taunters += (seat.index,)
    table.tell_status(target, "taunted", (seat.index,))


# A talisman travels as a hit of no damage, since it meets the same protection in the same order.
_SENT = ("gun", "laser_sword", "tank", "sniper", "dual_guns", "soul_hook", "railgun", "overload", "talisman")
_EFFECTS: dict[str, Callable[[Table, Seat], None]] = {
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
