"""A mode's solved table: its situations, where each pair of moves leads, and each position's value."""

import io
import json
import zlib
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

import models
from assets.errors import UserError
from game.bots.abstraction import DEAREST, SCOPES, Situation, situation_of, within_cap
from game.bots.matrix import Flags, Floats
from game.rules import MODES, Player, State

TABLE_VERSION = 1
FOLDER = Path(models.__file__).parent / "strategies"

ENDINGS = (-1, 0, 1)
"""Seat 0's results. They stand first in a table, as situations that lead nowhere."""

Amounts = NDArray[np.int_]


class Games(NamedTuple):
    """Matrix games for seat 0, in the shape that `solve_games` takes."""

    payoffs: Floats
    rows: Flags
    columns: Flags


@dataclass
class StrategyTable:
    """Jí only moves by an amount, or falls to 0, so one list of branches serves a situation at any jí.

    A branch is one outcome of one pair of moves. Those of situation `s` are `starts[s]:starts[s + 1]`.
    """

    mode: str
    situations: dict[Situation, int]
    needs: NDArray[np.uint8]
    """[situation, seat, skill]: the jí that it takes; more than any position has if it cannot be played."""
    starts: NDArray[np.int32]
    cells: NDArray[np.int16]
    """[branch]: seat 0's skill × the number of skills + seat 1's, in rising order."""
    chances: NDArray[np.float32]
    successors: NDArray[np.int16]
    shifts: NDArray[np.int8]
    """[seat, branch]: the change in jí."""
    values: NDArray[np.floating]
    """[situation, seat 0's jí, seat 1's]: what arriving there is worth to seat 0."""

    @cached_property
    def skills(self) -> tuple[str, ...]:
        return duel_skills(self.mode)

    @property
    def most_ji(self) -> int:
        return SCOPES[self.mode].most_ji

    @cached_property
    def every_ji(self) -> Amounts:
        """[seat, position]: both amounts for each position of a situation, in the order of `values`."""
        return np.indices(self.values.shape[1:]).reshape(2, -1)

    @cached_property
    def hp_leads(self) -> Floats:
        """[situation]: by how much seat 0 is ahead. No lead counts for more than an ending."""
        endings = [ending and ending * np.inf for ending in ENDINGS]
        return np.array(endings + [first.hp - second.hp for first, second in self.situations])

    def branches(self, situation: int) -> slice:
        return slice(self.starts[situation], self.starts[situation + 1])

    def arrivals(self, situation: int, ji: Amounts) -> Amounts:
        """[position, branch]: where each leads, as an index into the flattened `values`."""
        span, places = self.branches(situation), _places(self.mode)
        amounts = np.maximum(np.arange(self.most_ji + 1)[:, None] + self.shifts[:, None, span], 0)
        place = places.take((amounts[0] * len(places))[ji[0]] + amounts[1][ji[1]])
        return place + self.successors[span].astype(int) * self.values[0].size

    def games(self, situation: int, ji: Amounts) -> Games:
        span, size = self.branches(situation), len(self.skills)
        worth = self.values.take(self.arrivals(situation, ji)) * self.chances[span].astype(float)
        payoffs = np.add.reduceat(worth, np.searchsorted(self.cells[span], np.arange(size * size)), axis=1)
        rows, columns = self.needs[situation][:, None, :] <= ji[:, :, None]
        return Games(payoffs.reshape(-1, size, size), rows, columns)

    def locate(self, duel: State) -> tuple[int, int, int]:
        """The nearest position: its situation and both amounts of jí."""
        if duel.over:
            return ending_of(duel), 0, 0
        first, second = duel.players
        return self._nearest(situation_of(duel)), *within_cap(first.ji, second.ji, self.mode)

    def _nearest(self, situation: Situation) -> int:
        """A third player can leave two in a situation that they could not have come to alone."""
        forgettings: tuple[dict[str, Any], ...] = ({"chains": ()}, {"taunters": ()})
        for forgotten in forgettings:
            if situation in self.situations:
                break
            situation = (situation[0]._replace(**forgotten), situation[1]._replace(**forgotten))
        if situation not in self.situations:
            first, second = (Player(player.hp or 1) for player in situation)
            situation = (first, second)
        return self.situations[situation]

    def to_bytes(self) -> bytes:
        about = {"version": TABLE_VERSION, "situations": list(self.situations)}
        arrays: dict[str, Any] = {name: getattr(self, name) for name in _ARRAYS}
        arrays["values"] = self.values.astype(np.float32)
        file = io.BytesIO()
        np.savez_compressed(file, about=np.frombuffer(json.dumps(about).encode(), np.uint8), **arrays)
        return file.getvalue()


_ARRAYS = [field.name for field in fields(StrategyTable)[2:]]


@cache
def _places(mode: str) -> Amounts:
    """[seat 0's jí, seat 1's]: the place in a situation's values, for whatever one round can lead to."""
    side = SCOPES[mode].most_ji + 1
    reach = range(side + DEAREST)
    capped = np.array([[within_cap(first, second, mode) for second in reach] for first in reach])
    return capped @ (side, 1)


def duel_skills(mode: str) -> tuple[str, ...]:
    return tuple(skill for skill in MODES[mode].skills if skill != "dual_guns")


def ending_of(duel: State) -> int:
    return ENDINGS.index({0: 1, None: 0, 1: -1}[duel.winner])


@cache
def load_table(mode: str) -> StrategyTable:
    return read_table(FOLDER / f"{mode}.npz", mode)


def read_table(path: Path, mode: str) -> StrategyTable:
    try:
        with np.load(io.BytesIO(path.read_bytes())) as stored:
            about = json.loads(stored["about"].tobytes())
            if (about["version"], stored["values"].shape[-1]) != (TABLE_VERSION, SCOPES[mode].most_ji + 1):
                raise ValueError("made for another release")
            situations = {
                (_player(first), _player(second)): index
                for index, (first, second) in enumerate(about["situations"], len(ENDINGS))
            }
            return StrategyTable(mode, situations, *(stored[name] for name in _ARRAYS))
    except (OSError, ValueError, KeyError, EOFError, BadZipFile, zlib.error) as error:
        raise UserError("coach.damaged", path=path) from error


def _player(stored: list[Any]) -> Player:
    return Player(*(tuple(part) if isinstance(part, list) else part for part in stored))
