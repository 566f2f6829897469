"""Stands in for another day: the player sits nearer, the picture cuts off the head, and a lamp is on."""

import cv2
import numpy as np

from vision.tracks import Image, Track, palm_length_of

SIZE = (640, 480)
LAMP = (0.75, 0.85, 1.0)


def on_another_day(photo: Image, seen: Track, random: np.random.Generator) -> Image:
    """`seen` is the photo's track, by which the hands are kept in the picture."""
    hands = np.array([hand.points for hand in (seen.left, seen.right) if hand])
    if not len(hands):
        return photo
    palm, (x, y) = float(palm_length_of(hands).max()), hands.reshape(-1, 3).T[:2]
    top = max(y.min() - random.uniform(0.4, 1.0) * palm, 0)
    bottom = min(y.max() + random.uniform(0.8, 2.0) * palm, seen.size[1])
    centre = np.array([x.mean() + random.normal(0, 0.3) * palm, (top + bottom) / 2])
    view = cv2.getRotationMatrix2D(centre.tolist(), random.normal(0, 4), float(SIZE[1] / (bottom - top)))
    view[:, 2] += np.array(SIZE) / 2 - centre
    near = cv2.warpAffine(cv2.resize(photo, seen.size), view, SIZE, borderMode=cv2.BORDER_REPLICATE)
    lit = (near / 255) ** 1.3 * 255 * LAMP + random.normal(0, 4, near.shape)
    return lit.clip(0, 255).astype(np.uint8)
