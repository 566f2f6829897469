"""The list of real poses: `sources.toml` says whose pictures they are, and `poses.csv` what each shows."""

import csv
from dataclasses import dataclass
from pathlib import Path

from game.storage.fields import convert
from game.storage.typed import read_text, read_toml
from training.studio.casting import GESTURES
from vision.gestures import MOVING

CATALOGUE_FOLDER = Path(__file__).parent
VERSION = 1
OPEN_LICENCES = frozenset({"MIT", "Apache-2.0", "CC0-1.0", "CC-BY-3.0", "CC-BY-4.0"})
"""Those that let the trained network be shared under the project's own licence."""
OTHER = "other"
"""The label of a pose that is made on purpose and is none of the game's."""
COLUMNS = ["source", "path", "frame", "person", "label"]


class RealDataError(Exception):
    """The catalogue or a clone is at fault. The text says where."""


@dataclass(frozen=True)
class Source:
    repo: str
    commit: str
    licence: str
    credit: str


@dataclass(frozen=True)
class _SourcesFile:
    version: int
    sources: dict[str, Source]


@dataclass(frozen=True)
class LabelledPose:
    source: Source
    path: str
    frame: int | None
    """Counted from 0, in a video. None for a photo."""
    person: str
    label: str


def load_sources(folder: Path = CATALOGUE_FOLDER) -> dict[str, Source]:
    path = folder / "sources.toml"
    sources: dict[str, Source] = convert(read_toml(path, VERSION), _SourcesFile, path).sources
    for name, source in sources.items():
        if source.licence not in OPEN_LICENCES:
            raise RealDataError(f"{path}: {name} is under {source.licence}, which may not be trained on")
    return sources


def load_poses(folder: Path = CATALOGUE_FOLDER) -> list[LabelledPose]:
    sources, path = load_sources(folder), folder / "poses.csv"
    rows = list(csv.reader(read_text(path).splitlines()))
    if rows[:1] != [COLUMNS]:
        raise RealDataError(f"{path}: the first line must be {','.join(COLUMNS)}")
    poses: dict[tuple[Source, str, int | None], LabelledPose] = {}
    for line, row in enumerate(rows[1:], 2):
        if not any(row):
            continue
        try:
            pose = _pose_in([cell.strip() for cell in row], sources)
            if poses.setdefault((pose.source, pose.path, pose.frame), pose) is not pose:
                raise ValueError("this picture is listed already")
        except ValueError as error:
            raise RealDataError(f"{path}, line {line}: {error}") from error
    return list(poses.values())


def _pose_in(row: list[str], sources: dict[str, Source]) -> LabelledPose:
    if len(row) != len(COLUMNS):
        raise ValueError(f"{len(row)} values, where {len(COLUMNS)} are needed")
    source, path, frame, person, label = row
    if source not in sources:
        raise ValueError(f"{source!r} is not in sources.toml")
    if label not in (*GESTURES, OTHER):
        raise ValueError(f"{label!r} is no gesture")
    if frame and not frame.isdecimal():
        raise ValueError(f"{frame!r} is no frame number")
    if label in MOVING and not frame:
        raise ValueError(f"{label} is a movement, which a photo cannot show")
    if not person.replace("-", "").isalnum():
        raise ValueError(f"{person!r} must be letters, digits and hyphens, since it names a file")
    return LabelledPose(sources[source], path, int(frame) if frame else None, person, label)
