"""Varies stored rounds each time that they are shown, as other bodies, cameras and slow machines would."""

import numpy as np

from training.labels import is_one_of
from training.studio.examples import Examples
from training.studio.geometry import Array, Random
from vision.gestures import MOVING, THROWS
from vision.recognition.arrays import Frames, mirrored

_TRUTH_TWINS = [0, 2, 1, *range(26, 49), *range(3, 26)]


def with_mishaps(examples: Examples, random: Random) -> Examples:
    examples = _fewer_frames(_half_mirrored(examples), random)
    frames = _reshaped(_with_losses(examples.frames, examples.seen, random), random)
    return examples._replace(frames=_close_ups(frames, is_one_of(examples, frozenset(THROWS)), random))


def _chance(share: float, shape: int | tuple[int, ...], random: Random) -> Array:
    return random.random(shape) < share


def _half_mirrored(examples: Examples) -> Examples:
    half = slice(None, None, 2)
    for field, flipped in zip(examples.frames, mirrored(examples.take(half).frames), strict=True):
        field[half] = flipped
    examples.targets[half] *= -1
    examples.truth[half] = examples.truth[half][:, :, _TRUTH_TWINS] * np.array((-1, 1, 1), np.float32)
    return examples


def _fewer_frames(examples: Examples, random: Random) -> Examples:
    """A slow machine drops frames, and a photo is one frame held throughout."""
    frames, seen = examples.frames, examples.seen
    rounds, times = seen.shape
    rows = np.arange(rounds)
    late = np.argmax(seen * (frames.phase + random.uniform(0, 0.5, seen.shape)), axis=1)
    kept = seen & ~_chance(0.5, (rounds, 1), random) | seen & _chance(0.55, seen.shape, random)
    kept[rows, late] = True
    moving = is_one_of(examples, MOVING)
    kept[rows, np.argmax(seen, axis=1)] |= moving
    held = (_chance(0.1, rounds, random) & ~moving & (frames.phase[rows, late] > 0.5))[:, None]
    source = np.where(held, late[:, None], np.arange(times))
    picked = Frames(*(field[rows[:, None], source] for field in frames))
    kept |= held
    return examples._replace(
        frames=picked._replace(phase=frames.phase, has_body=picked.has_body & kept), seen=kept
    )


def _with_losses(frames: Frames, seen: Array, random: Random) -> Frames:
    rounds = len(seen)
    lost = _chance(0.04, frames.has_hand.shape, random) | _chance(0.025, (rounds, 1, 2), random)
    # Real hands blur on their way, where drawn ones stay sharp.
    lost |= (
        _chance(0.3, (rounds, 1, 1), random)
        & (frames.phase < random.uniform(-0.6, 0.1, (rounds, 1)))[..., None]
    )
    stale = (
        _chance(0.12, (rounds, 1), random) & _chance(0.5, seen.shape, random) & np.roll(frames.has_body, 1, 1)
    )
    stale[:, 0] = False
    body = np.where(stale[..., None, None], np.roll(frames.body, 1, axis=1), frames.body)
    has_body = frames.has_body & ~_chance(0.01, (rounds, 1), random)
    return frames._replace(body=body, has_body=has_body, has_hand=frames.has_hand & ~lost)


def _reshaped(frames: Frames, random: Random) -> Frames:
    """Other builds, a tilted camera, and the errors that real clothes and skin add."""
    rounds = len(frames.phase)
    body, hand, world = frames.body.copy(), frames.hand, frames.world
    unit = 0.25 * frames.size[:, :1, 1:, None]
    lasting = random.standard_normal((rounds, 1, 25, 3), np.float32) * unit
    body[..., :3] += lasting * np.array((0.02, 0.02, 0.12), np.float32)
    body[..., 11:15, :2] += 0.035 * lasting[..., 11:15, :2]
    body[..., :11, :2] += 0.05 * lasting[..., :1, :2]
    body[..., 2] *= random.uniform(0.6, 1.5, (rounds, 1, 1))
    middle = hand.mean(axis=-2, keepdims=True) * np.array((1, 1, 0), np.float32)
    size = np.exp(random.normal(0, 0.1, (rounds, 1, 1, 1, 1))).astype(np.float32)
    hand = (
        middle
        + (hand - middle) * size
        + 0.006 * unit[..., None] * random.standard_normal((rounds, 1, 2, 21, 3), np.float32)
    )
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
