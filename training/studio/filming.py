"""Films random performers and passes the frames through the game's own tracker."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from models.tracking import load_tracking_models
from training.studio.acting import Performer
from training.studio.casting import GESTURES, Take, act, act_in_view, cast, random_gesture
from training.studio.costume import Costume, random_look
from training.studio.examples import Examples, example, joined, true_joints
from training.studio.figure import random_figure
from training.studio.renderer import Renderer, in_room
from training.studio.stage import (
    Camera,
    Light,
    Sensor,
    random_camera,
    random_light,
    random_room,
    random_sensor,
)
from vision.gestures import MOVING
from vision.recognition.arrays import frames_of
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracks import Image, Track

ROUNDS_A_SCENE = 9
STILLS_A_SCENE = 3
# Neighbouring frames say much the same, so for training the time goes to more performers instead.
FRAMES_A_ROUND = 5
# The tracker gets hands wrong that hide each other or point at the camera, and sketches cannot teach how.
_MISTRACKED = {
    "charge", "ring", "gun", "laser_sword", "tank", "sniper", "rattan", "soul_hook", "railgun", "transfer",
    "talisman", "skyfire", "mine", "taunt", "overload", "purify",
}  # fmt: skip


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
    camera = random_camera(figure, random)
    costume, room = Costume(figure, random_look(random)), random_room(camera.size, random)
    return Scene(
        seed, cast(figure, random), costume, camera, random_light(random), random_sensor(random), room
    )


class Crew:
    def __init__(self) -> None:
        models = load_tracking_models()
        self._renderer = Renderer()
        self._tracker, self._still_tracker = PlayerTracker(models), PlayerTracker(models, still=True)

    def training_scene(self, seed: int) -> Examples:
        scene = self._set_up(seed)
        random = scene.performer.random
        parts: list[Examples] = []
        while len(parts) < ROUNDS_A_SCENE + STILLS_A_SCENE:
            take = act_in_view(scene.performer, random_gesture(random, _MISTRACKED), scene.camera)
            if take and len(parts) < ROUNDS_A_SCENE:
                moments = np.sort(random.choice(len(take.times), FRAMES_A_ROUND, replace=False))
                parts.append(self._film_round(scene, take, moments))
            elif take and take.move.gesture not in MOVING:
                parts.append(self._film_still(scene, take))
        return joined(parts)

    def held_out_scene(self, seed: int) -> Examples:
        """Two takes of every gesture by one performer, to test on and to try calibration with."""
        scene = self._set_up(seed)
        takes = [
            take for gesture in GESTURES if (take := act_in_view(scene.performer, gesture, scene.camera))
        ]
        takes += [act(scene.performer, take.move.gesture, take.move.targets) for take in takes]
        return joined([self._film_round(scene, take, range(len(take.times))) for take in takes])

    def close(self) -> None:
        self._tracker.close()
        self._still_tracker.close()

    def _set_up(self, seed: int) -> Scene:
        scene = random_scene(seed)
        # An empty room makes the tracker forget the last performer.
        self._tracker.track(scene.room, 0)
        return scene

    def _film_round(self, scene: Scene, take: Take, moments: Iterable[int]) -> Examples:
        tracks = [Track(time, scene.camera.size, None) for time in take.times]
        seen = np.zeros(len(tracks), bool)
        for moment in moments:
            tracks[moment] = self._tracker.track(self._shoot(scene, take, moment), take.times[moment])
            seen[moment] = True
        return example(
            take, frames_of(tracks, take.beat_length), seen, true_joints(take, scene.camera), scene.seed
        )

    def _film_still(self, scene: Scene, take: Take) -> Examples:
        last = len(take.times) - 1
        track = self._still_tracker.track(self._shoot(scene, take, last), 0)
        frames = frames_of([replace(track, time=time) for time in take.times], take.beat_length)
        truth = true_joints(take, scene.camera)[[last] * len(take.times)]
        return example(take, frames, np.ones(len(take.times), bool), truth, scene.seed)

    def _shoot(self, scene: Scene, take: Take, moment: int) -> Image:
        posed = scene.costume, scene.costume.posed(take.skeleton.bones, moment)
        drawn = self._renderer.draw([posed], scene.camera, scene.light)
        return scene.sensor.expose(in_room(drawn, scene.room), scene.performer.random)
