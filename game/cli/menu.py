"""`epirus` with no command: opens the game at its menu."""

import argparse

from game.ui.menu.title import MenuScene
from game.ui.toolkit.running import run_scene


def run(arguments: argparse.Namespace) -> int:
    run_scene(lambda app: MenuScene(app, preloads=True))
    return 0
