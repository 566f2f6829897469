"""A camera's picture, mirrored and cut so that it fills a lane with the faces in the clear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import INK
from game.ui.stage.round_animation import Spot
from vision.tracks import Image

NARROWEST_FILLING = 1.3
"""A phone's upright picture would lose the hands if it were cut to a wide lane."""


@dataclass(frozen=True, slots=True)
class Sitter:
    """Where a player is, in fractions of the mirrored picture."""

    chest: Point
    brow: float = 0.16
    """The top of the face."""
    hands: Point | None = None

    @classmethod
    def usual(cls, place: int, count: int) -> "Sitter":
        return cls((1 - (place + 0.5) / count, 0.6))


class StillFootage:
    """For pictures that come with no tracking: everyone is taken to be in the usual place."""

    def __init__(self, seats: Sequence[int]) -> None:
        """`seats` are from the left of the unmirrored image."""
        self.image: Image | None = None
        self.sitters = {seat: Sitter.usual(place, len(seats)) for place, seat in enumerate(seats)}
        self.shown: dict[int, Box] = {}
        """For each seat, where the whole picture would lie if it were not cut."""
        self._cuts: dict[Box, tuple[Image, pygame.Rect, pygame.Rect, pygame.Surface]] = {}

    def fill(self, canvas: Canvas, box: Box, seats: Sequence[int], clear: Box) -> Mapping[int, Spot]:
        sitters = [self.sitters[seat] for seat in seats]
        aspect = box.width / box.height if self.image is None else self.image.shape[1] / self.image.shape[0]
        whole = framed(box, clear, aspect, sitters)
        self._draw(canvas, box, whole)
        self.shown |= dict.fromkeys(seats, whole)
        room = clear.inset(min(60, clear.width / 4), 30)
        return {
            seat: Spot(*(_inside(room, whole.at(*point)) for point in (each.chest, each.hands or each.chest)))
            for seat, each in zip(seats, sitters, strict=True)
        }

    def _draw(self, canvas: Canvas, box: Box, whole: Box) -> None:
        lane, full = canvas.rect(box), canvas.rect(whole)
        seen = lane.clip(full)
        if self.image is None or seen != lane:
            canvas.fill(box, INK)
        if self.image is None or not seen:
            return
        cut = self._cuts.get(box)
        if cut is None or cut[0] is not self.image or cut[1:3] != (full, seen):
            cut = self._cuts[box] = self.image, full, seen, _cut(self.image, full, seen)
        canvas.surface.blit(cut[3], seen)


def framed(box: Box, clear: Box, aspect: float, sitters: Sequence[Sitter]) -> Box:
    """Where the whole picture lies. To keep a face in the clear, it may leave the top of the box bare."""
    height = max(box.height, box.width / aspect) if aspect >= NARROWEST_FILLING else box.height
    width = height * aspect
    middle = sum(sitter.chest[0] for sitter in sitters) / len(sitters)
    left = clear.centre[0] - middle * width
    left = min(box.x, max(box.right - width, left)) if width >= box.width else box.centre[0] - width / 2
    brow = min(sitter.brow for sitter in sitters) * height
    top = min(box.y, max(box.bottom - height, clear.y + 0.08 * box.height - brow))
    return Box(left, min(clear.y, max(top, clear.y - brow)), width, height)


def _inside(room: Box, point: Point) -> Point:
    return min(room.right, max(room.x, point[0])), min(room.bottom, max(room.y, point[1]))


def _cut(image: Image, full: pygame.Rect, seen: pygame.Rect) -> pygame.Surface:
    """Only what is seen is scaled. Four channels in the window's own order make each blit a plain copy."""
    height, width = image.shape[:2]
    left, right = (round((full.right - x) * width / full.width) for x in (seen.right, seen.left))
    top, bottom = (round((y - full.top) * height / full.height) for y in (seen.top, seen.bottom))
    part = image[min(top, height - 1) : max(bottom, top + 1), min(left, width - 1) : max(right, left + 1)]
    pixels = cv2.resize(cv2.cvtColor(cv2.flip(part, 1), cv2.COLOR_BGR2BGRA), seen.size)
    picture = pygame.image.frombuffer(pixels.data, seen.size, "BGRA")
    picture.set_alpha(None)
    return picture
