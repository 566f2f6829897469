"""Steps 6 and 7: attacks clash, and laser eyes strip defences."""

from game.rules.events import Event
from game.rules.table import Hit, RoundTable, SeatInRound

EYES_TO_STRIP_A_PROTOTYPE = 2


def clash(table: RoundTable) -> None:
    attackers = [seat for seat in table.seats if seat.live and seat.skill.attack]
    if len(attackers) < 2:
        return
    # All are judged before any is void.
    beaten = [(seat, rival) for seat in attackers for rival in attackers if _is_beaten(seat, rival)]
    for seat, rival in beaten:
        _tell_clash(table, seat, rival, mutual=(rival, seat) in beaten)
        seat.targets = tuple(target for target in seat.targets if target != rival.index)
        seat.live = seat.live and seat.skill.id == "dual_guns" and bool(seat.targets)


def _is_beaten(seat: SeatInRound, rival: SeatInRound) -> bool:
    if seat.index not in rival.targets and seat.partner not in rival.targets:
        return False
    if seat.skill.id == "sniper":
        return True
    return rival.index in seat.targets and rival.skill.priority >= seat.skill.priority


def _tell_clash(table: RoundTable, seat: SeatInRound, rival: SeatInRound, mutual: bool) -> None:
    if not mutual:
        if seat.live:
            table.events.append(Event("void", seat.index, seat.skill.id, (rival.index,), rival.skill.id))
    elif seat.index < rival.index:
        table.events.append(Event("clash", seat.index, seat.skill.id, (rival.index,), rival.skill.id))
        if seat.skill.id == rival.skill.id == "soul_hook":
            seat.next.chains, rival.next.chains = (rival.index,), (seat.index,)
            table.tell_hidden("chain", (seat.index, rival.index))


def fire_laser_eyes(table: RoundTable) -> None:
    eyes = table.using("laser_eyes")
    if not eyes:
        return
    defending = [seat for seat in table.seats if seat.defends]
    for target in table.seats:
        senders = tuple(seat.index for seat in eyes if target.index in seat.targets)
        if senders:
            _strip(table, target, senders)
        if target not in defending:
            table.hits.extend(Hit(eyes[0].skill, target.index, (sender,)) for sender in senders)


def _strip(table: RoundTable, target: SeatInRound, senders: tuple[int, ...]) -> None:
    strong = len(senders) >= EYES_TO_STRIP_A_PROTOTYPE
    if target.plays("prototype") and not strong:
        table.events.append(Event("blocked", target.index, "laser_eyes", senders, "prototype"))
    elif target.defends or target.plays("transfer"):
        table.void(target, "laser_eyes", senders)
    if strong:
        for seat in table.using("hologram"):
            if target.index in seat.targets:
                table.void(seat, "laser_eyes", senders)
