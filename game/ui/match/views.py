"""The cameras' pictures, and where on them each player is."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.camera.rig import CameraRig
from game.ui.art.strokes import between
from game.ui.art.vector import Cutout, cut_out, svg_of
from game.ui.camera.view import CameraView, mirror_point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import SEATS, Colour
from game.ui.stage.footage import PlayerFraming, StillFootage
from game.ui.stage.round_animation import Spot
from vision.capture.frames import Frame
from vision.tracks import KNUCKLES, LEFT_WRIST, NOSE, RIGHT_WRIST, Track

# In shoulder widths.
CHEST, BROW = 0.45, 0.4

FOLLOWING = 0.08
"""The share of the way to a player that the picture moves with each frame of the camera."""
SLACK = 0.035
"""Of the picture. A player who sways less than this does not move it."""
STALE = 0.35
"""Seconds behind the picture, at which a mark would float beside its hand."""
_SEEN = 0.5
_PICTURE = Box(0, 0, 1, 1)


class RigView:
    def __init__(self, rig: CameraRig) -> None:
        self.rig = rig
        self._view = CameraView()
        self._footage = StillFootage(rig.seats)
        self._palms: dict[int, list[Point]] = {}
        self._wrists: dict[int, list[Point]] = {}
        self._in_sight: dict[int, list[Point]] = {}
        self._followed: Frame | None = None

    @property
    def hands(self) -> list[Point]:
        """The palms and wrists that were in the picture on the stage when it was last filled."""
        return [point for points in self._in_sight.values() for point in points]

    def draw(self, canvas: Canvas, box: Box) -> Box:
        """The whole picture with all that the tracker sees. Returns the part that it covers."""
        frame, colours = self.rig.feed.frame, [SEATS[seat] for seat in self.rig.seats]
        with canvas.clipped(box):
            return self._view.draw(canvas, box, frame.image if frame else None, self._tracks(frame), colours)

    def fill(self, canvas: Canvas, box: Box, seats: Sequence[int], clear: Box) -> Mapping[int, Spot]:
        """For the stage. A ring in the seat's colour shows each hand that is seen."""
        frame, footage = self.rig.feed.frame, self._footage
        if frame and frame is not self._followed:
            self._followed, footage.image = frame, frame.image
            for seat, track in zip(self.rig.seats, self._tracks(frame), strict=True):
                self._palms[seat] = _palms(track) if track else []
                self._wrists[seat] = _wrists(track) if track else []
                footage.framings[seat] = _followed(footage.framings[seat], track)
        spots = footage.fill(canvas, box, seats, clear)
        with canvas.clipped(box):
            for seat in seats:
                shown = footage.shown[seat]
                points = (
                    shown.at(*point) for each in (self._palms, self._wrists) for point in each.get(seat, ())
                )
                self._in_sight[seat] = list(filter(box.contains, points))
                for palm in self._palms.get(seat, ()):
                    _halo(SEATS[seat], round(canvas.scale * shown.height / 720, 1)).draw(
                        canvas, shown.at(*palm)
                    )
        return spots

    def _tracks(self, frame: Frame | None) -> list[Track | None]:
        newest = (self.rig.feed.newest(place) for place in range(len(self.rig.seats)))
        return [each if each and frame and frame.time - each.time < STALE else None for each in newest]


@lru_cache(maxsize=12)
def _halo(colour: Colour, zoom: float) -> Cutout:
    shapes = "ink/9 o 0 0 58", "seat/5 o 0 0 58", "=chalk/5 M41-41A58 58 0 0 1 56-15"
    return cut_out(svg_of(shapes, {"seat": colour}), Box(-64, -64, 128, 128), max(zoom, 0.1))


def _palms(track: Track) -> list[Point]:
    hands = filter(None, (track.left, track.right))
    return [mirror_point(_PICTURE, track, hand.points[KNUCKLES[1]].tolist()) for hand in hands]


def _wrists(track: Track) -> list[Point]:
    if (body := track.body) is None:
        return []
    seen = (wrist for wrist in (LEFT_WRIST, RIGHT_WRIST) if body.visibility[wrist] > _SEEN)
    return [mirror_point(_PICTURE, track, body.points[wrist].tolist()) for wrist in seen]


def _followed(framing: PlayerFraming, track: Track | None) -> PlayerFraming:
    if track is None or (body := track.body) is None:
        return framing
    (across, down), scale = body.centre.tolist(), body.scale
    chest = mirror_point(_PICTURE, track, (across, down + CHEST * scale))
    brow = (float(body.points[NOSE, 1]) - BROW * scale) / track.size[1]
    hands = _palms(track) or _wrists(track)
    return PlayerFraming(
        (_eased(framing.chest[0], chest[0]), _eased(framing.chest[1], chest[1])),
        _eased(framing.brow, brow),
        between(hands[0], hands[-1], 0.5) if hands else None,
    )


def _eased(old: float, new: float) -> float:
    beyond = abs(new - old) - SLACK
    return old if beyond < 0.002 else old + FOLLOWING * beyond * (1 if new > old else -1)
