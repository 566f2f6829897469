"""Puts a character together on the canvas."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from game.ui.art.cast import poses
from game.ui.art.cast.acting import Act, pose_of
from game.ui.art.cast.faces import EXPRESSIONS, head_shapes
from game.ui.art.cast.hands import SIZE, hand_shapes, reach_of
from game.ui.art.cast.looks import Look, looks
from game.ui.art.cast.poses import Arm, Stance
from game.ui.art.strokes import between
from game.ui.art.vector import OUTLINE, Cutout, cut_out, svg_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import INK

SIDE = 400
"""Of the square that a character fills, in the units of its shapes."""
_WAIST, _HEAD_ABOVE_NECK = 184, 66
_HEAD_LEAD = 0.35
_SHOULDER = (52, 27)
_UPPER_ARM, _FOREARM = 31, 25
_RIM = 2 * OUTLINE - 1
_HEAD_BOUNDS, _BACK_BOUNDS = Box(-135, -150, 270, 245), Box(-175, -165, 350, 365)
_BODY_BOUNDS = Box(-90, -30, 180, 260)
_FACE_SIDE = 230
_FAINT = 185
_BODY = (
    "top M-24-4L-50 8Q-68 16-66 46L-60 260H60L66 46Q68 16 50 8L24-4z",
    "shade M-17-24V2Q0 24 17 2V-24z",
)


@dataclass(frozen=True, slots=True)
class Placement:
    """From the units of the shapes to the stage."""

    neck: Point
    unit: float
    flipped: bool

    @classmethod
    def of(cls, box: Box, flipped: bool, shift: Point = (0, 0)) -> "Placement":
        unit = min(box.width, box.height) / SIDE
        still = cls((box.centre[0], box.bottom - _WAIST * unit), unit, flipped)
        return cls(still.at(shift), unit, flipped)

    def at(self, point: Point) -> Point:
        across = -point[0] if self.flipped else point[0]
        return self.neck[0] + across * self.unit, self.neck[1] + point[1] * self.unit


def draw_character(
    canvas: Canvas, box: Box, character: str, act: Act | None = None, *, flipped: bool = False
) -> None:
    """From the waist up, standing on the foot of the box and facing right, unless `flipped`.

    Each new size is rasterised anew, so move the box but do not animate its size.
    """
    draw_stance(canvas, box, character, pose_of(act or Act()), flipped=flipped)


def draw_stance(canvas: Canvas, box: Box, character: str, pose: Stance, *, flipped: bool = False) -> None:
    look = looks()[character]
    frame = Placement.of(box, flipped, pose.shift)
    zoom = _zoom(canvas, frame.unit)
    head = frame.at((pose.shift[0] * _HEAD_LEAD, min(pose.shift[1], 24) * _HEAD_LEAD - _HEAD_ABOVE_NECK))
    with canvas.clipped(Box(box.x - box.width, box.y - box.height, 3 * box.width, 2 * box.height)):
        _back(character, EXPRESSIONS[pose.face].tilt, zoom, flipped).draw(canvas, head)
        for side in (1, -1):
            canvas.circle(
                _shoulder(frame, look, side), (_UPPER_ARM * look.build + _RIM) / 2 * frame.unit, INK
            )
        _body(character, zoom, flipped).draw(canvas, frame.neck)
        _head(character, pose.face, zoom, flipped).draw(canvas, head)
        for arm, side in ((pose.far, 1), (pose.near, -1)):
            _draw_arm(canvas, frame, look, arm, side)
        for arm in (pose.far, pose.near):
            if arm.hand:
                _hand_of(character, arm, zoom, flipped).draw(canvas, frame.at(arm.wrist))


def draw_faint_hand(canvas: Canvas, frame: Placement, character: str, arm: Arm) -> None:
    """Shows where a hand has come from."""
    hand = _hand_of(character, arm, _zoom(canvas, frame.unit), frame.flipped)
    faint = hand.picture.copy()
    faint.set_alpha(_FAINT)
    Cutout(faint, hand.corner_px).draw(canvas, frame.at(arm.wrist))


def draw_face(canvas: Canvas, box: Box, character: str, face: str = "calm", *, flipped: bool = False) -> None:
    """The head alone, with one of `faces.EXPRESSIONS`."""
    zoom, centre = _zoom(canvas, min(box.width, box.height) / _FACE_SIDE), box.at(0.5, 0.6)
    with canvas.clipped(box.inset(-box.width / 6, 0)):
        _back(character, EXPRESSIONS[face].tilt, zoom, flipped).draw(canvas, centre)
        _head(character, face, zoom, flipped).draw(canvas, centre)


def hands_of(box: Box, gesture: str, *, flipped: bool = False) -> Point:
    """Where the skill leaves a character who is drawn in this box."""
    pose = poses.GESTURES.get(gesture, poses.REST)
    reaching = pose.shift[0] > 10
    wrists = between(pose.near.wrist, pose.far.wrist, 1 if reaching else 0.5)
    return Placement.of(box, flipped, pose.shift).at((wrists[0] + 60 * reaching, wrists[1] - 8))


def chest_of(box: Box) -> Point:
    return Placement.of(box, False).at((0, 84))


def warm_cache(
    canvas: Canvas, box: Box, character: str, gestures: Iterable[str] = (), *, flipped: bool = False
) -> Iterator[Callable[[], object]]:
    """Small jobs that rasterise ahead what `draw_character` will need, so that no frame of play has to."""
    zoom = _zoom(canvas, Placement.of(box, flipped).unit)
    yield partial(_body, character, zoom, flipped)
    for face, expression in EXPRESSIONS.items():
        yield partial(_back, character, expression.tilt, zoom, flipped)
        yield partial(_head, character, face, zoom, flipped)
    thrown = (poses.GESTURES.get(gesture, poses.SHRUG) for gesture in gestures)
    for pose in (poses.REST, poses.APART, poses.CLAP, poses.WIND_UP, poses.FLINCH, *thrown):
        yield from (
            partial(_hand_of, character, arm, zoom, flipped) for arm in (pose.far, pose.near) if arm.hand
        )


def _zoom(canvas: Canvas, unit: float) -> float:
    return round(unit * canvas.scale, 3)


def _shoulder(frame: Placement, look: Look, side: int) -> Point:
    return frame.at((side * _SHOULDER[0] * look.build, _SHOULDER[1]))


def _draw_arm(canvas: Canvas, frame: Placement, look: Look, arm: Arm, side: int) -> None:
    """The shoulder's outline lies behind the body, so that the sleeve grows out of it."""
    shoulder, elbow, wrist = _shoulder(frame, look, side), frame.at(arm.elbow), frame.at(arm.wrist)
    sleeve, rim = look.colours["sleeve"], _RIM * frame.unit
    upper = _UPPER_ARM * look.build * frame.unit
    fore = (_FOREARM * look.build + 4 * look.long_sleeves) * frame.unit
    canvas.line(between(shoulder, elbow, 0.1), elbow, INK, upper + rim)
    canvas.circle(elbow, (upper + rim) / 2, INK)
    canvas.lines([shoulder, elbow], sleeve, upper)
    canvas.lines([elbow, wrist], INK, fore + rim)
    canvas.lines([elbow, wrist], sleeve if look.long_sleeves else look.colours["skin"], fore)
    if look.long_sleeves:
        canvas.lines([between(shoulder, elbow, 0.85), elbow], sleeve, upper)


