"""A camera's picture, mirrored and cut so that it fills a lane with the faces in the clear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import INK
from game.ui.stage.round_animation import Spot
from vision.tracks import Image

NARROWEST_FILLING = 1.3
"""A phone's upright picture would lose the hands if it were cut to a wide lane."""


@dataclass(frozen=True, slots=True)
class PlayerFraming:
    """Where a player is, in fractions of the mirrored picture."""

    chest: Point
    brow: float = 0.16
    """The top of the face."""
    hands: Point | None = None

    @classmethod
    def usual(cls, place: int, count: int) -> "PlayerFraming":
        return cls((1 - (place + 0.5) / count, 0.6))


class StillFootage:
    """For pictures that come with no tracking: everyone is taken to be in the usual place."""

    def __init__(self, seats: Sequence[int]) -> None:
        """`seats` are from the left of the unmirrored image."""
        self.image: Image | None = None
        self.framings = {seat: PlayerFraming.usual(place, len(seats)) for place, seat in enumerate(seats)}
        self.shown: dict[int, Box] = {}
        """For each seat, where the whole picture would lie if it were not cut."""
        self._cuts: dict[Box, _Cut] = {}

    def fill(self, canvas: Canvas, box: Box, seats: Sequence[int], clear: Box) -> Mapping[int, Spot]:
        framings = [self.framings[seat] for seat in seats]
        aspect = box.width / box.height if self.image is None else self.image.shape[1] / self.image.shape[0]
        whole = framed(box, clear, aspect, framings)
        self._draw(canvas, box, whole)
        self.shown |= dict.fromkeys(seats, whole)
        room = clear.inset(min(60, clear.width / 4), 30)
        return {
            seat: Spot(*(_inside(room, whole.at(*point)) for point in (each.chest, each.hands or each.chest)))
            for seat, each in zip(seats, framings, strict=True)
        }

    def _draw(self, canvas: Canvas, box: Box, whole: Box) -> None:
        lane, full = canvas.rect(box), canvas.rect(whole)
        seen = lane.clip(full)
        if self.image is None or not seen:
            canvas.fill(box, INK)
            return
        if seen != lane:
            bare = (
                lane if seen.width < lane.width else (lane.topleft, (lane.width, lane.height - seen.height))
            )
            canvas.surface.fill(INK, bare)
        cut = self._cuts.get(box)
        if cut is None or cut.seen != seen:
            cut = self._cuts[box] = _Cut(seen)
        cut.show(self.image, full)
        canvas.surface.blit(cut.picture, seen)


def framed(box: Box, clear: Box, aspect: float, framings: Sequence[PlayerFraming]) -> Box:
    """Where the whole picture lies. To keep a face in the clear, it may leave the top of the box bare."""
    height = max(box.height, box.width / aspect) if aspect >= NARROWEST_FILLING else box.height
    width = height * aspect
    middle = sum(framing.chest[0] for framing in framings) / len(framings)
    left = clear.centre[0] - middle * width
    left = min(box.x, max(box.right - width, left)) if width >= box.width else box.centre[0] - width / 2
    brow = min(framing.brow for framing in framings) * height
    top = min(box.y, max(box.bottom - height, clear.y + 0.08 * box.height - brow))
    return Box(left, min(clear.y, max(top, clear.y - brow)), width, height)


def _inside(room: Box, point: Point) -> Point:
    return min(room.right, max(room.x, point[0])), min(room.bottom, max(room.y, point[1]))


class _Cut:
    """What one lane shows of a picture. Its memory is used again: fresh pages cost more than the work."""

    def __init__(self, seen: pygame.Rect) -> None:
        self.seen = seen
        self._scaled = np.empty((seen.height, seen.width, 4), np.uint8)
        self._mirrored = np.empty((1, 1, 4), np.uint8)
        self._of: tuple[Image | None, pygame.Rect] = None, seen
        # Four channels in the window's own order make each blit a plain copy.
        self.picture = pygame.image.frombuffer(self._scaled.data, seen.size, "BGRA")
        self.picture.set_alpha(None)

    def show(self, image: Image, full: pygame.Rect) -> None:
        """`full` is where the whole mirrored image would lie."""
        if image is self._of[0] and full == self._of[1]:
            return
        self._of, seen, (height, width) = (image, full), self.seen, image.shape[:2]
        left, top = (
            (full.right - seen.right) * width // full.width,
            (seen.top - full.top) * height // full.height,
        )
        across, down = max(1, seen.width * width // full.width), max(1, seen.height * height // full.height)
        if self._mirrored.shape[:2] != (down, across):
            self._mirrored = np.empty((down, across, 4), np.uint8)
        cv2.cvtColor(image[top : top + down, left : left + across], cv2.COLOR_BGR2BGRA, self._mirrored)
        cv2.flip(self._mirrored, 1, self._mirrored)
        cv2.resize(self._mirrored, seen.size, self._scaled)
