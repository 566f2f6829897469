"""Steps 9 to 11: headshots, purify and mines."""

from game.rules.duels import Duel
from game.rules.events import Event
from game.rules.state import Player
from game.rules.steps.damage import land, wound
from game.rules.table import Hit, RoundTable, SeatInRound, Upcoming

HEADSHOT_WINS = 3


def try_headshots(table: RoundTable) -> None:
    for hit in sorted(table.sniped, key=lambda hit: hit.senders):
        target, sniper = table.seats[hit.target], hit.senders[0]
        if target.live and sniper in target.targets:
            continue
        if all(table.attacker_wins(Duel("sniper", sniper, hit.target)) for _ in range(HEADSHOT_WINS)):
            table.events.append(Event("headshot", hit.target, "sniper", hit.senders, amount=1))
            wound(table, target, 1, hit.senders)


def purify(table: RoundTable) -> None:
    for seat in table.using("purify"):
        table.events.append(Event("purified", seat.index, "purify"))
        table.heal(seat, seat.next.talismans - 1, "purify")
        seat.was = Player(seat.was.hp, seat.was.ji, seat.was.life)
        seat.next = Upcoming(seat.was)


def set_off_mines(table: RoundTable) -> None:
    mines = table.using("mine")
    struck = [seat for seat in mines if seat.struck]
    if not struck:
        return
    others = [seat for seat in mines if not seat.struck]
    for seat in struck:
        _blast(table, [seat])
    if others:
        _blast(table, others)


def _blast(table: RoundTable, users: list[SeatInRound]) -> None:
    senders = tuple(seat.index for seat in users)
    for seat in table.seats:
        if seat not in users and seat.was.life != "out":
            land(table, Hit(users[0].skill, seat.index, senders))
