"""The labels file of a video: its tempo, and the gesture that each player makes in each round."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assets.errors import UserError
from game.rules import MAX_PLAYERS, RulesError, parse_mode, parse_move
from game.rules.notation import nearest, spelling
from game.storage.typed import fold, printable, read_object
from vision.gestures import NO_GESTURE, SKILLS, THROWS
from vision.recognition.reading import Aim

VERSION = 1
SLOWEST_BPM, FASTEST_BPM = 60, 160

_NOT_SKILLS = {
    **{throw: throw for throw in THROWS},
    **dict(zip(("石头", "布", "剪刀"), THROWS, strict=True)),
    **dict.fromkeys((NO_GESTURE, "pass", "idle", "无", "过", "不出"), NO_GESTURE),
}
_AIMS: dict[str, Aim] = {
    "left": "left", "左": "left", "front": "front", "ahead": "front", "前": "front",
    "right": "right", "右": "right",
}  # fmt: skip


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
    fields = read_object(path, VERSION)
    for key in ("bpm", "rounds"):
        if fields.get(key) is None:
            raise UserError("labels.missing", path=path, field=key)
    rounds = _rounds(fields["rounds"], path)
    players = len(rounds[0])
    stated = fields.get("players")
    if stated is not None and (len(stated) if isinstance(stated, list) else _number(stated)) != players:
        raise UserError("labels.players", path=path, stated=_shown(stated), found=players)
    aim = _aims(fields.get("aim"), players, path)
    return Labels(_bpm(fields["bpm"], path), rounds, aim, _mode(fields.get("mode"), path))


def _bpm(value: object, path: Path) -> float:
    bpm = _number(value)
    if bpm is None or not SLOWEST_BPM <= bpm <= FASTEST_BPM:
        raise UserError("labels.bpm", path=path, word=_shown(value), least=SLOWEST_BPM, most=FASTEST_BPM)
    return bpm


def _rounds(entries: object, path: Path) -> tuple[tuple[str, ...], ...]:
    if not isinstance(entries, list) or not entries:
        raise UserError("labels.no_rounds", path=path)
    rounds = []
    for number, entry in enumerate(entries, 1):
        moves = _listed(entry)
        if not 1 <= len(moves) <= MAX_PLAYERS:
            raise UserError("labels.seats", path=path, round=number, found=len(moves), most=MAX_PLAYERS)
        if len(moves) != len(_listed(entries[0])):
            raise UserError("labels.uneven", path=path, round=number)
        rounds.append(tuple(_gesture(move, number, path) for move in moves))
    return tuple(rounds)


def _gesture(typed: object, number: int, path: Path) -> str:
    word = NO_GESTURE if typed is None else str(typed)
    if spelling(word) in _NOT_SKILLS:
        return _NOT_SKILLS[spelling(word)]
    try:
        skill = parse_move(word).skill
    except RulesError as error:
        meant = nearest(word, _NOT_SKILLS, 0.7) or error.details.get("nearest") or nearest(word, SKILLS)
        raise UserError("labels.unknown", path=path, round=number, word=_shown(word), meant=meant) from error
    return skill if skill in SKILLS else NO_GESTURE


def _aims(value: object, players: int, path: Path) -> tuple[Aim | None, ...]:
    if value is None:
        return (None,) * players
    words = [None if word is None else fold(str(word)) for word in _listed(value)]
    if len(words) != players or not set(words) <= {*_AIMS, None}:
        raise UserError("labels.aim", path=path, players=players)
    return tuple(None if word is None else _AIMS[word] for word in words)


def _mode(value: object, path: Path) -> str | None:
    try:
        return None if value is None else parse_mode(str(value))
    except RulesError as error:
        raise UserError("labels.mode", path=path, word=_shown(value), known=error.details["known"]) from error


def _listed(value: object) -> list[Any]:
    """A lone player's entry needs no brackets."""
    return value if isinstance(value, list) else [value]


def _number(value: object) -> float | None:
    try:
        return float(fold(str(value)).removesuffix("bpm"))
    except ValueError:
        return None


def _shown(value: object) -> str:
    return printable(str(value).strip()[:40])
