"""Hand shapes, with each finger drawn by itself. The wrist is the origin.

Most stand upright, with the thumb on the left. Those seen from the side reach to the right.
Nails show the back of a hand, and lines its palm.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ui.art.vector import OUTLINE

SIZE = 1.12
_FINGER, _THUMB, _SEAM = 10.5, 12.5, 2.6


@dataclass(frozen=True, slots=True)
class _Finger:
    path: str
    """Absolute path data, which ends at the tip."""
    width: float = _FINGER
    nail: bool = False
    paint: str = "skin"
    """`shade` marks the other hand's, where a shape stands for both."""


@dataclass(frozen=True, slots=True)
class _Hand:
    palms: tuple[str, ...]
    """Each a paint and an outline. They cover the roots of the `behind` fingers."""
    behind: tuple[_Finger, ...] = ()
    over: tuple[_Finger, ...] = ()
    lines: str = ""
    reach: float = 100
    """Nothing lies further from the wrist."""


def _fingers(paths: str, *, nail: bool = False, paint: str = "skin") -> tuple[_Finger, ...]:
    return tuple(_Finger(path, nail=nail, paint=paint) for path in paths.split(", "))


def _thumb(path: str, *, nail: bool = False, paint: str = "skin") -> _Finger:
    return _Finger(path, _THUMB, nail, paint)


def _from_behind(hand: _Hand) -> _Hand:
    """Curled fingers show only their knuckles."""
    curled = (replace(finger, nail=False) for finger in hand.over)
    straight = (replace(finger, nail=True) for finger in hand.behind)
    return _Hand(hand.palms, (*curled, *straight), lines="M-9-35l2 9M2-36v9M12-34l-2 8")


def _interlaced(own: str, other: str, *, nail: bool = True) -> tuple[_Finger, ...]:
    pairs = zip(_fingers(own, nail=nail), _fingers(other, nail=nail, paint="shade"), strict=True)
    return tuple(finger for pair in pairs for finger in pair)


_PALM = ("skin M-12 3Q-24-10-23-28V-42Q0-49 23-40V-24Q22-8 12 3z",)
_PALM_LINES = "M-15-30Q-2-24-3-8M-8-35Q5-29 17-32"
_INDEX, _MIDDLE, _RING, _LITTLE = _fingers("M-18-50L-17-33, M-6-53L-5-30, M6-51L6-29, M18-46L17-30")
_THUMB_OUT = _thumb("M-12-14Q-30-22-46-24")
_THUMB_ACROSS = _thumb("M-18-13Q-30-28-16-30L0-30", nail=True)
_STRAIGHT_INDEX = _Finger("M-17-38L-17-84")
_TWO_CURLED = (_LITTLE, _RING, _thumb("M-18-13Q-26-28-10-30L5-33", nail=True))

_FIST = _Hand(_PALM, (), (_LITTLE, _RING, _MIDDLE, _INDEX, _THUMB_ACROSS), "M2-18Q0-10 2-5")
_OPEN = _Hand(
    _PALM,
    (*_fingers("M17-36L34-68, M6-38L14-81, M-6-38L-6-86, M-17-38L-25-79"), _thumb("M-12-12Q-30-20-43-38")),
    lines=_PALM_LINES,
)
_STRAIGHT = _Hand(
    _PALM,
    (*_fingers("M18-36L18-70, M6-38L6-82, M-6-38L-6-87, M-18-38L-18-81"), _thumb("M-12-12Q-30-22-35-44")),
    lines=_PALM_LINES,
)
_VEE = _Hand(_PALM, _fingers("M-5-38L8-86, M-16-38L-30-82"), _TWO_CURLED)

_SIDE_PALM = ("skin M-3-11Q20-17 46-14L48 13Q20 18-3 11z",)
_EDGEWAYS = ("skin M-3-11Q10-26 30-24H44V24H28Q8 24-3 11z",)
_UPTURNED = ("skin M-3-11Q14-20 36-12L54 6Q54 20 40 20 14 20-3 11z",)
_UPTURNED_FINGERS = _fingers("M44-6Q58-34 32-32, M48 0Q68-27 42-27, M48 6Q76-19 52-20")
_UPTURNED_THUMB = _thumb("M12-4Q22-20 40-12", nail=True)

