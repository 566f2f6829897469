"""What plays each seat."""

from game.play.aim import Neighbour, Side
from game.play.cameras import Cameras
from game.play.keymap import KEY_BLOCKS
from game.play.seats import CameraSeat, CpuSeat, KeysSeat, RemoteSeat, Seat
from game.play.setup import MatchSetup, SeatConfig, SeatKind


def seat_players(setup: MatchSetup, cameras: Cameras, seed: str) -> list[Seat]:
    left, right = setup.screen_sides()
    order = left + right

    def player(number: int, seat: SeatConfig) -> Seat:
        if seat.kind is SeatKind.CPU:
            return CpuSeat(number, seat, seed)
        if seat.kind is SeatKind.REMOTE:
            return RemoteSeat(number)
        if seat.kind is SeatKind.KEYS:
            return KeysSeat(number, order, KEY_BLOCKS[setup.seats_at_the_keys().index(number)])
        rig = next(rig for rig in cameras.rigs if number in rig.seats)
        beside = next((other for other in rig.seats if other != number), None)
        neighbour = None if beside is None else Neighbour(beside, Side.LEFT if beside in left else Side.RIGHT)
        return CameraSeat(number, order, rig, cameras, neighbour)

    return [player(number, seat) for number, seat in enumerate(setup.seats)]
