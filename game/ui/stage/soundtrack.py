"""What is heard under the beat: the music, each round's effects, and the voice that calls its moves."""

from collections.abc import Iterable

from assets.text import text
from game.beat.bars import BEATS_PER_BAR, Bar
from game.journey.chapters import scene_of
from game.narration.verdicts import option_name
from game.rules import PASS, RuleSet, State
from game.ui.audio.mixing import Part, effects
from game.ui.audio.music import music_of, tension_of
from game.ui.audio.speech import Voice
from game.ui.audio.tunes import USUAL_TUNE
from game.ui.stage.round_animation import RoundAnimation


class Band:
    """Keeps its place in the song. The count-in is the bar before the first."""

    def __init__(self, start: State, place: str = "") -> None:
        """A place of the journey has its own tune."""
        self._place = place
        self._start = start
        self._bar_number = -2

    def play(self, time: float, bar: Bar, state: State) -> Part:
        """The beat that begins at `time`, which is in this bar or the first of the next."""
        bars, beat = divmod(round(bar.beat_at(time)), BEATS_PER_BAR)
        self._bar_number += beat == 0
        bar = Bar(bar.time_of(bars * BEATS_PER_BAR), bar.beat_length)
        tune = scene_of(self._place, self._start, state) or USUAL_TUNE
        return music_of(bar, beat, self._bar_number, tension_of(state, self._start), tune)


def spoken_names(skills: Iterable[str], rules: RuleSet) -> list[str]:
    """No system's voice can say “ジ”."""
    names = (option_name(skill, rules) for skill in skills)
    return [text("stage.spoken_ji") if name == text("skills.name.ji") else name for name in names]


def sound_of(show: RoundAnimation, bar: Bar, voice: Voice | None) -> list[Part]:
    """The voice calls the dearest move first."""
    parts = effects(show.sounds(), bar)
    if voice and show.verdict.played:
        skills = {move.skill: None for move in show.verdict.moves if move != PASS}
        dearest = sorted(skills, key=lambda skill: -show.rules[skill].cost)
        parts += voice.calls(spoken_names(dearest, show.rules), show.launch, bar)
    return parts
