"""A hit that lands, in whichever step."""

from game.rules.events import Event
from game.rules.skills import Skill
from game.rules.table import Hit, RoundTable, SeatInRound


def land(table: RoundTable, hit: Hit, past: str = "") -> None:
    """Deals the hit's damage. `past` is the defence that failed to stop it."""
    target, elements = table.seats[hit.target], hit.skill.elements
    damage = hit.skill.damage
    if elements:
        damage += ("fire" in elements and target.was.weak) + ("light" in elements and target.was.duke)
    target.struck = target.struck or hit.skill.trips_mines
    table.events.append(Event("hit", hit.target, hit.skill.id, hit.senders, past, damage))
    wound(table, target, damage, hit.senders)


def backfire(table: RoundTable, seat: SeatInRound, skill: Skill) -> None:
    """Deals a hit with no sender. In the second edition it waits, since a hologram may stop it."""
    hit = Hit(skill, seat.index, ())
    if table.rules.corrected:
        table.hits.append(hit)
    else:
        land(table, hit)


def wound(table: RoundTable, target: SeatInRound, damage: float, senders: tuple[int, ...]) -> None:
    target.hp -= damage
    target.taken += damage
    if table.mode.hits_heal:
        table.feed(senders, target, damage)
