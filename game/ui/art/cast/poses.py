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
    """Degrees clockwise."""
    mirror: bool = False
    """Makes it the other hand, before it is turned."""

    def mirrored(self) -> "Arm":
        elbow, wrist = ((-x, y) for x, y in (self.elbow, self.wrist))
        return Arm(elbow, wrist, self.hand, -self.turn, not self.mirror)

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


_HANGING = Arm((-80, 104), (-82, 190), "fist_back", 180)
_PALM_UP = Arm((100, 108), (50, 138), "palm_up", 0, True)
_RAISED = Arm((116, 4), (128, -58), "open", 10)

REST = _both(Arm((104, 84), (78, 124), "fist_back", -130, True), "calm")
APART = _both(Arm((92, 104), (92, 80), "open", 20), "calm", (0, -5))
CLAP = _both(Arm((72, 116), (14, 104), "edge", -3, True), "glad", (0, 7))
WIND_UP = Stance(
    Arm((70, 106), (26, 84), "fist_back", -30),
    Arm((-112, 76), (-72, 62), "fist", 20, True),
    "keen",
    (-16, 10),
)
FLINCH = Stance(
    Arm((104, 56), (116, 10), "open", 20), Arm((-104, 66), (-130, 30), "open", -40, True), "hurt", (-26, 2)
)
FALLEN = _both(Arm((100, 44), (116, 60), "open", 110), "out", (-8, 104))
CHEER = Stance(
    Arm((104, -2), (122, -58), "vee", 10), Arm((-104, -2), (-122, -58), "fist", -10, True), "joy", (0, -8)
)
PUMP = _both(Arm((104, 66), (112, 14), "fist", 5), "joy", (0, 8))
SULK = _both(Arm((84, 96), (92, 122), "point", -85, True), "sad", (0, 18))
SHRUG = _both(Arm((80, 100), (106, 82), "palm_up", -18), "puzzled")

GESTURES = {
    "ji": _both(Arm((88, 124), (92, 108), "fist", 4), "keen", (0, 6)),
    "charge": _both(Arm((88, 124), (30, 116), "fist", -3), "brace", (0, 6)),
    "ring": Stance(
        Arm((96, 112), (36, 138), "fist_side", 0, True), Arm((-100, 92), (-36, 76), "fist_side"), "keen"
    ),
    "gun": _lunge(Arm((80, 66), (96, 48), "gun", 90), Arm((-66, 112), (-12, 120), "gun", 90)),
    "laser_sword": _lunge(Arm((66, 96), (76, 78), ""), Arm((-16, 100), (66, 80), "sword", 84)),
    "tank": _lunge(Arm((56, 112), (52, 130), "palm_up"), Arm((-40, 98), (44, 90), "gun", 90)),
    "sniper": _lunge(Arm((70, 92), (92, 72), "gun", 90), Arm((-84, 92), (-22, 72), "gun", 90), "cheeky"),
    "dual_guns": _both(Arm((78, 98), (100, 72), "gun", 80), "shout"),
    "guard": _both(Arm((66, 142), (-30, 78), "open_back", -48, True), "brace", (0, 6)),
    "reflect": _both(Arm((128, 72), (104, 4), "straight_back", -86, True), "brace"),
    "bagua": Stance(
        Arm((100, 122), (48, 158), "cup_up", 0, True), Arm((-112, 58), (-48, 32), "cup_down"), "blink"
    ),
    "stepless": Stance(_PALM_UP, Arm((-92, 34), (-4, 26), "vee_back", 180), "keen"),
    "vajra": _both(Arm((66, 142), (-34, 74), "fist", -48, True), "brace", (6, 6)),
    "rattan": _lunge(Arm((128, 44), (166, 74), ""), Arm((-26, 88), (42, 76), "laced"), "brace"),
    "prototype": _both(Arm((46, 136), (42, 40), "fist"), "brace", (0, 4)),
    "hologram": _lunge(
        Arm((104, 78), (142, 74), "straight", 6), Arm((-14, 102), (44, 108), "straight", 4, True), "glad"
    ),
    "soul_hook": _lunge(Arm((66, 96), (88, 78), "hook", 90), _HANGING, "keen"),
    "railgun": _lunge(Arm((76, 44), (98, 40), "gun", 84), _HANGING),
    "lightning": _lunge(Arm((78, 76), (92, 102), "palm_down", 16), _HANGING),
    "thunder": _lunge(Arm((80, 72), (94, 94), "palm_down", 16), Arm((-56, 96), (-12, 116), "palm_down", 16)),
    "rod": Stance(Arm((84, 128), (18, 176), "point"), Arm((-96, 96), (-46, 80), "grip"), "keen"),
    "laser_eyes": _both(Arm((146, 24), (152, -62), "two", -90, True), "shout"),
    "transfer": _lunge(Arm((84, 62), (112, 58), ""), Arm((20, 88), (108, 74), "clasp", 84), "brace"),
    "talisman": _lunge(Arm((40, 104), (10, 116), "palm_up"), Arm((12, 62), (90, 78), "palm_down"), "cheeky"),
    "skyfire": Stance(_PALM_UP, Arm((-106, 70), (-62, 76), "straight", 108), "shout", (0, 6)),
    "mine": Stance(_PALM_UP, Arm((-96, 88), (-42, 96), "fist_side"), "cheeky"),
    "taunt": Stance(Arm((60, 104), (84, 96), "beckon", -6), _HANGING, "cheeky", (-8, 0)),
    "overload": _lunge(Arm((72, 92), (106, 92), "fist_up"), _HANGING),
    "mirror": Stance(
        Arm((74, 78), (96, 72), "point", 90), Arm((-122, 74), (-124, 4), "fist", 0, True), "keen"
    ),
    "purify": Stance(Arm((76, 128), (14, 108), ""), Arm((-76, 128), (0, 104), "clasp"), "blink"),
    "rock": _lunge(Arm((80, 92), (110, 72), "fist", 60), _HANGING),
    "paper": _lunge(Arm((76, 96), (100, 78), "open", 56), _HANGING),
    "scissors": _lunge(Arm((76, 96), (100, 78), "vee", 60), _HANGING),
    "pass": SHRUG,
}

OPENINGS = {
    "railgun": Stance(Arm((40, 112), (-24, 108), "cocked", 84), _HANGING, "keen"),
    "lightning": Stance(_RAISED, _HANGING, "keen"),
    "thunder": _both(_RAISED, "keen"),
    "talisman": Stance(GESTURES["talisman"].far, Arm((-56, 84), (8, 94), "palm_down"), "keen"),
    "skyfire": Stance(_PALM_UP, Arm((-124, 30), (-128, -30), "straight", 10), "keen"),
}
"""Where the gestures that move begin."""
