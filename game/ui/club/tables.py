"""The bracket and the tables, large enough for the back of a classroom."""

from collections.abc import Collection, Sequence

from assets.text import text
from game.club.bracket import Branch
from game.storage.tournaments import Bout, Tournament
from game.ui.art.icons import draw_glyph
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY, CHALK, FADED, GOLD, INK, LARGE, LINE, MUTED, PANEL, RAISED, SMALL

TALLEST_ROW = 58
LINK = 26
NAME_COLUMN = 1


def draw_table(
    canvas: Canvas,
    box: Box,
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    lit: Collection[int] = (),
    faded: Collection[int] = (),
) -> None:
    """`columns` are keys under `club.column`. `lit` and `faded` are places in `rows`."""
    head, body = box.cut_top(28, 2)
    height = min(TALLEST_ROW, body.height / max(1, len(rows)))
    for column, cell in zip(columns, _cells(head, len(columns)), strict=True):
        canvas.text(
            text(f"club.column.{column}"),
            cell,
            BODY - 2,
            MUTED,
            align="left" if column == "name" else "centre",
        )
    for number, (values, row) in enumerate(zip(rows, body.rows(len(rows), 2, height - 2), strict=True)):
        canvas.panel(row, RAISED if number in lit else PANEL)
        colour = FADED if number in faded else GOLD if number in lit else CHALK
        for place, (value, cell) in enumerate(zip(values, _cells(row, len(columns)), strict=True)):
            named = place == NAME_COLUMN
            canvas.text(
                str(value),
                cell,
                _size(height),
                colour,
                align="left" if named else "centre",
                bold=named,
                elide=named,
            )


def _cells(row: Box, count: int) -> list[Box]:
    place, rest = row.inset(8, 0).cut_left(70, 12)
    figures, name = rest.cut_right(116 * (count - 2))
    return [place, name, *figures.columns(count - 2, 4)]


def _size(row_height: float) -> float:
    return min(LARGE + 4, row_height * 0.7)


def draw_bracket(
    canvas: Canvas, box: Box, tournament: Tournament, root: Branch, called: Collection[int]
) -> None:
    """Draws the bracket, or the section of it that leads to `root`."""
    branches = list(root.walk())
    leaves = [branch for branch in branches if not branch.feeders]
    columns = box.columns(root.height + 1, LINK)[::-1]
    pitch = box.height / len(leaves)
    height = min(TALLEST_ROW, pitch) - 3
    places: dict[Branch, Box] = {}
    for branch in branches:
        middles = [places[feeder].centre[1] for feeder in branch.feeders]
        middle = sum(middles) / 2 if middles else box.y + (leaves.index(branch) + 0.5) * pitch
        column = columns[branch.depth - root.depth]
        places[branch] = Box.around((column.centre[0], middle), column.width, height)
    for branch in branches:
        for feeder in branch.feeders:
            through = branch.holder is not None and feeder.holder == branch.holder
            (x, y), end = places[feeder].at(1, 0.5), places[branch].at(0, 0.5)
            canvas.lines(
                [(x, y), (x + LINK / 2, y), (x + LINK / 2, end[1]), end], CHALK if through else LINE, 3
            )
            beaten = branch.holder is not None and not through
            _draw_place(
                canvas,
                places[feeder],
                tournament,
                feeder,
                lit=branch.holder is None and feeder.holder in called,
                beaten=beaten,
            )
    _draw_place(
        canvas, places[root], tournament, root, lit=root.holder is not None and not root.depth, beaten=False
    )
    if not root.depth:
        draw_glyph(canvas, "trophy", Box.around((places[root].centre[0], places[root].y - 44), 68))


def _draw_place(
    canvas: Canvas, box: Box, tournament: Tournament, branch: Branch, *, lit: bool, beaten: bool
) -> None:
    canvas.panel(box, GOLD if lit else PANEL if beaten or branch.holder is None else RAISED)
    if branch.holder is not None:
        entry = tournament.entries[branch.holder]
        colour = INK if lit else FADED if beaten or entry.dropped else CHALK
        name, score = box.inset(10, 0), score_words(branch.bout, brief=True) if branch.bout else ""
        if score:
            mark, name = name.cut_right(canvas.text_width(score, SMALL) + 2, 4)
            canvas.text(score, mark, SMALL, INK if lit else MUTED, align="right")
        canvas.text(entry.name, name, _size(box.height + 3), colour, bold=True, elide=True)


def score_words(bout: Bout, *, brief: bool = False) -> str:
    if bout.score and not bout.forfeit:
        return (":" if brief else " : ").join(map(str, bout.score))
    return text(f"club.{'mark' if brief else 'results'}.{'forfeit' if bout.score else 'walkover'}")
