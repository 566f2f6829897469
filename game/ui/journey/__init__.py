"""The journey's screens: the map, a chapter, a skill and its situation, a fight's outcome, the secrets."""

from functools import partial

from game.journey.chapters import CHAPTERS
from game.journey.player import JourneyPlayer
from game.ui.journey.map import MapScene
from game.ui.learn import FirstRunScene
from game.ui.toolkit.app import App

__all__ = ["MapScene", "open_first_lesson", "open_map"]


def open_map(app: App) -> None:
    app.push(MapScene(app, JourneyPlayer()))


def open_first_lesson(app: App) -> None:
    """It leads to the map, with the first chapter's skills learnt."""
    app.push(FirstRunScene(app, partial(_after_the_first_lesson, app)))


def _after_the_first_lesson(app: App, name: str | None, by_keys: bool) -> None:
    player = JourneyPlayer(name)
    player.choose(by_keys=by_keys)
    player.learn(*(skill for skill in CHAPTERS[0].teaches if by_keys or skill in player.profile.samples))
    app.push(MapScene(app, player))
