"""Varies stored rounds each time that they are shown, as other bodies, cameras and slow machines would."""

import numpy as np

from training.labels import is_one_of
from training.studio.examples import Examples
from training.studio.geometry import Array, Random
from training.tracker_errors import sketched_frames
from vision.gestures import MOVING, THROWS
from vision.recognition.arrays import Frames, mirrored
from vision.tracks import LEFT_WRIST, palm_length_of, shoulder_scale

FRAMES_SHOWN = 5
HELD_SHARE = 0.22
_TRUTH_TWINS = [0, 2, 1, *range(26, 49), *range(3, 26)]


def with_mishaps(examples: Examples, random: Random) -> Examples:
    """Each round comes back with `FRAMES_SHOWN` frames, of which the last is always seen."""
    examples = _some_frames(_half_mirrored(examples), random)
    frames = _reshaped(_with_losses(_with_false_hands(examples.frames, random), random), random)
    frames = _close_ups(_with_false_bodies(frames, random), is_one_of(examples, frozenset(THROWS)), random)
    return examples._replace(frames=frames._replace(has_body=frames.has_body & examples.seen))


def _chance(share: float, shape: int | tuple[int, ...], random: Random) -> Array:
    return random.random(shape) < share


def _half_mirrored(examples: Examples) -> Examples:
    half = slice(None, None, 2)
    for field, flipped in zip(examples.frames, mirrored(examples.take(half).frames), strict=True):
        field[half] = flipped
    examples.targets[half] *= -1
    examples.truth[half] = examples.truth[half][:, :, _TRUTH_TWINS] * np.array((-1, 1, 1), np.float32)
    return examples


def _some_frames(examples: Examples, random: Random) -> Examples:
    """A slow machine drops frames, the earliest first, and a photo is one frame held throughout."""
    rounds, times = examples.seen.shape
    rows, moments = np.arange(rounds)[:, None], np.arange(times)
    moving = is_one_of(examples, MOVING)[:, None]
    complete = examples.seen.sum(axis=1, keepdims=True) >= 4
    usable = examples.seen | ~complete & np.isfinite(examples.focal_length)[:, None]
    liking = random.random((rounds, times)) + 0.25 * moments * _chance(0.2, (rounds, 1), random)
    liking[rows[:, 0], np.argmax(usable * (moments + random.uniform(1, 2.6, liking.shape)), axis=1)] += 5
    liking[rows[:, 0], np.argmax(usable, axis=1)] += (moving & _chance(0.7, (rounds, 1), random))[:, 0]
    picked = np.argsort(liking * usable)[:, -FRAMES_SHOWN:]
    picked = np.take_along_axis(picked, np.argsort((picked + 1) * usable[rows, picked]), axis=1)
    seen, phase = usable[rows, picked], examples.frames.phase[rows, picked]
    seen[rows[:, 0], random.integers(FRAMES_SHOWN - 1, size=rounds)] &= (
        _chance(0.7, rounds, random) | moving[:, 0]
    )

    made = examples.progress > 0.9
    held = _chance(HELD_SHARE, (rounds, 1), random) & ~moving & made[rows, picked[:, -1:]]
    picked = np.where(held, picked[:, -1:], picked)
    # A pose that is held looks as it did in the frame that was filmed.
    copied = (
        ~examples.seen[rows, picked]
        & examples.seen[:, -1:]
        & ~moving
        & (examples.progress[rows, picked] > 0.75)
    )
    picked = np.where(copied, times - 1, picked)
    frames = Frames(*(field[rows, picked] for field in examples.frames))._replace(phase=phase)
    chosen = examples._replace(
        frames=frames, seen=seen, truth=examples.truth[rows, picked], progress=examples.progress[rows, picked]
    )
    unfilmed = seen & ~examples.seen[rows, picked]
    sketchy = np.flatnonzero(unfilmed.any(axis=1))
    for field, sketched in zip(frames, sketched_frames(chosen.take(sketchy), random), strict=True):
        field[unfilmed] = sketched[unfilmed[sketchy]]
    still = held[:, 0] & _chance(0.6, rounds, random)
    for field in frames[1:]:
        field[still] = field[still, -1:]
    return chosen


def _with_losses(frames: Frames, random: Random) -> Frames:
    rounds = len(frames.phase)
    lost = _chance(0.025, frames.has_hand.shape, random) | _chance(0.015, (rounds, 1, 2), random)
    # Real hands blur on their way, where drawn ones stay sharp.
    lost |= (
        _chance(0.2, (rounds, 1, 2), random)
        & (frames.phase < random.uniform(-0.6, 0.2, (rounds, 1)))[..., None]
    )
    stale = _chance(0.15, (rounds, 1), random) & _chance(0.5, frames.phase.shape, random)
    stale &= np.roll(frames.has_body, 1, axis=1)
    stale[:, 0] = False
    body = np.where(stale[..., None, None], np.roll(frames.body, 1, axis=1), frames.body)
    has_body = frames.has_body & ~_chance(0.012, (rounds, 1), random)
    return frames._replace(body=body, has_body=has_body, has_hand=frames.has_hand & ~lost)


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
