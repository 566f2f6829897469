"""Fits the gesture network to the studio's rounds."""

import sys
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, smooth_l1_loss

from training.augmentation import with_mishaps
from training.labels import UNASKED, Answers, answers_to
from training.network import Member
from training.studio.examples import Examples, joined
from vision.gestures import NO_GESTURE
from vision.recognition.features import features_of
from vision.recognition.network import THROW_CLASSES

MEMBERS = 3
BATCH = 192
LEARNING_RATE = 2.5e-3
FILMED_SHARES = (0.3, 0.65)
"""Of a batch, at the start and at the end: sketches teach the gestures, and film the tracker's mistakes."""
SAVE_EVERY = 500
_HAS_FAST_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
# Idling is common in the data, but rare once a duel has asked for a throw.
_THROW_WEIGHTS = torch.tensor([0.3 if name == NO_GESTURE else 1.0 for name in THROW_CLASSES])


def fit(filmed: Examples, sketches: Examples, steps: int, checkpoint: Path, seed: int = 0) -> list[Member]:
    """Goes on from `checkpoint` if a run was cut off, and removes it at the end."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    first = filmed.take(slice(1))
    members = [Member(features_of(first.frames), answers_to(first).posture.shape[1]) for _ in range(MEMBERS)]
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
        from_film = int(BATCH * np.interp(progress, (0, 1), FILMED_SHARES))
        parts = [
            source.take(random.integers(len(source.gesture), size=count))
            for source, count in ((filmed, from_film), (sketches, BATCH - from_film))
        ]
        batch = with_mishaps(joined(parts), random)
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


def _loss(said: dict[str, torch.Tensor], answers: Answers) -> torch.Tensor:
    skills, throws, aims, posture = map(torch.as_tensor, answers)
    return (
        cross_entropy(said["skills"], skills, ignore_index=UNASKED, label_smoothing=0.02)
        + 0.3
        * cross_entropy(said["throws"], throws, _THROW_WEIGHTS, ignore_index=UNASKED, label_smoothing=0.02)
        + 0.3 * cross_entropy(said["aims"].reshape(-1, 3), aims.flatten(), ignore_index=UNASKED)
        + 3 * smooth_l1_loss(said["posture"], posture, beta=0.3)
    )
