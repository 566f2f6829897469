"""A performer acts a run of rounds: clap, clap, move, hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from training.studio.figure import LEFT, OUTWARD, RIGHT, Figure
from training.studio.geometry import Array, Random, X, Y, eased, rotation
from training.studio.repertoire import HandPose, Manner, Pose, draw_manner, pick, raised, table, varied
from training.studio.rig import HandMotion, Motion
from vision.gestures import AIMED, MOVING, NO_GESTURE, THROWS, TWO_TARGETS

REPEAT_VARIATION = 0.45
"""How much one take differs from the next, as a share of how much performers differ."""


@dataclass
class Performer:
    figure: Figure
    random: Random
    main: int = RIGHT
    looseness: float = 1.0
    facing: float = 0.0
    """Degrees from the camera towards the right of the image, as is every angle here."""
    turning: float = 0.4
    """How much of the way to a target the shoulders turn."""
    elbow_lift: float = 0.4
    tardiness: float = 0.0
    """The share of moves that come 200 to 500 ms late."""
    lift: float = 0.0
    """Metres by which gestures are raised, to bring them into the picture."""
    manners: dict[str, Manner] = field(default_factory=dict)

    def manner(self, gesture: str) -> Manner:
        """A performer keeps their way of making a gesture, but idles differently each time."""
        if gesture == NO_GESTURE:
            return self._draw([way for ways in table("idle").values() for way in ways])
        if gesture not in self.manners:
            drawn = self._draw(table("gestures").get(gesture) or table("idle")[gesture])
            self.manners[gesture] = drawn if gesture == "rest" else raised(drawn, self.lift)
        return varied(self.manners[gesture], self.random, REPEAT_VARIATION * self.looseness)

    def _draw(self, ways: list) -> Manner:
        way = pick(ways, self.random) if self.looseness else ways[0]
        # Which hand is on top, or in front, is a habit of its own.
        swapped = "other" in way and self.random.random() < 0.3 * self.looseness
        return draw_manner(way, self.figure, self.main ^ swapped, self.random, self.looseness)


def random_performer(figure: Figure, random: Random, facing: float = 0.0) -> Performer:
    main = LEFT if random.random() < 0.3 else RIGHT
    turning, elbow_lift = random.uniform(0.1, 0.8), random.uniform(0, 1.3)
    return Performer(figure, random, main, random.uniform(0.7, 1.3), facing, turning, elbow_lift)


@dataclass(frozen=True)
class Move:
    gesture: str
    beat_time: float
    targets: tuple[float, float] = (0.0, 0.0)
    """The second matters only to a gesture with two."""
    late: float = 0.0
    claps: bool = True


@dataclass(frozen=True)
class _Key:
    """The performer leaves for this pose at `leave`, and is in it at `arrive`."""

    leave: float
    arrive: float
    hands: tuple[HandPose, HandPose]
    yaw: float


class Performance:
    def __init__(self, performer: Performer, moves: Sequence[Move], beat_length: float) -> None:
        self._performer, self._beat, self._random = performer, beat_length, performer.random
        self._keys: list[_Key] = []
        self._sway = performer.random.uniform(0, 2 * np.pi, (2, 3))
        self._lean = performer.random.normal(0, (4, 0, 2.5)) * performer.looseness
        self._gaze = performer.random.normal(0, (6, 8, 3)) * performer.looseness
        self._rest = performer.manner("rest").end
        at_rest = moves[0].claps or performer.random.random() < 0.5
        self._add(-1e3, -1e3, self._rest if at_rest else performer.manner(NO_GESTURE).end)
        for move in moves:
            if move.claps:
                self._clap(move.beat_time)
            before = len(self._keys)
            self._throw(move)
        self.last_move = self._keys[before].leave, self._keys[-1].arrive
        """When the hands set off for the last move, and when they finish it."""
        self._strokes = self._keys[before:] if moves[-1].gesture in MOVING else [self._keys[before]]

    def progress(self, times: Array) -> Array:
        """How much of the last move is made, from 0 to 1. A sweep is half made when it is ready to start."""
        return np.mean([eased(times, key.leave, key.arrive) for key in self._strokes], axis=0)

    def at(self, times: Array) -> Motion:
        shares = [eased(times, key.leave, key.arrive)[:, None] for key in self._keys]
        yaw = _follow([np.array([key.yaw]) for key in self._keys], shares)
        sway = np.sin(times[:, None, None] * np.array([[1.3], [2.9]]) + self._sway).sum(axis=1)
        sway *= self._performer.looseness
        torso = rotation(yaw * Y) @ rotation(self._lean + 0.7 * sway)
        head = rotation(yaw * Y) @ rotation(self._gaze + 1.5 * sway[:, ::-1] + 2 * X)
        left, right = (self._hand(side, shares, sway) for side in (LEFT, RIGHT))
        return Motion(torso, head, (left, right), self._performer.elbow_lift)

    def _hand(self, side: int, shares: list[Array], sway: Array) -> HandMotion:
        poses = [key.hands[side] for key in self._keys]
        turns = Rotation.from_matrix(np.array([pose.frame for pose in poses])).as_quat()
        for index in range(1, len(turns)):
            turns[index] *= 1 if turns[index] @ turns[index - 1] >= 0 else -1
        return HandMotion(
            _follow([pose.palm for pose in poses], shares) + 0.004 * sway,
            rotation(1.5 * sway) @ Rotation.from_quat(_follow(list(turns), shares)).as_matrix(),
            _follow([pose.shape for pose in poses], shares),
        )

    def _clap(self, move_time: float) -> None:
        clap = self._performer.manner("clap")
        assert clap.start is not None
        for beats in (2, 1):
            time = move_time - beats * self._beat + self._random.normal(0, 0.025) * self._performer.looseness
            self._add(time - 0.85 * self._beat, time - 0.35 * self._beat, clap.start)
            self._add(time - 0.35 * self._beat, time, clap.end)

    def _throw(self, move: Move) -> None:
        manner, random = self._performer.manner(move.gesture), self._random
        beat, earliest = move.beat_time + move.late, move.beat_time - 0.95 * self._beat
        if manner.start is None or manner.repeats:
            arrive = beat + random.uniform(-0.08, 0.02)
            self._add(
                max(earliest, arrive - random.uniform(0.2, 0.5 if move.claps else 0.7)),
                arrive,
                manner.end,
                move,
                manner.main,
            )
            if manner.start is not None:
                stroke = self._beat / 2 if move.claps and manner.touching else random.uniform(0.14, 0.3)
                for count, pose in enumerate((manner.start, manner.end, manner.start)):
                    self._add(arrive + count * stroke, arrive + (count + 1) * stroke, pose)
            return
        pace = min(self._beat / 0.6, 1)
        ready = beat - random.uniform(0.02, 0.46) * pace
        done = max(ready + 0.18 * pace, beat + random.uniform(-0.04, 0.3) * pace)
        # Some wind up early, and wait for the beat.
        poised = max(ready - max(random.uniform(-0.15, 0.3), 0) * pace, min(earliest + 0.2, ready))
        self._add(min(max(earliest, poised - 0.35), poised - 0.12), poised, manner.start, move, manner.main)
        self._add(ready, done, manner.end, move, manner.main)

    def _add(
        self, leave: float, arrive: float, pose: Pose, move: Move | None = None, main: int = RIGHT
    ) -> None:
        facing = self._performer.facing
        aims = [facing, facing]
        if move is not None and move.gesture in TWO_TARGETS:
            aims = _two_aims(move, main)
        elif move is not None and (move.gesture in AIMED or move.gesture in THROWS):
            aims = [move.targets[0]] * 2
        towards = (aims[0] + aims[1]) / 2 - facing
        # Nobody aims far across their own chest without turning.
        yaw = facing + np.sign(towards) * max(self._performer.turning * abs(towards), abs(towards) - 42)
        hands = []
        for side in (LEFT, RIGHT):
            hand, aim = (pose[side], aims[side]) if pose[side] else (self._rest[side], yaw)
            assert hand is not None
            pivot = X * OUTWARD[side] * 0.08 if pose[side] and aims[0] != aims[1] else np.zeros(3)
            hands.append(hand.turned(rotation((aim - yaw) * Y), pivot).turned(rotation(yaw * Y), np.zeros(3)))
        self._keys.append(_Key(leave, arrive, (hands[0], hands[1]), yaw))


def _two_aims(move: Move, main: int) -> list[float]:
    if move.gesture == "dual_guns":
        return [max(move.targets), min(move.targets)]
    return list(move.targets if main == LEFT else move.targets[::-1])


def _follow(values: Sequence[Array], shares: Sequence[Array]) -> Array:
    result = values[0]
    for value, share in zip(values, shares, strict=True):
        result = result + share * (value - result)
    return result
