"""argparse, with one-line errors in the player's language."""

import argparse
from typing import NoReturn

from assets.text import catalogue, text
from game.storage.words import printable


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\n")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        # A package's metadata is slow to import, and no other command needs it.
        from game.version import version

        print(f"epirus {version()}")
        parser.exit()


def translate_argparse() -> None:
    """Translates argparse, which passes each of its phrases through its own `_`."""
    phrases = {
        phrase: key for key, phrase in catalogue("en", "cli").items() if key.startswith("cli.argparse.")
    }
    vars(argparse)["_"] = lambda phrase: text(phrases[phrase]) if phrase in phrases else phrase
