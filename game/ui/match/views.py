"""The cameras' pictures, and where on them each player is."""

from game.camera.rig import CameraRig
from game.ui.camera.view import CameraView, mirror_point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import SEATS

CHEST = 0.45
"""Shoulder widths below the shoulders."""
FOLLOWING = 0.06
"""The share of the way to a player that their spot moves in a frame, so that it does not jitter."""
STALE = 0.35
"""Seconds behind the picture, at which a skeleton would float beside its hands."""
ROOM_FOR_EFFECTS = 70
NARROWEST_FILLING = 1.3


class RigView:
    def __init__(self, rig: CameraRig) -> None:
        self.rig = rig
        self._view = CameraView()
        count = len(rig.seats)
        self._chests = [(1 - (place + 0.5) / count, 0.55) for place in range(count)]
        """In fractions of the mirrored picture."""
        self._shown = self._visible = Box(0, 0, 1, 1)

    def draw(self, canvas: Canvas, box: Box, *, filling: bool = False) -> Box:
        """Answers with the part that it covers. `filling` cuts a wide picture's sides, around its player."""
        feed, seats = self.rig.feed, self.rig.seats
        frame = feed.frame
        newest = (feed.newest(place) for place in range(len(seats)))
        tracks = [each if each and frame and frame.time - each.time < STALE else None for each in newest]
        whole = box
        if frame and filling:
            whole = self._covering(box, frame.image.shape[1] / frame.image.shape[0])
        with canvas.clipped(box):
            colours = [SEATS[seat] for seat in seats]
            self._shown = self._view.draw(canvas, whole, frame.image if frame else None, tracks, colours)
        self._visible = box if filling else self._shown
        for place, track in enumerate(tracks):
            if track and (body := track.body):
                across, down = body.centre.tolist()
                chest = mirror_point(Box(0, 0, 1, 1), track, (across, down + CHEST * body.scale))
                x, y = (
                    old + FOLLOWING * (new - old) for old, new in zip(self._chests[place], chest, strict=True)
                )
                self._chests[place] = x, y
        return self._visible

    def _covering(self, box: Box, aspect: float) -> Box:
        """A phone's upright picture would lose the hands, so it is shown whole."""
        if aspect < NARROWEST_FILLING:
            return box
        width = max(box.width, box.height * aspect)
        left = min(box.x, max(box.right - width, box.centre[0] - self._chests[0][0] * width))
        return Box(left, box.centre[1] - width / aspect / 2, width, width / aspect)

    def spots(self) -> dict[int, Point]:
        """Where each seat's skills start and land, in the picture as it was last drawn."""
        room = self._visible.inset(min(ROOM_FOR_EFFECTS, self._visible.height / 3))
        lowest = room.at(0, 0.5)[1]
        points = (self._shown.at(*chest) for chest in self._chests)
        return {
            seat: (min(room.right, max(room.x, x)), min(lowest, max(room.y, y)))
            for seat, (x, y) in zip(self.rig.seats, points, strict=True)
        }
