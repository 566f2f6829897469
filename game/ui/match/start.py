"""From a set-up to the match screen, with a remedy for each obstacle on the way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.text import text
from game.play.context import MatchContext
from game.play.demo import demo_setup
from game.play.plan import NoCamera, NoModels, Plan, Untaught, prepare
from game.play.series import MatchSeries, setup_of
from game.play.setup import MOST_AT_THE_KEYS, MatchSetup
from game.storage.matches import Recording
from game.ui.camera.models_scene import with_models
from game.ui.camera.no_camera import offer_without_camera
from game.ui.match.scene import MatchScene
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption


def start_match(
    app: App,
    setup: MatchSetup,
    resumed: Recording | None = None,
    *,
    context: MatchContext | None = None,
    at_once: bool = False,
    screen: Callable[..., MatchScene] = MatchScene,
) -> None:
    """Every screen starts its match here. `at_once` waits only for the framing."""
    again = partial(start_match, app, resumed=resumed, context=context, at_once=at_once, screen=screen)

    def begin(plan: Plan) -> None:
        # The people in a video do not work the menus.
        cameras = plan.open_cameras(None if setup.video else app.cameras)
        app.push(screen(app, MatchSeries(plan.setup, cameras, app.clock, resumed, context), at_once=at_once))

    clear_obstacles(app, prepare(setup, app.settings, app.clock), begin, again)


def clear_obstacles(
    app: App, plan: Plan, begin: Callable[[Plan], object], again: Callable[[MatchSetup], object]
) -> None:
    """Offers a remedy for each obstacle in turn, and then calls `begin`. `again` starts over."""
    setup = plan.setup

    def go_on(plan: Plan = plan) -> None:
        others = tuple(each for each in plan.obstacles if type(each) is not type(plan.obstacles[0]))
        clear_obstacles(app, replace(plan, obstacles=others), begin, again)

    fit = sum(seat.is_here for seat in setup.seats) <= MOST_AT_THE_KEYS and not setup.video
    by_keys = partial(again, setup.by_keys()) if fit else None
    match plan.obstacles:
        case (NoCamera(error), *_):
            offer_without_camera(app, error, partial(again, setup), by_keys)
        case (Untaught() as untaught, *_):
            _offer_lesson(app, setup, untaught, go_on, by_keys)
        case (NoModels(), *_):
            with_models(app, lambda models: go_on(replace(plan, models=models)))
        case _:
            begin(plan)


def _offer_lesson(
    app: App,
    setup: MatchSetup,
    untaught: Untaught,
    go_on: Callable[[], object],
    by_keys: Callable[[], object] | None,
) -> None:
    """A guest has nowhere to keep a gesture, and is offered the keys."""
    answers: list[DialogOption] = [(text("rules.untaught.play"), go_on), (text("ui.cancel"), None)]
    if player := setup.seats[untaught.seat].profile:
        gesture = setup.rules[untaught.skills[0]].gesture
        teach = partial(open_screen, app, "teach", player, gesture, setup.rules)
        answers.insert(0, (text("rules.untaught.teach"), teach))
    elif by_keys:
        answers.insert(0, (text("menu.no_camera.keys"), by_keys))
    message = text("rules.untaught.message", **untaught.words(setup))
    app.push(Dialog(app, text("rules.untaught.title"), message, answers, icon="camera"))


def resume_match(app: App, recording: Recording) -> None:
    assert recording.match
    start_match(app, setup_of(recording.match), recording)


def start_demo(app: App) -> None:
    start_match(app, demo_setup())
