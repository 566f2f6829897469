"""How loud an export is, and by how much its claps stand out, at three tempos.

python -m benchmarks.loudness MATCH
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe

from game.beat.bars import BEATS_PER_BAR
from game.rules import Match
from game.storage.matches import load_match
from game.ui.audio.synth import RATE, Wave
from game.ui.film.encoder import MASTERING
from game.ui.film.filming import sound_of_film
from game.ui.stage.playback import Playback

CLAP_S = 0.04


def mastered(sound: Wave) -> tuple[Wave, float, float]:
    """Returns the sound as a player decodes it, its loudness in LUFS and its true peak in dB."""
    with tempfile.TemporaryDirectory() as folder:
        ffmpeg, path = get_ffmpeg_exe(), Path(folder, "sound.m4a")
        encode = f"-v error -f f32le -ar {RATE} -ac 2 -i pipe: {MASTERING}".split()
        subprocess.run([ffmpeg, *encode, path], input=sound.astype("<f4").tobytes(), check=True)
        meter = ["-af", "ebur128=peak=true", "-ar", str(RATE), "-f", "f32le", "-"]
        decoded = subprocess.run([ffmpeg, "-i", path, *meter], capture_output=True, check=True)
    lufs, peak = (re.findall(rf"{name}: +(\S+)".encode(), decoded.stderr)[-1] for name in (" I", "Peak"))
    return np.frombuffer(decoded.stdout, "<f4").reshape(-1, 2), float(lufs), float(peak)


def decibels(sound: Wave, start: float, end: float) -> float:
    return float(10 * np.log10(np.mean(sound[round(start * RATE) : round(end * RATE)] ** 2)))


def report(match: Match, bpm: int) -> None:
    playback = Playback(match, bpm)
    sound, lufs, peak = mastered(sound_of_film(playback))
    beat = playback.beat_length
    claps = [part.time + BEATS_PER_BAR * beat for part in playback.parts() if part.names == ("clap",)]
    leads = [decibels(sound, at, at + CLAP_S) - decibels(sound, at + 0.13, at + beat - 0.03) for at in claps]
    width = decibels(sound[:, 0] - sound[:, 1], 0, 1e3) - decibels(sound[:, 0] + sound[:, 1], 0, 1e3)
    print(
        f"{bpm} bpm: {lufs:.1f} LUFS, peak {peak:.1f} dB, sides {width:.0f} dB; a clap stands"
        f" {np.median(leads):.1f} dB above the rest of its beat, and {min(leads):.1f} dB at the least"
    )


def main() -> None:
    match = load_match(Path(sys.argv[1]))
    for bpm in (60, 100, 160):
        report(match, bpm)


if __name__ == "__main__":
    main()
