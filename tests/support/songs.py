"""Players of songs, with time set by hand."""

from game.learn.profile_editor import ProfileEditor
from game.rules import EPIRUS_2
from game.songs.shelf import Song
from game.storage.charts import Chart
from tests.support.pupil import Classroom, Pupil, clip_gestures, take


def song_of(*parts, bpm=120):
    """song_of("ji gun none"), with a string for each player."""
    return Song("own:test", Chart("Test", bpm, "practice", tuple(tuple(part.split()) for part in parts)))


def editor_of(profile=None):
    editor = ProfileEditor(profile, EPIRUS_2)
    editor.fitting.result()
    return editor


class Singer(Pupil):
    """Makes what the chart asks for, or else what `makes` says: by gesture, or by seat and gesture."""

    ended = False
    damage = None

    def window(self, player, beat_time, beat_length, second_look=False):
        assert beat_time in self._beats, "the move was never announced"
        performance = self.game.scene.performance
        asked = performance.parts[player][int(performance.position(beat_time))]
        made = self.makes.get((player, asked)) or self.makes.get(asked, asked)
        self._takes += 1
        return self.manner(take(made if made in clip_gestures() else "none", self._takes))

    def track_players(self, players):
        pass


class MusicRoom(Classroom):
    def __init__(self, monkeypatch, make=None, **look):
        super().__init__(monkeypatch, make, **look)
        self.pupil = Singer(self)

    def begin(self):
        """Until the count-in."""
        if not self.scene.keys:
            take("ji")  # The first one tracks the clip, which must not count against the wait below.
        self.until(lambda: self.wait(0.1, step=0.1) or self._running)
        self.wait(0.2, step=0.2)
        return self.scene.performance

    @property
    def _running(self):
        return self.scene.performance and self.scene.performance.running

    def reach(self, position):
        """Goes on to this many bars into the chart."""
        performance = self.scene.performance
        self.wait((position - performance.position(self.now)) * 240 / performance.song.chart.bpm, step=0.1)

    def type_bar(self, number, keys, late=0.0, claps="cc"):
        """Claps, and ends the keys `late` seconds after the move beat."""
        for beat, key in enumerate(claps):
            self.reach(number + beat / 4)
            self.press(key)
        self.press(*keys[:-1])
        self.reach(number + 0.5 + late * self.scene.song.chart.bpm / 240)
        self.press(*keys[-1:])
