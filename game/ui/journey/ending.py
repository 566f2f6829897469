"""The ending: the bell rings, each rival has a last word, and the whole playground claps."""

from assets.text import text
from game.cast import CAST
from game.journey.chapters import CHAPTERS
from game.journey.player import JourneyPlayer
from game.journey.progress import MOST_STARS
from game.rules import HIDDEN_SKILLS
from game.ui.art.cast import Act, demonstrating, draw_character
from game.ui.art.lettering import draw_slab, shout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, NEXT, STAGE, Box
from game.ui.drawing.theme import CHALK, GOLD, HEADING, HUGE, INK, LARGE
from game.ui.journey.marks import draw_speech
from game.ui.stage.finale import draw_confetti
from game.ui.stage.places import TABLE_EDGE
from game.ui.stage.scenery import draw_yard
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

PAGE_S, BEAT_S = 7.0, 0.6
_WAY_DOWN = CHAPTERS[::-1]
_SPEECH = Box(300, 26, 932, 136)
_TITLE, _TALLY = Box(48, 16, 1184, 100), Box(240, 122, 800, 56)


class EndingScene(Scene):
    """Each page turns by itself, and the last one stays."""

    animated = opaque = True
    music = "ending"

    def __init__(self, app: App, player: JourneyPlayer) -> None:
        super().__init__(app)
        self._player = player
        self.page, self._turned = 0, app.now

    def update(self, now: float) -> None:
        if now - self._turned > PAGE_S and self.page < len(_WAY_DOWN):
            self._turn_to(self.page + 1)

    def draw(self, canvas: Canvas) -> None:
        seconds = self.app.now - self._turned
        if self.page < len(_WAY_DOWN):
            self._draw_farewell(canvas, seconds)
        else:
            self._draw_playground(canvas, seconds)

    def widgets(self) -> list[Widget]:
        if self.page == len(_WAY_DOWN):
            return [Button(NEXT, text("journey.outcome.map"), self.on_back, primary=True, size=LARGE)]
        return [
            Button(NEXT, text("journey.skill.next"), lambda: self._turn_to(self.page + 1), True, LARGE),
            Button(BACK, text("journey.skill.skip"), lambda: self._turn_to(len(_WAY_DOWN))),
        ]

    def on_hands_up(self) -> None:
        """A winner's arms go up, and stay up."""

    def _turn_to(self, page: int) -> None:
        self.page, self._turned = page, self.app.now
        self.focus.go_to()
        if page == len(_WAY_DOWN):
            self.app.sound.play("win")

    def _draw_farewell(self, canvas: Canvas, seconds: float) -> None:
        chapter = _WAY_DOWN[self.page]
        draw_yard(canvas, STAGE, "tower_3" if chapter is CHAPTERS[-1] else chapter.place)
        beat = seconds / BEAT_S
        draw_character(canvas, _standing(250, 420), self._player.look, Act(beat))
        for number, rival in enumerate(chapter.rivals):
            middle = 1040 - 250 * (len(chapter.rivals) - 1 - number)
            act = demonstrating(chapter.teaches[number], beat, BEAT_S)
            draw_character(canvas, _standing(middle, 420), rival.character, act, flipped=True)
        draw_speech(canvas, _SPEECH, chapter.words("farewell"), (930, _SPEECH.bottom + 34))

    def _draw_playground(self, canvas: Canvas, seconds: float) -> None:
        progress, look = self._player.progress, self._player.look
        draw_yard(canvas, STAGE, "gate")
        others = [character for character in CAST if character != look]
        act = demonstrating("ji", seconds / BEAT_S, BEAT_S)
        for row, side, lift in ((others[:7], 230, 130), (others[7:], 250, 0)):
            for place, character in enumerate(row):
                middle = 100 + 180 * (place + (not lift and place >= 3))
                with canvas.clipped(STAGE.cut_top(TABLE_EDGE)[0]):
                    figure = _standing(middle, side).moved(0, -lift - 80 * (middle == STAGE.centre[0]))
                    draw_character(canvas, figure, character, act, flipped=middle > STAGE.centre[0])
        draw_character(canvas, _standing(640, 340), look, Act(mood="cheer", since=seconds))
        with canvas.clipped(STAGE):
            draw_confetti(canvas, STAGE, seconds)
        shout(canvas, text("journey.finished"), _TITLE, HUGE - 10, GOLD)
        draw_slab(canvas, _TALLY, INK, GOLD)
        tally = text(
            "journey.ending.tally",
            stars=progress.stars,
            most=MOST_STARS,
            found=len(progress.secrets),
            all=len(HIDDEN_SKILLS),
        )
        canvas.text(tally, _TALLY.inset(16, 2), HEADING - 4, CHALK, align="centre", bold=True)


def _standing(middle: float, side: float) -> Box:
    return Box(middle - side / 2, TABLE_EDGE - side, side, side)
