"""One laptop of the benchmark. It plays in a real room, and prints when each bar began and was shown."""

import json
import sys
import time

from game.beat.clock import GameClock
from game.net.codes import parse_code
from game.net.hosting import HostedRoom
from game.net.joining import JoinedRoom, ticket_for
from game.net.lobby import guest_setup, local_setup
from game.net.room import Room
from game.net.room_series import RoomSeries
from game.play.cameras import Cameras
from game.play.referee import SeatAnswer
from game.play.seats import CpuSeat, MoveRequest
from game.play.setup import Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.rules import HouseRules, match_to_data

FRAME_S = 1 / 60
READING_S = 0.2
"""From the close of the move window until a camera's reading is known."""
SEAT = SeatConfig(SeatKind.CPU, "easy")


class SkewedClock(GameClock):
    def __init__(self, skew: float) -> None:
        super().__init__()
        self.skew = skew

    def now(self) -> float:
        return time.perf_counter() + self.skew


class ReadSeat(CpuSeat):
    """A computer player that answers as late as a camera does."""

    clock: GameClock

    def answer(self, call: MoveRequest) -> SeatAnswer | None:  # type: ignore[override]
        return super().answer(call) if self.clock.now() >= call.bar.lock_time + READING_S else None


def main(skew: str, role: str, *details: str) -> None:
    clock, room = SkewedClock(float(skew)), None
    if role == "host":
        guests, rounds, bpm = map(int, details)
        seats = SEAT, *[SeatConfig(SeatKind.REMOTE)] * guests
        own = MatchSetup(
            seats, "quick", HouseRules(hp=1000, round_limit=rounds), bpm, Pace.UNBROKEN, Duels.LOT
        )
        room = HostedRoom.new(own, clock, admits_all=True)
        print(room.code, flush=True)
    else:
        own = guest_setup([SEAT])
    _play(room or JoinedRoom(ticket_for(parse_code(details[0]), own), own, clock), own, clock)


def _play(room: Room, own: MatchSetup, clock: SkewedClock) -> None:
    here, ledger, bars = room.here, room.here.ledger, []
    room.start()
    while not (ledger.begun and here.caught_up):
        if room.fault:
            raise room.fault
        here.ready = not (ledger.begun or ledger.lobby.free_seats)
        clock.sleep(FRAME_S)
        room.follow()
    series = RoomSeries(room, local_setup(own, ledger.setup, ledger.places, here.number), Cameras())
    live, [seat] = series.live, (n for n, place in enumerate(ledger.places) if place.laptop == here.number)
    live.seats[seat] = player = ReadSeat(seat, SEAT, str(seat))
    player.clock = clock
    live.start(clock.now())
    while not (live.finished or (room.fault and not live.verdicts)):
        clock.sleep(FRAME_S)
        series.follow(clock.now())
        if (verdict := live.update(now := clock.now())) and verdict.played:
            bar = live.bars_played[verdict.played.before.played]
            bars.append([moment - clock.skew for moment in (bar.start, bar.end, now)])
    print(json.dumps({"bars": bars, "lags_ms": room.lags_ms, "match": match_to_data(live.match)}))
    series.close()
    room.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
