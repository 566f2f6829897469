"""From a set-up to the match screen, by way of the models' download or a missing camera."""

from collections.abc import Callable
from functools import partial

from game.play.cameras import CameraPlan, Cameras
from game.play.context import MatchContext
from game.play.demo import demo_setup
from game.play.series import MatchSeries
from game.play.setup import MOST_AT_THE_KEYS, MatchSetup, SeatKind
from game.storage.matches import Recording
from game.ui.camera.models_scene import with_models
from game.ui.camera.no_camera import offer_without_camera
from game.ui.match.scene import MatchScene
from game.ui.toolkit.app import App
from vision.errors import VisionError


def start_match(
    app: App,
    setup: MatchSetup,
    resumed: Recording | None = None,
    *,
    context: MatchContext | None = None,
    at_once: bool = False,
    screen: Callable[..., MatchScene] = MatchScene,
) -> None:
    """A match that cannot be resumed now stays to be offered again. `at_once` waits only for the framing."""

    def begin(cameras: Cameras) -> None:
        series = MatchSeries(setup, cameras, app.clock, resumed, context)
        app.push(screen(app, series, at_once=at_once))

    setup.check()
    if not setup.seats_of(SeatKind.CAMERA):
        begin(Cameras())
        return
    try:
        plan = CameraPlan(setup, app.settings, app.clock)
    except VisionError as error:
        fit = sum(seat.is_person for seat in setup.seats) <= MOST_AT_THE_KEYS
        start = partial(start_match, app, resumed=resumed, context=context, screen=screen)
        keys = partial(start, setup.by_keys()) if fit else None
        offer_without_camera(app, error, partial(start, setup), keys)
    else:
        # The people in a video do not work the menus.
        with_models(app, lambda models: begin(plan.open(models, None if setup.video else app.cameras)))


def start_demo(app: App) -> None:
    start_match(app, demo_setup())
