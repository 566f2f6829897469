"""`epirus host`: opens a room, and plays a match with those who join it."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.cli import play
from game.cli.rooming import await_match, check_own_seats, play_in, say
from game.net.hosting import HostedRoom
from game.net.tickets import idle_tickets
from game.play.setup import SERIES_LENGTHS, Duels, MatchSetup, SeatKind


def configure(parser: ArgumentParser) -> None:
    play.configure(parser, hosting=True)
    parser.add_argument(
        "--best-of", type=int, choices=SERIES_LENGTHS, default=1, help=text("rooms.help.best_of")
    )
    parser.add_argument("--relay", default="", metavar="URL", help=text("rooms.help.relay"))
    parser.add_argument("--resume", action="store_true", help=text("rooms.help.resume"))
    parser.add_argument("--json", action="store_true", help=text("rooms.help.json"))


def run(arguments: Namespace) -> int:
    clock = GameClock()
    room, setup = _reopen(arguments, clock) if arguments.resume else _open(arguments, clock)
    told = None

    def announce() -> None:
        nonlocal told
        if room.open and room.code != told:
            code, address = room.code, room.addresses[0]
            if arguments.json:
                print(json.dumps({"code": str(code), "address": str(address)}), flush=True)
            elif not told:
                print(text("rooms.hosting", code=code, address=address), flush=True)
            if not told:
                say(text("rooms.awaiting_guests"))
            told = code

    def meanwhile() -> None:
        nonlocal setup
        announce()
        # As in `play`, a video's duels are by lot unless they are asked for: a guest's video too.
        if room.here.ledger.recorded and not arguments.duels and setup.duels is Duels.LIVE:
            setup = replace(setup, duels=Duels.LOT)
            room.offer(setup)

    try:
        room.start()
        await_match(room, meanwhile)
        return play_in(room, setup, as_json=arguments.json)
    finally:
        room.close(for_later=True)
        room.finish()


def _open(arguments: Namespace, clock: GameClock) -> tuple[HostedRoom, MatchSetup]:
    setup = replace(play.setup_from(arguments), best_of=arguments.best_of)
    if not setup.seats_of(SeatKind.REMOTE):
        raise UserError("rooms.no_remote_seat")
    setup = check_own_seats(setup, clock)
    return HostedRoom.new(setup, clock, arguments.relay, admits_all=True), setup


def _reopen(arguments: Namespace, clock: GameClock) -> tuple[HostedRoom, MatchSetup]:
    held = next((held for held in idle_tickets() if held.ticket.hosting), None)
    if held is None:
        raise UserError("rooms.nothing_to_resume")
    setup = check_own_seats(replace(held.setup, video=arguments.video, record=arguments.record), clock)
    return HostedRoom(held, clock, admits_all=True), setup
