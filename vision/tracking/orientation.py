"""Notices a camera that is mounted upside down or on its side."""

from collections.abc import Sequence
from math import inf

import numpy as np

from vision.tracking.pose_networks import PoseNetworks
from vision.tracks import NOSE, Body, Image

SURE_FACE = 0.9
"""A body that the models invent, as on a picture of hands alone, scores less."""
DOUBT_S = 1.0
"""For which nobody has been upright, so that a player who leans over does not turn the picture."""
_UPS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
"""Where heads point, by the quarter turns anticlockwise that stand them up."""


class Orientation:
    def __init__(self, networks: PoseNetworks) -> None:
        self.quarter_turns = 0
        self._networks = networks
        self._trusted_at = -inf

    def corrects(self, image: Image, time: float, bodies: Sequence[Body | None]) -> bool:
        """`image` is as it was tracked. True if `quarter_turns` has changed, and it must be tracked again."""
        necks = [body.points[NOSE, :2] - body.centre for body in bodies if body]
        if any(-neck[1] > 0.4 * np.linalg.norm(neck) for neck in necks):
            self._trusted_at = time
        if time - self._trusted_at < DOUBT_S:
            return False
        self._trusted_at = time
        faces = [face for face in self._networks.people_in(image) if face.score > SURE_FACE]
        turns = {int((_UPS @ face.region.up).argmax()) for face in faces}
        if len(turns) != 1 or turns == {0}:
            return False
        self.quarter_turns = (self.quarter_turns + turns.pop()) % 4
        return True
