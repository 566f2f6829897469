"""Varies the rounds of a batch as other players, cameras and the tracker would."""

import numpy as np

from training.labels import is_one_of
from training.studio.examples import Examples, joined, mirror_image
from training.studio.geometry import Array, Random
from training.tracker_errors import TrackerErrors
from vision.gestures import MOVING, THROWS
from vision.recognition.arrays import Frames
from vision.tracks import LEFT_WRIST, palm_length_of, shoulder_scale

HELD_SHARE = 0.25
"""Rounds that show one picture throughout, as a photo does."""
CUT_SHARE = 0.14
_TOLD_BY_HEIGHT = frozenset({"ji", "prototype"})
_LOOSE = frozenset({"guard", "vajra", "reflect", "hologram"})
"""Gestures that stay themselves when one hand strays."""
_ELBOWS, _FOREARMS_ENDS = slice(13, 15), slice(15, 23)


def with_mishaps(examples: Examples, errors: TrackerErrors, random: Random) -> Examples:
    """The rounds come back in another order, each with a frame for every key time. The last is seen."""
    examples = joined([examples.take(slice(0, None, 2)), mirror_image(examples.take(slice(1, None, 2)))])
    examples = _completed(examples, errors, random)
    frames = _moved(examples, random)
    frames = _reshaped(_with_losses(_with_false_hands(_cut(frames, random), random), random), random)
    frames = _close_ups(_with_false_bodies(frames, random), is_one_of(examples, frozenset(THROWS)), random)
    return examples._replace(frames=frames._replace(has_body=frames.has_body & examples.seen))


def _chance(share: float, shape: int | tuple[int, ...], random: Random) -> Array:
    return random.random(shape) < share


def _completed(examples: Examples, errors: TrackerErrors, random: Random) -> Examples:
    """A frame that was not filmed is sketched, or is the last one again if the pose is reached by then."""
    (rounds, times), frames = examples.seen.shape, examples.frames
    poses = ~is_one_of(examples, MOVING)[:, None]
    held = _chance(HELD_SHARE, (rounds, 1), random) & poses & (examples.progress[:, -1:] > 0.9)
    real = np.isnan(examples.focal_length)[:, None]
    copied = held | ~examples.seen & (real | examples.seen[:, -1:] & poses & (examples.progress > 0.9))
    copied[:, -1] = False
    unfilmed = ~examples.seen & ~copied
    for field, sketched in zip(frames, errors.sketch(examples, unfilmed, random), strict=True):
        field[unfilmed] = sketched
    for field in frames[1:]:
        field[copied] = field[copied.nonzero()[0], -1]
    # The first key frame gets only a glance, which misses many hands.
    glanced = (unfilmed | copied & ~held)[:, :1]
    frames.has_hand[:, 0] &= ~(glanced & _chance(0.2, (rounds, 2), random))
    # A stuttering camera skips a key time, and a slow one gives frames beside them.
    seen = ~_chance(0.05, (rounds, times), random) | (np.arange(times) == times - 1) | ~poses
    phase = frames.phase + 0.06 * random.standard_normal((rounds, times), np.float32)
    return examples._replace(frames=frames._replace(phase=phase), seen=seen)


def _moved(examples: Examples, random: Random) -> Frames:
    """The hands are elsewhere, and nearer or farther. Where their height tells the gesture, it stays."""
    frames = examples.frames
    rounds, body = len(frames.phase), frames.body.copy()
    scale = shoulder_scale(body[:, -1:])[..., None, None]
    shift = random.normal(0, 0.06, (rounds, 1, 1, 2)) * scale
    shift[is_one_of(examples, _TOLD_BY_HEIGHT), ..., 1] *= 0.2
    each = (
        random.normal(0, 0.05, (rounds, 1, 2, 2)) * scale * is_one_of(examples, _LOOSE)[:, None, None, None]
    )
    growth = random.normal(-0.02, 0.1, (rounds, 1, 1, 1))
    middle = body[:, :, _FOREARMS_ENDS, :2].mean(axis=2, keepdims=True)
    hand = frames.hand.copy()
    hand[..., :2] += shift[..., None, :] + growth[..., None] * (hand[..., :2] - middle[..., None, :])
    hand[..., 2] *= 1 + growth
    body[:, :, _FOREARMS_ENDS, :2] += shift + growth * (body[:, :, _FOREARMS_ENDS, :2] - middle)
    body[:, :, _ELBOWS, :2] += shift / 2
    hand[..., :2] += each[..., None, :]
    body[:, :, _FOREARMS_ENDS, :2] += np.tile(each, (1, 1, 4, 1))
    return frames._replace(body=body, hand=hand)


