"""Fills a folder with filmed scenes, one file each, so that a run that was cut off goes on where it stopped."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from models.training.studio import examples
from models.training.studio.filming import Crew

FIRST_HELD_OUT_SEED = 1_000_000


def film(folder: Path, scenes: int, held_out: int, jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    seeds = [*range(FIRST_HELD_OUT_SEED, FIRST_HELD_OUT_SEED + held_out), *range(scenes)]
    missing = [seed for seed in seeds if not _path(folder, seed).exists()]
    # One thread for each job is faster than letting every library spread over all the cores.
    os.environ.update(LP_NUM_THREADS="0", OMP_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for done, _ in enumerate(pool.map(_film_scene, [folder] * len(missing), missing), 1):
            print(f"filmed {done} of {len(missing)}", file=sys.stderr, flush=True)


def load_filmed(folder: Path, *, held_out: bool) -> examples.Examples:
    paths = sorted(folder.glob("held-out-*.npz" if held_out else "scene-*.npz"))
    if not paths:
        raise SystemExit(f"{folder} holds no {'held-out' if held_out else 'training'} scenes")
    return examples.joined([examples.load(path) for path in paths])


def _path(folder: Path, seed: int) -> Path:
    return folder / f"{'held-out' if seed >= FIRST_HELD_OUT_SEED else 'scene'}-{seed:07}.npz"


def _film_scene(folder: Path, seed: int) -> None:
    scene = _crew().held_out_scene if seed >= FIRST_HELD_OUT_SEED else _crew().training_scene
    examples.save(scene(seed), _path(folder, seed))


@cache
def _crew() -> Crew:
    return Crew()
