"""Where the arms go for each gesture. The origin is the base of the neck; the opponent is to the right."""

from dataclasses import dataclass, replace

from game.ui.art.strokes import between
from game.ui.drawing.layout import Point


@dataclass(frozen=True, slots=True)
class Arm:
    elbow: Point
    wrist: Point
    hand: str
    """Empty if the other hand's shape stands for both."""
    turn: float = 0
    """Degrees clockwise from fingers up."""
    thumb_right: bool = False

    def mirrored(self) -> "Arm":
        elbow, wrist = ((-x, y) for x, y in (self.elbow, self.wrist))
        return Arm(elbow, wrist, self.hand, -self.turn, not self.thumb_right)

    def towards(self, other: "Arm", share: float) -> "Arm":
        return replace(
            self if share < 0.5 else other,
            elbow=between(self.elbow, other.elbow, share),
            wrist=between(self.wrist, other.wrist, share),
        )


@dataclass(frozen=True, slots=True)
class Stance:
    far: Arm
    """On the opponent's side. It is drawn first."""
    near: Arm
    face: str = "calm"
    shift: Point = (0, 0)
    """Of the whole body. The head goes a little further."""

    def towards(self, other: "Stance", share: float) -> "Stance":
        """A share above 1 overshoots."""
        arms = self.far.towards(other.far, share), self.near.towards(other.near, share)
        return Stance(*arms, (self if share < 0.5 else other).face, between(self.shift, other.shift, share))


def _both(far: Arm, face: str, shift: Point = (0, 0)) -> Stance:
    return Stance(far, far.mirrored(), face, shift)


def _lunge(far: Arm, near: Arm, face: str = "shout") -> Stance:
    return Stance(far, near, face, (12, 4))


_HIP = Arm((-104, 84), (-74, 130), "fist", 130)
_PALM_UP = Arm((88, 112), (44, 132), "flat", -90, True)

REST = _both(Arm((104, 84), (74, 130), "fist", -130, True), "calm")
APART = _both(Arm((92, 98), (92, 70), "open", 20), "calm", (0, -5))
CLAP = _both(Arm((72, 108), (13, 92), "flat", -5, True), "glad", (0, 7))
WIND_UP = Stance(
    Arm((70, 100), (22, 74), "fist", -30), Arm((-112, 70), (-70, 52), "fist", 20), "keen", (-16, 10)
)
FLINCH = Stance(
    Arm((104, 50), (116, 0), "open", 20), Arm((-104, 60), (-134, 22), "open", -40, True), "hurt", (-26, 2)
)
FALLEN = _both(Arm((104, 44), (128, 62), "open", 110), "out", (-8, 104))
CHEER = Stance(
    Arm((104, -6), (122, -68), "vee", 10), Arm((-104, -6), (-122, -68), "fist", -10, True), "joy", (0, -8)
)
PUMP = _both(Arm((104, 62), (112, 6), "fist", 5), "joy", (0, 8))
SULK = _both(Arm((70, 104), (56, 112), "point", -80, True), "sad", (0, 18))
SHRUG = _both(Arm((84, 96), (116, 72), "open", 70), "puzzled")

