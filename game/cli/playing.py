"""Runs a match for `play` and `demo`: in the window, or with none if it is a video's. Tells it in words."""

from collections.abc import Iterator

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.cli.fetching import tracking_models
from game.narration import tell_moves, tell_player, tell_result
from game.play.cameras import CameraPlan, Cameras
from game.play.headless import play_out
from game.play.referee import Verdict
from game.play.series import MatchSeries
from game.play.setup import MatchSetup, SeatKind
from game.play.verdict_text import verdict_lines
from game.rules import Match
from game.storage import unsaved
from game.storage.settings import Settings, load_settings
from game.ui.match.scene import MatchScene
from game.ui.toolkit.running import run_scene
from game.ui.toolkit.window import NoDisplay, has_display
from vision.errors import VisionError


def play(setup: MatchSetup) -> int:
    setup.check()
    clock = GameClock()
    series = MatchSeries(setup, _cameras(setup, clock), clock)
    try:
        _run(series)
    finally:
        series.close(for_later=True)
    live = series.live
    names = live.match.names
    for seat in range(len(names)):
        print(tell_player(live.state, seat, names))
    print(tell_result(live.state, names))
    if live.video_ended and (damage := live.cameras.rigs[0].feed.damage):
        raise damage
    if not unsaved.retry() and setup.record:
        raise unsaved.give_up()
    return 0


def _cameras(setup: MatchSetup, clock: GameClock) -> Cameras:
    if not setup.seats_of(SeatKind.CAMERA):
        return Cameras()
    # A video has no use for the settings of a camera, so a faulty file must not stop it.
    settings = Settings() if setup.video else load_settings()
    try:
        plan = CameraPlan(setup, settings, clock)
    except VisionError as error:
        if setup.video:
            raise
        raise UserError("match.no_camera", cause=error) from error
    return plan.open(tracking_models())


def _run(series: MatchSeries) -> None:
    def tell(verdict: Verdict) -> None:
        for line in _in_words(verdict, series.live.match):
            print(line, flush=True)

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


def _in_words(verdict: Verdict, match: Match) -> Iterator[str]:
    if played := verdict.played:
        yield text("narration.round", number=played.after.played, moves=tell_moves(played, match.names))
    yield from (f"  {line}" for line in verdict_lines(verdict, match.names, rules=match.start.rules))
