"""Fits the gesture network to the studio's rounds and to real people's."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from training.augmentation import with_mishaps
from training.labels import UNASKED, Answers, answers_to
from training.network import Member, start_from
from training.studio.casting import GESTURES
from training.studio.examples import Examples, joined
from training.studio.geometry import Array, Random
from vision.gestures import NO_GESTURE
from vision.recognition.features import features_of
from vision.recognition.network import THROW_CLASSES

MEMBERS = 3
BATCH = 192
LEARNING_RATE = 1.6e-3
FILMED_SHARES = (0.3, 0.45)
"""Of a batch, at the start and at the end: sketches teach the gestures, and film the tracker's mistakes."""
REAL_SHARE = 0.06
SAVE_EVERY = 250
_HAS_FAST_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
# Idling is common in the data, but rare once a duel has asked for a throw.
_THROW_WEIGHTS = torch.tensor([0.15 if name == NO_GESTURE else 1.0 for name in THROW_CLASSES])


@dataclass
class Sources:
    filmed: Examples
    sketches: Examples
    real: Examples | None = None

    def __post_init__(self) -> None:
        self._real_shares = None if self.real is None else _balanced(self.real)

    def batch(self, progress: float, random: Random) -> Examples:
        from_film = int(BATCH * np.interp(progress, (0, 1), FILMED_SHARES))
        parts = [self.filmed.take(random.integers(len(self.filmed.gesture), size=from_film))]
        if self.real is not None:
            rows = random.choice(len(self.real.gesture), int(BATCH * REAL_SHARE), p=self._real_shares)
            parts.append(self.real.take(rows))
        rest = BATCH - sum(len(part.gesture) for part in parts)
        parts.append(self.sketches.take(random.integers(len(self.sketches.gesture), size=rest)))
        return with_mishaps(joined(parts), random)


def fit(
    sources: Sources, steps: int, checkpoint: Path, start: Mapping[str, Array] | None = None, seed: int = 0
) -> list[Member]:
    """Goes on from `checkpoint` if a run was cut off, and removes it at the end."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    first = sources.filmed.take(slice(1))
    members = [Member(features_of(first.frames), answers_to(first).posture.shape[1]) for _ in range(MEMBERS)]
    start_from(members, start or {})
    network = torch.nn.ModuleList(members)
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=0.15, fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    losses = []
    for step in range(done, steps):
        progress, random = step / steps, np.random.default_rng([seed, step])
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(progress / 0.03 + 0.01, 1, (1 - progress) / 0.7)
        batch = sources.batch(progress, random)
        features, answers = features_of(batch.frames), answers_to(batch)
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_FAST_BFLOAT16):
            said = [member(features, batch.seen) for member in members]
        loss = torch.stack([_loss(each, answers) for each in said]).mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        losses.append(loss.item())
        if (step + 1) % SAVE_EVERY == 0:
            print(f"step {step + 1} of {steps}: loss {np.mean(losses[-SAVE_EVERY:]):.3f}", file=sys.stderr)
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    checkpoint.unlink(missing_ok=True)
    return [member.eval() for member in members]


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
