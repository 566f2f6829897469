"""Reads text, JSON and TOML files as people really type and save them."""

import errno
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NoReturn

from assets.errors import UserError
from assets.text import text
from game.storage.notices import warn
from game.storage.words import fold, printable, quote

MEGABYTE = 1 << 20
SIZE_LIMIT = 8 * MEGABYTE
NESTING_LIMIT = 32
ENCODINGS = ["utf-8", "gb18030", "windows-1252"]
"""Unless a byte-order mark says otherwise, a file is in the first of these in which it is valid."""
MOST_TABLES = 10_000

stated_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)
"""What `--encoding` says of the files on the command line."""

# A string's end is optional, so that the search never backtracks and stays linear.
_OTHER_PIECES = r"""
    | ['‘’＇] (?P<single> [^'‘’＇"\n]*+ ) ['‘’＇]
    | (?P<comment> (?://|\#) [^\n]*+ )
    | (?P<bare> [^"“”＂'‘’＇/\#]++ )
"""
_STRINGS = (
    # Quotes in their pairs first, so that those inside a name stay in it; then any quote closes any other.
    r"""(?:(")|“) (?P<double> (?(1) (?: [^"\\\n] | \\. )*+ | (?: [^"“”\\\n] | \\. | “[^"“”\\\n]*+” )*+ ))
        (?P<end> (?(1) " | ” ))?""",
    r"""["“”＂] (?P<double> (?: [^"“”＂\\\n] | \\. | [“”＂](?!\s*+[,:\]}，：、］｝】=＝]|[ \r]*+\n) )*+ )
        (?P<end>["“”＂])?""",
)
_PIECES = [re.compile(string + _OTHER_PIECES, re.VERBOSE) for string in _STRINGS]
_PUNCTUATION = str.maketrans("、【】。", ",[].", "\u200b\ufeff\x1a")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')
_TOML_TEXT = re.compile(
    r"""  "{3} (?: [^"\\] | \\.? | "(?!"") )*+ (?: "{3,5} | \Z )  |  '{3} .*? (?: '{3,5} | \Z )
        | " (?: [^"\\\n] | \\. )*+ "?  |  ' [^'\n]*+ '?  |  \# [^\n]*+ """,
    re.VERBOSE | re.DOTALL,
)
_FENCE = re.compile(r"^ ?```\w*$", re.MULTILINE)
"""Around text that was copied from a chat or a web page."""
_LONG_NUMBER = re.compile(r"\b0[xob]\w{100}")


