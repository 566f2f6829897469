"""A hit that lands, in whichever step."""

from game.rules.events import Event
from game.rules.table import Hit, RoundTable, SeatInRound


def land(table: RoundTable, hit: Hit, past: str = "") -> None:
    """`past` is the defence that failed to stop it."""
    target, elements = table.seats[hit.target], hit.skill.elements
    damage = hit.skill.damage
    if elements:
        damage += ("fire" in elements and target.was.weak) + ("light" in elements and target.was.duke)
    target.struck = target.struck or hit.skill.id != "sniper"
    table.events.append(Event("hit", hit.target, hit.skill.id, hit.senders, past, damage))
    wound(table, target, damage, hit.senders)


def wound(table: RoundTable, target: SeatInRound, damage: int, senders: tuple[int, ...]) -> None:
    target.hp -= damage
    target.taken += damage
    if table.mode.hits_heal:
        for sender in senders:
            table.heal(table.seats[sender], damage, "vampire")
