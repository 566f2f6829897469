"""Draws the picture of each gesture: a strip of square frames, from the clap to the finished move."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from training.studio.acting import Move, Performance, Performer
from training.studio.borders import BORDERED, draw_border
from training.studio.costume import Costume, Look
from training.studio.figure import LEFT, random_figure
from training.studio.geometry import Array
from training.studio.renderer import Renderer
from training.studio.rig import pose
from training.studio.stage import Camera, Light
from vision.gestures import AIMED, MOVING, SKILLS, THROWS, TWO_TARGETS
from vision.tracks import Image

SIDE = 384
SUPERSAMPLING = 3
BEAT = 0.6
HELD_FRAMES, MOVING_FRAMES = 7, 12
_LOOK = Look(
    skin=np.array([0.93, 0.74, 0.62]),
    hair=np.array([0.13, 0.1, 0.09]),
    shirt=np.array([0.16, 0.45, 0.72]),
    pattern=np.zeros(3),
    trousers=np.array([0.12, 0.16, 0.26]),
    sleeve=0.36,
    stripes=0,
    hair_length=0.06,
    fringe=0.05,
)


def draw_guides(folder: Path, names: Sequence[str] = ()) -> None:
    """All of them, unless some are named."""
    figure = random_figure(np.random.default_rng(4), male=0.45, grown=0.7)
    costume, renderer = Costume(figure, _LOOK), Renderer()
    camera = Camera(
        np.array([0.1, 0.3, 2.6]),
        np.array([-0.055, -0.04, 0]),
        21.8 * figure.size,
        (SIDE * SUPERSAMPLING,) * 2,
    )
    folder.mkdir(parents=True, exist_ok=True)
    for name in names or (*SKILLS, *THROWS, "rest"):
        # Left-handed, so that a right-handed player can copy the picture as they would a mirror.
        performer = Performer(figure, np.random.default_rng(0), LEFT, looseness=0, turning=0.55)
        performance = Performance(performer, [Move(name, 0, _targets(name))], BEAT)
        times = _times(name, performance)
        skeleton = pose(figure, performance.at(times))
        frames = [
            _finished(renderer.draw([(costume, costume.posed(skeleton.bones, index))], camera, Light()))
            for index in range(len(times))
        ]
        _save(np.hstack(frames), folder / f"{name}.webp")
        if name in BORDERED:
            _save(_finished(draw_border(name, skeleton.arms[-1], camera)), folder / f"{name}-border.webp")


def _save(picture: Image, path: Path) -> None:
    _, encoded = cv2.imencode(".webp", picture, [cv2.IMWRITE_WEBP_QUALITY, 86])
    path.write_bytes(encoded.tobytes())


def _targets(name: str) -> tuple[float, float]:
    """Aimed straight at the viewer, a hand would hide its own fingers."""
    if name in TWO_TARGETS:
        return 30.0, -34.0
    return (-37.0 if name in AIMED or name in THROWS else 0.0), 0.0


def _times(name: str, performance: Performance) -> Array:
    if name == "rest":
        return np.array([BEAT])
    leave, arrive = performance.last_move
    return np.linspace(leave, arrive, MOVING_FRAMES if name in MOVING else HELD_FRAMES)


def _finished(drawn: Image) -> Image:
    """Smooths the edges, and fades the waist out so that the figure is not cut off by its frame."""
    small = cv2.resize(drawn, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    small[..., :3] *= 255 / np.maximum(small[..., 3:], 1)
    small[..., 3] *= np.linspace(12, 0, SIDE).clip(0, 1)[:, None]
    return small.clip(0, 255).astype(np.uint8)