def read_bytes(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        # Windows calls a name invalid if no file could have it, as with a wildcard that matched nothing.
        if error.errno in (errno.ENOENT, errno.EINVAL):
            raise UserError("storage.missing", path=path) from error
        raise UserError("storage.cannot_read", path=path, reason=error.strerror or error) from error
    if len(content) > limit:
        raise UserError("storage.too_large", path=path, limit=f"{limit / MEGABYTE:g}")
    return content


def read_text(path: Path, limit: int = SIZE_LIMIT, encoding: str | None = None) -> str:
    return decode(read_bytes(path, limit), path, encoding or stated_encoding.get())


def decode(content: bytes, source: object, encoding: str | None = None) -> str:
    """The text, with "\\n" for every kind of line end. `source` names the content in a message."""
    if encoding:
        try:
            typed = content.decode(encoding)
        except UnicodeError as error:
            raise UserError("storage.wrong_encoding", path=source, encoding=encoding) from error
    else:
        from bs4 import UnicodeDammit  # Late, since it is slow to load and the game's own files need none.

        read = UnicodeDammit(content, user_encodings=ENCODINGS)
        typed, found = read.unicode_markup or "", read.original_encoding or "utf-8"
        guessed = read.contains_replacement_characters or not found.startswith(("utf", *ENCODINGS))
        if (typed and guessed) or "\0" in typed:
            raise UserError("storage.not_text", path=source)
        if found != "utf-8":
            warn(UserError("storage.assumed", path=source, encoding=found.upper()))
    return typed.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_advice(word: object) -> str:
    """Returns advice to follow an error about a word: a few short words are valid in two encodings."""
    return "" if str(word).isascii() else text("storage.try_encoding")


def read_json(path: Path, limit: int = SIZE_LIMIT, encoding: str | None = None) -> Any:
    return parse_json(read_text(path, limit, encoding), path)


def read_object(
    path: Path, newest: int, limit: int = SIZE_LIMIT, encoding: str | None = None
) -> dict[str, Any]:
    """Returns a JSON object with its keys folded. Refuses a "version" above `newest`."""
    return versioned(read_json(path, limit, encoding), path, newest)


def read_toml(path: Path, newest: int, limit: int = MEGABYTE) -> dict[str, Any]:
    """Returns a TOML file's table, as `read_object` does for JSON."""
    if not (typed := read_text(path, limit)).strip():
        raise UserError("storage.empty", path=path)
    try:
        data = _parse(typed, lambda mended: _load_toml(mended, path), tomllib.TOMLDecodeError)
    except (ValueError, RecursionError) as error:
        raise UserError("storage.bad_toml", path=path, reason=printable(str(error)[:100])) from error
    _check_nesting(data, path)
    return versioned(data, path, newest)


def _load_toml(typed: str, source: object) -> dict[str, Any]:
    """Refuses first what would cost `tomllib` gigabytes: it copies a key for each of its dots."""
    bare = _TOML_TEXT.sub("", typed)
    if any(piece.count(".") > NESTING_LIMIT for piece in re.split("[,=\n]", bare)):
        raise UserError("storage.too_deep", path=source, limit=NESTING_LIMIT)
    if sum(map(bare.count, ".[{")) > MOST_TABLES:
        raise UserError("storage.too_many_tables", path=source, limit=MOST_TABLES)
    if _LONG_NUMBER.search(bare):
        raise UserError("storage.bad_value", path=source)
    return tomllib.loads(typed)


def versioned(data: object, source: object, newest: int) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise UserError("storage.not_an_object", path=source)
    fields = _without_repeats(((fold(key), value) for key, value in data.items()), source)
    check_version(fields, source, newest)
    return fields


def parse_json(typed: str, source: object) -> Any:
    """Parses JSON, even with full-width punctuation, other quotes, comments or trailing commas."""
    if not typed.strip():
        raise UserError("storage.empty", path=source)
    try:
        data = _parse(typed, lambda mended: _load(mended, source), json.JSONDecodeError)
    except json.JSONDecodeError as error:
        near = error.doc[error.pos : error.pos + 20].partition("\n")[0]
        key = "storage.bad_json" if error.doc[error.pos :].strip() else "storage.cut_short"
        raise UserError(
            key, path=source, line=error.lineno, column=error.colno, near=printable(near)
        ) from error
    except RecursionError as error:
        raise UserError("storage.too_deep", path=source, limit=NESTING_LIMIT) from error
    except ValueError as error:
        raise UserError("storage.bad_value", path=source) from error
    _check_nesting(data, source)
    return data


def _load(typed: str, source: object) -> Any:
    data = json.loads(
        typed,
        strict=False,
        parse_constant=_refuse_constant,
        object_pairs_hook=lambda pairs: _without_repeats(pairs, source),
    )
    if "\\ud" in typed.lower():
        json.dumps(data, ensure_ascii=False).encode()  # Fails on half of a surrogate pair.
    return data


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _without_repeats(pairs: Iterable[tuple[str, Any]], source: object) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise UserError("storage.repeated_key", path=source, field=quote(key))
        fields[key] = value
    return fields


def _parse(typed: str, load: Callable[[str], Any], fault: type[Exception]) -> Any:
    with suppress(fault):
        return load(typed := _FENCE.sub("", typed))
    with suppress(fault):
        return load(_mend(typed, _PIECES[0]))
    return load(_mend(typed, _PIECES[1]))


def _mend(typed: str, pieces: re.Pattern[str]) -> str:
    return _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", pieces.sub(_mend_piece, typed))


def _mend_piece(piece: re.Match[str]) -> str:
    if piece["double"] is not None:
        return '"' + piece["double"] + ('"' if piece["end"] else "")
    if piece["single"] is not None:
        return f'"{piece["single"]}"'
    if piece["comment"]:
        return ""
    return (
        unicodedata.normalize("NFKC", piece["bare"]).translate(_PUNCTUATION).lower().replace("none", "null")
    )


def _check_nesting(data: Any, source: object) -> None:
    level = [data]
    for _ in range(NESTING_LIMIT + 1):
        holders = [item for item in level if isinstance(item, (dict, list))]
        if not holders:
            return
        level = [
            item for holder in holders for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    raise UserError("storage.too_deep", path=source, limit=NESTING_LIMIT)


def check_version(fields: Mapping[str, Any], source: object, newest: int) -> int:
    """Returns the version of a file's format; 1 if it names none."""
    version = fields.get("version", 1)
    found = re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", fold(str(version)))
    if not found:
        raise UserError("storage.bad_version", path=source)
    if int(found[1]) > newest:
        raise UserError("storage.newer", path=source, version=found[1], newest=newest)
    return int(found[1])
