"""Reads the names in a class list, as it is pasted from a chat, a document or a spreadsheet."""

import re
from collections.abc import Sequence

from assets.errors import UserError
from game.club.changes import MOST_ENTRIES
from game.storage.profiles import PlayerRef, clean_name, create_profile, find_player
from game.storage.profiles.store import namesakes
from game.storage.words import fold, fold_name, quote

LONGEST_LIST = 10_000
_HEADINGS = {"name", "names", "full name", "姓名", "名字", "名单", "学生姓名", "选手"}
_NUMBERING = re.compile(r"^\s*(?:[(（]?\d+(?:[.．、)）:：]|号|\s|(?=[\u3400-\u9fff]))|[-*•·]\s)\s*")
_CELL_BREAK = re.compile("[\t,，;；]")
_HANZI_WORD = re.compile("[\u3400-\u9fff·]+")


def names_in(pasted: str) -> list[str]:
    """Returns what each pupil will go by: the second 张伟 is "张伟 2". Raises if the list is in doubt."""
    if len(pasted) > LONGEST_LIST:
        raise UserError("club.list.too_long", most=MOST_ENTRIES)
    rows = [
        _CELL_BREAK.split(_unnumbered(line))
        for line in pasted.lstrip("\ufeff").splitlines()
        if fold_name(line)
    ]
    typed = [name for cell in _name_cells(rows) for name in _split(cell)]
    if not typed:
        raise UserError("club.list.empty")
    if len(typed) > MOST_ENTRIES:
        raise UserError("club.list.too_long", most=MOST_ENTRIES)
    names: dict[str, str] = {}
    for each in typed:
        try:
            name = next(name for name in namesakes(clean_name(each)) if fold_name(name) not in names)
        except UserError as error:
            raise UserError("club.list.bad_name", name=quote(each), cause=error) from error
        names[fold_name(name)] = name
    return list(names.values())


def enrol(names: Sequence[str]) -> list[PlayerRef]:
    """Returns the players of these names. Whoever has no profile gets one."""
    return [find_player(name) or create_profile(name).ref for name in names]


def _unnumbered(line: str) -> str:
    """Returns the line without its number. A table's stay, so that its columns keep their places."""
    return line if _CELL_BREAK.search(line) else _NUMBERING.sub("", line)


def _name_cells(rows: list[list[str]]) -> list[str]:
    """Returns the column under a heading, or else every cell that is not a number."""
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            if fold(cell).strip(':"') in _HEADINGS:
                return [below[column] for below in rows[number + 1 :] if column < len(below)]
    rows = [[cell for cell in row if any(map(str.isalpha, cell)) or len(row) == 1] for row in rows]
    if len(rows) > 1 and any(len(row) > 1 for row in rows):
        raise UserError("club.list.columns")
    return [cell for row in rows for cell in row]


def _split(cell: str) -> list[str]:
    """Splits names at 、 or spaces, but not at the one that often pads a name of two characters."""
    names: list[str] = []
    for part in _NUMBERING.sub("", cell).strip().strip('"').split("、"):
        words = part.split()
        if len(words) > 1 and {"男", "女"} & {*words}:
            raise UserError("club.list.columns")
        if all(map(_HANZI_WORD.fullmatch, words)):
            names += re.sub(r"(?<!\S)(\S) (\S\S?)(?!\S)", r"\1\2", " ".join(words)).split()
        else:
            names.append(part)
    return names
