from collections import Counter
from random import Random

import pytest

from game.beat.bars import Bar
from game.learn.course import Attempt
from game.learn.drill import AT_ONCE, ROUNDS, Drill
from game.learn.profile_editor import ProfileEditor
from game.rules import EPIRUS_2
from tests.support.learning import BEAT, clapping, figure
from tests.support.pupil import take
from vision.gestures import SKILLS
from vision.window import MoveWindow, key_times

CLAPS, NO_CLAPS = (tuple(clapping(claps, 1.6, fps=15)) for claps in ([0, BEAT], []))


def drilled(gestures, editor, knows, seed=0):
    drill = Drill(gestures, editor, Random(seed))
    while gesture := drill.gesture:
        drill.judge(Attempt(gesture, Bar(0, BEAT), take(gesture if gesture in knows else "none"), CLAPS))
    drill.stop()
    return drill


def test_the_weakest_gesture_comes_back_most_and_is_remembered():
    editor, known = ProfileEditor(None, EPIRUS_2), ("guard", "reflect", "bagua")
    first = drilled([*known, "mine"], editor, known)
    assert (len(first.tries), first.weakest(3)) == (ROUNDS, ["mine"])
    assert min(editor.profile.mastery, key=editor.profile.mastery.get) == "mine"
    calls = Counter(one.gesture for one in drilled([*known, "mine"], editor, known, seed=1).tries)
    assert calls["mine"] >= ROUNDS // 2 - 1 > max(calls[gesture] for gesture in known)


def test_a_newcomer_meets_only_a_few_gestures_at_a_time():
    assert (
        len({one.gesture for one in drilled(SKILLS, ProfileEditor(None, EPIRUS_2), knows=()).tries})
        <= AT_ONCE
    )


@pytest.mark.parametrize(("arrival", "late"), [(-0.05, False), (0.2, True)])
def test_a_move_that_arrives_after_the_beat_is_called_late(arrival, late):
    tracks = (figure(time, gap=1.5 if time > arrival else 0.3) for time in key_times(BEAT))
    drill = Drill(["ji"], ProfileEditor(None, EPIRUS_2), Random(0))
    drill.judge(Attempt("ji", Bar(0, BEAT), MoveWindow(tuple(tracks), BEAT), CLAPS))
    assert drill.last.late is late


def test_a_breather_is_no_miss():
    drill = Drill(["guard"], ProfileEditor(None, EPIRUS_2), Random(0))
    drill.judge(Attempt("guard", Bar(0, BEAT), take("none"), NO_CLAPS))
    assert (drill.last.flaw, drill.tries, drill.mastery) == ("resting", [], {})