def _turned(degrees: float, flipped: bool) -> str:
    return f"scale({-1 if flipped else 1} 1) rotate({degrees})"


@lru_cache(maxsize=128)
def _head(character: str, face: str, zoom: float, flipped: bool) -> Cutout:
    look, expression = looks()[character], EXPRESSIONS[face]
    svg = svg_of(head_shapes(look, expression), look.colours)
    return cut_out(svg, _HEAD_BOUNDS, zoom, _turned(expression.tilt, flipped))


@lru_cache(maxsize=64)
def _back(character: str, tilt: float, zoom: float, flipped: bool) -> Cutout:
    look = looks()[character]
    return cut_out(svg_of(look.back, look.colours), _BACK_BOUNDS, zoom, _turned(tilt, flipped))


@lru_cache(maxsize=32)
def _body(character: str, zoom: float, flipped: bool) -> Cutout:
    look = looks()[character]
    svg = svg_of((*_BODY, *look.clothes), look.colours)
    return cut_out(svg, _BODY_BOUNDS, zoom, f"{_turned(0, flipped)} scale({look.build} 1)")


def _hand_of(character: str, arm: Arm, zoom: float, flipped: bool) -> Cutout:
    return _hand(character, arm.hand, -arm.turn if flipped else arm.turn, arm.mirror != flipped, zoom)


@lru_cache(maxsize=640)
def _hand(character: str, shape: str, turn: float, mirror: bool, zoom: float) -> Cutout:
    svg = svg_of(hand_shapes(shape), looks()[character].colours)
    bounds = Box.around((0, 0), 2 * reach_of(shape))
    return cut_out(svg, bounds, zoom, f"rotate({turn}) {_turned(0, mirror)} scale({SIZE})")
