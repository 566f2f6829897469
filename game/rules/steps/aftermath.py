"""Steps 9 to 11: headshots, purify and mines."""

from game.rules.duels import Duel
from game.rules.events import Event
from game.rules.state import Player
from game.rules.steps.damage import land, wound
from game.rules.table import Hit, RoundTable, SeatInRound, Upcoming

HEADSHOT_WINS = 3


def try_headshots(table: RoundTable) -> None:
    if not table.sniped:
        return
    for hit in sorted(table.sniped, key=lambda hit: hit.senders):
        target, sniper = table.seats[hit.target], hit.senders[0]
        if target.live and sniper in target.targets:
            continue
        if all(table.attacker_wins(Duel(hit.skill.id, sniper, hit.target)) for _ in range(HEADSHOT_WINS)):
            table.events.append(Event("headshot", hit.target, hit.skill.id, hit.senders, amount=1))
            wound(table, target, 1, hit.senders)


def purify(table: RoundTable) -> None:
    for seat in table.using("purify"):
        table.events.append(Event("purified", seat.index, seat.skill.id))
        table.heal(seat, seat.next.talismans - 1, "purify")
        seat.was = Player(seat.was.hp, seat.was.ji, seat.was.life)
        seat.next = Upcoming(seat.was)


def set_off_mines(table: RoundTable) -> None:
    struck = [seat for seat in table.seats if seat.struck and _armed(seat)]
    if not struck:
        return
    others = [seat for seat in table.seats if not seat.struck and _armed(seat)]
    for users in (*([seat] for seat in struck), others):
        if users:
            _blast(table, users)


def _armed(seat: SeatInRound) -> bool:
    return seat.plays("mine") or seat.was.mine_rounds > 0


def _blast(table: RoundTable, users: list[SeatInRound]) -> None:
    mines = [seat.skill if seat.plays("mine") else table.rules[seat.was.mine_skill] for seat in users]
    mine = max(mines, key=lambda mine: (mine.damage, mine.id))
    senders = tuple(seat.index for seat in users)
    for seat in table.seats:
        if seat in users:
            seat.next.mine_rounds = 0
        elif seat.was.life != "out":
            land(table, Hit(mine, seat.index, senders))
