"""Finds labelled clips and photos, and tracks the moves in them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from pathlib import Path

from assets.errors import UserError
from game.measuring.conditions import CONDITIONS, falls_below_cut
from game.storage.labels import Labels, read_labels
from game.storage.reports import is_report, read_report
from models.tracking import TrackingModels
from vision.capture.files import PICTURE_SUFFIXES, is_picture
from vision.capture.frames import ImageFilter
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.pipeline.offline import move_windows, still_windows
from vision.recognition.reading import Aim
from vision.window import MoveWindow

VIDEO_SUFFIXES = {".mp4", ".mov", ".avi", ".mkv", ".webm", ".m4v"}
_FOLDERS = {**{name: name for name in (*SKILLS, *THROWS, NO_GESTURE)}, "other": NO_GESTURE}


@dataclass(frozen=True, slots=True)
class Trial:
    """One move whose meaning is known."""

    file: Path
    meant: str
    window: MoveWindow
    round: int | None = None
    seat: int = 0
    aim: Aim | None = None
    left_out: bool = False

    @property
    def person(self) -> str:
        """The file's name up to its first hyphen."""
        return self.file.stem.partition("-")[0]


@dataclass(frozen=True, slots=True)
class Material:
    clips: dict[Path, Labels]
    photos: list[Path]
    reported: list[Trial] = field(default_factory=list)
    """The corrected rounds in players' reports, which are tracked already."""


def find_material(paths: Iterable[Path]) -> Material:
    """Finds clips, labelled by the JSON file beside each, and photos, labelled by their folder."""
    material = Material({}, [])
    for path in paths:
        files = [file for file in sorted(path.rglob("*")) if _is_labelled(file)] if path.is_dir() else [path]
        if not files:
            raise UserError("measure.nothing", path=path)
        for file in files:
            picture = is_picture(file)
            if is_report(file):
                material.reported.extend(_reported(file))
            elif not picture:
                material.clips[file] = read_labels(file.with_suffix(".json"))
            elif _label_of(file):
                material.photos.append(file)
            else:
                raise UserError("measure.no_label", path=file)
    return material


def track_trials(
    material: Material, models: TrackingModels, condition: str | None = None, delay: float = 0.0
) -> Iterator[Trial]:
    trials = _tracked(material, models, CONDITIONS[condition] if condition else None, delay)
    if condition != "cut":
        return trials
    uncut = list(_tracked(material, models, None, delay))
    return (
        replace(trial, left_out=falls_below_cut(whole.window, whole.meant))
        for trial, whole in zip(trials, uncut, strict=True)
    )


def clip_trials(file: Path, labels: Labels, rounds: Iterable[Sequence[MoveWindow]]) -> Iterator[Trial]:
    # A round that the video never reaches counts as missed.
    unseen = repeat([MoveWindow((), 60 / labels.bpm)] * labels.players)
    for number, (moves, windows) in enumerate(zip(labels.rounds, chain(rounds, unseen), strict=False), 1):
        for seat, (meant, window) in enumerate(zip(moves, windows, strict=True)):
            yield Trial(file, meant, window, number, seat, labels.aim[seat])


def _tracked(
    material: Material, models: TrackingModels, spoil: ImageFilter | None, delay: float
) -> Iterator[Trial]:
    yield from material.reported
    for file, labels in material.clips.items():
        if labels.players > 2:
            raise UserError("measure.crowd", path=file, players=labels.players)
        rounds = move_windows(
            file,
            models,
            bpm=labels.bpm,
            players=labels.players,
            delay=delay,
            image_filter=spoil,
            look_again=lambda seat, window: True,  # Any recogniser may be given these windows.
        )
        with closing(rounds):
            yield from clip_trials(file, labels, rounds)
    if material.photos:
        with closing(still_windows(material.photos, models, image_filter=spoil)) as windows:
            for file, window in zip(material.photos, windows, strict=True):
                yield Trial(file, _label_of(file), window)


def _reported(file: Path) -> list[Trial]:
    rounds = enumerate(read_report(file).corrected_rounds, 1)
    trials = [
        Trial(file, each.meant, each.window, number) for number, each in rounds if each.meant in _FOLDERS
    ]
    if not trials:
        raise UserError("report.no_rounds", path=file)
    return trials


def _is_labelled(file: Path) -> bool:
    if file.name.startswith("."):
        return False
    if file.suffix.lower() == ".json" and file.is_file():
        return is_report(file) and bool(read_report(file).corrected_rounds)
    if file.suffix.lower() in VIDEO_SUFFIXES:
        return file.with_suffix(".json").is_file()
    return file.suffix.lower() in PICTURE_SUFFIXES and bool(_label_of(file))


def _label_of(photo: Path) -> str:
    return _FOLDERS.get(photo.absolute().parent.name.lower(), "")
