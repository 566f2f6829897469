"""Puts a live match on the stage, with the cameras' pictures and the help that people need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from assets.text import text
from game.background import work_through
from game.beat.bars import Bar, BarKind, Beat
from game.bots.library import LIBRARY
from game.cast import character_motto
from game.journey.chapters import scenes_of
from game.narration import level_name
from game.play.combo import Grade, grade_of
from game.play.keymap import PAGE_LENGTH
from game.play.seats import HumanSeat, RemoteSeat, Seat
from game.play.view import MatchView
from game.ui.art.lettering import draw_slab
from game.ui.art.strokes import sparks
from game.ui.audio.music import tuning
from game.ui.audio.tunes import USUAL_TUNE
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box, Point
from game.ui.drawing.theme import BODY, CHALK, GOLD, GREEN, INK, MUTED, Colour
from game.ui.match.hints import PracticeHints, draw_aims
from game.ui.match.places import TRAY
from game.ui.match.reminders import CARDS_WIDTH, TABS_WIDTH, Reminders
from game.ui.match.tray import draw_tray, tray_of
from game.ui.match.views import RigView
from game.ui.stage.moment import Lineup, Moment
from game.ui.stage.places import HEADLINE
from game.ui.stage.round_animation import RoundAnimation
from game.ui.stage.stage import Stage

WARMING_S = 0.008
"""Of each frame before the match."""
CLAP_SPARKS_S = 0.3
_MISREAD = Box.around(HEADLINE.centre, 520, 34).moved(0, 31)
_GRADE_INKS = {Grade.PERFECT: GOLD, Grade.GOOD: GREEN}


class Arena:
    def __init__(self, live: MatchView, *, gesture_strip: bool, featured: Sequence[str] = ()) -> None:
        """The `featured` skills are always among the reminders."""
        self.live = live
        self.show: RoundAnimation | None = None
        self.views = [RigView(rig) for rig in live.cameras.rigs]
        paged = len(live.state.skills) > PAGE_LENGTH
        # An open page would give a move away, so with company at the screen the keys get the whole map.
        self._maps_keys = paged and bool(live.at_keys) and len(live.people_here) > 1
        reminded = {player.seat: CARDS_WIDTH for player in live.at_cameras if gesture_strip}
        if not self._maps_keys:
            reminded |= {player.seat: CARDS_WIDTH + TABS_WIDTH * paged for player in live.at_keys}
        lineup = replace(
            Lineup.of(live.match),
            order=live.screen_order,
            cameras=[rig.seats for rig in live.cameras.rigs],
            reminded=reminded,
            advised=live.setup.practice and bool(live.people_here),
            foot=(STAGE.bottom - TRAY.y + 4) * self._maps_keys,
        )
        self.stage = Stage(lineup)
        self.advice = PracticeHints(live, self.stage)
        self._reminders = Reminders(live, self.stage, featured)
        self._offers_correction = bool(live.at_cameras) and live.pacing.interactive
        self._jobs: Iterator[Callable[[], object]] | None = None

    def prepare(self, canvas: Canvas) -> bool:
        """Readies some more of the pictures and notes, and returns whether all are ready."""
        if self._jobs is None:
            tunes = (tuning(scene or USUAL_TUNE) for scene in scenes_of(self.stage.lineup.place))
            self._jobs = chain(self.stage.warm_cache(canvas), self._reminders.warm_cache(canvas), *tunes)
        return work_through(self._jobs, WARMING_S)

    def draw(self, canvas: Canvas, now: float) -> None:
        live, moment = self.live, self._moment_at(now)
        state = (self.show and self.show.state_at(now)) or live.state
        spots = self.stage.draw(canvas, moment, self.views)
        for player in live.at_keys:
            if moment.turn:
                _draw_clap(canvas, spots[player.seat].chest, moment.turn.bar, player.clapped_at, now)
        self._reminders.draw(canvas, state, [hand for view in self.views for hand in view.hands])
        if self._maps_keys:
            tray = tray_of(live, state)
            self.stage.sheets.draw(canvas, TRAY, tray, partial(draw_tray, tray=tray))
        self.advice.draw(canvas, state)
        draw_aims(canvas, live, self.stage, now)
        read = self.show and not self.show.verdict.replay and (live.next_bar or live.finished)
        if read and self._offers_correction:
            self.stage.sheets.draw(canvas, _MISREAD, text("take_back.offer"), _draw_offer)

    def _moment_at(self, now: float) -> Moment:
        live = self.live
        turn = live.turn_at(now) if not live.finished else None
        chosen = {player.seat: player.chooser.choice for player in live.at_keys if player.chooser.choice}
        moment = Moment(
            now,
            live.state,
            turn=turn,
            asked=live.asked,
            next_bar=live.next_bar,
            show=self.show,
            words=self._opening_words(turn is None or turn.kind is BarKind.COUNT_IN),
            choices={} if live.finished else chosen if len(live.people_here) == 1 else dict.fromkeys(chosen),
            notes={player.seat: self._note(player) for player in live.seats},
        )
        return replace(moment, headline=self._headline(moment))

    def _opening_words(self, counting: bool) -> str:
        live, lineup = self.live, self.stage.lineup
        if not live.started:
            return text("match.starting")
        rivals = [seat for seat in lineup.order if seat not in live.people]
        if counting and rivals and not live.match.rounds:
            motto = character_motto(lineup.characters[rivals[-1]])
            return text("stage.says", name=lineup.names[rivals[-1]], words=motto)
        return ""

    def _headline(self, moment: Moment) -> str:
        live = self.live
        fresh = self.show and self.show.verdict.played and moment.is_news(0)
        number = max(1, live.state.played + (0 if fresh or live.finished else 1))
        limit = live.state.house.round_limit
        escape = "leave" if not live.pacing.interactive else "skip" if live.only_computers_left else "pause"
        hint = text("match.aim.shift") if live.can_shift_marks else text(f"match.escape.{escape}")
        return f"{text('match.round', number=f'{number}/{limit}' if limit else number)}  ·  {hint}"

    def _note(self, player: Seat) -> tuple[str, Colour]:
        if isinstance(player, RemoteSeat):
            return player.note, MUTED
        if not isinstance(player, HumanSeat):
            seat = self.live.setup.seats[player.seat]
            if not seat.bot and (done := LIBRARY.progress(self.live.state)) is not None:
                return text("solver.studying", share=f"{done:.0%}"), GOLD
            return "" if seat.bot else level_name(seat.level), MUTED
        combo = player.combo
        if combo.grade is None:
            return "", MUTED
        grade = text(f"match.combo.{combo.grade.value}")
        return f"{grade} ×{combo.count}" if combo.count > 1 else grade, _GRADE_INKS.get(combo.grade, MUTED)


def _draw_offer(canvas: Canvas) -> None:
    words = text("take_back.offer")
    width = min(_MISREAD.width, canvas.text_width(words, BODY, bold=True) + 40)
    slab = Box.around(_MISREAD.centre, width, _MISREAD.height - 2)
    draw_slab(canvas, slab, INK)
    canvas.text(words, slab.inset(14, 0), BODY, CHALK, align="centre", bold=True)


def _draw_clap(canvas: Canvas, at: Point, bar: Bar, clapped_at: float, now: float) -> None:
    """The clap key answers at once, in the colour of its timing."""
    if now - clapped_at < CLAP_SPARKS_S:
        claps = bar.time_of(Beat.FIRST_CLAP), bar.time_of(Beat.SECOND_CLAP), bar.end
        grade = grade_of(min((clapped_at - due for due in claps), key=abs))
        reach = 150 if grade in _GRADE_INKS else 70
        sparks(canvas, at, (now - clapped_at) / CLAP_SPARKS_S, _GRADE_INKS.get(grade, MUTED), reach)
