"""Steps 2 to 4: rod, lightning and thunder."""

from game.rules.events import Event
from game.rules.skills import HIDDEN_SKILLS, UNSEALABLE
from game.rules.state import EVERY_SKILL
from game.rules.steps.damage import land
from game.rules.table import STATUS_ROUNDS, Hit, RoundTable, SeatInRound

LIGHTNING_PROOF = frozenset({"guard", "reflect", "prototype"})


def raise_rods(table: RoundTable) -> None:
    rods = table.using("rod")
    if not rods:
        return
    drawn = _electric(table)
    for seat in drawn:
        table.void(seat, "rod", tuple(rod.index for rod in rods))
    for rod in rods:
        if drawn:
            land(table, Hit(rod.skill, rod.index, ()))
            rod.next.lent = sum(seat.spent for seat in drawn)
            table.gain(rod, rod.next.lent)
        else:
            rod.next.ward = STATUS_ROUNDS
            table.tell_status(rod, "ward")


def spend_wards(table: RoundTable) -> None:
    for seat in _electric(table):
        target = table.target_of(seat)
        if target.was.ward:
            target.next.ward = 0
            table.void(seat, "ward", seat.targets)


def _electric(table: RoundTable) -> list[SeatInRound]:
    return [seat for seat in table.seats if seat.live and "electric" in seat.skill.elements]


def strike_lightning(table: RoundTable) -> None:
    waiting = table.using("lightning")
    if not waiting:
        return
    while ready := [seat for seat in waiting if all(seat.index not in other.targets for other in waiting)]:
        for seat in ready:
            target = table.target_of(seat)
            if not target.live or target.played not in LIGHTNING_PROOF:
                table.void(target, "lightning", (seat.index,))
            else:
                table.events.append(Event("blocked", target.index, "lightning", (seat.index,), target.played))
        waiting = [seat for seat in waiting if seat.live and seat not in ready]
    for seat in waiting:
        table.void(seat, "closed_ring")
    _fuse(table)


def _fuse(table: RoundTable) -> None:
    bolts = table.using("lightning")
    for target in table.seats:
        senders = tuple(seat.index for seat in bolts if target.index in seat.targets)
        if len(senders) > 1:
            table.tell_hidden("fusion", senders)
            table.hits.append(Hit(HIDDEN_SKILLS["fusion"], target.index, senders))


def strike_thunder(table: RoundTable) -> None:
    casters = table.using("thunder")
    if not casters:
        return
    # All strike at once, so each is judged on what was live before any of them.
    conductors = [seat for seat in table.seats if seat.live and seat not in casters]
    for caster in casters:
        target = table.target_of(caster)
        if target in casters and caster.index in target.targets:
            caster.live = False
            if caster.index < target.index:
                table.events.append(Event("clash", caster.index, "thunder", caster.targets, "thunder"))
        else:
            _strike(table, caster, target)
            _conduct(table, caster, target, conductors)


def _strike(table: RoundTable, caster: SeatInRound, target: SeatInRound) -> None:
    table.hits.append(Hit(caster.skill, target.index, (caster.index,)))
    if not target.skill.defence and target.played != "thunder":
        table.void(target, "thunder", (caster.index,))
    if table.state.house.thunder_seals_all:
        _seal(table, caster, target, EVERY_SKILL)
    elif target.paid and target.played not in UNSEALABLE:
        _seal(table, caster, target, target.played)


def _seal(table: RoundTable, caster: SeatInRound, target: SeatInRound, skill: str) -> None:
    target.next.seals = tuple(sorted({**dict(target.next.seals), skill: STATUS_ROUNDS}.items()))
    table.tell_status(target, "seal", (caster.index,), skill)


def _conduct(
    table: RoundTable, caster: SeatInRound, target: SeatInRound, conductors: list[SeatInRound]
) -> None:
    for seat in table.seats:
        if seat is caster:
            continue
        aims_at_target = seat in conductors and target.index in seat.targets
        if aims_at_target or (target in conductors and seat.index in target.targets):
            table.hits.append(Hit(caster.skill, seat.index, (caster.index,)))
            table.events.append(Event("conducted", seat.index, "thunder", (target.index,)))
        if aims_at_target and not seat.skill.defence:
            table.void(seat, "thunder", (caster.index,))
