"""A table as a file: NumPy arrays in a zip, and a JSON header with the version."""

import io
import json
import zlib
from dataclasses import fields
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from game.bots.abstraction import Scope, game_key
from game.bots.tables import ENDINGS, StrategyTable, TransitionTable, blank_values
from game.rules import Player, RuleSet

TABLE_VERSION = 2
"""Raise it when the format changes, or the resolver's answers do: players' tables are then solved again."""
COARSE_BITS, FINE_BITS = 14, 28
"""Of a value. The fine ones are for small games, where a patient opponent could collect a rounding error."""

_BRANCH_ARRAYS = {"cells": "cells", "chances": "chances", "fates": "outcomes", "shifts": "shifts"}
"""The fields of a `TransitionTable`, in order, by their names in the file."""


def table_to_bytes(table: StrategyTable) -> bytes:
    scope = table.scope
    players = list(dict.fromkeys(player for situation in table.canonical_states for player in situation))
    numbers = {player: number for number, player in enumerate(players)}
    bits = FINE_BITS if scope.precise else COARSE_BITS
    about = {
        "version": TABLE_VERSION,
        "game": game_key(scope.rules, scope.mode),
        "scope": {field.name: getattr(scope, field.name) for field in fields(Scope)[2:]},
        "bits": bits,
        "players": [
            {name: held for name, held in player._asdict().items() if held or name == "hp"}
            for player in players
        ],
    }
    # A mirror image is stored as its difference from the opposite of its half, which is small or nothing.
    stored, images = np.rint(table.values * 2**bits).astype(np.int64), _images(table)
    stored[images] += stored[table.images[images]].transpose(0, 2, 1)
    arrays: dict[str, Any] = {
        "about": np.frombuffer(json.dumps(about).encode(), np.uint8),
        "halves": np.array(
            [[numbers[player] for player in half] for half in table.canonical_states], np.int16
        ),
        "chart_of": table.chart_of,
        "successors": table.successors,
        "chart_ends": np.cumsum([len(chart.cells) for chart in table.charts]),
        "values": _packed(stored[len(ENDINGS) :]),
    }
    for name, field in _BRANCH_ARRAYS.items():
        arrays[name] = np.concatenate([getattr(chart, field) for chart in table.charts], axis=-1)
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def table_from_bytes(content: bytes, rules: RuleSet, mode: str) -> StrategyTable:
    """Raises `ValueError` for a file that is damaged, of another version or of another game."""
    try:
        with np.load(io.BytesIO(content)) as stored:
            return _table(dict(stored), rules, mode)
    except (OSError, LookupError, TypeError, EOFError, BadZipFile, zlib.error, NotImplementedError) as error:
        raise ValueError("not a whole table") from error


def _table(stored: dict[str, Any], rules: RuleSet, mode: str) -> StrategyTable:
    about = json.loads(stored["about"].tobytes())
    if (about["version"], about["game"]) != (TABLE_VERSION, game_key(rules, mode)):
        raise ValueError("made for another release or game")
    scope = Scope(rules, mode, **about["scope"])
    players = [Player(**{name: _frozen(held) for name, held in each.items()}) for each in about["players"]]
    canonical_states = [(players[first], players[second]) for first, second in stored["halves"].tolist()]
    parts = (np.split(stored[name], stored["chart_ends"][:-1], axis=-1) for name in _BRANCH_ARRAYS)
    charts = [TransitionTable(*arrays) for arrays in zip(*parts, strict=True)]
    table = StrategyTable(
        scope, canonical_states, charts, stored["chart_of"], stored["successors"], np.empty(0)
    )
    table.values, images = blank_values(len(table.situations), scope), _images(table)
    table.values[len(ENDINGS) :] = _unpacked(stored["values"]) / 2 ** about["bits"]
    table.values[images] -= table.values[table.images[images]].transpose(0, 2, 1)
    return table


def _images(table: StrategyTable) -> slice:
    return slice(len(ENDINGS) + len(table.canonical_states), None)


def _frozen(held: Any) -> Any:
    return tuple(map(_frozen, held)) if isinstance(held, list) else held


def _packed(steps: NDArray[np.int64]) -> NDArray[np.uint8]:
    """[byte, ...]. Values change smoothly with jí, so their differences are small and compress well."""
    steps = np.diff(np.diff(steps, axis=1, prepend=0), axis=2, prepend=0)
    zigzag = ((steps << 1) ^ (steps >> 63)).astype("<u4")
    return np.moveaxis(zigzag[..., None].view(np.uint8), -1, 0).copy()


def _unpacked(planes: NDArray[np.uint8]) -> NDArray[np.int32]:
    zigzag = np.moveaxis(planes, 0, -1).copy().view("<u4")[..., 0]
    steps = ((zigzag >> 1) ^ -(zigzag & 1)).view(np.int32)
    return steps.cumsum(axis=1, dtype=np.int32).cumsum(axis=2, dtype=np.int32)
