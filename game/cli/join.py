"""`epirus join`: takes a seat in a room."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.cli import play
from game.cli.rooming import await_match, check_own_seats, play_in
from game.net.addresses import parse_address, parse_relay
from game.net.codes import parse_code
from game.net.joining import JoinedRoom, ticket_for
from game.net.lobby import guest_setup
from game.play.setup import MOST_AT_ONE_CAMERA


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", nargs="+", metavar="CODE", help=text("rooms.help.code"))
    parser.add_argument("--address", default="", metavar="HOST:PORT", help=text("rooms.help.address"))
    parser.add_argument("--relay", default="", metavar="URL", help=text("rooms.help.relay"))
    parser.add_argument("--seat", type=play.seats, default="camera", help=text("rooms.help.seat"))
    parser.add_argument(
        "--profile", action="append", default=[], metavar="NAME", help=text("match.help.profile")
    )
    parser.add_argument("--video", type=Path, metavar="FILE", help=text("match.help.video"))
    parser.add_argument("--record", type=Path, metavar="FILE", help=text("match.help.record"))
    parser.add_argument("--seed", type=int, metavar="N", help=text("rooms.help.seed"))


def run(arguments: Namespace) -> int:
    code, clock = parse_code(" ".join(arguments.code)), GameClock()
    for typed, parse in ((arguments.address, parse_address), (arguments.relay, parse_relay)):
        if typed:
            parse(typed)
    if not 1 <= len(arguments.seat) <= MOST_AT_ONE_CAMERA:
        raise UserError("rooms.party_size", most=MOST_AT_ONE_CAMERA)
    setup = guest_setup(play.with_profiles(arguments.seat, arguments.profile))
    setup = check_own_seats(
        replace(setup, seed=arguments.seed, video=arguments.video, record=arguments.record), clock
    )
    room = JoinedRoom(ticket_for(code, setup, arguments.address, arguments.relay), setup, clock)
    try:
        room.start()
        await_match(room)
        return play_in(room, setup)
    finally:
        room.close(for_later=True)
        room.finish()
