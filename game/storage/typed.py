"""Reads text and JSON files as people really type and save them."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from assets.errors import UserError

MEGABYTE = 1 << 20
SIZE_LIMIT = 8 * MEGABYTE
NESTING_LIMIT = 32

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE_CHARACTER = re.compile("[\u0800-\U0010ffff]")
_STRAY_ACCENT = re.compile("(?<![A-Za-z])[\u0100-\u036f](?![A-Za-z])")

# A string's end is optional, so that the search never backtracks and stays linear.
_PIECE = re.compile(
    r"""
      ["“”＂] (?P<double> (?: [^"“”＂\\\n] | \\. | [“”＂](?!\s*+[,:\]}，：、］｝】]) )*+ ) (?P<end>["“”＂])?
    | ['‘’＇] (?P<single> [^'‘’＇"\n]*+ ) ['‘’＇]
    | (?P<comment> (?://|\#) [^\n]*+ )
    | (?P<bare> [^"“”＂'‘’＇/\#]++ )
    """,
    re.VERBOSE,
)
_PUNCTUATION = str.maketrans("、【】。", ",[].", "\u200b\ufeff\x1a")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])')


def read_text(path: Path, limit: int = SIZE_LIMIT) -> str:
    """The file's text, with "\\n" for every kind of line end."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError as error:
        raise UserError("storage.missing", path=path) from error
    except OSError as error:
        raise UserError("storage.cannot_read", path=path, reason=error.strerror or error) from error
    if len(content) > limit:
        raise UserError("storage.too_large", path=path, limit=f"{limit / MEGABYTE:g}")
    return decode(content, path)


def decode(content: bytes, source: object) -> str:
    """`source` names the content in an error."""
    for encoding in _likely_encodings(content):
        with suppress(UnicodeDecodeError):
            typed = content.decode(encoding)
            if "\0" not in typed:
                return typed.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise UserError("storage.not_text", path=source)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content:
        return ("utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le",)
    # A few Chinese words are valid UTF-8 by accident: 枪 in GB18030 reads as a lone "ǹ".
    as_utf8 = content.decode(errors="replace")
    if _STRAY_ACCENT.search(as_utf8) and not _WIDE_CHARACTER.search(as_utf8):
        return ("gb2312", "utf-8")
    return ("utf-8", "gb18030", "cp1252")


def read_json(path: Path, limit: int = SIZE_LIMIT) -> Any:
    return parse_json(read_text(path, limit), path)


def read_object(path: Path, newest: int, limit: int = SIZE_LIMIT) -> dict[str, Any]:
    """A JSON object with its own keys folded, whose "version", if it has one, is `newest` at most."""
    data = read_json(path, limit)
    if not isinstance(data, dict):
        raise UserError("storage.not_an_object", path=path)
    fields = fold_keys(data, path)
    check_version(fields, path, newest)
    return fields


def parse_json(typed: str, source: object) -> Any:
    """Also takes full-width punctuation, curly or single quotes, comments and trailing commas."""
    if not typed.strip():
        raise UserError("storage.empty", path=source)
    try:
        try:
            data = _load(typed, source)
        except json.JSONDecodeError:
            data = _load(_mend(typed), source)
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
            raise UserError("storage.repeated_key", path=source, field=printable(key[:40]))
        fields[key] = value
    return fields


def _mend(typed: str) -> str:
    return _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", _PIECE.sub(_mend_piece, typed))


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


def fold(word: str) -> str:
    """The form in which typed words are compared: case, width, spacing and invisible marks do not count."""
    visible = "".join(letter for letter in word if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def fold_keys(data: Mapping[str, Any], source: object) -> dict[str, Any]:
    return _without_repeats(((fold(key), value) for key, value in data.items()), source)


def check_version(fields: Mapping[str, Any], source: object, newest: int) -> int:
    """The version of a file's format; 1 if it names none."""
    version = fields.get("version", 1)
    found = re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", fold(str(version)))
    if not found:
        raise UserError("storage.bad_version", path=source)
    if int(found[1]) > newest:
        raise UserError("storage.newer", path=source, version=found[1], newest=newest)
    return int(found[1])


def printable(typed: str) -> str:
    """A user's text, made safe to print: control characters could drive their terminal."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in typed)
