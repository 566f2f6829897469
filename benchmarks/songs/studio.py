"""Films performers whom the network has never seen: on the day of a song, and on a later day."""

from dataclasses import dataclass, replace
from functools import cache

from benchmarks.calibration.material import Rounds
from models.tracking import load_tracking_models
from training.studio.casting import act, act_in_view
from training.studio.costume import Costume, random_look
from training.studio.filming import Scene, random_scene
from training.studio.renderer import Renderer, in_room
from training.studio.stage import random_light, random_room
from vision.gestures import NO_GESTURE, SKILLS
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.window import MoveWindow

IN_THE_SONG, OUTSIDE = 8, 4
CALLS, LATER_CALLS = 4, 3


@dataclass(frozen=True)
class Player:
    song: Rounds
    """Each of eight gestures four times."""
    strays: Rounds
    """Of the same day, for mistakes to be made of: four other gestures, and idling."""
    later: Rounds
    """All twelve gestures, in other clothes, another room and another light."""


def film_player(seed: int) -> Player:
    scene = random_scene(seed)
    performer, random = scene.performer, scene.performer.random
    _tools()[1].forget_person()
    in_view = (
        take
        for name in random.permutation(SKILLS)
        if (take := act_in_view(performer, str(name), scene.camera))
    )
    moves = [take.move for _, take in zip(range(IN_THE_SONG + OUTSIDE), in_view, strict=False)]
    aims = {move.gesture: move.targets for move in moves} | {NO_GESTURE: (0.0, 0.0)}
    sung, others = list(aims)[:IN_THE_SONG], list(aims)[IN_THE_SONG:-1]

    def film(day: Scene, gestures: list[str]) -> Rounds:
        return [(gesture, _film(day, gesture, aims[gesture])) for gesture in gestures]

    song, strays = film(scene, sung * CALLS), film(scene, [*others, NO_GESTURE] * 3)
    costume, room = Costume(performer.figure, random_look(random)), random_room(scene.camera.size, random)
    _tools()[1].forget_person()
    later = replace(scene, costume=costume, room=room, light=random_light(random))
    return Player(song, strays, film(later, sung * LATER_CALLS + others * 2))


def _film(scene: Scene, gesture: str, targets: tuple[float, float]) -> MoveWindow:
    (renderer, tracker), take, tracks = _tools(), act(scene.performer, gesture, targets), []
    tracker.forget_hands()
    for moment, time in enumerate(take.times):
        posed = scene.costume, scene.costume.posed(take.skeleton.bones, moment)
        drawn = in_room(renderer.draw([posed], scene.camera, scene.light), scene.room)
        image = scene.sensor.expose(drawn, scene.performer.random)
        tracks.append(tracker.track(image, float(time), glance=moment == 0))
    return MoveWindow(tuple(tracks), take.beat_length)


@cache
def _tools() -> tuple[Renderer, PlayerTracker]:
    return Renderer(), PlayerTracker(load_tracking_models())
