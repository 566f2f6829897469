"""Runs a match for `play` and `demo`: in the window, or with none if it is a video's. Tells it in words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.beat.verdict import Verdict
from game.cli.fetching import tracking_models
from game.narration import tell_moves, tell_player, tell_result
from game.narration.verdicts import verdict_lines
from game.play.headless import play_out
from game.play.live_match import LiveMatch
from game.play.plan import NoCamera, NoModels, Plan, Untaught, prepare
from game.play.series import MatchSeries
from game.play.setup import MatchSetup, SeatKind
from game.rules import Match
from game.storage import unsaved
from game.storage.notices import warn
from game.storage.settings import Settings, load_settings
from game.ui.match.scene import MatchScene
from game.ui.toolkit.running import run_scene
from game.ui.toolkit.window import NoDisplay, has_display


def play(setup: MatchSetup) -> int:
    clock = GameClock()
    plan = cleared_plan(setup, clock)
    series = MatchSeries(plan.setup, plan.open_cameras(), clock)
    try:
        _run(series)
    finally:
        series.close(for_later=True)
    tell_outcome(series.live)
    check_outcome(series.live, setup)
    return 0


def tell_outcome(live: LiveMatch) -> None:
    names = live.match.names
    for seat in range(len(names)):
        print(tell_player(live.state, seat, names))
    print(tell_result(live.state, names))


def check_outcome(live: LiveMatch, setup: MatchSetup) -> None:
    """Raises for a damaged video, or a record that could not be written."""
    if live.video_ended and setup.video and (damage := live.cameras.rigs[0].feed.damage):
        raise damage
    if not unsaved.retry() and setup.record:
        raise unsaved.give_up()


def cleared_plan(setup: MatchSetup, clock: GameClock) -> Plan:
    """Prepares the match, and meets each obstacle as a command can: by a download, a warning or an error."""
    # Only a camera has a use for the settings, so a faulty file must not stop any other match.
    at_a_camera = setup.seats_of(SeatKind.CAMERA) and not setup.video
    plan = prepare(setup, load_settings() if at_a_camera else Settings(), clock)
    for obstacle in plan.obstacles:
        match obstacle:
            case NoCamera(error):
                raise error if setup.video else UserError("match.no_camera", cause=error)
            case Untaught():
                warn(UserError("rules.untaught.warning", **obstacle.words(plan.setup)))
            case NoModels():
                plan = replace(plan, models=tracking_models())
    return plan


def _run(series: MatchSeries) -> None:
    tell = partial(tell_verdict, series)
    try:
        watched = has_display()
        run_scene(
            lambda app: MatchScene(app, series, at_once=True, watched=watched, listener=tell),
            series.live.clock,
            attended=series.live.pacing.interactive,
        )
    except NoDisplay:
        if series.live.pacing.interactive:
            raise
        for verdict in play_out(series.live):
            tell(verdict)


def tell_verdict(series: MatchSeries, verdict: Verdict) -> None:
    for line in _in_words(verdict, series.live.match):
        print(line, flush=True)


def _in_words(verdict: Verdict, match: Match) -> Iterator[str]:
    if played := verdict.played:
        yield text("narration.round", number=played.after.played, moves=tell_moves(played, match.names))
    yield from (f"  {line}" for line in verdict_lines(verdict, match.names, rules=match.start.rules))
