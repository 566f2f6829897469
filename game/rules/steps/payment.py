"""Step 1: every move is paid for, or is void."""

from game.rules.events import Event
from game.rules.moves import Obstacle, obstacle, price, shortfall
from game.rules.skills import NO_SKILL
from game.rules.table import RoundTable, SeatInRound

JI_SHORT_PER_HP = 2
OVERLOAD_CYCLE = 3


def pay(table: RoundTable) -> None:
    for seat in table.seats:
        if seat.skill is NO_SKILL:
            continue
        cause = obstacle(table.state, seat.index, seat.played)
        if cause is None:
            _pay_in_full(table, seat)
        elif cause == "unaffordable" and table.state.house.loans:
            _take_loan(table, seat)
        else:
            _refuse(table, seat, cause)


def _pay_in_full(table: RoundTable, seat: SeatInRound) -> None:
    cost = price(seat.was, seat.played)
    seat.live = seat.paid = True
    _spend(table, seat, cost.ji)
    if seat.skill.attack:
        seat.answered = seat.targets
    if seat.played == "overload":
        seat.next.overloads = (seat.was.overloads + 1) % OVERLOAD_CYCLE
        table.lose(seat, cost.hp, "overload")


def _take_loan(table: RoundTable, seat: SeatInRound) -> None:
    short = shortfall(seat.was, price(seat.was, seat.played))
    table.events.append(Event("void", seat.index, seat.played, cause="loan"))
    _spend(table, seat, seat.ji)
    table.lose(seat, short // JI_SHORT_PER_HP, "loan")


def _refuse(table: RoundTable, seat: SeatInRound, cause: Obstacle) -> None:
    table.events.append(Event("void", seat.index, seat.played, cause=cause))
    if cause == "sealed":
        table.lose(seat, 1, "sealed")


def _spend(table: RoundTable, seat: SeatInRound, ji: int) -> None:
    if ji:
        seat.spent = ji
        seat.ji -= ji
        seat.lent = max(seat.lent - ji, 0)
        table.events.append(Event("paid", seat.index, seat.played, amount=ji))
