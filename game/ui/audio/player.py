"""Plays sounds now or at a given time. With no device it does nothing, and the game goes on in silence."""

import heapq
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import numpy as np
import pygame
from pygame._sdl2.audio import get_audio_device_names

from assets.errors import UserError
from game.background import in_background
from game.beat.clock import GameClock
from game.storage.settings import OUTPUT_JOINT
from game.ui.audio.mixing import Bus, Part, in_stereo
from game.ui.audio.music import loop_of
from game.ui.audio.sounds import samples_of
from game.ui.audio.speech import Voice
from game.ui.audio.synth import RATE, Wave

BUFFER = 512
"""Samples: 12 ms, the least that does not crackle on a busy laptop."""
CHANNELS = 24
TOO_LATE = 0.15
"""Clicks that were missed, as when the laptop slept, are dropped instead of played in a heap."""
SILENCE = ""
"""In place of a tune's name."""
LOOP_LOUDNESS = 0.85
"""Behind a menu, the music is a little quieter than in a match."""
_FADE_IN_MS, _FADE_OUT_MS = 1200, 300
_STANDARD_ERROR = 2


def output_names() -> list[str]:
    try:
        return get_audio_device_names(False)
    except RuntimeError:
        return []


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """With no sound card, Linux's sound library writes eight lines to standard error."""
    if sys.platform != "linux":
        yield
        return
    with os.fdopen(os.dup(_STANDARD_ERROR), "wb") as kept, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), _STANDARD_ERROR)


def _playable(wave: Wave) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=in_stereo((wave * 32767).astype(np.int16)).tobytes())


def _play(sound: pygame.mixer.Sound, loudness: float) -> None:
    # Loudness is heard roughly as the square root of the amplitude.
    sound.set_volume(loudness**2)
    sound.play()


class Sound:
    """Sounds are named in `game.ui.audio.sounds`."""

    def __init__(self, clock: GameClock) -> None:
        self.volume = 1.0
        self.bus_volumes: dict[Bus, float] = {}
        """Each is a share of `volume`."""
        self.voice = Voice()
        self._fault: UserError | None = None
        self._failing = False
        self.device: str | None = None
        """The name under which this output's delay is stored. None if there is no output."""
        self._wanted: str | None = None
        self._outputs: list[str] = []
        self._clock = clock
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._tune = SILENCE
        self._tune_to_come: Future[Wave] | None = None
        self._loop: pygame.mixer.Sound | None = None
        self._queue: list[tuple[float, int, str | Part]] = []
        self._order = count()
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._keep_time, name="sound", daemon=True)
        self._thread.start()

    @property
    def available(self) -> bool:
        return self.device is not None

    def open(self, output: str | None = None) -> None:
        """Opens the named output, or the system's choice if there is no such name."""
        with self._changed:
            self._release()
            self._wanted = output
            for name in dict.fromkeys((output, None)):
                with suppress(pygame.error, NotImplementedError), _alsa_hushed():
                    pygame.mixer.init(RATE, -16, 2, BUFFER, name, allowedchanges=0)
                    pygame.mixer.set_num_channels(CHANNELS)
                    # SDL does not say which output the system chose. The set of outputs stands for it,
                    # so that connecting Bluetooth headphones brings back the delay measured with them.
                    self._outputs = sorted(output_names())
                    self.device = name or OUTPUT_JOINT.join(self._outputs) or "default"
                    return

    def follow_outputs(self) -> None:
        """Opens anew if an output has come or gone: one that is unplugged takes sounds and plays none."""
        if sorted(output_names()) != self._outputs:
            self._reopen()

    def prepare(self, names: Iterable[str]) -> None:
        """Synthesises them now, so that no frame of a match has to."""
        for name in names:
            if self.available and name not in self._sounds:
                self._sounds[name] = _playable(samples_of(name))

    def play(self, name: str) -> None:
        self.prepare([name])
        with self._changed:
            self._emit(name)

    def schedule(self, name: str, time: float) -> None:
        """Makes it heard at `time`, however late the next frame is."""
        self.prepare([name])
        self._enqueue(name, time)

    def perform(self, part: Part, offset: float = 0.0) -> None:
        """Makes it heard `offset` seconds after its own time."""
        self._enqueue(part, part.time + offset)

    def loop(self, tune: str) -> None:
        """Plays this tune round and round, in place of any other. Call it on every frame."""
        loudness = LOOP_LOUDNESS * self.volume * self.bus_volumes.get(Bus.MUSIC, 1)
        tune = tune if self.available and loudness else SILENCE
        if tune != self._tune:
            if self._loop:
                self._loop.fadeout(_FADE_OUT_MS)
            self._tune, self._loop = tune, None
            self._tune_to_come = in_background(lambda: loop_of(tune)) if tune else None
        if self._loop:
            self._loop.set_volume(loudness**2)
        elif self._tune_to_come and self._tune_to_come.done():
            self._loop, self._tune_to_come = _playable(self._tune_to_come.result()), None
            self._loop.set_volume(loudness**2)
            self._loop.play(loops=-1, fade_ms=_FADE_IN_MS)

    def learn_words(self, words: Iterable[str]) -> None:
        """Has the voice record them, if it would be heard."""
        if self.available and self.volume * self.bus_volumes.get(Bus.VOICE, 1) > 0:
            self.voice.learn(words)

    def take_fault(self) -> UserError | None:
        """Why a scheduled sound failed, told once. The output is opened afresh for the next."""
        fault, self._fault = self._fault, None
        if fault:
            self._reopen()
        return fault

    def cancel(self) -> None:
        """Drops all that is scheduled."""
        with self._changed:
            self._queue.clear()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._release()
            self._changed.notify()
        self._thread.join()

    def _enqueue(self, sound: str | Part, time: float) -> None:
        start = max(self._clock.play_time(time), min(time, self._clock.now()))
        with self._changed:
            heapq.heappush(self._queue, (start, next(self._order), sound))
            self._changed.notify()

    def _reopen(self) -> None:
        prepared = list(self._sounds)
        self.open(self._wanted)
        self.prepare(prepared)

    def _release(self) -> None:
        self._sounds.clear()
        self._tune, self._tune_to_come, self._loop = SILENCE, None, None
        if self.available:
            pygame.mixer.quit()
        self.device = None

    def _emit(self, name: str) -> None:
        if sound := self._sounds.get(name):
            _play(sound, self.volume)

    def _emit_part(self, part: Part) -> None:
        if self.available:
            _play(_playable(part.wave), self.volume * self.bus_volumes.get(part.bus, 1))

    def _keep_time(self) -> None:
        with self._changed:
            while not self._closed:
                wait = self._queue[0][0] - self._clock.now() if self._queue else None
                if wait is None or wait > 0:
                    self._changed.wait(wait)
                    continue
                *_, sound = heapq.heappop(self._queue)
                if -wait < TOO_LATE:
                    self._emit_or_note_fault(sound)

    def _emit_or_note_fault(self, sound: str | Part) -> None:
        try:
            if isinstance(sound, Part):
                self._emit_part(sound)
            else:
                self._emit(sound)
            self._failing = False
        except Exception as error:
            if not self._failing:
                self._fault = UserError.caught(error, "fault.sound")
            self._failing = True