GESTURES = {
    "ji": _both(Arm((92, 108), (88, 76), "fist"), "keen", (0, 6)),
    "charge": _both(Arm((84, 110), (25, 100), "fist", -5), "brace", (0, 6)),
    "ring": Stance(
        Arm((88, 112), (30, 124), "fist", -90, True), Arm((-90, 92), (-28, 76), "fist", 90), "keen"
    ),
    "gun": _lunge(Arm((88, 66), (112, 46), "gun", 90), Arm((-52, 104), (6, 92), "gun", 90)),
    "laser_sword": _lunge(Arm((76, 92), (84, 66), "", 0), Arm((4, 88), (78, 66), "sword", 70)),
    "tank": _lunge(Arm((66, 112), (60, 124), "flat", 90), Arm((-36, 96), (44, 84), "gun", 90)),
    "sniper": _lunge(Arm((84, 70), (112, 50), "gun", 90), Arm((-62, 76), (10, 50), "gun", 90), "cheeky"),
    "dual_guns": _both(Arm((86, 86), (116, 56), "gun", 80), "shout"),
    "guard": _both(Arm((64, 118), (-26, 66), "open", -50, True), "brace", (-6, 6)),
    "reflect": _both(Arm((122, 60), (78, 22), "open", -80, True), "brace"),
    "bagua": Stance(
        Arm((90, 116), (38, 142), "flat", -90, True), Arm((-104, 68), (-36, 44), "flat", 90, True), "blink"
    ),
    "stepless": Stance(_PALM_UP, Arm((-92, 50), (2, 38), "vee", 180), "keen"),
    "vajra": _both(Arm((64, 118), (-30, 62), "fist", -50, True), "brace", (6, 6)),
    "rattan": _lunge(
        Arm((110, 76), (140, 70), "open", -50, True), Arm((-8, 92), (62, 74), "open", 50), "brace"
    ),
    "prototype": _both(Arm((46, 122), (42, 46), "fist"), "brace", (0, 8)),
    "hologram": _lunge(
        Arm((104, 62), (146, 48), "open", 10), Arm((0, 86), (70, 78), "open", 10, True), "glad"
    ),
    "soul_hook": _lunge(Arm((88, 80), (112, 66), "hook", 90, True), _HIP, "keen"),
    "railgun": _lunge(Arm((92, 34), (126, 28), "gun", 80), Arm((-104, 76), (-70, 104), "fist", 90)),
    "lightning": _lunge(Arm((96, 56), (124, 76), "open", 120), _HIP),
    "thunder": _lunge(Arm((98, 56), (126, 78), "open", 120), Arm((-20, 76), (32, 92), "open", 120)),
    "rod": Stance(Arm((80, 120), (14, 140), "point"), Arm((-84, 104), (-2, 92), "point", 0), "keen"),
    "laser_eyes": _both(Arm((132, 8), (128, -54), "two", -90, True), "shout"),
    "transfer": _lunge(Arm((84, 84), (104, 70), ""), Arm((16, 88), (100, 70), "clasp", 90), "brace"),
    "talisman": _lunge(
        Arm((62, 108), (30, 104), "flat", 90), Arm((20, 70), (98, 68), "flat", 90, True), "cheeky"
    ),
    "skyfire": Stance(_PALM_UP, Arm((-92, 40), (-22, 52), "flat", 150), "shout", (0, 6)),
    "mine": Stance(_PALM_UP, Arm((-88, 84), (-24, 94), "fist", 90), "cheeky"),
    "taunt": Stance(Arm((86, 96), (112, 78), "hook", 60), _HIP, "cheeky", (-8, 0)),
    "overload": _lunge(Arm((92, 72), (132, 66), "fist", 90, True), _HIP),
    "mirror": Stance(
        Arm((88, 62), (116, 52), "point", 90), Arm((-112, 56), (-112, -12), "fist", 0, True), "keen"
    ),
    "purify": Stance(Arm((72, 114), (10, 98), ""), Arm((-72, 114), (0, 98), "clasp"), "blink"),
    "rock": _lunge(Arm((88, 84), (120, 62), "fist", 60), _HIP),
    "paper": _lunge(Arm((88, 84), (116, 62), "open", 60), _HIP),
    "scissors": _lunge(Arm((88, 84), (116, 62), "vee", 60), _HIP),
    "pass": SHRUG,
}

OPENINGS = {
    "lightning": Stance(Arm((104, -6), (116, -70), "open", 10), _HIP, "keen"),
    "thunder": _both(Arm((104, -6), (116, -70), "open", 10), "keen"),
    "skyfire": Stance(_PALM_UP, Arm((-112, 0), (-96, -56), "flat", 20), "keen"),
}
"""Where the gestures that sweep begin."""
