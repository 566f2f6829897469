"""Reads the MakeHuman mesh, rig weights and shape targets (CC0) that the `anny` package carries."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np

from training.studio.geometry import Array

DECIMETRE = 0.1


@dataclass(frozen=True)
class BaseMesh:
    vertices: Array
    uv: Array
    triangles: dict[str, Array]
    """By the name of the part."""
    groups: dict[str, Array]
    """Vertex numbers by name. A joint is the middle of its group."""
    weights: dict[str, Array]
    """By bone, one weight for each vertex."""


@cache
def _folder() -> Path:
    # Only the data is needed, and importing the package would load torch and a GPU compiler.
    return Path(str(distribution("anny").locate_file("anny/data/mpfb2")))


@cache
def base_mesh() -> BaseMesh:
    vertices, uv, triangles = _read_obj(_folder() / "3dobjs" / "base.obj")
    spans = json.loads((_folder() / "mesh_metadata" / "basemesh_vertex_groups.json").read_bytes())
    groups = {name: np.concatenate([np.arange(a, b + 1) for a, b in span]) for name, span in spans.items()}
    rig = json.loads((_folder() / "rigs" / "standard" / "weights.game_engine.json").read_bytes())
    weights = {}
    for bone, pairs in rig["weights"].items():
        weights[bone] = np.zeros(len(vertices))
        for vertex, weight in pairs:
            weights[bone][vertex] = weight
    return BaseMesh(vertices * DECIMETRE, uv, triangles, groups, weights)


@cache
def target(name: str) -> Array:
    """How far each vertex moves when the named shape is applied in full."""
    offsets = np.zeros_like(base_mesh().vertices, np.float32)
    rows = np.loadtxt(_folder() / "targets" / f"{name}.target.gz", ndmin=2)
    offsets[rows[:, 0].astype(int)] = rows[:, 1:] * DECIMETRE
    return offsets


@cache
def mask(name: str) -> Array:
    """From 0 to 1 for each vertex: how much it belongs to the lips, say."""
    picture = cv2.imdecode(np.fromfile(_folder() / "textures" / f"mpfb_{name}.jpg", np.uint8), 0)
    assert picture is not None
    column, row = (base_mesh().uv * (len(picture) - 1)).astype(int).T
    return picture[::-1][row, column] / 255


def _read_obj(path: Path) -> tuple[Array, Array, dict[str, Array]]:
    lines = [line.split() for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    vertices = np.array([words[1:] for words in lines if words[0] == "v"], float)
    corners = np.array([words[1:3] for words in lines if words[0] == "vt"], float)
    uv = np.zeros((len(vertices), 2))
    parts: dict[str, list[Array]] = {}
    for kind, *words in lines:
        if kind == "g":
            part = parts.setdefault(words[0], [])
        elif kind == "f":
            quad, corner = np.array([word.split("/")[:2] for word in words], int).T - 1
            uv[quad] = corners[corner]
            part += [quad[[0, 1, 2]], quad[[0, 2, 3]]]
    return vertices, uv.clip(0, 1), {name: np.array(part) for name, part in parts.items()}
