"""Films two friends holding the poses that working the game by hand takes, one to a frame.

    python -m training.studio.menu_poses tests/clips/menu_poses.json

Each keeps to their own half of the picture, so a test can give the two halves different poses.
"""

import json
import sys
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from imageio_ffmpeg import write_frames

from training.studio.acting import Move, Performance, Performer
from training.studio.costume import Costume, random_look
from training.studio.figure import LEFT, RIGHT, random_figure
from training.studio.renderer import Posed, Renderer, in_room
from training.studio.repertoire import draw_manner
from training.studio.rig import pose
from training.studio.stage import Camera, Light, Sensor, random_room

SIZE = (640, 360)
GAP_M = 0.9
OUT_CM, UP_CM = (13, 50), (29, -9)
"""The corners of the patch in which a hand points, as in gestures.toml."""
AIM_DEGREES = 25


def _open_hand(out_cm: float, up_cm: float) -> dict[str, Any]:
    return {"shape": "open", "at": [out_cm, up_cm, 16], "fingers": [0.1, 1, 0.2], "palm": [0, 0, 1]}


def film_poses(labels_file: Path) -> None:
    """The frames are the empty room, the named poses, and then the pointing grid row by row."""
    labels = json.loads(labels_file.read_text(encoding="utf-8"))
    random, renderer = np.random.default_rng(labels["seed"]), Renderer()
    grid = product(np.linspace(*UP_CM, labels["rows"]), np.linspace(*OUT_CM, labels["columns"]))
    ways = {f"point {number}": {"main": _open_hand(out, up)} for number, (up, out) in enumerate(grid)}
    names = [*labels["poses"], *ways]
    ways["hands_up"] = {"both": _open_hand(24, 48)}
    performers = [Performer(random_figure(random, grown=0.8), random, hand, 0.0) for hand in (RIGHT, LEFT)]
    costumes = [Costume(performer.figure, random_look(random)) for performer in performers]
    for each in performers:
        each.manners |= {
            name: draw_manner(way, each.figure, each.main, random, 0) for name, way in ways.items()
        }

    def posed(seat: int, name: str) -> Posed:
        performer, side = performers[seat], 2 * seat - 1
        move = Move(name, 0.0, (-side * AIM_DEGREES, 0.0), claps=False)
        skeleton = pose(performer.figure, Performance(performer, [move], 0.6).at(np.array([1.0])))
        vertices = costumes[seat].posed(skeleton.bones, 0)
        vertices[:, 0] += side * GAP_M / 2
        return costumes[seat], vertices

    camera = Camera(np.array([0, 0.05, 1.6]), np.array([0, 0.0, 0]), size=SIZE)
    room = random_room(SIZE, random)
    video = str(labels_file.with_suffix(".mp4"))
    with closing(write_frames(video, SIZE, "bgr24", quality=5, macro_block_size=2)) as encoder:
        encoder.send(None)
        for name in [None, *names]:
            figures = [posed(seat, name) for seat in range(2)] if name else []
            image = in_room(renderer.draw(figures, camera, Light()), room)
            encoder.send(np.ascontiguousarray(Sensor(noise=0).expose(image, random)))


if __name__ == "__main__":
    film_poses(Path(sys.argv[1]))
