"""The warm-up's screen, and the guests whom it has got to know."""

from collections.abc import Collection

from assets.text import text
from game.beat.bars import BarKind
from game.learn import warm_up
from game.learn.calibration import TakeVerdict
from game.learn.course import CourseRunner
from game.learn.delays import measured_delay, reveals_delay
from game.learn.profile_editor import ProfileEditor
from game.learn.warm_up import WarmUp
from game.narration import gesture_name, listing
from game.play.seats import CameraSeat
from game.play.view import MatchView
from game.ui.art.cards import description, draw_card, draw_pose, draw_tick
from game.ui.art.marks import draw_beat
from game.ui.audio.player import SILENCE
from game.ui.camera.camera_scene import BESIDE_CARD, CARD, draw_caption
from game.ui.camera.reactions import draw_reactions_tip
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, GREEN, MUTED, ORANGE, SMALL, Colour
from game.ui.match.menu_scene import MatchHost, MatchMenuScene
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Widget

HANDS_SECONDS = 1.0
"""Within which everyone's hands must have been seen, and for which, before the beat begins."""
REMARK_SECONDS = 0.9
_STRIP, _CARD = CARD.cut_bottom(116, 8)
_PICTURE, _BELOW = BESIDE_CARD.cut_top(372, 8)
_CAPTION, _BEAT = _BELOW.cut_top(52, 2)


def seats_due(live: MatchView) -> list[int]:
    if not (live.pacing.interactive and warm_up.gestures_for(live.state)):
        return []
    return [each.seat for each in live.at_cameras if warm_up.is_due(live.cameras.profiles.get(each.seat))]


def recall_guests(app: App, live: MatchView) -> None:
    """Reads each guest with what earlier matches have learnt of them."""
    for seat, name in _guests(live).items():
        if name in app.guests:
            live.cameras.read_with(seat, app.guests[name])


def remember_guests(app: App, live: MatchView) -> None:
    for seat, name in _guests(live).items():
        if profile := live.cameras.profiles.get(seat):
            app.guests[name] = profile


def _guests(live: MatchView) -> dict[int, str]:
    seats = (each.seat for each in live.at_cameras if live.pacing.interactive)
    return {seat: live.match.names[seat] for seat in seats if not live.setup.seats[seat].profile}


