"""`epirus` with no command: opens the game at its menu."""

import argparse

from game.ui.app import run_scene
from game.ui.menu import MenuScene


def run(arguments: argparse.Namespace) -> int:
    run_scene(MenuScene)
    return 0
