"""Reads a list of players, or a written set-up: one seat a line, in seating order."""

import re
from collections.abc import Iterator

from game.foresight.deal import Role
from game.foresight.lexicon import check_length, terms
from game.foresight.state import Refusal
from game.foresight.tables import SEATS, Character, Identity
from game.foresight.wording import quoted
from game.storage.words import fold

_GAP = r"[\s,，、;；:：|\"]"
_SEPARATOR = r"[\s,，、;；:：|]"
_NUMBER = re.compile(rf'"?[#＃]?(\d{{1,2}})"?(?:[号號楼樓]|[Ll]\b|[.)．）]|{_SEPARATOR}){_SEPARATOR}*(?=\S)')
_QUOTED = r'"((?:[^"]|"")*)"'
_COMMENT = re.compile(r"//|```|#(?:\s|$)")
_TITLE = re.compile(r":$|^(?:names?|players?|名字|姓名|玩家)$|名单$")
_LAST_BRACKETS = re.compile(r"[(（]([^()（）]*)[)）]$")


def read_names(text: str) -> list[str]:
    lines = [line for _, line in _lines(text)]
    if len(lines) == 1:
        lines = _cells(lines[0], ",，、;；\t")
    names = [_unquoted(line.rstrip(",;\t")) for line in lines]
    titles, listed = names[:-SEATS], names[-SEATS:]
    # Only what is plainly a title goes, or a nineteenth player would be dropped in silence.
    if _unnumbered(listed) != listed or all(_TITLE.search(fold(title)) for title in titles):
        return _unnumbered(listed)
    return names


def read_roles(text: str) -> list[Role]:
    """Reads a name, a character and an identity from each line, passing over titles at the top."""
    lines = [(number, line, _role(line)) for number, line in _lines(text)]
    roles = [role for _, _, role in lines if role]
    while len(lines) > SEATS and lines[0][2] is None:
        del lines[0]
    for number, line, role in lines:
        if role is None:
            raise Refusal("bad_role", number=number, line=quoted(line))
    names = _unnumbered([role.name for role in roles])
    return [role._replace(name=name) for role, name in zip(roles, names, strict=True)]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        check_length(line)
        if re.sub(_GAP, "", line) and not _COMMENT.match(line.strip()):
            yield number, line.strip()


def _unnumbered(names: list[str]) -> list[str]:
    """Numbers are taken off only if they count the seats, since a name may begin with a number."""
    numbers = [_NUMBER.match(name) for name in names]
    if all(number and int(number[1]) == seat for seat, number in enumerate(numbers, 1)):
        return [
            _unquoted(name[number.end() :]) for name, number in zip(names, numbers, strict=True) if number
        ]
    return names


def _role(line: str) -> Role | None:
    """Reads a line from the right, so that the name may hold anything."""
    for rest, last in _last_terms(_LAST_BRACKETS.sub(r" \1", line)):
        for name, middle in _last_terms(rest):
            for character, identity in ((middle, last), (last, middle)):
                if isinstance(character, Character) and isinstance(identity, Identity) and name:
                    return Role(_unquoted(name), character, identity)
    return _role_from_cells(line)


def _role_from_cells(line: str) -> Role | None:
    """Reads a table's row with its columns in another order, or with notes after them."""
    cells = list(map(_unquoted, _cells(line, ",，、;；:：|\t")))
    meanings = [term for cell in cells for term in terms().get(fold(cell), ())]
    characters = [term for term in meanings if isinstance(term, Character)]
    identities = [term for term in meanings if isinstance(term, Identity)]
    names = [cell for cell in cells if cell and not cell.isdigit() and fold(cell) not in terms()]
    if names and len(characters) == len(identities) == 1:
        return Role(names[0], characters[0], identities[0])
    return None


def _last_terms(line: str) -> Iterator[tuple[str, object]]:
    line = re.sub(rf"{_GAP}+$", "", line.rstrip(".。"))
    for gap in re.finditer(rf"{_GAP}+", line):
        for term in terms().get(fold(line[gap.end() :]), ()):
            closing_quotes = len(gap[0]) - len(gap[0].lstrip('"'))
            yield line[: gap.start() + closing_quotes], term


def _cells(line: str, separators: str) -> list[str]:
    cells = re.finditer(rf" *{_QUOTED} *(?=[{separators}]|$)|[^{separators}]+", line)
    return [cell[0].strip() for cell in cells if cell[0].strip()]


def _unquoted(name: str) -> str:
    """Returns the name without a table's bars, or a spreadsheet's quotes around the whole."""
    name = name.strip("|").strip() if name.startswith("|") else name
    cell = re.fullmatch(_QUOTED, name)
    return cell[1].replace('""', '"').strip() if cell else name
