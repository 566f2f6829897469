"""A stick figure's hand, moved over the screen as a player's would be."""

from dataclasses import replace

import numpy as np

from game.camera import pointer
from game.ui.drawing.layout import STAGE
from vision.tracks import LEFT_WRIST, RIGHT_WRIST

HAIL = (0.45, 0.1)


def pointed(track, spot):
    """The right hand at these fractions of the screen, and the left one down. None changes nothing."""
    if spot is None:
        return track
    body, points = track.body, track.body.points.copy()
    out = pointer.INNER + spot[0] * pointer.WIDTH
    down = pointer.TOP + spot[1] * (pointer.BOTTOM - pointer.TOP)
    points[RIGHT_WRIST, :2] = body.centre + np.multiply((-out, down), body.scale)
    points[LEFT_WRIST, :2] = body.centre + np.multiply((0.6, 1.3), body.scale)
    # With room all round, wherever the figure stands.
    points[:, :2] += 1000
    seen = replace(body, points=points, visibility=np.ones_like(body.visibility))
    return replace(track, body=seen, size=(3000, 3000), left=None, right=None, body_sought=True)


def point_at(game, feed, label, *, place=0, across=0.5, seconds=1.5):
    """Raises a hand, holds it on the widget, and drops it."""
    x, y = game.widget(label).box.at(across, 0.5)
    for spot, held in ((HAIL, 0.7), ((0.9, 0.0), 0.1), ((x / STAGE.width, y / STAGE.height), seconds)):
        feed.points_at[place] = spot
        game.wait(held, step=0.05)
    feed.points_at[place] = None
    game.wait(0.1, step=0.05)
