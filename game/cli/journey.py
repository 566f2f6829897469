"""`epirus journey`: opens the journey, or lists its chapters."""

import json
from argparse import ArgumentParser, Namespace

from assets.text import text
from game.journey.chapters import CHAPTERS, Star
from game.journey.progress import progress_of
from game.narration import book_name, listing
from game.storage.profiles import load_profile


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help=text("journey.help.profile"))
    parser.add_argument("--list", action="store_true", help=text("journey.help.list"))
    parser.add_argument("--json", action="store_true", help=text("journey.help.json"))


def run(arguments: Namespace) -> int:
    if arguments.list or arguments.json:
        _print_chapters(arguments.profile, as_json=arguments.json)
    else:
        _open(arguments.profile)
    return 0


def _print_chapters(name: str | None, *, as_json: bool) -> None:
    progress = None if name is None else progress_of(load_profile(name))
    for chapter in CHAPTERS:
        earned = {"stars": len(set(progress.of(chapter).stars))} if progress else {}
        if as_json:
            row = {"chapter": chapter.number, "opponent": chapter.opponent, "teaches": chapter.teaches}
            print(json.dumps(row | earned))
        else:
            skills = listing(map(book_name, chapter.teaches))
            line = text("journey.line", number=chapter.number, opponent=chapter.opponent, skills=skills)
            print(line, *(f" {stars}/{len(Star)} ★" for stars in earned.values()))


def _open(name: str | None) -> None:
    # The list needs no window.
    from game.journey.player import JourneyPlayer
    from game.ui.journey import MapScene
    from game.ui.toolkit.app import App
    from game.ui.toolkit.running import run_scene

    player = JourneyPlayer(name)

    def open_map(app: App) -> MapScene:
        app.go_hands_free()
        return MapScene(app, player)

    run_scene(open_map)
