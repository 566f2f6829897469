"""Sound as parts on a timeline, which are played live or added up offline.

The mixer only adds, so nothing may clip by construction: each bus has a ceiling, the ceilings under the beat
add up to less than 1, and those buses duck on every beat by as much as the beat needs.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

import numpy as np

from game.beat.bars import Bar
from game.ui.audio.sounds import samples_of
from game.ui.audio.synth import RATE, Wave, after, layer


class Bus(Enum):
    BEAT = "beat"
    EFFECTS = "effects"
    MUSIC = "music"
    VOICE = "voice"


CEILINGS = {Bus.EFFECTS: 0.42, Bus.MUSIC: 0.22, Bus.VOICE: 0.33}
_DUCK_TIMES_S = (-0.025, -0.012, 0.035, 0.09, 0.2)
"""From the beat. It begins a sound buffer early, since a part may start that much late."""
_DUCK_GAINS = (1.0, 0.35, 0.35, 0.65, 1.0)


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    bus: Bus
    time: float
    wave: Wave
    """In mono or in stereo."""
    names: tuple[str, ...] = ()
    """Of the sounds or words in it."""


def click(name: str, time: float) -> Part:
    return Part(Bus.BEAT, time, samples_of(name), (name,))


def in_stereo(wave: Wave) -> Wave:
    """Returns a mono wave as the same in both ears, and a stereo one as it is."""
    return np.broadcast_to(wave[:, None] if wave.ndim == 1 else wave, (len(wave), 2))


def squeezed(wave: Wave, ceiling: float) -> Wave:
    return np.asarray(ceiling * np.tanh(wave / ceiling, dtype=np.float32))


def under_the_beat(bus: Bus, time: float, wave: Wave, bar: Bar, names: Iterable[str] = ()) -> Part:
    """Squeezed under its ceiling, and ducked on the beats of this bar and of those that follow it."""
    # The gain changes slowly, so it is worked out for blocks of samples.
    block = 16
    times = time - bar.start + np.arange(0, len(wave), block) / RATE
    from_beat = (times - _DUCK_TIMES_S[0]) % bar.beat_length + _DUCK_TIMES_S[0]
    gains = np.interp(from_beat, _DUCK_TIMES_S, _DUCK_GAINS).astype(np.float32).repeat(block)[: len(wave)]
    return Part(bus, time, (gains * squeezed(wave, CEILINGS[bus]).T).T, tuple(names))


def effects(sounds: Iterable[tuple[str, float]], bar: Bar) -> list[Part]:
    """All the named sounds of one round, each with its time, as a single part."""
    timed = sorted(sounds, key=lambda sound: sound[::-1])
    if not timed:
        return []
    start = timed[0][1]
    wave = layer(*(after(time - start, samples_of(name)) for name, time in timed))
    return [under_the_beat(Bus.EFFECTS, start, 1.4 * wave, bar, (name for name, _ in timed))]


def render(parts: Iterable[Part], duration: float) -> Wave:
    """Returns stereo samples at `RATE`, from time 0."""
    total = np.zeros((round(duration * RATE), 2), np.float32)
    for part in parts:
        first = round(part.time * RATE)
        room = total[max(first, 0) : max(first + len(part.wave), 0)]
        room += in_stereo(part.wave)[max(-first, 0) :][: len(room)]
    return total
