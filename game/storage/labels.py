"""The labels file of a video: its tempo, and the gesture that each player makes in each round."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from assets.errors import UserError
from game.rules import MAX_PLAYERS, RulesError, parse_mode, parse_move
from game.rules.notation import nearest, spelling
from game.storage.fields import convert, typed_as
from game.storage.typed import encoding_advice, read_object
from game.storage.words import quote, simplified
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.reading import Aim

VERSION = 1
SLOWEST_BPM, FASTEST_BPM = 60, 160

_NOT_SKILLS = {
    **{throw: throw for throw in THROWS},
    **dict(zip(("石头", "布", "剪刀"), THROWS, strict=True)),
    **dict.fromkeys((NO_GESTURE, "pass", "idle", "无", "过", "不出"), NO_GESTURE),
}
_Aim = Annotated[Aim, typed_as(words={"左": "left", "ahead": "front", "前": "front", "右": "right"})]
_Round = Annotated[list[str | None], Meta(min_length=1, max_length=MAX_PLAYERS)]
_NOTES = ("title", "tune", "fps", "studio", "performers", "left_handed", "late_s", "none_kinds")
"""Those of a song's chart, and those of the studio."""


class _LabelsFile(Struct):
    """A lone player's entry needs no brackets."""

    bpm: Annotated[float, Meta(ge=SLOWEST_BPM, le=FASTEST_BPM), typed_as(unit="bpm")]
    rounds: Annotated[list[_Round | str | None], Meta(min_length=1)]
    players: int | list[Any] | None = None
    aim: list[_Aim | None] | _Aim | None = None
    mode: str | None = None


@dataclass(frozen=True, slots=True)
class Labels:
    bpm: float
    rounds: tuple[tuple[str, ...], ...]
    """In each round one gesture id for each seat, or "none"."""
    aim: tuple[Aim | None, ...]
    """Where each seat aims throughout, in the unmirrored image."""
    mode: str | None = None

    @property
    def players(self) -> int:
        return len(self.rounds[0])


def read_labels(path: Path) -> Labels:
    return labels_in(read_object(path, VERSION), path)


def labels_in(content: dict[str, Any], path: Path) -> Labels:
    fields = {key: value for key, value in content.items() if key not in _NOTES}
    file: _LabelsFile = convert(fields, _LabelsFile, path)
    players = len(_listed(file.rounds[0]))
    rounds = []
    for number, moves in enumerate(map(_listed, file.rounds), 1):
        if len(moves) != players:
            raise UserError("labels.uneven", path=path, round=number)
        rounds.append(tuple(_gesture(move, number, path) for move in moves))
    if (stated := len(file.players) if isinstance(file.players, list) else file.players) not in (
        None,
        players,
    ):
        raise UserError("labels.players", path=path, stated=stated, found=players)
    aim = (None,) * players if file.aim is None else tuple(_listed(file.aim))
    if len(aim) != players:
        raise UserError("labels.aim", path=path, players=players)
    return Labels(file.bpm, tuple(rounds), aim, _mode(file.mode, path))


def _gesture(typed: str | None, number: int, path: Path) -> str:
    word = NO_GESTURE if typed is None else simplified(typed)
    if spelling(word) in _NOT_SKILLS:
        return _NOT_SKILLS[spelling(word)]
    try:
        skill = parse_move(word).skill
    except RulesError as error:
        meant = nearest(word, _NOT_SKILLS, 0.7) or error.details.get("nearest") or nearest(word, SKILLS)
        advice = encoding_advice(word)
        raise UserError(
            "labels.unknown", path=path, round=number, word=quote(word), meant=meant, advice=advice
        ) from error
    return skill if skill in SKILLS else NO_GESTURE


def _mode(value: str | None, path: Path) -> str | None:
    try:
        return None if value is None else parse_mode(simplified(value))
    except RulesError as error:
        raise UserError("labels.mode", path=path, word=quote(value), known=error.details["known"]) from error


def _listed(value: object) -> list[Any]:
    """Returns the value as a list, since a lone player's entry needs no brackets."""
    return value if isinstance(value, list) else [value]
