"""The gesture network in torch: the twin of `vision.network`, with the same names for its layers."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import dropout, silu

from game.storage.atomic import write_atomically
from vision.recognition.arrays import Array
from vision.recognition.features import Features
from vision.recognition.network import MOMENT_WIDTHS, MOMENTS, SKILL_CLASSES, THROW_CLASSES, WEIGHTS_VERSION

HAND, FRAME, MOVE = (128, 64), (256, 128), (256, 128)
HEADS = ("skills", "throws", "aims", "unfinished", "posture")
DROPOUT = 0.1


class Member(nn.Module):
    """One of the committee."""

    def __init__(self, features: Features, posture_size: int) -> None:
        super().__init__()
        self.hand = _two_layers(features.hands.shape[-1], *HAND)
        self.frame = _two_layers(2 * HAND[-1] + features.layout.shape[-1], *FRAME)
        self.trust = nn.Linear(FRAME[-1], len(MOMENTS))
        self.move = _two_layers(len(MOMENTS) * FRAME[-1], *MOVE)
        sizes = {
            "skills": len(SKILL_CLASSES),
            "throws": len(THROW_CLASSES),
            "aims": 6,
            "unfinished": 1,
            "posture": posture_size,
        }
        for name, size in sizes.items():
            self.add_module(name, nn.Linear(MOVE[-1], size))

    def forward(self, features: Features, seen: Array) -> dict[str, torch.Tensor]:
        hands, has_hand, layout, phase = (torch.as_tensor(field, dtype=torch.float32) for field in features)
        hands = _hidden(self.hand, self._thinned(hands)) * has_hand[..., None]
        frames = _hidden(self.frame, self._thinned(torch.cat([hands.flatten(-2), layout], -1)))
        nearness = (
            -0.5 * ((phase[..., None] - torch.as_tensor(MOMENTS)) / torch.as_tensor(MOMENT_WIDTHS)) ** 2
        )
        weights = (nearness + self.trust(frames)).masked_fill(~torch.as_tensor(seen)[..., None], -1e4)
        moments = (weights.softmax(dim=1).transpose(1, 2) @ frames).flatten(1)
        move = _hidden(self.move, dropout(moments, DROPOUT, self.training))
        return {name: getattr(self, name)(move).float() for name in HEADS}

    def _thinned(self, values: torch.Tensor) -> torch.Tensor:
        """Drops the same inputs from every frame of a round, or the other frames would fill the gap."""
        return values * dropout(torch.ones_like(values[:, :1]), DROPOUT, self.training)


def save_committee(members: Sequence[Member], path: Path) -> None:
    states = [member.state_dict() for member in members]
    arrays = {
        name: np.stack([state[name].numpy() for state in states]).astype(np.float16) for name in states[0]
    }
    arrays |= {
        "version": np.array(WEIGHTS_VERSION),
        "skills.classes": np.array(SKILL_CLASSES),
        "throws.classes": np.array(THROW_CLASSES),
    }
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    write_atomically(path, file.getvalue())


def load_committee(members: Sequence[Member], arrays: Mapping[str, Array]) -> None:
    for number, member in enumerate(members):
        member.load_state_dict({name: torch.as_tensor(arrays[name][number]) for name in member.state_dict()})


def _two_layers(inputs: int, middle: int, outputs: int) -> nn.ModuleList:
    return nn.ModuleList([nn.Linear(inputs, middle), nn.Linear(middle, outputs)])


def _hidden(layers: nn.ModuleList, values: torch.Tensor) -> torch.Tensor:
    for layer in layers:
        values = silu(layer(values))
    return values