def _cut(frames: Frames, random: Random) -> Frames:
    """The picture ends at about the hands, as a laptop's does. The pose model guesses what is below it."""
    rows = np.flatnonzero(_chance(CUT_SHARE, len(frames.phase), random) & frames.has_hand[:, -1].any(axis=1))
    body, palms = frames.body[rows], frames.hand[rows][..., 1].mean(axis=-1)
    scale, shoulders = shoulder_scale(body[:, -1]), body[:, -1, 11:13, 1].mean(axis=1)
    bottom = (palms * frames.has_hand[rows])[:, -1].max(axis=1) + scale * random.normal(0.15, 0.16, len(rows))
    bottom = np.minimum(np.maximum(bottom, shoulders + 0.2 * scale), frames.size[rows, -1, 1])[:, None, None]
    lost = np.clip((body[..., 1] - bottom) / scale[:, None, None] + 0.1, 0, 0.6)
    astray = random.normal((0, 0.15), 0.35, (len(rows), 1, 25, 2)) * scale[:, None, None, None]
    body[..., :2] += lost[..., None] * astray
    body[..., 3] *= np.exp(-lost * random.uniform(0.5, 6, (len(rows), 1, 25)))
    frames.body[rows], frames.size[rows, :, 1] = body, bottom[:, 0]
    frames.has_hand[rows] &= palms < bottom
    return frames


def _with_losses(frames: Frames, random: Random) -> Frames:
    rounds = len(frames.phase)
    lost = _chance(0.02, frames.has_hand.shape, random) | _chance(0.012, (rounds, 1, 2), random)
    # Real hands blur on their way, where drawn ones stay sharp.
    lost |= _chance(0.12, (rounds, 1, 2), random) & (frames.phase < 0)[..., None]
    has_body = frames.has_body & ~_chance(0.012, (rounds, 1), random)
    return frames._replace(has_body=has_body, has_hand=frames.has_hand & ~lost)


def _with_false_hands(frames: Frames, random: Random) -> Frames:
    """A face or a fold of cloth is sometimes taken for a hand, with a low presence."""
    rows = np.flatnonzero(_chance(0.04, len(frames.phase), random))
    sides, lenders = random.integers(2, size=len(rows)), random.integers(len(frames.phase), size=len(rows))
    lent = frames.has_hand[lenders, -1, sides]
    rows, sides, lenders = rows[lent], sides[lent], lenders[lent]
    scale = shoulder_scale(frames.body[rows, -1])[:, None, None]
    shape = frames.hand[lenders, -1, sides] - frames.hand[lenders, -1, sides, :1]
    shape *= 0.27 * scale / palm_length_of(shape)[:, None, None]
    astray = random.normal(0, 0.25, (len(rows), 1, 3)) * scale
    place = (frames.body[rows, -1, LEFT_WRIST + sides, None, :3] + astray) * (1, 1, 0)
    frames.hand[rows, :, sides] = (place + shape)[:, None]
    frames.world[rows, :, sides] = frames.world[lenders, -1:, sides]
    frames.presence[rows, :, sides] = random.uniform(0.25, 0.7, (len(rows), 1))
    frames.rightness[rows, :, sides] = random.random((len(rows), 1))
    frames.has_hand[rows, :, sides] = True
    return frames


