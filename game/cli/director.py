"""`epirus director`: the verbs that run a game of Foresight, and their arguments."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from assets.errors import UserError
from assets.text import LANGUAGES, set_language, text
from game.cli.directing import balance, changing, entering, showing
from game.cli.parser import OneLineParser
from game.foresight import game_file
from game.foresight.simulation import BLACK_STRATEGIES, WHITE_STRATEGIES
from game.storage.notices import collected_notices

_LARGEST_COUNT = 1_000_000


class _VerbParser(OneLineParser):
    """Lets an option stand between GAME and the words after it, which argparse alone refuses."""

    _intermixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._intermixing:
            return super().parse_known_args(args, namespace)
        self._intermixing = True
        # argparse would cut seven characters off its own usage line, which suits only the English "usage: ".
        self.usage = self.format_usage().removeprefix(text("cli.argparse.usage"))
        return self.parse_known_intermixed_args(args, namespace)


def configure(parser: ArgumentParser) -> None:
    parser.epilog = text("director.help.example")
    parser.set_defaults(act=lambda _: parser.print_help())
    _add(parser, "--lang", choices=LANGUAGES)
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", parser_class=_VerbParser)

    def verb(name: str, act: Callable[[Namespace], None], *, game: bool = True) -> ArgumentParser:
        about = text(f"director.help.{name}")
        subparser = verbs.add_parser(name, help=about, description=about)
        subparser.set_defaults(act=act)
        if game:
            _add(subparser, "game", type=Path, metavar="GAME")
        _add(subparser, "--lang", choices=LANGUAGES, default=SUPPRESS)
        return subparser

    _configure_new(verb("new", changing.new))
    _configure_enter(verb("enter", entering.enter))
    _add(verb("strike", entering.strike), "line", nargs="+", metavar="LINE")
    for name in ("start", "forecast", "tally", "execute"):
        verb(name, changing.advance)
    for name, act in (("undo", changing.undo), ("redo", changing.redo)):
        _add(verb(name, act), "--steps", type=_count, default=1, metavar="N")
    for name in ("rename", "substitute"):
        naming = verb(name, changing.rename)
        _add(naming, "player", metavar="PLAYER")
        _add(naming, "name", metavar="NAME")
    _configure_rule(verb("rule", changing.rule))
    verb("opening", showing.opening)
    verb("closing", showing.closing)
    _add(verb("announce", showing.announce), "--all", action="store_true")
    _configure_notice(verb("notice", showing.notice))
    _add(verb("view", showing.view), "--round", type=_count, metavar="N")
    verb("log", showing.log)
    verb("words", showing.words, game=False)
    _configure_simulate(verb("simulate", balance.simulate, game=False))


def run(arguments: Namespace) -> int:
    if language := arguments.lang or _language_of_game(arguments):
        set_language(language)
    arguments.act(arguments)
    return 0


def _language_of_game(arguments: Namespace) -> str | None:
    """Returns the game's language, or None. The verb itself reports an unreadable file."""
    with suppress(UserError), collected_notices():
        if "game" in arguments and arguments.verb != "new":
            return game_file.language_of(arguments.game)
    return None


def _configure_new(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    for name in ("players", "setup"):
        source.add_argument(f"--{name}", type=Path, metavar="FILE", help=text(f"director.help.{name}"))
    _add(parser, "--seed", type=int, metavar="N")
    _add(parser, "--ruling-15", choices=("on", "off"), default="on")


def _configure_enter(parser: ArgumentParser) -> None:
    _add(parser, "lines", nargs="*", default=[], metavar="LINE")
    _add(parser, "--sheet", type=Path, metavar="FILE")
    _add(parser, "--replace", action="store_true")
    _add(parser, "--from", dest="sender", metavar="PLAYER")


def _configure_rule(parser: ArgumentParser) -> None:
    _add(parser, "reason", nargs="+", metavar="REASON")
    change = parser.add_mutually_exclusive_group()
    for decree in changing.PLAYER_DECREES:
        _add(change, f"--{decree}", metavar="PLAYER")
    _add(change, "--hearts", nargs=2, metavar=("PLAYER", "N"))
    _add(change, "--winner", choices=("white", "black"))


def _configure_notice(parser: ArgumentParser) -> None:
    _add(parser, "readers", nargs="*", default=[], metavar="PLAYER")
    _add(parser, "--out", type=Path, metavar="FOLDER")
    _add(parser, "--names", action="store_true")


def _configure_simulate(parser: ArgumentParser) -> None:
    _add(parser, "--games", type=_count, default=300, metavar="N")
    _add(parser, "--seed", type=int, default=0, metavar="S")
    _add(parser, "--white", action="append", choices=list(WHITE_STRATEGIES))
    _add(parser, "--black", action="append", choices=list(BLACK_STRATEGIES))
    _add(parser, "--ruling-15", choices=("on", "off"), default="on")
    _add(parser, "--json", action="store_true")


def _add(parser: _ActionsContainer, name: str, **options: Any) -> None:
    parser.add_argument(name, help=text(f"director.help.{name.lstrip('-')}"), **options)


def _count(typed: str) -> int:
    with suppress(ValueError):
        if 1 <= (count := int(typed)) <= _LARGEST_COUNT:
            return count
    raise ArgumentTypeError(text("director.bad_count", typed=typed[:40], limit=_LARGEST_COUNT))
