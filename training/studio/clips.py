"""Films the rounds of a labels file as a video, for the demo and for tests."""

import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training.studio.acting import Move, Performance, Performer, random_performer
from training.studio.costume import Costume, random_look
from training.studio.figure import Figure, random_figure
from training.studio.geometry import Array, Random
from training.studio.renderer import Posed, Renderer, in_room
from training.studio.rig import Skeleton, pose
from training.studio.stage import Camera, Light, Sensor, random_light, random_room
from vision.gestures import NO_GESTURE, TWO_TARGETS
from vision.tracks import Image

_SIDES = {"left": -1, "front": 0, "right": 1}
_SHOULDER_HEIGHT = 1.0
"""Metres above the seat or the floor, for a figure of size 1."""


@dataclass(frozen=True)
class Staging:
    """The optional "studio" object of the labels file."""

    seed: int = 0
    fps: int = 30
    width: int = 640
    height: int = 480
    turned: float = 20.0
    """Degrees by which two players face each other."""
    aiming: tuple[float, float] = (45.0, 70.0)
    """The least and the most degrees from the camera at which a neighbour is aimed at."""
    gap: float = 0.85
    """Metres between the middles of two players."""
    looseness: float = 1.0
    grown: tuple[float, ...] = ()
    passer_by: bool = False


@dataclass(frozen=True)
class _Actor:
    costume: Costume
    skeleton: Skeleton
    places: Array

    def posed(self, frame: int) -> Posed:
        vertices = self.costume.posed(self.skeleton.bones, frame)
        vertices[:, :3] += self.places[frame]
        return self.costume, vertices


def film_clip(labels_file: Path) -> Path:
    """Writes the video beside the labels. Needs ffmpeg, since OpenCV's wheels cannot write H.264."""
    labels = json.loads(labels_file.read_text(encoding="utf-8"))
    staging, video = Staging(**labels.get("studio", {})), labels_file.with_suffix(".mp4")
    source = f"-f rawvideo -pix_fmt bgr24 -s {staging.width}x{staging.height} -r {staging.fps} -i -"
    encoding = "-c:v libx264 -crf 24 -pix_fmt yuv420p -movflags +faststart"
    command = ["ffmpeg", "-y", "-v", "error", *source.split(), *encoding.split(), str(video)]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin is not None
        for image in _images(labels, staging):
            encoder.stdin.write(image.tobytes())
    if encoder.returncode:
        raise SystemExit(f"ffmpeg could not write {video}")
    return video


def true_hands(labels_file: Path) -> Array:
    """Where the video has them: actors (a passer-by last) × frames × sides × 21 joints × (x, y)."""
    labels = json.loads(labels_file.read_text(encoding="utf-8"))
    staging = Staging(**labels.get("studio", {}))
    actors, camera = _staged(labels, staging, np.random.default_rng(staging.seed))
    hands = [actor.skeleton.arms[:, :, 2:] + actor.places[:, None, None] for actor in actors]
    return camera.project(np.array(hands))[..., :2]


def _staged(labels: dict, staging: Staging, random: Random) -> tuple[list[_Actor], Camera]:
    beat = 60 / labels["bpm"]
    times = np.arange(round(4 * beat * len(labels["rounds"]) * staging.fps)) / staging.fps
    seats = len(labels["rounds"][0])
    figures = [random_figure(random, grown=grown) for grown in staging.grown or [None] * seats]
    tallest = max(figure.size for figure in figures)
    actors = []
    for seat, figure in enumerate(figures):
        aside = seat - (seats - 1) / 2
        performer = random_performer(figure, random, -np.sign(aside) * staging.turned)
        performer.looseness *= staging.looseness
        moves = [
            _move(performer, gestures[seat], (4 * number + 2) * beat, labels["aim"][seat], staging)
            for number, gestures in enumerate(labels["rounds"])
        ]
        place = np.array([aside * staging.gap, (figure.size - tallest) * _SHOULDER_HEIGHT, 0])
        actors.append(_actor(performer, moves, beat, times, np.tile(place, (len(times), 1))))
    if staging.passer_by:
        actors.append(_passer_by(random, beat, times))
    return actors, _camera(figures, staging)


def _images(labels: dict, staging: Staging) -> Iterator[Image]:
    random, renderer = np.random.default_rng(staging.seed), Renderer()
    actors, camera = _staged(labels, staging, random)
    room, light = (
        random_room(camera.size, random),
        random_light(random) if staging.looseness >= 1 else Light(),
    )
    for frame in range(len(actors[0].places)):
        drawn = renderer.draw([actor.posed(frame) for actor in actors], camera, light)
        yield Sensor().expose(in_room(drawn, room), random)


def _move(performer: Performer, gesture: str, beat_time: float, aim: str, staging: Staging) -> Move:
    random, facing = performer.random, performer.facing
    target = _SIDES[aim] * max(abs(facing), random.uniform(*staging.aiming))
    targets = (0.7 * facing - 40, 0.7 * facing + 40) if gesture in TWO_TARGETS else (target, 0.0)
    return Move(gesture, beat_time, targets, float(random.normal(0, 0.05)) * performer.looseness)


def _actor(performer: Performer, moves: list[Move], beat: float, times: Array, places: Array) -> _Actor:
    skeleton = pose(performer.figure, Performance(performer, moves, beat).at(times))
    return _Actor(Costume(performer.figure, random_look(performer.random)), skeleton, places)


def _passer_by(random: Random, beat: float, times: Array) -> _Actor:
    """Walks to and fro behind the players, fidgeting."""
    performer = random_performer(random_figure(random, grown=1.0), random, 25)
    moves = [Move(NO_GESTURE, time, claps=False) for time in np.arange(0, times[-1], 2.0)]
    places = np.column_stack([-2.4 * np.cos(0.4 * times), 0.25 + 0.02 * np.sin(9 * times), 0 * times - 1.2])
    return _actor(performer, moves, beat, times, places)


def _camera(figures: list[Figure], staging: Staging) -> Camera:
    tallest = max(figures, key=lambda figure: figure.size)
    across = (len(figures) - 1) * staging.gap + 0.9 * tallest.size
    view_height = max(1.05 * tallest.size, across * staging.height / staging.width)
    middle = tallest.eyes[1] + 0.24 * view_height - view_height / 2
    distance = view_height / 2 / np.tan(np.radians(Camera.field_of_view / 2))
    return Camera(
        np.array([0, 0.05, distance]), np.array([0, middle, 0]), size=(staging.width, staging.height)
    )
