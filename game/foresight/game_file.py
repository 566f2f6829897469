"""A game's one file: versioned JSON that holds the deal and the log, with seats from 1 and English ids."""

import json
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from assets.errors import UserError
from game.foresight.deal import Role
from game.foresight.orders import VERBS, Order
from game.foresight.record import Record
from game.foresight.state import Refusal
from game.foresight.tables import SEATS, Character, Event, Identity
from game.foresight.wording import Wording, wording_for
from game.storage.atomic import write_atomically
from game.storage.locks import exclusive
from game.storage.paths import home
from game.storage.typed import MEGABYTE, read_object

VERSION = 1
LOCK_WAIT_SECONDS = 10.0
_KIND = "foresight"
_SIZE_LIMIT = MEGABYTE
_ORDER_FIELDS = frozenset({"verb", "actor", "targets", "character", "event", "identities", "subject"})
_DAMAGE = (AttributeError, KeyError, TypeError, ValueError)


def locked() -> AbstractContextManager[None]:
    """Held from loading to saving, so that two commands at once cannot lose each other's step."""
    # Not beside the game, which is to stay one file in the director's own folder.
    return exclusive(home() / ".director.lock", LOCK_WAIT_SECONDS, "director.in_use")


def save(path: Path, record: Record) -> None:
    players = [{"name": p.name, "character": p.character, "identity": p.dealt} for p in record.state.players]
    steps = [_rows([_order_to_data(order) for order in step], "  ") for step in record.steps]
    head = json.dumps({"game": _KIND, "version": VERSION, "seed": record.seed})[:-1]
    log = ",".join(f"\n  {step}" for step in steps)
    content = f'{head},\n "players": {_rows(players, " ")},\n "log": [{log}\n ]}}\n'.encode()
    if len(content) > _SIZE_LIMIT:
        raise UserError("storage.too_large", path=path, limit=_SIZE_LIMIT // MEGABYTE)
    # Resolved, so that a link to a synced folder is followed instead of replaced.
    write_atomically(path.resolve(), content)


def _rows(items: list[dict[str, Any]], indent: str) -> str:
    """One item a line, so that a person can read the file."""
    rows = ",".join(f"\n{indent} {json.dumps(item, ensure_ascii=False)}" for item in items)
    return f"[{rows}\n{indent}]"


def _order_to_data(order: Order) -> dict[str, Any]:
    fields = {
        "actor": None if order.actor is None else order.actor + 1,
        "verb": order.verb,
        "subject": order.subject,
        "targets": [seat + 1 for seat in order.targets],
        "character": order.character,
        "event": order.event,
        "identities": order.identities,
    }
    return {name: value for name, value in fields.items() if value}


def load(path: Path) -> Record:
    data = read_object(path, VERSION, _SIZE_LIMIT)
    if data.get("game") != _KIND or not isinstance(data.get("log"), list):
        raise UserError("director.not_a_game", path=path)
    record = _deal(path, data)
    for number, step in enumerate(data["log"], 1):
        try:
            first, *others = map(_order_from_data, _list(step))
        except _DAMAGE as error:
            raise UserError("director.damaged_step", path=path, step=number) from error
        try:
            record = record.then((first, *others))
        except Refusal as refusal:
            reason = wording_for(record.state).message(refusal.message)
            raise UserError("director.illegal_step", path=path, step=number, reason=reason) from refusal
    return record


def _deal(path: Path, data: dict[str, Any]) -> Record:
    try:
        roles = [
            Role(player["name"].strip(), Character(player["character"]), Identity(player["identity"]))
            for player in _list(data["players"])
        ]
    except _DAMAGE as error:
        raise UserError("director.damaged_players", path=path) from error
    try:
        return Record.dealt(roles, data.get("seed"))
    except Refusal as refusal:
        raise UserError("director.in_file", path=path, reason=Wording().message(refusal.message)) from refusal


def _order_from_data(data: Any) -> Order:
    if not data.keys() <= _ORDER_FIELDS:
        raise KeyError(data)
    return Order(
        verb=VERBS[data["verb"]],
        actor=_seat(data["actor"]) if "actor" in data else None,
        targets=tuple(map(_seat, _list(data.get("targets", [])))),
        character=Character(data["character"]) if "character" in data else None,
        event=Event(data["event"]) if "event" in data else None,
        identities=tuple(map(Identity, _list(data.get("identities", [])))),
        subject=VERBS[data["subject"]] if "subject" in data else None,
    )


def _seat(number: Any) -> int:
    if type(number) is not int or not 1 <= number <= SEATS:
        raise ValueError(number)
    return number - 1


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError(value)
    return value
