"""`epirus demo`: plays the match in the clip that ships with the game."""

from argparse import ArgumentParser, Namespace

from game.cli.playing import play
from game.play.demo import demo_setup


def configure(parser: ArgumentParser) -> None:
    """Adds no options."""


def run(arguments: Namespace) -> int:
    return play(demo_setup())
