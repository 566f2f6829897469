"""What gives way when readings come late: drawn frames, then effects, and at last the tempo.

Lateness is in seconds, from a move window's end until its frames are tracked.
"""

from game.beat.bars import SLOWEST_BPM, Bar

SLOW, VERY_SLOW = 0.2, 0.45
TEMPO_STEP = 10
MARGIN = 1.25


def frames_skipped(lateness: float) -> int:
    """Returns how many frames to skip for each that is drawn."""
    return (lateness > SLOW) + (lateness > VERY_SLOW)


def affords_effects(lateness: float) -> bool:
    return lateness <= VERY_SLOW


def keeps_up(lateness: float, bpm: float) -> bool:
    """Returns whether a round is read before the next begins. Otherwise each costs a bar of rest."""
    bar = Bar(0.0, 60 / bpm)
    return bar.lock_time + lateness <= bar.end


def slower_tempo(lateness: float, bpm: float) -> int | None:
    """Returns the fastest round tempo below `bpm` that keeps up, else the slowest, or None if `bpm` is."""
    slower = range(SLOWEST_BPM, round(bpm), TEMPO_STEP)
    enough = [tempo for tempo in slower if keeps_up(MARGIN * lateness, tempo)]
    return max(enough or slower[:1], default=None)
