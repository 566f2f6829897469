"""Gives a figure skin, a face, hair and clothes, as a mesh that follows the bones."""

import colorsys
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse

from training.studio.figure import SIDES, Figure
from training.studio.geometry import Array, Random, cross, dot, length, unit
from training.studio.makehuman import base_mesh, mask
from training.studio.rig import FINGERS, Bones

SKIN, CLOTH, EYE = 0, 1, 2
_HANDS = [
    f"{part}_{side}" for side in SIDES for part in ("hand", *(f"{f}_0{n}" for f in FINGERS for n in "123"))
]


@dataclass(frozen=True)
class Look:
    skin: Array
    hair: Array
    shirt: Array
    pattern: Array
    trousers: Array
    sleeve: float
    """How far down the arm the sleeve comes, from 0 to 1."""
    stripes: float
    """To a metre; 0 for a plain shirt."""
    hair_length: float
    fringe: float


def random_look(random: Random) -> Look:
    def cloth() -> Array:
        return np.array(
            colorsys.hsv_to_rgb(random.random(), random.uniform(0, 0.85), random.uniform(0.08, 0.95))
        )

    tone = random.beta(1.2, 2.6)
    skin = np.array([0.93, 0.76, 0.66]) * (1 - tone) + np.array([0.36, 0.22, 0.15]) * tone
    return Look(
        skin * random.normal(1, 0.02, 3),
        np.array([0.5, 0.36, 0.22]) * (0.15 + random.random() ** 4),
        cloth(),
        cloth(),
        0.5 * cloth(),
        random.choice([random.uniform(0.2, 0.45), random.uniform(0.6, 0.95), 0.97], p=(0.4, 0.15, 0.45)),
        random.uniform(8, 35) * (random.random() < 0.25),
        random.uniform(0.03, 0.14),
        random.uniform(0.035, 0.07),
    )


class Costume:
    def __init__(self, figure: Figure, look: Look) -> None:
        base = base_mesh()
        self.look = look
        material = np.full(len(base.vertices), SKIN)
        material[base.groups["helper-tights"]] = CLOTH
        material[np.concatenate([base.groups[f"helper-{side}-eye"] for side in SIDES])] = EYE
        down_arm = _down_the_arm(figure)
        hair = _hair(figure, look) * (material == SKIN) - (material != SKIN)
        every = np.concatenate([base.triangles[part] for part in _PARTS])
        vertices = _loosened(figure.vertices, material == CLOTH, down_arm)
        normals = _normals(vertices, every)
        vertices = vertices + normals * (0.011 * (material == CLOTH) + hair.clip(0, 0.014))[:, None]

        triangles = every[_worn(figure, material, down_arm, look.sleeve)[every].any(axis=1)]
        used, numbers = np.unique(triangles, return_inverse=True)
        self.triangles = numbers.reshape(-1, 3).astype(np.uint32)
        self.arm_triangles = self.triangles[(down_arm[triangles] > 0.25).all(axis=1)]
        from_eye = np.abs(figure.vertices) - np.abs(figure.joint("l-eye"))
        waist = figure.joint("spine-4")[1] - figure.vertices[:, 1] - down_arm.clip(0, 1)
        flush = np.maximum(mask("lips"), 0.35 * mask("fingernails")) * (material == SKIN)
        columns = (from_eye, material, down_arm - look.sleeve, hair, waist, flush)
        self.paint = np.column_stack(columns)[used].astype(np.float32)
        """What the fragment shader needs of each vertex."""
        self._rest = np.stack([vertices[used], normals[used]], axis=-1).astype(np.float32)
        weights = _bone_weights(down_arm)
        self._bones = list(weights)
        matrix = np.column_stack(list(weights.values()))[used]
        self._weights = sparse.csr_matrix(matrix / matrix.sum(axis=1, keepdims=True), dtype=np.float32)

    def posed(self, bones: Bones, moment: int) -> Array:
        """Each vertex's position and normal."""
        rows = [np.column_stack([bones[name][0][moment], bones[name][1][moment]]) for name in self._bones]
        blended = (self._weights @ np.array(rows, np.float32).reshape(-1, 12)).reshape(-1, 3, 4)
        moved = blended[..., :3] @ self._rest
        return np.concatenate([moved[..., 0] + blended[..., 3], moved[..., 1]], axis=1)


