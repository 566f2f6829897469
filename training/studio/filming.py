"""Films random performers and passes the frames through the game's own tracker."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from models.tracking import load_tracking_models
from training.studio.acting import Performer
from training.studio.casting import (
    GESTURES,
    Take,
    act,
    act_in_view,
    cast,
    in_view,
    random_gesture,
    random_targets,
    seat,
)
from training.studio.costume import Costume, random_look
from training.studio.examples import Examples, joined, studio_example
from training.studio.figure import random_figure
from training.studio.geometry import Random
from training.studio.renderer import Renderer, in_room
from training.studio.stage import (
    Camera,
    Light,
    Sensor,
    random_light,
    random_room,
    random_sensor,
)
from vision.gestures import MOVING
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracks import Image

ROUNDS_A_SCENE = 14
FOLLOWED_SHARE = 0.08
"""Of held poses. The rest get one frame: its neighbours say much the same, so the time goes to more poses."""
# The tracker gets hands wrong that hide each other or point at the camera, and sketches cannot teach how.
_MISTRACKED = (
    "charge", "ring", "gun", "laser_sword", "tank", "sniper", "rattan", "soul_hook", "transfer", "mine",
    "taunt", "overload", "purify",
)  # fmt: skip
_HARD = (
    "gun", "gun", "laser_sword", "laser_sword", "tank", "sniper", "rattan", "hologram", "transfer", "taunt",
    "overload", "soul_hook",
)  # fmt: skip
_EMPHASIS = {
    **dict.fromkeys(MOVING, 0.7),
    **dict.fromkeys(_MISTRACKED, 1.8),
    "lightning": 0.4,
    "thunder": 0.4,
}


@dataclass(frozen=True)
class Scene:
    seed: int
    performer: Performer
    costume: Costume
    camera: Camera
    light: Light
    sensor: Sensor
    room: Image


def random_scene(seed: int) -> Scene:
    random = np.random.default_rng(seed)
    figure = random_figure(random)
    performer = cast(figure, random)
    camera = seat(performer, random)
    costume, room = Costume(figure, random_look(random)), random_room(camera.size, random)
    return Scene(seed, performer, costume, camera, random_light(random), random_sensor(random), room)


class Crew:
    def __init__(self) -> None:
        self._renderer, self._tracker = Renderer(), PlayerTracker(load_tracking_models())

    def training_scene(self, seed: int) -> Examples:
        scene = self._set_up(seed)
        performer, parts = scene.performer, list[Examples]()
        while len(parts) < ROUNDS_A_SCENE:
            gesture = random_gesture(performer.random, _EMPHASIS)
            performer.tardiness = 0.1 if gesture in MOVING else 0.0
            performer.manners.pop(gesture, None)
            if take := act_in_view(performer, gesture, scene.camera):
                parts.append(self._film(scene, take, _moments_worth_filming(take, performer.random)))
        return joined(parts)

    def hard_scene(self, seed: int) -> Examples:
        """Only gestures whose fingers the tracker loses, aimed at a neighbour more often than not."""
        scene = self._set_up(seed)
        performer, parts = scene.performer, list[Examples]()
        for gesture in performer.random.choice(_HARD, ROUNDS_A_SCENE).tolist():
            performer.manners.pop(gesture, None)
            targets = random_targets(performer, gesture)
            if abs(targets[0]) < 30 and performer.random.random() < 0.4:
                targets = float(performer.random.choice([-1, 1]) * performer.random.uniform(45, 85)), 0.0
            if in_view(take := act(performer, gesture, targets), scene.camera):
                parts.append(self._film(scene, take, [len(take.times) - 1]))
        return joined(parts) if parts else self.training_scene(seed)

    def held_out_scene(self, seed: int) -> Examples:
        """Two takes of every gesture by one performer, to test on and to try calibration with."""
        scene = self._set_up(seed)
        takes = [
            take for gesture in GESTURES if (take := act_in_view(scene.performer, gesture, scene.camera))
        ]
        takes += [act(scene.performer, take.move.gesture, take.move.targets) for take in takes]
        return joined([self._film(scene, take, range(len(take.times))) for take in takes])

    def _set_up(self, seed: int) -> Scene:
        scene = random_scene(seed)
        self._tracker.forget_person()
        return scene

    def _film(self, scene: Scene, take: Take, moments: Iterable[int]) -> Examples:
        self._tracker.forget_hands()
        tracked = {
            moment: self._tracker.track(
                self._shoot(scene, take, moment), take.times[moment], glance=moment == 0
            )
            for moment in moments
        }
        return studio_example(take, scene.camera, tracked, scene.seed)

    def _shoot(self, scene: Scene, take: Take, moment: int) -> Image:
        posed = scene.costume, scene.costume.posed(take.skeleton.bones, moment)
        drawn = self._renderer.draw([posed], scene.camera, scene.light)
        return scene.sensor.expose(in_room(drawn, scene.room), scene.performer.random)


def _moments_worth_filming(take: Take, random: Random) -> list[int]:
    moments = list(range(len(take.times)))
    return moments if take.move.gesture in MOVING or random.random() < FOLLOWED_SHARE else moments[-1:]
