"""The guide's pictures of screens, taken of the running game. The match is the demo."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import pygame

from game.camera.footage import Footage
from game.play.demo import demo_setup
from game.play.live_match import LiveMatch
from game.ui.match.correction import TakeBackScene
from game.ui.match.scene import MatchScene
from game.ui.match.start import start_match
from game.ui.menu.title import MenuScene
from game.ui.screens import open_screen
from game.ui.toolkit.app import FRAME, App
from game.ui.toolkit.scene import Scene

SIZE = (1280, 720)
ROUND_SHOWN = 3
WAIT_S = 60


def screens() -> Iterator[tuple[str, pygame.Surface]]:
    """Yields each picture with its name, in the current language."""
    app = App(SIZE)

    def picture() -> pygame.Surface:
        app.draw()
        return app.canvas.surface.copy()

    try:
        app.change_settings(first_run_done=True)
        app.push(MenuScene(app))
        app.step()
        yield "title", picture()
        open_screen(app, "versus")
        _run(app, lambda: isinstance(app.scene, Scene) and not app.scene.loading)
        yield "versus", picture()
        start_match(app, demo_setup())
        _run(app, lambda: isinstance(app.scene, MatchScene))
        match = app.scene
        assert isinstance(match, MatchScene)
        live = match.live
        assert isinstance(live, LiveMatch)
        _run(app, lambda: live.state.played > 0)
        # The clip stands for a camera, whose rounds can be corrected.
        live.pacing = replace(live.pacing, interactive=True)
        live.footage = {rig: Footage() for rig in live.cameras.rigs}
        _run(app, lambda: live.state.played >= ROUND_SHOWN)
        read_at = app.now
        _run(app, lambda: app.now > read_at + 0.3)
        stage = picture()
        app.push(TakeBackScene(match))
        yield from (("misread", picture()), ("match", stage))
    finally:
        app.close()


def _run(app: App, done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + WAIT_S
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"the game stayed at {type(app.scene).__name__}")
        app.step(draw=False)
        time.sleep(FRAME)
