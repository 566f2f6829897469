"""Stick figures for the tests of timing, profiles and calibration."""

import numpy as np

from vision import tracks
from vision.tracks import BODY_POINTS, HAND_POINTS, Body, Hand, Track
from vision.window import MoveWindow, key_times

SIZE = (640, 480)
SHOULDERS = 150
BEAT = 0.6


def figure(time, gap=1.0, height=0.6, *, hands=True, noise=0.0, seed=0):
    """Wrists `gap` shoulder widths apart, and `height` of them below the shoulders."""
    random = np.random.default_rng([seed, abs(round(time * 1000))])
    points = np.tile(np.float32([320, 130, 0]), (BODY_POINTS, 1))
    for side, shoulder, wrist in (
        (1, tracks.LEFT_SHOULDER, tracks.LEFT_WRIST),
        (-1, tracks.RIGHT_SHOULDER, tracks.RIGHT_WRIST),
    ):
        points[shoulder, :2] = 320 + side * SHOULDERS / 2, 200
        points[wrist, :2] = 320 + side * gap * SHOULDERS / 2, 200 + height * SHOULDERS
        points[wrist, :2] += random.normal(0, noise * SHOULDERS, 2)
    body = Body(points, np.ones(BODY_POINTS, np.float32))
    left, right = (_hand(points[wrist], random) for wrist in (tracks.LEFT_WRIST, tracks.RIGHT_WRIST))
    return Track(time, SIZE, body, *((left, right) if hands else ()))


def _hand(wrist, random):
    shape = random.normal(0, 0.04, (HAND_POINTS, 3)).astype(np.float32)
    return Hand(wrist + 400 * shape, shape, 0.75)


def window(gap=1.0, height=0.6, **options):
    return MoveWindow(tuple(figure(time, gap, height, **options) for time in key_times(BEAT)), BEAT)


def clapping(claps, until, *, fps=30, noise=0.01):
    """Hands that close in 0.15 s, linger for 0.06 s and part again."""

    def gap(time):
        apart = (max((clap - time) / 0.15, (time - clap - 0.06) / 0.2, 0) for clap in claps)
        return 0.25 + 0.8 * min([1, *apart])

    return [figure(time, gap(time), noise=noise) for time in np.arange(-0.5, until, 1 / fps).tolist()]
