"""`epirus play`: starts a match at once."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.beat.bars import DEFAULT_BPM
from game.bots import LEVELS
from game.cli import options
from game.cli.playing import play
from game.play.setup import DEFAULT_LEVEL, Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.rules import EPIRUS_2
from game.storage.profiles import NO_PROFILE, load_profile
from game.storage.words import fold, printable


def configure(parser: ArgumentParser, *, hosting: bool = False) -> None:
    def add(name: str, **details: object) -> None:
        parser.add_argument(f"--{name}", help=text(f"match.help.{name}"), **details)  # type: ignore[arg-type]

    add("mode", type=options.mode, default="standard")
    options.add_rules(parser)
    players = "camera,remote" if hosting else "camera,cpu"
    about = text("rooms.help.players" if hosting else "match.help.players")
    parser.add_argument(
        "--players", type=partial(seats, remote=hosting), default=players, metavar="SEAT,SEAT", help=about
    )
    add("bpm", type=options.tempo, default=DEFAULT_BPM)
    add("video", type=Path, metavar="FILE")
    add("profile", action="append", default=[], metavar="NAME")
    add("record", type=Path, metavar="FILE")
    add("seed", type=int, metavar="N")
    add("duels", type=fold, choices=[duels.value for duels in Duels])
    add("pace", type=fold, choices=[pace.value for pace in Pace], default=Pace.REST.value)
    add("practice", action="store_true")


def run(arguments: Namespace) -> int:
    return play(setup_from(arguments))


def setup_from(arguments: Namespace) -> MatchSetup:
    return MatchSetup(
        with_profiles(arguments.players, arguments.profile),
        arguments.mode,
        bpm=arguments.bpm,
        pace=Pace(arguments.pace),
        duels=Duels(arguments.duels or (Duels.LOT if arguments.video else Duels.LIVE)),
        practice=arguments.practice,
        seed=arguments.seed,
        video=arguments.video,
        record=arguments.record,
        rules=options.rules(arguments) or EPIRUS_2,
    )


def seats(typed: str, *, remote: bool = False) -> tuple[SeatConfig, ...]:
    return tuple(
        _seat(word.strip(), remote) for word in fold(typed).replace("、", ",").split(",") if word.strip()
    )


def _seat(word: str, remote: bool) -> SeatConfig:
    kind, colon, level = (part.strip() for part in word.partition(":"))
    if kind == SeatKind.REMOTE and not remote:
        raise ArgumentTypeError(text("rooms.remote_seat"))
    if kind not in list(SeatKind) or (colon and kind != SeatKind.CPU):
        raise ArgumentTypeError(text("match.setup.bad_seat", typed=printable(word)))
    if colon and level not in LEVELS:
        raise ArgumentTypeError(
            text("match.setup.bad_level", typed=printable(level), levels=", ".join(LEVELS))
        )
    return SeatConfig(SeatKind(kind), level or DEFAULT_LEVEL)


def with_profiles(players: tuple[SeatConfig, ...], names: list[str]) -> tuple[SeatConfig, ...]:
    at_cameras = [number for number, seat in enumerate(players) if seat.kind is SeatKind.CAMERA]
    if len(names) > len(at_cameras):
        raise UserError("profiles.too_many", count=len(names), seats=len(at_cameras))
    profiles = {
        number: load_profile(name).ref
        for number, name in zip(at_cameras, names, strict=False)
        if name != NO_PROFILE
    }
    return tuple(replace(seat, profile=profiles.get(number)) for number, seat in enumerate(players))
