"""A skill's scripted rounds, on the match screen. A round that goes wrong is taken back and played again."""

from collections.abc import Callable

from assets.text import text
from game.beat.bars import BarKind
from game.beat.verdict import Verdict
from game.journey.chapters import Chapter
from game.journey.matches import situation_words
from game.journey.situations import SITUATIONS, WINNING_THROW
from game.journey.view import HERO
from game.narration import book_name
from game.play.keymap import keys_for
from game.play.series import MatchSeries
from game.ui.drawing.keyboard import key_label
from game.ui.match.scene import MatchScene
from game.ui.toolkit.app import App

MOST_SLIPS = 3
"""Then the skill's page comes back, where it can be looked at, recorded again or skipped."""
TIME_TO_READ_S = 1.4


class SituationScene(MatchScene):
    def __init__(
        self,
        app: App,
        series: MatchSeries,
        *,
        at_once: bool,
        chapter: Chapter,
        skill: str,
        then: Callable[[bool], object],
    ) -> None:
        """`then` hears whether the situation was played through."""
        self._situation = SITUATIONS[skill]
        own = dict.fromkeys(moves[HERO].skill for moves in self._situation.rounds)
        super().__init__(app, series, at_once=at_once, listener=self._judge, featured=[*own])
        self._then = then
        self.skill = skill
        self._opening = situation_words(chapter, skill, "before")
        self._slips = 0
        self._slipped = False
        self._stopped_until: float | None = None

    @property
    def wanted(self) -> str:
        """The gesture that is asked for now."""
        if self.live.duel:
            return WINNING_THROW
        rounds = self._situation.rounds
        return rounds[min(self.live.state.played - self._slipped, len(rounds) - 1)][HERO].skill

    def update(self, now: float) -> None:
        self.arena.advice.instruction = self.wanted, self._instruction(now)
        if self._stopped_until is None:
            super().update(now)
        elif now >= self._stopped_until:
            self._go_on_or_end()

    def _instruction(self, now: float) -> str:
        live, rounds = self.live, self._situation.rounds
        turn = live.turn_at(now)
        if duel := live.duel:
            return text("journey.skill.duel", name=live.names[max(duel.seats)])
        if live.state.played >= len(rounds) and not self._slipped:
            return text("journey.skill.learnt", skill=book_name(self.skill))
        if turn is None or turn.kind is BarKind.COUNT_IN:
            return self._opening
        move = rounds[live.state.played][HERO]
        skill = self._with_keys(move.skill)
        if move.targets:
            return text("journey.skill.now_at", skill=skill, name=live.names[move.targets[0]])
        return text("journey.skill.now", skill=skill)

    def _with_keys(self, skill: str) -> str:
        if not self.live.at_keys:
            return book_name(skill)
        keys = ", ".join(map(key_label, keys_for(skill, self.live.state.rules)))
        return text("journey.skill.with_keys", skill=book_name(skill), keys=keys)

    def _judge(self, verdict: Verdict) -> None:
        if not (played := verdict.played):
            return
        rounds = self._situation.rounds
        if slip := self._situation.slip_in(played):
            wanted = rounds[played.before.played][HERO]
            self._slips, self._slipped = self._slips + 1, True
            self._opening = text(
                f"journey.slip.{slip.value}",
                made=book_name(played.moves[HERO].skill),
                skill=self._with_keys(wanted.skill),
                name=self.live.names[max(wanted.targets, default=1)],
            )
        if slip or played.after.played == len(rounds):
            self.live.halt()
            self._stopped_until = (self.arena.show.end if self.arena.show else self.app.now) + TIME_TO_READ_S

    def _go_on_or_end(self) -> None:
        self._stopped_until = None
        if self._slipped and self._slips < MOST_SLIPS:
            self._slipped = False
            self.live.take_back()
            self.go_on()
        else:
            self._then(not self._slipped)
            self.go_away()
