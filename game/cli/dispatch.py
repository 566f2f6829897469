"""Finds the subcommand, runs it, and turns any error into one line: exit status 2, or 1 for a crash."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from difflib import get_close_matches
from importlib import import_module

from assets.errors import UserError
from assets.text import text
from game.cli.file_arguments import expand_wildcards, offer_encoding
from game.cli.parser import OneLineParser, ShowVersion, translate_argparse
from game.language import adopt_language
from game.log import log_path, log_versions, start_log
from game.storage import unsaved
from game.storage.notices import warn
from game.storage.settings import settings_notices
from game.storage.typed import stated_encoding
from game.storage.words import printable


def run(words: list[str], commands: Sequence[str], pure_python: Sequence[str]) -> int:
    # Our matrices are tiny: waiting for a second thread, behind the trackers, would stall the drawing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _survive_any_encoding()
    start_log()
    adopt_language()
    translate_argparse()
    try:
        status = copy_context().run(_dispatch, words, commands, pure_python)
        if not unsaved.retry():
            warn(unsaved.give_up())
        # Flushed here, so that a closed pipe or a full disk is met below instead of at exit.
        print(end="", flush=True)
    except UserError as error:
        return _fail(str(error))
    except MemoryError:
        raise
    except BrokenPipeError:
        # The reader has had enough, as `head` does.
        _drop_output()
        return 0
    except OSError as error:
        _drop_output()
        return _fail(text("cli.system_error", reason=error))
    except Exception as error:
        reason = UserError.caught(error, "fault.background").values["reason"]
        return _fail(text("fault.crash", reason=reason, path=log_path()), status=1)
    return status


def _dispatch(words: list[str], commands: Sequence[str], pure_python: Sequence[str]) -> int:
    if words and not words[0].startswith("-") and words[0] not in commands:
        typed = words[0][:40]
        [nearest] = get_close_matches(typed.lower(), commands, n=1, cutoff=0)
        raise UserError("cli.unknown_command", typed=typed, nearest=nearest)
    parser = OneLineParser(prog="epirus", description=text("cli.about"))
    parser.add_argument("--version", action=ShowVersion, nargs=0, help=text("cli.version"))
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in commands:
        about = text(f"cli.command.{name}")
        subparser = subparsers.add_parser(name, help=about, description=about)
        if words[:1] == [name]:
            import_module(f"game.cli.{name}").configure(subparser)
            offer_encoding(subparser)
    arguments = parser.parse_args(words)
    stated_encoding.set(getattr(arguments, "encoding", None))
    expand_wildcards(arguments)
    # The window and the doctor tell of these in their own way.
    if arguments.command not in (None, "doctor"):
        with suppress(UserError):
            for notice in settings_notices():
                warn(notice)
    if arguments.command not in pure_python:
        log_versions()
    return import_module(f"game.cli.{arguments.command or 'menu'}").run(arguments)


def _fail(message: str, status: int = 2) -> int:
    print(f"epirus: {printable(message)}", file=sys.stderr)
    return status


def _survive_any_encoding() -> None:
    """Windows gives a pipe the local code page, which may lack "ジ" or the letters of a player's name."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _drop_output() -> None:
    """Drops output that cannot be written, of which Python would complain again as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
