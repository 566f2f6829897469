import numpy as np

from tests.support.clips import SOLO, held_move
from vision.tracking.light import is_poorly_lit

COLOUR_BARS = [(0.2, 0.2, 1), (0.2, 1, 1), (0.2, 1, 0.2), (1, 1, 0.2), (1, 0.2, 0.2)]


def test_darkness_and_a_projector_are_poor_light_and_a_green_wall_is_not():
    picture = held_move(SOLO, 0)
    bars = np.array(COLOUR_BARS)[np.arange(picture.shape[1]) * len(COLOUR_BARS) // picture.shape[1]]
    walled = picture.copy()
    walled[:, :220] = walled[:, -220:] = (40, 220, 40)
    assert is_poorly_lit(picture // 6) and is_poorly_lit((picture * bars).astype(np.uint8))
    assert not is_poorly_lit(picture) and not is_poorly_lit(walled)
