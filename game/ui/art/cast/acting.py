"""From what a character is doing to the pose of one frame."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from game.beat.bars import BEATS_PER_BAR, Beat
from game.rules import RuleSet
from game.ui.art.cast import poses
from game.ui.art.cast.poses import GESTURES, OPENINGS, Stance
from game.ui.art.strokes import ease, span

Mood = Literal["hurt", "fall", "cheer", "sulk", "puzzled"]

HELD_BEATS = 0.4
"""Before the next bar's first clap, a character lets go of its gesture."""

# In seconds.
THROW_S = 0.2
SWEEP_S = 0.12
FALL_S = 0.5
BLINK_S, BETWEEN_BLINKS_S = 0.12, 3.1


@dataclass(frozen=True, slots=True)
class Act:
    """A mood comes before a gesture, and that before the beat. With none of them, the character idles."""

    beat: float | None = None
    """In the bar, from 0 to 4: claps on 0 and 1, then winds up and waits."""
    gesture: str | None = None
    mood: Mood | None = None
    since: float = 10.0
    """Seconds since the mood or the gesture began. While idle, any running time."""
    clapping: bool = True
    """False only nods to the beat, as in a bar of rest."""


def gesture_for(option: str, rules: RuleSet) -> str:
    """Of a skill or a throw. One that the players invented is acted as the skill that it is like."""
    gesture = rules[option].gesture if option in rules else option
    return gesture if gesture in GESTURES else rules.look(option)


def demonstrating(gesture: str, beat: float, beat_length_s: float) -> Act:
    """Claps on the claps, and holds the gesture from the move beat until the next bar is about to begin."""
    beat %= BEATS_PER_BAR
    if Beat.MOVE <= beat < BEATS_PER_BAR - HELD_BEATS:
        return Act(gesture=gesture, since=(beat - Beat.MOVE) * beat_length_s + THROW_S / 2)
    return Act(beat)


def pose_of(act: Act) -> Stance:
    if act.mood:
        return _in_mood(act.mood, act.since)
    if act.gesture:
        return _throwing(act.gesture, act.since)
    if act.beat is not None and act.clapping:
        return _clapping(act.beat % BEATS_PER_BAR)
    nod = 3 * math.sin(act.since * 2.4) if act.beat is None else 9 * (1 - ease(act.beat % 1))
    blinking = act.since % BETWEEN_BLINKS_S > BETWEEN_BLINKS_S - BLINK_S
    return replace(poses.REST, shift=(0, nod), face="blink" if blinking else "calm")


def _clapping(beat: float) -> Stance:
    if Beat.SECOND_CLAP + 0.15 < beat < Beat.HOLD + 0.4:
        wound = poses.CLAP.towards(poses.WIND_UP, ease(span(beat, Beat.SECOND_CLAP + 0.15, Beat.MOVE - 0.2)))
        # A stamp on the move beat keeps time, though the move itself must stay hidden a little longer.
        stamp = (beat >= Beat.MOVE) * (1 - span(beat, Beat.MOVE, Beat.MOVE + 0.5))
        return _moved(wound, 14 * stamp, 10 * stamp)
    return poses.CLAP.towards(poses.APART, math.sin(math.pi * span(beat % 1, 0.12, 1)) ** 0.8)


def _throwing(gesture: str, since: float) -> Stance:
    start = OPENINGS.get(gesture, poses.WIND_UP)
    share = span(since - SWEEP_S * (gesture in OPENINGS), 0, THROW_S)
    return start.towards(GESTURES.get(gesture, poses.SHRUG), ease(share) + 0.25 * math.sin(math.pi * share))


def _in_mood(mood: Mood, since: float) -> Stance:
    match mood:
        case "hurt":
            return _moved(poses.FLINCH, 16 * math.exp(-6 * since) * math.cos(since * 26 + math.pi), 0)
        case "fall":
            share = span(since, 0, FALL_S)
            bounce = 14 * math.sin(math.pi * span(since, FALL_S, FALL_S + 0.25))
            return _moved(poses.FLINCH.towards(poses.FALLEN, share**2), 0, -bounce)
        case "cheer":
            hop = abs(math.sin(since * 5.2))
            return _moved(poses.PUMP.towards(poses.CHEER, ease(hop)), 0, -12 * hop)
        case "sulk":
            return _moved(poses.SULK, 0, 3 * math.sin(since * 2))
    return poses.REST.towards(poses.SHRUG, ease(span(since, 0, THROW_S)))


def _moved(pose: Stance, across: float, down: float) -> Stance:
    return replace(pose, shift=(pose.shift[0] + across, pose.shift[1] + down))
