"""Measures the camera's delay to a silent beat, and then the sound's to a beat that is only heard."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.beat.bars import Cue
from game.camera.rig import CameraRig
from game.learn import delays
from game.learn.delays import BARS, ClapAlong, measured_delay
from game.ui.art.cards import draw_tick
from game.ui.art.icons import draw_glyph
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK, CYAN, GOLD, LARGE, LINE, MUTED, SMALL, TITLE
from game.ui.learn.course import STATUS, SUBJECT, CourseScene
from game.ui.learn.notice import Figure, NoticeScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import DialogOption
from vision.recognition.timing import SAME_CLAP, WIDEST_SPREAD, Offset


class TimingWizardScene(NoticeScene):
    def __init__(self, app: App) -> None:
        answers: list[DialogOption] = [
            (text("learn.timing.start"), lambda: _clap_along(app, self.rig, heard=False)),
            (text("ui.back"), None),
        ]
        paragraphs = [text("learn.timing.why"), text("learn.timing.seen.about")]
        super().__init__(app, None, text("learn.timing.title"), paragraphs, answers, _draw_clap)


class ClapScene(CourseScene):
    bpm = delays.BPM
    arms_only = True

    def __init__(
        self,
        app: App,
        rig: CameraRig | None,
        course: ClapAlong,
        then: Callable[[CameraRig | None], object],
        heard: bool,
    ) -> None:
        super().__init__(app, rig, course, then)
        self.course = course
        self._heard = heard

    def enter(self) -> None:
        self.app.clock.compensating = False

    def leave(self) -> None:
        super().leave()
        self.app.clock.compensating = True

    def sound(self, cue: Cue) -> None:
        if self._heard:
            super().sound(cue)

    def prompt(self, trying: bool) -> str:
        # A caption that changed with the bars would be a beat for the eyes.
        return text(
            "learn.timing.heard.prompt" if self._heard else f"learn.timing.{'clap' if trying else 'ready'}"
        )

    def draw(self, canvas: Canvas) -> None:
        kind = "heard" if self._heard else "seen"
        self.draw_frame(canvas, text(f"learn.timing.{kind}.title"), f"{1 + self._heard} / 2")
        canvas.panel(SUBJECT)
        picture, words = SUBJECT.inset(26).cut_top(250)
        _draw_clap(canvas, picture)
        canvas.text(text(f"learn.timing.{kind}.card"), words, LARGE, align="centre", wrap=True)
        canvas.panel(STATUS)
        for number, box in enumerate(Box.around(STATUS.centre, 48 * BARS, 30).columns(BARS)):
            draw_tick(canvas, box, number < self.course.bars_done)
        if not self._heard:
            self.draw_beat(canvas)


def _clap_along(app: App, rig: CameraRig | None, heard: bool) -> None:
    course = ClapAlong()
    app.push(ClapScene(app, rig, course, partial(_conclude, app, course, heard), heard))


def _conclude(app: App, course: ClapAlong, heard: bool, rig: CameraRig | None) -> None:
    if course.bars_done < BARS or rig is None:
        return
    offset = course.log.offset
    again: DialogOption = (text("learn.again"), partial(_clap_along, app, rig, heard))
    done: DialogOption = (text("learn.done"), None)
    if not offset.steady:
        uneven = offset.enough and offset.spread > WIDEST_SPREAD
        why = text(
            f"learn.timing.{'uneven' if uneven else 'too_few'}", seen=len(offset.errors), due=offset.due
        )
        paragraphs, answers = [why, text("learn.timing.unchanged")], [again, done]
        title, figure = text("learn.timing.refused"), _claps(offset, "?")
    else:
        kind, device = ("sound", app.sound.device or "") if heard else ("camera", rig.name)
        seconds, changes = measured_delay(app.settings, offset, rig.name, device if heard else None)
        app.change_settings(**changes)
        title = text(f"learn.timing.{kind}_result")
        figure = _claps(offset, text("settings.milliseconds", value=round(1000 * seconds)))
        paragraphs, answers = [text("learn.timing.stored", device=device)], [done, again]
        if not heard and app.sound.available and app.sound.volume:
            paragraphs.append(text("learn.timing.heard.about"))
            answers = [(text("learn.timing.next"), partial(_clap_along, app, rig, True)), again, done]
        elif not heard:
            paragraphs.append(text("learn.timing.silent"))
    app.push(NoticeScene(app, rig, title, paragraphs, answers, figure))


def _draw_clap(canvas: Canvas, box: Box) -> None:
    draw_glyph(canvas, "clap", box.inset(12), CHALK)


def _claps(offset: Offset, headline: str) -> Figure:
    """Each clap as a dot, early to the left of their median and late to the right."""

    def draw(canvas: Canvas, box: Box) -> None:
        top, rest = box.cut_top(80, 6)
        ends, scale = rest.cut_bottom(24, 4)
        canvas.text(headline, top, TITLE + 10, GOLD, align="centre", bold=True)
        canvas.line(scale.at(0, 0.5), scale.at(1, 0.5), LINE)
        canvas.line(scale.at(0.5, 0), scale.at(0.5, 1), GOLD)
        for number, error in enumerate(offset.errors):
            across = min(1.0, max(0.0, 0.5 + (error - offset.seconds) / (2 * SAME_CLAP)))
            canvas.circle(scale.at(across, (number + 0.5) / len(offset.errors)), 5, CYAN)
        canvas.text(text("learn.timing.early"), ends, SMALL, MUTED)
        canvas.text(text("learn.timing.late"), ends, SMALL, MUTED, align="right")

    return draw