class WarmUpScene(MatchMenuScene):
    """Closes itself when it is done or skipped, or if the camera fails, which the next screen deals with."""

    music = SILENCE

    def __init__(self, match: MatchHost, seats: Collection[int]) -> None:
        super().__init__(match)
        live = self.live
        editors = {
            seat: ProfileEditor(
                live.cameras.profiles.get(seat), live.state.rules, guest=not live.setup.seats[seat].profile
            )
            for seat in seats
        }
        self.course = WarmUp(warm_up.gestures_for(live.state), editors)
        self.gesture = self.course.gestures[0]
        self._runner: CourseRunner | None = None
        self._hands_seen_at = dict.fromkeys(seats, -float("inf"))
        self._waiting_at = self.app.now
        self._verdicts: dict[int, TakeVerdict] = self.course.verdicts
        self._judged_at = -float("inf")

    def update(self, now: float) -> None:
        rigs = self.live.cameras.rigs
        self.gesture = self.course.gesture or self.gesture
        # While the beat runs, one raised hand may be a gesture.
        self.pointable = self._runner is None
        for rig in rigs:
            rig.feed.watch.free_running = self._runner is None
        if any(rig.feed.fault for rig in rigs):
            self.app.pop()
        elif self._runner is None:
            self.match.arena.prepare(self.app.canvas)
            self._wait_for_hands(now)
        elif self._runner.finished(now):
            self._adopt_delay()
            self.on_back()
        else:
            self._keep_time(self._runner, now)

    def on_back(self) -> None:
        self.course.note_offered()
        self.app.pop()

    def on_focus_lost(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._runner, self._waiting_at = None, self.app.now
        self.app.sound.cancel()
        for rig in self.live.cameras.rigs:
            rig.feed.watch.free_running = False
            rig.feed.cancel_expected()

    def close(self) -> None:
        for seat, editor in self.course.editors.items():
            self.live.cameras.read_with(seat, editor.profile)
            editor.flush()

    def widgets(self) -> list[Widget]:
        return [Button(NEXT, text("warm_up.skip"), self.on_back)]

    def draw(self, canvas: Canvas) -> None:
        course, rules = self.course, self.live.state.rules
        profile = next(iter(course.editors.values())).profile
        turn = self._runner.scheduler.bar_at(self.app.now) if self._runner else None
        canvas.heading(text("warm_up.title"))
        canvas.text(text("warm_up.about"), HEADER.cut_right(760)[0], BODY, MUTED, align="right")
        picture = draw_card(canvas, _CARD, self.gesture, description(self.gesture, profile), rules)
        draw_pose(canvas, picture, self.gesture, profile, 0.0)
        for gesture, cell in zip(course.gestures, _STRIP.columns(len(course.gestures), 6), strict=True):
            canvas.panel(cell, edge=GOLD if gesture == course.gesture else None)
            name, picture = cell.inset(4).cut_bottom(22, 0)
            draw_pose(canvas, picture, gesture, profile, 0.0)
            canvas.text(gesture_name(gesture, rules), name, SMALL, align="centre", elide=True)
            if len(course.learnt[gesture]) == len(course.editors):
                draw_tick(canvas, Box(cell.right - 32, cell.y + 4, 28, 28), True)
        self.draw_cameras(canvas, _PICTURE)
        trying = turn is not None and turn.kind is BarKind.ROUND
        draw_caption(canvas, _CAPTION, *self._caption(trying))
        draw_beat(canvas, _BEAT, turn.bar.beat_at(self.app.now) if turn else None, counting=not trying)
        if self._runner is None:
            draw_reactions_tip(canvas, _PICTURE)

    def _wait_for_hands(self, now: float) -> None:
        for player in self._players:
            if (track := player.track) and track.left and track.right:
                self._hands_seen_at[player.seat] = now
        if self._handless:
            self._waiting_at = now
        elif now - self._waiting_at >= HANDS_SECONDS:
            self._runner = CourseRunner(self.course, self.live.cameras.rigs, self.app.clock, self.live.bpm)

    def _keep_time(self, runner: CourseRunner, now: float) -> None:
        runner.update(now)
        for cue in runner.scheduler.take_cues():
            self.app.sound.schedule(cue.click.value, cue.time)
        if self.course.verdicts is not self._verdicts:
            self._verdicts, self._judged_at = self.course.verdicts, now
            self.app.sound.play("good" if all(each.accepted for each in self._verdicts.values()) else "bad")

    def _adopt_delay(self) -> None:
        for player in self._players:
            claps, camera = self.course.claps[player.seat].offset, player.rig.name
            if reveals_delay(self.app.settings, claps, camera):
                seconds, changes = measured_delay(self.app.settings, claps, camera)
                self.app.change_settings(**changes)
                self.app.notify(text("learn.saved.delay", ms=round(1000 * seconds)))

    @property
    def _players(self) -> list[CameraSeat]:
        return [player for player in self.live.at_cameras if player.seat in self.course.editors]

    @property
    def _handless(self) -> list[int]:
        return [
            seat for seat, seen_at in self._hands_seen_at.items() if self.app.now - seen_at > HANDS_SECONDS
        ]

    def _caption(self, trying: bool) -> tuple[str, Colour]:
        rigs, rules = self.live.cameras.rigs, self.live.state.rules
        if blocking := [
            advice for rig in rigs for advice in rig.advice() if advice.blocking and rig.feed.frame
        ]:
            return text(blocking[0].key), ORANGE
        if self._runner is None:
            return self._addressed(self._handless, text("warm_up.show_hands")), GOLD
        missed = [seat for seat, verdict in self._verdicts.items() if not verdict.accepted]
        if self.app.now - self._judged_at < REMARK_SECONDS or (missed and not trying):
            verdict = self._verdicts[min(missed or self._verdicts)]
            name = gesture_name(verdict.named, rules) if verdict.named else ""
            words = text(f"learn.verdict.{verdict.kind}", gesture=name)
            return self._addressed(missed[:1], words), ORANGE if missed else GREEN
        if self.course.gesture is None:
            return text("warm_up.done"), GREEN
        words = text("warm_up.now" if trying else "warm_up.next", gesture=gesture_name(self.gesture, rules))
        return words, GOLD if trying else CHALK

    def _addressed(self, seats: Collection[int], words: str) -> str:
        if not 0 < len(seats) < len(self.live.at_cameras):
            return words
        return text("match.ready.advice", name=listing(self.live.names[seat] for seat in seats), advice=words)
