"""A gesture as one player makes it. A profile holds no pictures, so a puppet acts out its landmarks."""

import numpy as np

from game.rules.skills import TAUGHT
from game.storage.profiles import Profile
from game.ui.art.icons import draw_glyph
from game.ui.art.teacher import draw_gesture
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.theme import CYAN, GOLD, INK, Colour, mix
from vision import tracks
from vision.tracks import Points, Track, palm_length_of
from vision.window import MoveWindow

_SKIN: Colour = (240, 196, 160)
_SHIRT = mix(CYAN, INK, 0.55)
_LOOP_SECONDS, _LOOP_WAIT, _SLOWED = 2.4, 0.35, 1.5
_PALM = [0, 1, 2, 5, 9, 13, 17]
_FINGERS = [list(range(first, first + 4)) for first in (1, 5, 9, 13, 17)]
_SHOULDERS = [tracks.LEFT_SHOULDER, tracks.RIGHT_SHOULDER]


def draw_players_gesture(
    canvas: Canvas, gesture: str, box: Box, profile: Profile | None, seconds: float | None = None
) -> None:
    """As `draw_gesture`, but a pose of the player's own takes the place of the rule book's."""
    if profile and (take := own_take(gesture, profile)):
        _draw_take(canvas, box.fit(1), take, seconds)
    elif gesture.startswith(TAUGHT):
        draw_glyph(canvas, "unsure", Box.around(box.centre, 0.6 * min(box.width, box.height)), GOLD)
    else:
        draw_gesture(canvas, gesture, box, seconds)


def own_take(gesture: str, profile: Profile) -> MoveWindow | None:
    """The take in which the hands were best seen. None if the gesture is made the rule book's way."""

    def clearness(take: MoveWindow) -> float:
        last = _shown_frames(take)[-1]
        return sum(hand.presence for hand in (last.left, last.right) if hand)

    takes = profile.samples.get(gesture, ()) if gesture in profile.own else ()
    return max(filter(_shown_frames, reversed(takes)), key=clearness, default=None)


def _shown_frames(take: MoveWindow) -> list[Track]:
    return [
        track for track in take.tracks if track.hands_sought and (track.body or track.left or track.right)
    ]


def _draw_take(canvas: Canvas, box: Box, take: MoveWindow, seconds: float | None) -> None:
    frames = _shown_frames(take)
    track = frames[-1]
    if seconds is not None:
        moment = frames[0].time + (seconds % _LOOP_SECONDS - _LOOP_WAIT) / _SLOWED
        track = min(frames, key=lambda frame: abs(frame.time - moment))
    middle, side = _framing(frames[-1])
    zoom = box.width / side

    def placed(points: Points) -> list[Point]:
        """As in a mirror."""
        return [(x, y) for x, y in ((points[:, :2] - middle) * (-zoom, zoom) + box.centre).tolist()]

    with canvas.clipped(box):
        if body := track.body:
            _draw_body(canvas, track, placed(body.points), body.scale * zoom)
        for hand in filter(None, (track.left, track.right)):
            _draw_hand(canvas, hand.points, placed(hand.points), float(palm_length_of(hand.points)) * zoom)


def _framing(held: Track) -> tuple[Points, float]:
    """The middle and the side, in pixels, of a square that holds the hands and the face."""
    parts = [hand.points for hand in (held.left, held.right) if hand]
    if body := held.body:
        wrists = [] if parts else [tracks.LEFT_WRIST, tracks.RIGHT_WRIST]
        parts.append(body.points[[tracks.NOSE, *_SHOULDERS, *wrists]])
        parts.append(body.points[[tracks.NOSE]] - np.array([0, 0.3 * body.scale, 0], np.float32))
    points = np.concatenate(parts)[:, :2]
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, max(1.25 * float((high - low).max()), 1.0)


def _draw_body(canvas: Canvas, track: Track, joints: list[Point], across: float) -> None:
    shoulders = [joints[joint] for joint in _SHOULDERS]
    canvas.polygon([*shoulders, *((x, y + 2 * across) for x, y in shoulders[::-1])], _SHIRT)
    _stroke(canvas, shoulders, _SHIRT, 0.22 * across)
    (left, top), (right, bottom) = joints[tracks.LEFT_EAR], joints[tracks.RIGHT_EAR]
    canvas.circle(((left + right) / 2, (top + bottom) / 2), 0.27 * across, mix(_SKIN, INK, 0.55))
    for side in (0, 1):
        arm = joints[tracks.LEFT_SHOULDER + side : tracks.LEFT_WRIST + side + 1 : 2]
        _stroke(canvas, arm, mix(_SHIRT, CYAN, 0.25), 0.2 * across)
        if (track.left, track.right)[side] is None:
            canvas.circle(joints[tracks.LEFT_INDEX + side], 0.12 * across, mix(_SKIN, INK, 0.3))


def _draw_hand(canvas: Canvas, points: Points, joints: list[Point], palm: float) -> None:
    outline = [joints[joint] for joint in (*_PALM, 0)]
    _stroke(canvas, outline, INK, 0.3 * palm)
    _stroke(canvas, outline, _SKIN, 0.23 * palm)
    canvas.polygon(outline, _SKIN)
    for finger in sorted(_FINGERS, key=lambda each: -points[each[-1], 2]):
        bones = [joints[joint] for joint in finger]
        _stroke(canvas, bones[1:], INK, 0.26 * palm)
        _stroke(canvas, bones, _SKIN, 0.19 * palm)


def _stroke(canvas: Canvas, points: list[Point], colour: Colour, width: float) -> None:
    """With round ends and joints."""
    canvas.lines(points, colour, width)
    for point in points:
        canvas.circle(point, width / 2, colour)
