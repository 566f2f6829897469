"""Who is shown where, under which name, and what plays each seat."""

from dataclasses import replace

from assets.text import text
from game.cast import character_name, fill_cast
from game.play.aim import Neighbour, Side
from game.play.cameras import Cameras
from game.play.keymap import KEY_BLOCKS
from game.play.seats import CameraSeat, CpuSeat, KeysSeat, Seat
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.rules import Entrant


def screen_sides(setup: MatchSetup) -> tuple[list[int], list[int]]:
    """The seats on the left of the screen and those on the right.

    Two at one camera are where they see themselves in the mirror, and two at the keys beside their own keys.
    """
    groups = [*(seats[::-1] for seats in setup.seats_by_camera().values()), setup.seats_of(SeatKind.KEYS)]
    pairs = [seats for seats in groups if len(seats) == 2]
    left, right = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    for seat in range(len(setup.seats)):
        if seat not in left + right:
            min(left, right, key=len).append(seat)
    return left, right


def entrants_of(setup: MatchSetup) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            _name_of(setup, number),
            seat.kind.value if seat.is_person else f"{seat.kind}:{seat.level}",
            (seat.is_person and seat.profile) or "",
        )
        for number, seat in enumerate(setup.seats)
    )


def characters_of(setup: MatchSetup) -> tuple[str, ...]:
    return fill_cast(entrants_of(setup), [seat.character for seat in setup.seats])


def with_cast(setup: MatchSetup) -> MatchSetup:
    """Every seat has a character, so the computer players have names."""
    seats = (
        replace(seat, character=each) for seat, each in zip(setup.seats, characters_of(setup), strict=True)
    )
    return replace(setup, seats=tuple(seats))


def _name_of(setup: MatchSetup, number: int) -> str:
    seat = setup.seats[number]
    if seat.is_person and seat.profile:
        return seat.profile
    if (
        not seat.is_person
        and seat.character
        and [its.character for its in setup.seats].count(seat.character) == 1
    ):
        return character_name(seat.character)
    alike = [other for other, its in enumerate(setup.seats) if its.is_person == seat.is_person]
    name = text("match.name.person" if seat.is_person else "match.name.cpu")
    return text("match.name.numbered", name=name, number=alike.index(number) + 1) if len(alike) > 1 else name


def seat_players(setup: MatchSetup, cameras: Cameras, seed: str) -> list[Seat]:
    left, right = screen_sides(setup)
    order = left + right

    def player(number: int, seat: SeatConfig) -> Seat:
        if seat.kind is SeatKind.CPU:
            return CpuSeat(number, seat, seed)
        if seat.kind is SeatKind.KEYS:
            return KeysSeat(number, order, KEY_BLOCKS[setup.seats_of(SeatKind.KEYS).index(number)])
        rig = next(rig for rig in cameras.rigs if number in rig.seats)
        beside = next((other for other in rig.seats if other != number), None)
        neighbour = None if beside is None else Neighbour(beside, Side.LEFT if beside in left else Side.RIGHT)
        return CameraSeat(number, order, rig, cameras, neighbour)

    return [player(number, seat) for number, seat in enumerate(setup.seats)]
