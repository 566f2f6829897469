"""Fits the gesture network to the studio's rounds and to real people's."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from training.augmentation import with_mishaps
from training.labels import UNASKED, Answers, answers_to, is_one_of
from training.network import Member, load_committee
from training.optimiser import Soap
from training.studio.casting import GESTURES
from training.studio.examples import Examples, joined
from training.studio.geometry import Array, Random
from training.tracker_errors import TrackerErrors
from vision.gestures import AIMED, NO_GESTURE, ONE_HANDED
from vision.recognition.features import features_of
from vision.recognition.network import THROW_CLASSES

MEMBERS = 3
BATCH = 384
FIRST_RATE, SECOND_RATE = 5e-3, 2e-3
WEIGHT_DECAY = 0.1
SIDEWAYS_DEGREES, SIDEWAYS_WEIGHT = 45, 1.8
"""Aimed at a neighbour, one hand hides the other, so those rounds are drawn more often."""
REAL_SHARE = 0.07
SAVE_EVERY = 250
# Idling is common in the data, but rare once a duel has asked for a throw.
_THROW_WEIGHTS = torch.tensor([0.15 if name == NO_GESTURE else 1.0 for name in THROW_CLASSES])


@dataclass
class Sources:
    filmed: Examples
    sketches: Examples
    real: Examples | None = None
    filmed_share: float = 0.2
    """Of a batch. Sketches teach the gestures, and film the mistakes of the tracker that sketches lack."""

    def __post_init__(self) -> None:
        self._real_shares = np.zeros(0) if self.real is None else _balanced(self.real)
        self._filmed_shares, self._sketch_shares = _by_difficulty(self.filmed), _by_difficulty(self.sketches)
        self._errors = TrackerErrors(self.filmed)

    def batch(self, random: Random) -> Examples:
        parts = [_drawn(self.filmed, self._filmed_shares, int(BATCH * self.filmed_share), random)]
        if self.real is not None:
            parts.append(_drawn(self.real, self._real_shares, int(BATCH * REAL_SHARE), random))
        rest = BATCH - sum(len(part.gesture) for part in parts)
        parts.append(_drawn(self.sketches, self._sketch_shares, rest, random))
        return with_mishaps(joined(parts), self._errors, random)


def fit(
    sources: Sources, steps: int, checkpoint: Path, start: Mapping[str, Array] | None = None
) -> list[Member]:
    """From random weights, or more gently from `start`. A run that was cut off goes on from `checkpoint`."""
    seed, rate = (0, FIRST_RATE) if start is None else (1, SECOND_RATE)
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    first = sources.filmed.take(slice(1))
    members = [Member(features_of(first.frames), answers_to(first).posture.shape[1]) for _ in range(MEMBERS)]
    if start is not None:
        load_committee(members, start)
    network = torch.nn.ModuleList(members)
    optimiser = Soap(network.parameters(), rate, WEIGHT_DECAY)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    losses = []
    for step in range(done, steps):
        progress, random = step / steps, np.random.default_rng([seed, step])
        torch.manual_seed(random.integers(2**32))
        optimiser.param_groups[0]["lr"] = rate * min(progress / 0.03 + 0.01, 1, (1 - progress) / 0.7)
        batch = sources.batch(random)
        features, answers = features_of(batch.frames), answers_to(batch)
        loss = torch.stack([_loss(member(features, batch.seen), answers) for member in members]).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if (step + 1) % SAVE_EVERY == 0:
            print(f"step {step + 1} of {steps}: loss {np.mean(losses[-SAVE_EVERY:]):.3f}", file=sys.stderr)
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    checkpoint.unlink(missing_ok=True)
    return [member.eval() for member in members]


def _drawn(examples: Examples, shares: Array, count: int, random: Random) -> Examples:
    return examples.take(random.choice(len(shares), count, p=shares))


def _by_difficulty(examples: Examples) -> Array:
    hidden = is_one_of(examples, AIMED - ONE_HANDED) & (np.abs(examples.targets[:, 0]) > SIDEWAYS_DEGREES)
    shares = np.where(hidden, SIDEWAYS_WEIGHT, 1.0)
    return shares / shares.sum()


def _balanced(real: Examples) -> Array:
    """Most real poses are to be refused. Drawn evenly, they would teach that a real hand is no gesture."""
    _, groups, counts = np.unique(
        [real.gesture, real.performer], axis=1, return_inverse=True, return_counts=True
    )
    shares, refused = 1 / np.sqrt(counts[groups]), real.gesture == GESTURES.index(NO_GESTURE)
    shares *= refused | real.frames.has_hand.any(axis=(1, 2))
    shares /= np.where(refused, shares[refused].sum(), shares[~refused].sum())
    return shares / shares.sum()


def _loss(said: dict[str, torch.Tensor], answers: Answers) -> torch.Tensor:
    skills, throws, aims, unfinished, posture = map(torch.as_tensor, answers)
    timed, posed = unfinished != UNASKED, posture.isfinite().all(dim=1)
    return (
        cross_entropy(said["skills"], skills, ignore_index=UNASKED, label_smoothing=0.02)
        + 0.3
        * cross_entropy(said["throws"], throws, _THROW_WEIGHTS, ignore_index=UNASKED, label_smoothing=0.02)
        + 0.4 * cross_entropy(said["aims"].reshape(-1, 3), aims.flatten(), ignore_index=UNASKED)
        + binary_cross_entropy_with_logits(said["unfinished"][timed, 0], unfinished[timed].float())
        + 3 * smooth_l1_loss(said["posture"][posed], posture[posed], beta=0.3)
    )
