"""Steps 2 to 4: rod, lightning and thunder."""

from game.rules.events import Event
from game.rules.skills import HIDDEN_SKILLS
from game.rules.state import EVERY_SKILL
from game.rules.steps.attacks import is_beaten, tell_clash
from game.rules.steps.damage import backfire
from game.rules.table import STATUS_ROUNDS, Hit, RoundTable, SeatInRound


def raise_rods(table: RoundTable) -> None:
    rods = table.using("rod")
    if not rods:
        return
    drawn = [seat for seat in _electric(table) if seat not in rods]
    for seat in drawn:
        table.void(seat, rods[0].skill.id, tuple(rod.index for rod in rods))
    for rod in rods:
        if drawn:
            backfire(table, rod, rod.skill)
            rod.next.lent = sum(seat.spent for seat in drawn)
            table.gain(rod, rod.next.lent)
        else:
            raise_ward(table, rod)


def raise_ward(table: RoundTable, seat: SeatInRound) -> None:
    seat.next.ward = STATUS_ROUNDS
    table.tell_status(seat, "ward")


def spend_wards(table: RoundTable) -> None:
    for holder in table.seats:
        if holder.was.ward:
            break
    else:
        return
    for seat in _electric(table):
        for target in seat.targets:
            if table.seats[target].was.ward:
                table.seats[target].next.ward = 0
                table.void(seat, "ward", (target,))


def _electric(table: RoundTable) -> list[SeatInRound]:
    return [seat for seat in table.seats if seat.live and "electric" in seat.skill.elements]


def strike_lightning(table: RoundTable, copies: bool = False) -> None:
    waiting = bolts = [seat for seat in table.using("lightning") if seat.is_copy == copies]
    while ready := [seat for seat in waiting if all(seat.index not in other.targets for other in waiting)]:
        for seat in ready:
            target = table.target_of(seat)
            if not target.live or not target.skill.lightning_proof:
                table.void(target, seat.skill.id, (seat.index,))
            else:
                table.tell_blocked(target, seat.skill.id, (seat.index,))
        waiting = [seat for seat in waiting if seat.live and seat not in ready]
    for seat in waiting:
        table.void(seat, "closed_ring")
    _fuse(table, [seat for seat in bolts if seat.live])


def _fuse(table: RoundTable, bolts: list[SeatInRound]) -> None:
    """Copies strike later than their originals, and still join them in one hit."""
    table.bolts += bolts
    fusion = HIDDEN_SKILLS["fusion"]
    for target in sorted({seat.targets[0] for seat in bolts}):
        senders = tuple(sorted(seat.index for seat in table.bolts if target in seat.targets))
        if len(senders) > 1:
            table.tell_hidden(fusion.id, senders)
            table.hits = [hit for hit in table.hits if hit[:2] != (fusion, target)]
            table.hits.append(Hit(fusion, target, senders))


def strike_thunder(table: RoundTable, copies: bool = False) -> None:
    thunders = table.using("thunder")
    casters = [seat for seat in thunders if seat.is_copy == copies]
    # All strike at once, so each is judged on what was live before any of them.
    conductors = [seat for seat in table.seats if seat.live and seat not in thunders]
    beaten = [(seat, table.target_of(seat)) for seat in casters if _is_outmatched(table, seat)]
    lost = [(rival, seat) for seat, rival in beaten if rival not in casters and is_beaten(table, rival, seat)]
    for caster in casters:
        target = table.target_of(caster)
        if (caster, target) in beaten:
            tell_clash(table, caster, target, mutual=(target, caster) in beaten + lost)
            caster.live = False
        else:
            _strike(table, caster, target)
            _conduct(table, caster, target, conductors)
    for rival, caster in lost:
        tell_clash(table, rival, caster, mutual=True)
        rival.live = False


def _is_outmatched(table: RoundTable, caster: SeatInRound) -> bool:
    """Returns whether a facing attack voids it: in the book, only another thunder."""
    rival = table.target_of(caster)
    if not (rival.live and rival.skill.attack and caster.index in rival.targets):
        return False
    facing = table.rules.facing
    return facing == "cancel" or (facing == "priority" and rival.skill.priority >= caster.skill.priority)


def _strike(table: RoundTable, caster: SeatInRound, target: SeatInRound) -> None:
    table.hits.append(Hit(caster.skill, target.index, (caster.index,)))
    if not target.skill.defence and target.skill.kind != "thunder":
        table.void(target, caster.skill.id, (caster.index,))
    if table.state.house.thunder_seals_all:
        _seal(table, caster, target, EVERY_SKILL)
    elif target.paid and target.played.sealable:
        _seal(table, caster, target, target.played.id)


def _seal(table: RoundTable, caster: SeatInRound, target: SeatInRound, skill: str) -> None:
    upcoming = target.next
    if table.dues_heal:
        sealed_this_round = (skill, STATUS_ROUNDS) in upcoming.seals
        kept = [sealer for sealer in upcoming.sealers if sealer[0] != skill or sealed_this_round]
        upcoming.sealers = tuple(sorted((*kept, (skill, caster.index))))
    upcoming.seals = tuple(sorted({**dict(upcoming.seals), skill: STATUS_ROUNDS}.items()))
    table.tell_status(target, "seal", (caster.index,), skill)


def _conduct(
    table: RoundTable, caster: SeatInRound, target: SeatInRound, conductors: list[SeatInRound]
) -> None:
    for seat in table.seats:
        aims_at_target = seat in conductors and target.index in seat.targets
        if seat is caster or not (aims_at_target or (target in conductors and seat.index in target.targets)):
            continue
        if seat.was.ward and table.rules.corrected:
            seat.next.ward = 0
            table.events.append(Event("blocked", seat.index, caster.skill.id, (caster.index,), "rod"))
            continue
        table.hits.append(Hit(caster.skill, seat.index, (caster.index,)))
        table.events.append(Event("conducted", seat.index, caster.skill.id, (target.index,)))
        if aims_at_target and not seat.skill.defence:
            table.void(seat, caster.skill.id, (caster.index,))
