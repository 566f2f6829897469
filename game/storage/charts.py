"""A song's chart, which is a labels file that may have a title and a tune, and the folder of players' own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from assets.errors import UserError
from game.storage.atomic import unused_path, write_atomically
from game.storage.fields import convert
from game.storage.labels import VERSION, labels_in
from game.storage.paths import home
from game.storage.typed import MEGABYTE, read_object, read_text
from game.storage.words import printable
from vision.gestures import NO_GESTURE

MOST_ROUNDS = 400
MOST_PARTS = 2
LONGEST_TITLE = 40
LARGEST_FILE = MEGABYTE

SongTune = Literal[
    "first_steps", "recess", "hopscotch", "kite", "lanterns", "rain", "dragon_boat", "night_market",
    "thunderstorm", "mirror_lake", "fireworks", "all_thirty", "practice",
]  # fmt: skip
TUNES: tuple[SongTune, ...] = get_args(SongTune)


class _Heading(Struct):
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] | int = ""
    tune: SongTune = "practice"


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    bpm: float
    tune: str
    parts: tuple[tuple[str, ...], ...]
    """For each player, a gesture to every bar. "none" is a rest."""

    @property
    def bars(self) -> int:
        return len(self.parts[0])

    @property
    def seconds(self) -> float:
        return self.bars * 4 * 60 / self.bpm

    @property
    def gestures(self) -> tuple[str, ...]:
        """Each once, in the order in which they come."""
        called = (gesture for bar in zip(*self.parts, strict=True) for gesture in bar)
        return tuple(gesture for gesture in dict.fromkeys(called) if gesture != NO_GESTURE)

    def part_of(self, seat: int) -> tuple[str, ...]:
        """Returns the seat's gestures. Two players share a chart that has one part."""
        return self.parts[seat % len(self.parts)]


def read_chart(path: Path) -> Chart:
    """Returns the chart. With no title, it goes by its file's name."""
    fields = read_object(path, VERSION, LARGEST_FILE)
    if isinstance(rounds := fields.get("rounds"), list) and len(rounds) > MOST_ROUNDS:
        raise UserError("songs.chart.too_long", path=path, count=len(rounds), most=MOST_ROUNDS)
    labels = labels_in(fields, path)
    heading: _Heading = convert(
        {name: fields[name] for name in _Heading.__struct_fields__ if name in fields}, _Heading, path
    )
    title = printable(" ".join(str(heading.title).split()) or path.stem)[:LONGEST_TITLE]
    parts = tuple(zip(*labels.rounds, strict=True))
    if len(parts) > MOST_PARTS:
        raise UserError("songs.chart.crowd", path=path, count=len(parts))
    if any(set(part) == {NO_GESTURE} for part in parts):
        raise UserError("songs.chart.only_rests", path=path)
    return Chart(title, labels.bpm, heading.tune, parts)


def charts_folder() -> Path:
    return home() / "songs"


def kept_charts() -> tuple[dict[Path, Chart], list[UserError]]:
    """Returns the players' own charts, and what is wrong with each file that cannot be played."""
    charts, problems = {}, []
    for path in sorted(charts_folder().glob("[!.]*.json")):
        try:
            charts[path] = read_chart(path)
        except UserError as problem:
            problems.append(problem)
    return charts, problems


def keep_chart(path: Path) -> Path:
    """Copies a good chart into the folder as it was typed, unless it is there, and returns where it lies."""
    chart = read_chart(path)
    if same := next((kept for kept, each in kept_charts()[0].items() if each == chart), None):
        return same
    copy = unused_path(charts_folder() / f"{path.stem.lstrip('.') or 'song'}.json")
    write_atomically(copy, read_text(path, LARGEST_FILE))
    return copy


def delete_chart(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError("storage.cannot_write", path=path, reason=error.strerror or error) from error
