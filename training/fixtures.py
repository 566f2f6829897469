"""Stores what CI needs to check the recogniser without the studio: `python -m training.fixtures FOLDER`.

That is the landmarks of held-out performers, and what torch makes of some of them with the shipped weights.
Run it after every training. The landmarks are kept, so that all weights meet the same floors: delete their
file to film them again, as a new gesture needs.
"""

import argparse
import os
from pathlib import Path

import numpy as np

from models.recogniser import load_recogniser_arrays
from training.studio import dataset, examples
from training.studio.examples import Examples
from vision.recognition.arrays import mirrored
from vision.recognition.features import features_of

STORED = Path(__file__).parents[1] / "tests" / "vision" / "recognition" / "stored"
LANDMARKS, TORCH_OUTPUTS = STORED / "studio_landmarks.npz", STORED / "torch_outputs.npz"
PERFORMERS = 8
EVERY_NTH_ROUND = 9


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.fixtures", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the studio's rounds are kept")
    folder = parser.parse_args().folder
    if not LANDMARKS.exists():
        dataset.fill(folder, {"held-out": PERFORMERS}, os.cpu_count() or 1)
        examples.save(_compact(_first_takes(dataset.load_all(folder, "held-out"))), LANDMARKS)
    _save_torch_outputs(examples.load(LANDMARKS))


def _first_takes(rounds: Examples) -> Examples:
    _, first = np.unique([rounds.performer, rounds.gesture], axis=1, return_index=True)
    return rounds.take(first)


def _compact(rounds: Examples) -> Examples:
    """Rounded to an eighth of a pixel and a quarter of a millimetre, the file packs to a third."""
    frames = rounds.frames
    body = np.round(frames.body * (8, 8, 1, 64)) / (8, 8, 1, 64)
    hand, world = np.round(frames.hand * 8) / 8, np.round(frames.world * 4096) / 4096
    frames = frames._replace(body=body.astype(np.float32), hand=hand, world=world)
    return rounds._replace(frames=frames, truth=np.zeros_like(rounds.truth))


def _save_torch_outputs(rounds: Examples) -> None:
    import torch

    from training.network import Member, load_committee

    rows = np.arange(0, len(rounds.gesture), EVERY_NTH_ROUND)
    chosen, weights = rounds.take(rows), load_recogniser_arrays()
    views = features_of(chosen.frames), features_of(mirrored(chosen.frames))
    members = [Member(views[0], weights["posture.bias"].shape[1]).eval() for _ in weights["skills.bias"]]
    load_committee(members, weights)
    with torch.no_grad():
        said = [[member(view, chosen.seen) for member in members] for view in views]

    def mean(head: str, view: slice = slice(None)) -> torch.Tensor:
        return torch.stack([each[head] for outputs in said[view] for each in outputs]).mean(dim=0)

    seen, in_mirror = (mean("aims", slice(view, view + 1)).reshape(-1, 2, 3) for view in (0, 1))
    np.savez(
        TORCH_OUTPUTS,
        rows=rows,
        skills=mean("skills").softmax(-1).numpy(),
        throws=mean("throws").softmax(-1).numpy(),
        aims=((seen + in_mirror.flip(-1)) / 2).softmax(-1).numpy(),
        unfinished=mean("unfinished").sigmoid().numpy()[:, 0],
    )


if __name__ == "__main__":
    main()
