"""The journey's screens: the map, a chapter, a skill and its situation, a fight's outcome, the secrets."""

from functools import partial

from assets.text import text
from game.journey.chapters import CHAPTERS
from game.journey.player import JourneyPlayer
from game.ui.drawing.layout import STAGE
from game.ui.journey.map import MapScene
from game.ui.journey.scenery import map_picture
from game.ui.learn.first_run import FirstRunScene
from game.ui.toolkit.app import App
from game.ui.toolkit.waiting import wait_for

__all__ = ["MapScene", "open_first_lesson", "open_map"]


def open_map(app: App) -> None:
    """Reading a calibrated profile and painting the map each take several frames."""
    canvas = app.canvas

    def get_ready() -> JourneyPlayer:
        player = JourneyPlayer()
        map_picture(canvas.rect(STAGE).size, player.progress.current.number)
        return player

    wait_for(app, text("journey.title"), get_ready, lambda player: app.push(MapScene(app, player)))


def open_first_lesson(app: App) -> None:
    """It leads to the map, with the first chapter's skills learnt."""
    app.push(FirstRunScene(app, partial(_after_the_first_lesson, app)))


def _after_the_first_lesson(app: App, name: str | None, by_keys: bool) -> None:
    player = JourneyPlayer(name)
    player.choose(by_keys=by_keys)
    player.learn(*(skill for skill in CHAPTERS[0].teaches if by_keys or skill in player.profile.samples))
    app.push(MapScene(app, player))
