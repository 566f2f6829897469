"""A finished match on a timeline, to be drawn and heard at any moment with no clock and no players."""

from bisect import bisect_right
from dataclasses import replace

from assets.text import text
from game.beat.bars import DEFAULT_BPM, BarKind, BeatGrid
from game.beat.scheduler import ScheduledBar
from game.beat.verdict import Verdict
from game.narration import tell_result
from game.rules import Match
from game.ui.audio.mixing import Part, click
from game.ui.audio.speech import Voice
from game.ui.drawing.canvas import Canvas
from game.ui.stage.footage import StillFootage
from game.ui.stage.moment import Lineup, Moment
from game.ui.stage.round_animation import RoundAnimation
from game.ui.stage.soundtrack import Band, sound_of
from game.ui.stage.stage import Stage
from vision.tracks import Image

LAST_LOOK_S = 2.5


class Playback:
    """Times are in seconds from the first clap."""

    def __init__(
        self, match: Match, bpm: float = DEFAULT_BPM, *, rests: bool = True, lineup: Lineup | None = None
    ) -> None:
        """`rests` puts a bar of rest after an eventful round. `lineup.cameras` need pictures in `draw`."""
        self.match = match
        self.beat_length = 60 / bpm
        self.stage = Stage(lineup or Lineup.of(match))
        self._footage = [StillFootage(seats) for seats in self.stage.lineup.cameras]
        self._turns: list[ScheduledBar] = []
        self._rounds: list[ScheduledBar] = []
        self._shows: list[RoundAnimation] = []
        grid = BeatGrid(0, bpm)
        for played in match.rounds:
            bar = grid.bar(len(self._turns))
            self._turns.append(ScheduledBar(bar, BarKind.ROUND))
            self._rounds.append(self._turns[-1])
            verdict = Verdict(played.moves, played=played)
            names, rules = self.stage.lineup.names, match.start.rules
            self._shows.append(RoundAnimation(verdict, names, bar.lock_time, bar.beat_length, rules))
            if rests and played.eventful and played is not match.rounds[-1]:
                self._turns.append(ScheduledBar(grid.bar(len(self._turns)), BarKind.REST))
        self.duration = (self._shows[-1].end if self._shows else 0) + LAST_LOOK_S

    def start_of(self, round_index: int) -> float:
        return self._rounds[round_index].bar.start if round_index < len(self._rounds) else self.duration

    def round_at(self, time: float) -> int:
        """The index of the round whose bar has begun last."""
        return max(0, bisect_right(self._rounds, time, key=lambda turn: turn.bar.start) - 1)

    def moment_at(self, time: float) -> Moment:
        match, shown = self.match, bisect_right(self._shows, time, key=lambda show: show.start)
        state = match.rounds[shown - 1].after if shown else match.start
        moment = Moment(
            time,
            state,
            turn=next((turn for turn in self._turns if turn.bar.start <= time < turn.bar.end), None),
            asked=[seat for seat, player in enumerate(state.players) if player.life != "out"],
            next_bar=self._rounds[shown].bar if shown < len(self._rounds) else None,
            show=self._shows[shown - 1] if shown else None,
            headline=text("match.round", number=self.round_at(time) + 1),
        )
        if state.over and time > self.duration - LAST_LOOK_S / 2:
            return replace(moment, show=None, words=tell_result(state, self.stage.lineup.names))
        return moment

    def draw(self, canvas: Canvas, time: float, picture: Image | None = None) -> None:
        for footage in self._footage:
            footage.image = picture
        self.stage.draw(canvas, self.moment_at(time), self._footage)

    def parts(self, voice: Voice | None = None) -> list[Part]:
        """All its sound, in order of time."""
        band, parts = Band(self.match.start, self.stage.lineup.place), []
        for turn in self._turns:
            state = self.moment_at(turn.bar.start).state
            for cue in turn.bar.cues(turn.kind):
                parts += [click(cue.click.value, cue.time), band.play(cue.time, turn.bar, state)]
        for show, turn in zip(self._shows, self._rounds, strict=True):
            parts += sound_of(show, turn.bar, voice)
        if self.match.state.over and self._shows:
            parts.append(click("draw" if self.match.state.winner is None else "win", self._shows[-1].end))
        return sorted(parts, key=lambda part: part.time)