def _with_false_bodies(frames: Frames, random: Random) -> Frames:
    """Given hands and little else, the pose model invents a body. It must not be believed."""
    rows = np.flatnonzero(_chance(0.015, len(frames.phase), random))
    body = frames.body[random.integers(len(frames.body), size=len(rows))]
    size = random.uniform(0.4, 1.2, (len(rows), 1, 1, 1))
    body[..., :3] *= size
    body[..., :2] += (1 - size) * random.random((len(rows), 1, 1, 2)) * frames.size[rows, :1, None]
    frames.body[rows] = body
    return frames


def _reshaped(frames: Frames, random: Random) -> Frames:
    """Other builds, a tilted camera, and the errors that real clothes and skin add."""
    rounds = len(frames.phase)
    body, hand, world = frames.body.copy(), frames.hand, frames.world
    unit = 0.8 * shoulder_scale(body[:, -1:])[..., None, None]
    lasting = random.standard_normal((rounds, 1, 25, 3), np.float32) * unit
    body[..., :3] += lasting * np.array((0.02, 0.02, 0.12), np.float32)
    body[..., 11:15, :2] += 0.035 * lasting[..., 11:15, :2]
    body[..., :11, :2] += 0.05 * lasting[..., :1, :2]
    body[..., :2] += 0.006 * unit * random.standard_normal(body[..., :2].shape, np.float32)
    body[..., 3] **= np.exp(random.normal(-0.3, 0.7, (rounds, 1, 1)))
    body[..., 2] *= random.uniform(0.6, 1.5, (rounds, 1, 1))
    middle = hand.mean(axis=-2, keepdims=True) * np.array((1, 1, 0), np.float32)
    size = np.exp(random.normal(0, 0.06, (rounds, 1, 1, 1, 1))).astype(np.float32)
    hand = (
        middle
        + (hand - middle) * size
        + 0.006 * unit[..., None] * random.standard_normal((rounds, 1, 2, 21, 3), np.float32)
    )
    hand += 0.004 * unit[..., None] * random.standard_normal(hand.shape, np.float32)
    hand[..., 2] *= random.uniform(0.75, 1.3, (rounds, 1, 2, 1))
    world = world + 0.002 * random.standard_normal((rounds, 1, 2, 21, 3), np.float32)
    turn = _turns(random.normal(0, 3, rounds))
    turn[:, :, :2] *= np.exp(random.normal(0, 0.04, (rounds, 1, 2)))
    centre = np.concatenate([frames.size[:, :1] / 2, np.zeros((rounds, 1, 1), np.float32)], axis=-1)
    body[..., :3] = _turned(body[..., :3], turn, centre)
    return frames._replace(
        body=body, hand=_turned(hand, turn, centre), world=_turned(world, turn, 0 * centre)
    )


def _close_ups(frames: Frames, thrown: Array, random: Random) -> Frames:
    """A throw is its fingers, however the hand is turned and whatever is seen of the body."""
    rows = np.flatnonzero(
        thrown & frames.has_hand[:, -2:].any(axis=(1, 2)) & _chance(0.45, len(thrown), random)
    )
    if rows.size:
        turn = _turns(random.uniform(-180, 180, len(rows)))
        middle = (frames.size[rows, :1] / 2) @ np.eye(2, 3, dtype=np.float32)
        frames.hand[rows] = _turned(frames.hand[rows], turn, middle)
        frames.world[rows] = _turned(frames.world[rows], turn, 0 * middle)
        frames.body[rows] *= random.uniform(0.3, 1.2, (len(rows), 1, 1, 1)) ** np.array((1, 1, 1, 0))
        frames.has_body[rows] &= _chance(0.4, (len(rows), 1), random)
    return frames


def _turns(degrees: Array) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    turns = np.tile(np.eye(3, dtype=np.float32), (len(degrees), 1, 1))
    turns[:, 0, 0], turns[:, 0, 1], turns[:, 1, 0], turns[:, 1, 1] = cos, sin, -sin, cos
    return turns


def _turned(points: Array, turns: Array, centres: Array) -> Array:
    return ((points.reshape(len(points), -1, 3) - centres) @ turns + centres).reshape(points.shape)
