"""Step 1: every move is paid for, or is void."""

from game.rules.events import Event
from game.rules.moves import Obstacle, Price, forbidden, price, shortfall
from game.rules.skills import NO_SKILL
from game.rules.state import EVERY_SKILL
from game.rules.table import RoundTable, SeatInRound

JI_SHORT_PER_HP = 2
OVERLOAD_CYCLE = 3


def pay(table: RoundTable) -> None:
    for seat in table.seats:
        skill = seat.played.id
        if skill == NO_SKILL.id:
            continue
        cost = price(seat.was, skill, table.rules)
        if cause := forbidden(seat.was, skill, table.rules, table.mode):
            _refuse(table, seat, cause)
        elif short := shortfall(seat.was, cost):
            _fall_short(table, seat, short)
        else:
            _pay_in_full(table, seat, cost)


def _pay_in_full(table: RoundTable, seat: SeatInRound, cost: Price) -> None:
    skill = seat.played
    seat.live = seat.paid = True
    table.kinds.add(skill.kind)
    if cost.ji:
        _spend(table, seat, cost.ji)
    if skill.attack:
        seat.answered = seat.targets
    if skill.kind == "overload":
        seat.next.overloads = (seat.was.overloads + 1) % OVERLOAD_CYCLE
        table.lose(seat, cost.hp, "overload")


def _fall_short(table: RoundTable, seat: SeatInRound, short: int) -> None:
    if table.rules.unaffordable == "loan" and table.state.house.loans:
        table.events.append(Event("void", seat.index, seat.played.id, cause="loan"))
        if seat.ji:
            _spend(table, seat, seat.ji)
        table.lose(seat, short // JI_SHORT_PER_HP, "loan")
        return
    _refuse(table, seat, "unaffordable")
    if table.rules.unaffordable == "dies":
        table.lose(seat, seat.hp, "unaffordable")


def _refuse(table: RoundTable, seat: SeatInRound, cause: Obstacle) -> None:
    table.events.append(Event("void", seat.index, seat.played.id, cause=cause))
    if cause == "sealed":
        table.lose(seat, 1, "sealed")
        sealers = [by for skill, by in seat.was.sealers if skill in (seat.played.id, EVERY_SKILL)]
        table.feed(tuple(sealers), seat, 1)


def _spend(table: RoundTable, seat: SeatInRound, ji: int) -> None:
    seat.spent = ji
    seat.ji -= ji
    seat.lent = seat.lent and max(seat.lent - ji, 0)
    table.events.append(Event("paid", seat.index, seat.played.id, (), "", ji))
