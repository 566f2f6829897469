"""Runs a room for `host` and `join`: the wait in the terminal, and then the match."""

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.beat.verdict import Verdict
from game.cli.playing import check_outcome, cleared_plan, tell_outcome, tell_verdict
from game.net.joining import JoinedRoom
from game.net.lobby import local_setup
from game.net.room import Room
from game.net.room_series import PATIENCE_S, RoomSeries
from game.play.setup import MatchSetup
from game.rules import EPIRUS_2
from game.rules.matchfile import result_to_data
from game.storage.matches import check_record
from game.storage.words import printable
from game.ui.rooms.match import RoomMatchScene
from game.ui.toolkit.running import run_scene
from game.ui.toolkit.window import has_display

POLL_S = 0.01


def say(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def check_own_seats(setup: MatchSetup, clock: GameClock) -> MatchSetup:
    """Meets a missing camera, video or model before anyone waits. Returns the set-up with its names."""
    setup.check()
    if setup.record:
        check_record(setup.record)
    # The rules' own obstacles are told when the match begins.
    plan = cleared_plan(replace(setup, rules=EPIRUS_2), clock)
    return replace(plan.setup, rules=setup.rules)


def await_match(room: Room, meanwhile: Callable[[], object] = lambda: None) -> None:
    """Returns once the match has begun. The host is ready when every seat is taken, and a guest at once."""
    here, told, heard = room.here, False, room.clock.now()
    while True:
        room.follow()
        meanwhile()
        _tell_notices(room)
        if here.ledger.begun and here.caught_up:
            return
        if room.fault:
            raise room.fault
        if room.connected or room.laptop is None:
            heard = room.clock.now()
        elif room.clock.now() - heard > PATIENCE_S:
            raise UserError("rooms.host_lost")
        if isinstance(room, JoinedRoom) and not told and (room.knocking or here.caught_up):
            told = True
            say(text("rooms.knocking" if room.knocking else "rooms.awaiting_start"))
        if not here.ledger.begun:
            here.ready = not (room.hosting and here.ledger.lobby.free_seats)
        room.clock.sleep(POLL_S)


def play_in(room: Room, own: MatchSetup, *, as_json: bool = False) -> int:
    """Plays the room's match, and returns the exit status."""
    ledger, clock = room.here.ledger, room.clock
    plan = cleared_plan(local_setup(own, ledger.setup, ledger.places, room.here.number), clock)
    series = RoomSeries(room, plan.setup, plan.open_cameras())
    tell: Callable[[Verdict], object] = (lambda _: None) if as_json else partial(tell_verdict, series)
    attended = bool(series.live.people_here) and series.live.pacing.interactive
    try:
        if attended or has_display():
            screen = partial(
                RoomMatchScene, series=series, at_once=True, watched=has_display(), listener=tell, teller=say
            )
            run_scene(screen, clock, attended=attended)
        else:
            _play_unseen(series, tell)
    finally:
        series.close(for_later=True)
    if as_json:
        print(json.dumps(result_to_data(series.live.state)))
    else:
        tell_outcome(series.live)
    check_outcome(series.live, own)
    if room.fault and not (series.live.state.over or series.live.video_ended):
        raise room.fault
    return 0


def _play_unseen(series: RoomSeries, tell: Callable[[Verdict], object]) -> None:
    room = series.room
    while True:
        now, stopped = room.clock.now(), room.fault
        series.follow(now)
        series.manage_alone(now)
        _tell_notices(room)
        live = series.live
        if fault := live.cameras.breakdown:
            raise fault
        if live.started and (verdict := live.update(now)):
            tell(verdict)
        elif stopped or (live.finished and not (live.state.over and series.score.goes_on)):
            return
        elif live.finished:
            series.rematch()
        elif live.cameras.ready and not (live.started and room.here.ready):
            live.start(now)
        room.clock.sleep(POLL_S)


def _tell_notices(room: Room) -> None:
    while room.notices:
        say(room.notices.popleft())
