"""Step 8, second half: every hit meets its target's protection."""

from game.rules.duels import Duel
from game.rules.events import Event
from game.rules.state import DUKE_HEALING
from game.rules.steps.damage import land
from game.rules.table import STATUS_ROUNDS, Hit, RoundTable, SeatInRound

PROTOTYPE_RETURNS_FROM = 3


def meet_protection(table: RoundTable) -> None:
    if not table.hits:
        return
    # A match file lists the duels by defender's seat, then attacker's.
    for hit in sorted(table.hits, key=lambda hit: (hit.target, hit.senders)):
        target = table.seats[hit.target]
        if barrier := _barrier(target, hit):
            _meet_prototype(table, target, hit, barrier)
        elif not hit.senders:
            land(table, hit)
        elif not (_meet_defence(table, target, hit) or _meet_duel(table, target, hit)):
            _meet_transfer(table, target, hit)


def _barrier(target: SeatInRound, hit: Hit) -> str | None:
    """Returns the prototype or hologram that stops the hit. What breaks one breaks the other."""
    for skill in target.barriers:
        broken = "prototype" in hit.skill.breaks or skill.id in hit.skill.breaks
        if not broken or hit.skill.id in skill.stops:
            return skill.id
    return None


def _meet_prototype(table: RoundTable, target: SeatInRound, hit: Hit, defence: str) -> None:
    aimed = (other for other in table.hits if other.target == hit.target)
    stopped = sum(other.skill.damage for other in aimed if _barrier(target, other))
    if hit.skill.damage and hit.senders and stopped >= PROTOTYPE_RETURNS_FROM:
        _send_back(table, hit, defence)
    else:
        _stop(table, hit, defence)


def _meet_defence(table: RoundTable, target: SeatInRound, hit: Hit) -> bool:
    """Returns whether a guard or a reflect dealt with the hit."""
    shield = target.skill.shield
    if not target.live or shield not in ("guard", "reflect") or hit.skill.gets_past(target.skill):
        return False
    if shield == "reflect" and hit.skill.bounces:
        _send_back(table, hit, target.skill.id)
    else:
        _stop(table, hit, target.skill.id)
    return True


def _meet_duel(table: RoundTable, target: SeatInRound, hit: Hit) -> bool:
    """Returns whether a bagua or a stepless stopped the hit."""
    own = target.live and target.skill.shield == "bagua" and not hit.skill.gets_past(target.skill)
    if not (own or (target.was.stepless and not hit.skill.gets_past(table.rules["stepless"]))):
        return False
    defence = target.skill.id if own else "stepless"
    if table.attacker_wins(Duel(defence, hit.senders[0], hit.target)):
        return False
    _stop(table, hit, defence)
    return True


def _meet_transfer(table: RoundTable, target: SeatInRound, hit: Hit) -> None:
    if target.plays("transfer") and not hit.skill.gets_past(target.skill):
        table.events.append(Event("passed", hit.target, hit.skill.id, target.targets, target.skill.id))
        land(table, Hit(hit.skill, target.targets[0], (hit.target,)))
    else:
        _arrive(table, target, hit)


def _stop(table: RoundTable, hit: Hit, defence: str) -> None:
    table.events.append(Event("blocked", hit.target, hit.skill.id, hit.senders, defence))


def _send_back(table: RoundTable, hit: Hit, defence: str) -> None:
    table.events.append(Event("returned", hit.target, hit.skill.id, hit.senders, defence))
    for sender in hit.senders:
        land(table, Hit(hit.skill, sender, (hit.target,)))


def _arrive(table: RoundTable, target: SeatInRound, hit: Hit) -> None:
    """Lands the hit where it was aimed, which is when some skills do more."""
    sender = table.seats[hit.senders[0]]
    if hit.skill.kind == "talisman":
        target.next.talismans += 1
        target.next.fuses = tuple(sorted((*target.next.fuses, (sender.index, STATUS_ROUNDS))))
        table.tell_status(target, "talisman", hit.senders)
        return
    own = target.live and target.skill.shield
    land(table, hit, past=target.skill.id if own else "stepless" if target.was.stepless else "")
    if hit.skill.headshot:
        table.sniped.append(hit)
    if hit.skill.kind == "soul_hook":
        healing = 2 if sender.was.duke else 1
        table.heal(sender, healing, "soul_hook")
        sender.next.hooked = min(sender.was.hooked + healing, DUKE_HEALING)
    elif sender.played.kind == "overload" and sender.next.overloads == 0 and target.ji:
        table.events.append(Event("drain", hit.target, hit.skill.id, hit.senders, amount=target.ji))
        target.ji = target.lent = target.next.lent = 0