_PARTS = ("body", "helper-tights", "helper-l-eye", "helper-r-eye")


def _share(*bones: str) -> Array:
    return np.sum([base_mesh().weights[bone] for bone in bones], axis=0)


def _down_the_arm(figure: Figure) -> Array:
    """0 at the shoulder and off the arms, 1 at the wrist."""
    arm = figure.arms[0]
    axis = arm.hand[0] - arm.shoulder
    folded = np.column_stack([np.abs(figure.vertices[:, 0]), figure.vertices[:, 1:]])
    on_arm = _share(*_HANDS, *(f"{part}_{side}" for part in ("upperarm", "lowerarm") for side in SIDES))
    return (dot(folded - arm.shoulder, axis) / dot(axis, axis)).clip(0) * (on_arm > 0.5)


def _hair(figure: Figure, look: Look) -> Array:
    """Metres inside the hairline; negative outside it."""
    x, y, z = (figure.vertices - figure.eyes).T
    line = np.interp(z, (-0.12, -0.085, -0.05, -0.02), (-look.hair_length, 0.005, 0.015, look.fringe))
    return np.where(_share("head", "neck_01") > 0.5, y - line + 0.003 * np.sin(140 * x), -0.05)


def _worn(figure: Figure, material: Array, down_arm: Array, sleeve: float) -> Array:
    """Skin under the clothes, and the feet, are never seen."""
    near_neck = length(figure.vertices - figure.joint("neck")) < 0.11
    bare = near_neck | (_share("head", "neck_01") > 0.1) | (down_arm > sleeve - 0.05)
    clothed = (down_arm < sleeve) & (figure.vertices[:, 1] > figure.joint("l-ankle")[1])
    return np.where(material == CLOTH, clothed, bare | (material == EYE))


def _loosened(vertices: Array, cloth: Array, down_arm: Array) -> Array:
    """Smooths the torso, so that a skin-tight suit hangs like a shirt."""
    torso = cloth & (down_arm == 0) & (vertices[:, 1] < -0.03)
    for _ in range(8):
        vertices = np.where(torso[:, None], _neighbour_mean() @ vertices, vertices)
    return vertices * np.where(torso[:, None], (1.04, 1, 1.04), 1)


@cache
def _neighbour_mean() -> sparse.csr_matrix:
    triangles, count = base_mesh().triangles["helper-tights"], len(base_mesh().vertices)
    ends = triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()
    links = sparse.csr_matrix((np.ones(triangles.size), ends), (count, count))
    return sparse.diags(1 / np.maximum(links.sum(axis=1).A1, 1)) @ links


def _normals(vertices: Array, triangles: Array) -> Array:
    first, second, third = vertices[triangles.T]
    faces = np.repeat(cross(second - first, third - first), 3, axis=0)
    return unit(
        np.column_stack([np.bincount(triangles.ravel(), axis, len(vertices)) for axis in faces.T]) * 1e6
    )


def _bone_weights(down_arm: Array) -> dict[str, Array]:
    legs = [f"{part}_{side}" for part in ("thigh", "calf", "foot", "ball") for side in SIDES]
    weights = {name: _share(name) for name in _HANDS}
    weights["head"] = _share("head") + 0.5 * _share("neck_01")
    weights["hips"] = _share("pelvis", *legs) + 0.5 * _share("spine_01")
    weights["torso"] = _share("spine_02", "spine_03") + 0.5 * _share("spine_01", "neck_01") + 1e-6
    for side in SIDES:
        weights[f"clavicle_{side}"] = 0.6 * _share(f"clavicle_{side}")
        weights["torso"] += 0.4 * _share(f"clavicle_{side}")
        weights[f"upperarm_{side}"] = _share(f"upperarm_{side}")
        # The forearm twists along its length, or the wrist would wring like a cloth.
        for number, share in enumerate(np.eye(3)):
            along = np.interp(down_arm, (0.55, 0.75, 0.95), share)
            weights[f"lowerarm_{number}_{side}"] = along * _share(f"lowerarm_{side}")
    return weights
