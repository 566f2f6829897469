"""The match screen, and the screens that interrupt it."""

from functools import partial

from game.play.cameras import Cameras, check_cameras, open_cameras
from game.play.demo import demo_setup
from game.play.series import MatchSeries
from game.play.setup import MatchSetup, SeatKind
from game.storage.matches import Recording
from game.ui.camera.models_scene import with_models
from game.ui.match.scene import MatchScene
from game.ui.toolkit.app import App
from models.tracking import TrackingModels


def start_match(app: App, setup: MatchSetup, resumed: Recording | None = None) -> None:
    """Raises a `VisionError`, before anything is shown, if a camera is not there."""
    setup.check()
    if setup.seats_of(SeatKind.CAMERA):
        check_cameras(setup, app.settings)
        with_models(app, partial(_start_at_cameras, app, setup, resumed))
    else:
        app.push(MatchScene(app, MatchSeries(setup, Cameras(), resumed)))


def start_demo(app: App) -> None:
    start_match(app, demo_setup())


def _start_at_cameras(app: App, setup: MatchSetup, resumed: Recording | None, models: TrackingModels) -> None:
    app.push(MatchScene(app, MatchSeries(setup, open_cameras(setup, app.settings, models), resumed)))
