"""Steps 6 and 7: attacks clash, and laser eyes strip defences."""

from game.rules.events import Event
from game.rules.table import Hit, RoundTable, SeatInRound

EYES_TO_STRIP_A_PROTOTYPE = 2


def clash(table: RoundTable) -> None:
    attackers = [seat for seat in table.seats if seat.live and seat.skill.attack]
    if len(attackers) < 2 or table.rules.facing == "both_hit":
        return
    # All are judged before any is void.
    beaten = [(seat, rival) for seat in attackers for rival in attackers if is_beaten(table, seat, rival)]
    for seat, rival in beaten:
        tell_clash(table, seat, rival, mutual=(rival, seat) in beaten)
        seat.targets = tuple(target for target in seat.targets if target != rival.index)
        seat.live = seat.live and seat.skill.spreads and bool(seat.targets)


def is_beaten(table: RoundTable, seat: SeatInRound, rival: SeatInRound) -> bool:
    if seat.index not in rival.targets and seat.partner not in rival.targets:
        return False
    if seat.skill.fragile:
        return True
    cancel = table.rules.facing == "cancel" or seat.skill.cancels_any or rival.skill.cancels_any
    return rival.index in seat.targets and (cancel or rival.skill.priority >= seat.skill.priority)


def tell_clash(table: RoundTable, seat: SeatInRound, rival: SeatInRound, mutual: bool) -> None:
    if not mutual:
        if seat.live:
            table.events.append(Event("void", seat.index, seat.skill.id, (rival.index,), rival.skill.id))
    elif seat.index < rival.index:
        table.events.append(Event("clash", seat.index, seat.skill.id, (rival.index,), rival.skill.id))
        if seat.skill.kind == rival.skill.kind == "soul_hook":
            seat.next.chains, rival.next.chains = (rival.index,), (seat.index,)
            table.tell_hidden("chain", (seat.index, rival.index))


def fire_laser_eyes(table: RoundTable) -> None:
    eyes = table.using("laser_eyes")
    if not eyes:
        return
    defending = [seat for seat in table.seats if seat.defends]
    for target in table.seats:
        aimed = [seat for seat in eyes if target.index in seat.targets]
        if aimed:
            _strip(table, target, aimed[0].skill.id, tuple(seat.index for seat in aimed))
        if target not in defending:
            table.hits.extend(Hit(seat.skill, target.index, (seat.index,)) for seat in aimed)


def _strip(table: RoundTable, target: SeatInRound, skill: str, senders: tuple[int, ...]) -> None:
    strong = len(senders) >= EYES_TO_STRIP_A_PROTOTYPE
    if target.plays("prototype") and not strong:
        table.tell_blocked(target, skill, senders)
    elif target.defends or target.plays("transfer"):
        table.void(target, skill, senders)
    if strong:
        for seat in table.using("hologram"):
            if target.index in seat.targets:
                table.void(seat, skill, senders)
