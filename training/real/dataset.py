"""Fills a folder with one file for each real person. A run that was cut off goes on where it stopped."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from models.tracking import TrackingModels
from training.real.catalogue import LabelledPose
from training.real.footage import footage_of
from training.real.retakes import Retaker
from training.studio import examples


def fill(folder: Path, poses: Sequence[LabelledPose], clones: Path, models: TrackingModels) -> None:
    """Afterwards `real-PERSON.npz` exists for exactly the people in `poses`."""
    tracked = folder / "real-poses"
    tracked.mkdir(parents=True, exist_ok=True)
    people: dict[Path, list[Path]] = defaultdict(list)
    retaker = Retaker(models)
    for done, pose in enumerate(poses, 1):
        seed = _seed_of(pose)
        path = tracked / f"{seed:016x}.npz"
        if not path.exists():
            random = np.random.default_rng(seed)
            examples.save(retaker.examples(pose, footage_of(pose, clones), random), path)
        people[folder / f"real-{pose.person}.npz"].append(path)
        print(f"\rreal pose {done} of {len(poses)}", end="\n" * (done == len(poses)), file=sys.stderr)
    for path, parts in people.items():
        examples.save(examples.joined([examples.load(part) for part in parts]), path)
    # Someone who was taken off the list must not go on being trained on.
    for path in set(folder.glob("real-*.npz")) - set(people):
        path.unlink()


def _seed_of(pose: LabelledPose) -> int:
    """A changed line of the list is tracked again, and no other."""
    line = f"{pose.source.commit}:{pose.path}:{pose.frame}:{pose.person}:{pose.label}"
    return int.from_bytes(sha256(line.encode()).digest()[:8])
