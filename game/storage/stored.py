"""Files that only the game writes: JSON in UTF-8, with a version. Nothing is guessed or mended."""

import json
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from assets.errors import UserError
from game.storage.atomic import write_atomically
from game.storage.fields import known_fields
from game.storage.typed import SIZE_LIMIT, check_version, read_bytes

T = TypeVar("T", bound=msgspec.Struct)


def read_stored(path: Path, kind: type[T], newest: int, limit: int = SIZE_LIMIT) -> T:
    """An older version is read too: give new fields defaults, or migrate by a `version` field of `kind`."""
    try:
        data = msgspec.json.decode(read_bytes(path, limit).decode("utf-8-sig"), type=dict[str, Any])
        check_version(data, path, newest)
        return msgspec.convert(known_fields(data, kind.__struct_encode_fields__, path), kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError("storage.damaged", path=path, reason=str(error)[:100]) from error


def write_stored(path: Path, content: msgspec.Struct, version: int) -> None:
    document = {**msgspec.to_builtins(content), "version": version}
    write_atomically(path, json.dumps(document, ensure_ascii=False, indent=1) + "\n")