_HANDS = {
    "fist": _FIST,
    "fist_back": _from_behind(_FIST),
    "open": _OPEN,
    "open_back": _from_behind(_OPEN),
    "straight": _STRAIGHT,
    "straight_back": _from_behind(_STRAIGHT),
    "vee": _VEE,
    "vee_back": _from_behind(_VEE),
    "two": _Hand(_PALM, (_Finger("M-5-38L-5-87"), _STRAIGHT_INDEX), _TWO_CURLED),
    "point": _Hand(
        _PALM, (_STRAIGHT_INDEX,), (_LITTLE, _RING, _MIDDLE, _thumb("M-18-13Q-28-28-14-31L-4-33"))
    ),
    "gun": _Hand(_PALM, (_STRAIGHT_INDEX, _THUMB_OUT), (_LITTLE, _RING, _MIDDLE), "M-14-26Q-6-18-7-8"),
    "cocked": _Hand(
        _PALM,
        (),
        (_LITTLE, _RING, _MIDDLE, _thumb("M-18-13Q-28-28-17-40"), _Finger("M-19-46Q-22-64-30-50L-25-38")),
    ),
    "hook": _Hand(
        _PALM,
        (_Finger("M-17-38L-20-72Q-18-88-4-84 4-80 2-70", nail=True),),
        (_LITTLE, _RING, _MIDDLE, _thumb("M-18-13Q-28-28-14-31L-4-33")),
    ),
    "edge": _Hand(
        ("skin M-12 3Q-17-20-11-44H10Q15-20 12 3z",),
        (*_fingers("M5-38L5-84, M-1-38L-1-80, M-6-38L-7-70"), _thumb("M-6-14Q-20-24-21-42")),
    ),
    "palm_up": _Hand(
        _SIDE_PALM,
        (_thumb("M14-6Q26-20 42-25"), *_fingers("M40-9L80-13, M40-2L86-4, M40 4L82 4, M40 9L71 11")),
        lines="M12-3Q24 2 34-6M20 8Q32 8 40 2",
    ),
    "palm_down": _Hand(
        _SIDE_PALM,
        (
            *_fingers("M40-10L72-10, M40-5L83-3, M40 1L87 4, M40 8L80 11", nail=True),
            _thumb("M12 6Q24 20 42 24", nail=True),
        ),
        lines="M30-7h8M30 1h9",
    ),
    "cup_up": _Hand(
        _SIDE_PALM,
        (
            _thumb("M14-4Q22-18 30-28"),
            *_fingers("M40-8Q60-12 68-30, M40-2Q68-4 78-24, M40 4Q72 4 82-13, M40 9Q64 12 76 2"),
        ),
        lines="M12-2Q24 3 34-5",
    ),
    "cup_down": _Hand(
        _SIDE_PALM,
        (
            *_fingers("M40-10Q64-12 76-2, M40-5Q72-5 82 13, M40 1Q68 4 78 24, M40 8Q60 12 68 30", nail=True),
            _thumb("M14 4Q22 18 30 28", nail=True),
        ),
        lines="M30-7h8M30 1h9",
    ),
    "fist_up": _Hand(_UPTURNED, _UPTURNED_FINGERS, (_Finger("M48 14Q78 4 62-9L54-9"), _UPTURNED_THUMB)),
    "beckon": _Hand(
        _UPTURNED,
        (*_UPTURNED_FINGERS, _Finger("M44 14L76 12Q96 8 94-12L88-28", nail=True)),
        (_UPTURNED_THUMB,),
        reach=108,
    ),
    "fist_side": _Hand(
        _EDGEWAYS,
        (),
        (
            *_fingers("M32 18L53 18, M31 6L57 6, M31-6L58-6, M34-18L56-18"),
            _thumb("M8-12Q18-28 42-26", nail=True),
        ),
    ),
    "grip": _Hand(
        _EDGEWAYS,
        (_Finger("M34-18L36-66", nail=True),),
        (*_fingers("M30 19L52 19, M29 7L56 7, M30-5L56-5"), _thumb("M12-14Q26-22 48-17", nail=True)),
    ),
    "clasp": _Hand(
        ("skin M-22 4Q-38-22-30-54L0-60V4z", "shade M22 4Q38-22 30-54L0-60V4z"),
        (),
        (
            *_interlaced(
                "M-14-58L14-68, M-16-46L22-57, M-16-34L24-45, M-14-23L21-32",
                "M14-53L-18-63, M16-41L-23-51, M16-29L-24-39, M14-18L-19-26",
            ),
        ),
        "M0-10V3",
    ),
    "sword": _Hand(
        ("shade M-14 6Q-32-10-29-44H20V6z", "skin M-8 6Q-22-10-20-44H26Q28-10 18 6z"),
        (
            _Finger("M-24-38L-22-92", paint="shade"),
            _thumb("M-16-24Q-36-32-52-34", paint="shade"),
            _Finger("M-13-38L-11-90", nail=True),
            _thumb("M-10-10Q-32-18-50-20", nail=True),
        ),
        _interlaced("M-2-40L-3-56, M10-40L10-56, M22-38L22-52", "M3-52L2-28, M15-50L14-28, M27-46L25-28"),
        reach=104,
    ),
    "laced": _Hand(
        ("skin M-4-12Q8-30 34-28V24Q8 26-4 12z", "shade M116-12Q104-34 78-33V20Q104 24 116 12z"),
        (
            _thumb("M14 12Q22 32 36 44"),
            _thumb("M98 10Q90 30 76 44", paint="shade"),
            *_interlaced(
                "M30 19L76 21, M30 4L80 4, M30-11L78-13, M30-24L68-30",
                "M82 12L36 12, M82-4L32-4, M82-19L34-21, M82-29L46-38",
                nail=False,
            ),
        ),
        lines="M10 6Q22 2 24-18M102 4Q90 0 88-22",
        reach=124,
    ),
}


def hand_shapes(name: str) -> list[str]:
    """Returns one thick outline round the whole hand, and then its parts from the back to the front."""
    hand = _HANDS[name]
    outlines = [palm.partition(" ")[2] for palm in hand.palms]
    return [
        *(f"ink/{2 * OUTLINE - 1} {outline}" for outline in outlines),
        *(f"ink/{finger.width + 2 * OUTLINE - 1} {finger.path}" for finger in (*hand.behind, *hand.over)),
        *(shape for finger in hand.behind for shape in _finger_shapes(finger)),
        *(palm.replace(" ", "! ", 1) for palm in hand.palms),
        *([f"crease/2.2 {hand.lines}"] if hand.lines else []),
        *(shape for finger in hand.over for shape in _finger_shapes(finger)),
    ]


def reach_of(name: str) -> float:
    return _HANDS[name].reach * SIZE


def _finger_shapes(finger: _Finger) -> Iterator[str]:
    yield f"ink/{finger.width + 2 * _SEAM - 1} {finger.path}"
    yield f"{finger.paint}/{finger.width - 1} {finger.path}"
    if finger.nail:
        x, y = re.findall(r"-?[\d.]+", finger.path)[-2:]
        yield f"nail! o {x} {y} 3"
