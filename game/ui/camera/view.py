"""The camera's picture as in a mirror, with the arms and hands that the tracker sees."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
import pygame

from assets.text import text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CHALK, INK, LINE, MUTED, SEATS, Colour
from vision import tracks
from vision.tracks import Image, Track

_ARMS = (
    tracks.LEFT_WRIST, tracks.LEFT_ELBOW, tracks.LEFT_SHOULDER,
    tracks.RIGHT_SHOULDER, tracks.RIGHT_ELBOW, tracks.RIGHT_WRIST,
)  # fmt: skip
_HAND = (
    (0, 1, 2, 3, 4),
    (0, 5, 6, 7, 8),
    (9, 10, 11, 12),
    (13, 14, 15, 16),
    (0, 17, 18, 19, 20),
    (5, 9, 13, 17),
)
_FINGERTIPS = (4, 8, 12, 16, 20)
_SEEN = 0.5


class CameraView:
    """Keep one for each picture on screen: it scales a frame once, however often that is drawn."""

    def __init__(self) -> None:
        self._image: Image | None = None
        self._picture = pygame.Surface((0, 0))

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        image: Image | None,
        players: Sequence[Track | None] = (),
        colours: Sequence[Colour] = SEATS,
    ) -> Box:
        """Shows the whole unmirrored BGR `image` inside the box, and returns the part that it covers."""
        if image is None:
            canvas.panel(box, INK, edge=LINE)
            canvas.text(text("ui.no_picture"), box.inset(16), colour=MUTED, align="centre", wrap=True)
            return box
        shown = box.fit(image.shape[1] / image.shape[0])
        rect = canvas.rect(shown)
        if image is not self._image or rect.size != self._picture.get_size():
            self._image, self._picture = image, _mirrored(image, rect.size)
        canvas.surface.blit(self._picture, rect)
        with canvas.clipped(shown):
            for track, colour in zip(players, colours, strict=False):
                if track:
                    draw_track(canvas, shown, track, colour)
        return shown


def mirror_point(shown: Box, track: Track, point: Sequence[float]) -> Point:
    """Where a landmark falls on the stage, if the track's frame is shown mirrored in this box."""
    return shown.at(1 - float(point[0]) / track.size[0], float(point[1]) / track.size[1])


def draw_track(canvas: Canvas, shown: Box, track: Track, colour: Colour) -> None:
    if body := track.body:
        for start, end in pairwise(_ARMS):
            if min(body.visibility[start], body.visibility[end]) > _SEEN:
                ends = [mirror_point(shown, track, body.points[joint].tolist()) for joint in (start, end)]
                canvas.lines(ends, colour, 2)
    for hand in filter(None, (track.left, track.right)):
        points = [mirror_point(shown, track, point) for point in hand.points.tolist()]
        for bones in _HAND:
            canvas.lines([points[joint] for joint in bones], colour, 3)
        for tip in _FINGERTIPS:
            canvas.circle(points[tip], 3, CHALK)


def _mirrored(image: Image, size: tuple[int, int]) -> pygame.Surface:
    # Four channels in the window's own order make each later blit a plain copy.
    pixels = cv2.resize(cv2.cvtColor(cv2.flip(image, 1), cv2.COLOR_BGR2BGRA), size)
    picture = pygame.image.frombuffer(np.ascontiguousarray(pixels).data, size, "BGRA")
    picture.set_alpha(None)
    return picture
