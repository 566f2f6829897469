"""Fills a folder with scenes, one file each, so that a run that was cut off goes on where it stopped."""

import os
import sys
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from training.studio import examples
from training.studio.sketches import sketch_batch

if TYPE_CHECKING:
    from training.studio.filming import Crew

Kind = Literal["scene", "hard-scene", "held-out", "sketches"]
# Apart, so that no held-out performer is ever trained on.
FIRST_SEEDS: Mapping[Kind, int] = {
    "scene": 0,
    "held-out": 1_000_000,
    "sketches": 2_000_000,
    "hard-scene": 500_000,
}


def fill(folder: Path, counts: Mapping[Kind, int], jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    wanted = [(kind, FIRST_SEEDS[kind] + number) for kind, count in counts.items() for number in range(count)]
    # One thread for each job is faster than letting every library spread over all the cores.
    os.environ.update(LP_NUM_THREADS="0", OMP_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for done, job in enumerate([pool.submit(make, folder, *scene) for scene in wanted], 1):
            job.result()
            print(f"\rscene {done} of {len(wanted)}", end="\n" * (done == len(wanted)), file=sys.stderr)


def make(folder: Path, kind: Kind, seed: int) -> None:
    path = folder / f"{kind}-{seed:07}.npz"
    if path.exists():
        return
    if kind == "sketches":
        examples.save(sketch_batch(seed), path)
    else:
        crew = _crew()
        film = {"scene": crew.training_scene, "hard-scene": crew.hard_scene, "held-out": crew.held_out_scene}
        examples.save(film[kind](seed), path)


def load_all(folder: Path, kind: Kind | Literal["real"]) -> examples.Examples:
    paths = sorted(folder.glob(f"{kind}-*.npz"))
    if not paths:
        raise SystemExit(f"{folder} holds no {kind} files")
    return examples.joined([examples.load(path) for path in paths])


@cache
def _crew() -> "Crew":
    # Imported late: loading stored rounds needs no OpenGL.
    from training.studio.filming import Crew

    return Crew()
