"""A game's one file: versioned JSON that holds the deal and the log, with seats from 1 and English ids."""

import json
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from assets.errors import UserError
from game.foresight.deal import Role
from game.foresight.orders import VERBS, Order, Ruling
from game.foresight.record import Record, Step
from game.foresight.state import Options, Refusal
from game.foresight.tables import LAST_ROUND, SEATS, Character, Event, Identity
from game.foresight.wording import Wording, wording_for
from game.storage import locks
from game.storage.atomic import write_atomically
from game.storage.paths import home
from game.storage.stored import read_stored
from game.storage.typed import MEGABYTE

VERSION = 2
_KIND = "foresight"
_SIZE_LIMIT = MEGABYTE
_Seat = Annotated[int, msgspec.Meta(ge=1, le=SEATS)]


class _StoredOrder(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    actor: _Seat | None = None
    verb: str
    subject: str | None = None
    targets: tuple[_Seat, ...] = ()
    character: Character | None = None
    event: Event | None = None
    identities: tuple[Identity, ...] = ()
    ruling: Ruling | None = None
    places: tuple[tuple[int, int], ...] = ()
    sheet: str | None = None
    line: int | None = None


class _StoredRole(msgspec.Struct):
    name: str
    character: Character
    identity: Identity


class _StoredGame(msgspec.Struct):
    """The players and the steps are checked one by one, so that an error can say which is damaged."""

    game: Any = None
    version: int = 1
    seed: int | None = None
    language: Literal["en", "zh"] | None = None
    ruling_15: bool = True
    leader_answers_from: int = LAST_ROUND + 1
    """A game of version 1 never waits for the Leader."""
    players: Any = None
    log: list[Any] | None = None
    undone: list[Any] = msgspec.field(default_factory=list)


def locked() -> AbstractContextManager[None]:
    """Returns the lock to hold from loading to saving, so that two commands lose no step."""
    # Not beside the game, which is to stay one file in the director's own folder.
    return locks.locked(home())


def save(path: Path, record: Record) -> None:
    players = [_StoredRole(p.name, p.character, p.dealt) for p in record.states[0].players]
    head = {"game": _KIND, "version": VERSION, "seed": record.seed, "language": record.language}
    parts = [
        json.dumps(head | record.state.options._asdict())[:-1],
        f'"players": {_rows(players, " ")}',
        f'"log": {_steps(record.steps)}',
        *([f'"undone": {_steps(record.undone_steps)}'] if record.undone_steps else []),
    ]
    content = (",\n ".join(parts) + "}\n").encode()
    if len(content) > _SIZE_LIMIT:
        raise UserError("storage.too_large", path=path, limit=_SIZE_LIMIT // MEGABYTE)
    write_atomically(path, content, private=True)


def _steps(steps: tuple[Step, ...]) -> str:
    return "[" + ",".join(f"\n  {_rows(list(map(_stored, step)), '  ')}" for step in steps) + "\n ]"


def _rows(items: list[Any], indent: str) -> str:
    """Returns JSON with one item a line, so that a person can read the file."""
    rows = (f"\n{indent} {json.dumps(item, ensure_ascii=False)}" for item in msgspec.to_builtins(items))
    return f"[{','.join(rows)}\n{indent}]"


def _stored(order: Order) -> _StoredOrder:
    fields = {name: getattr(order, name) for name in _StoredOrder.__struct_fields__}
    return _StoredOrder(**_counted_on(fields, 1))


def _order(stored: _StoredOrder) -> Order:
    fields = _counted_on(msgspec.structs.asdict(stored), -1)
    fields.update(verb=VERBS[stored.verb], subject=None if stored.subject is None else VERBS[stored.subject])
    return Order(**fields)


def _counted_on(fields: dict[str, Any], shift: int) -> dict[str, Any]:
    """Returns the fields with seats and places shifted, since the file counts from 1."""
    return fields | {
        "actor": None if fields["actor"] is None else fields["actor"] + shift,
        "targets": tuple(seat + shift for seat in fields["targets"]),
        "places": tuple((step + shift, index + shift) for step, index in fields["places"]),
    }


def language_of(path: Path) -> str | None:
    return read_stored(path, _StoredGame, VERSION, _SIZE_LIMIT).language


def load(path: Path) -> Record:
    stored = read_stored(path, _StoredGame, VERSION, _SIZE_LIMIT)
    if stored.game != _KIND or stored.log is None:
        raise UserError("director.not_a_game", path=path)
    record = _deal(path, stored)
    steps = [_step(path, number, data) for number, data in enumerate([*stored.log, *stored.undone], 1)]
    for number, step in enumerate(steps[: len(stored.log)], 1):
        try:
            record = record.then(step)
        except Refusal as refusal:
            reason = wording_for(record.state).message(refusal.message)
            raise UserError("director.illegal_step", path=path, step=number, reason=reason) from refusal
    return replace(record, language=stored.language, undone_steps=tuple(steps[len(stored.log) :]))


def _deal(path: Path, stored: _StoredGame) -> Record:
    try:
        players = msgspec.convert(stored.players, list[_StoredRole])
        roles = [Role(player.name.strip(), player.character, player.identity) for player in players]
        return Record.dealt(roles, stored.seed, Options(stored.ruling_15, stored.leader_answers_from))
    except msgspec.ValidationError as error:
        raise UserError("director.damaged_players", path=path) from error
    except Refusal as refusal:
        raise UserError("director.in_file", path=path, reason=Wording().message(refusal.message)) from refusal


def _step(path: Path, number: int, data: object) -> Step:
    try:
        first, *others = map(_order, msgspec.convert(data, list[_StoredOrder]))
    except (msgspec.ValidationError, KeyError, ValueError) as error:
        raise UserError("director.damaged_step", path=path, step=number) from error
    return (first, *others)
