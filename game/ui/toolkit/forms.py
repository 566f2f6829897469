"""Places the widgets of a form or a list, so that a screen says only what they are and in which order."""

from collections.abc import Iterable

from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GAP, ROW
from game.ui.toolkit.widgets import Widget

AUTO = Box(0, 0, 0, 0)
"""The box of a widget that `column` or `Row` will place."""


class Row:
    """Widgets side by side, equally wide. A None is left out."""

    def __init__(self, *widgets: Widget | None) -> None:
        self.widgets = [widget for widget in widgets if widget]

    def place(self, box: Box, gap: float = GAP) -> list[Widget]:
        for widget, cell in zip(self.widgets, box.columns(len(self.widgets), gap), strict=True):
            widget.box = cell
        return self.widgets


def column(
    box: Box, children: Iterable[Widget | Row | None], *, height: float = ROW, gap: float = GAP
) -> list[Widget]:
    """Stacks the children from the top of the box, and returns their widgets in reading order.

    A None is left out, and an empty `Row()` leaves a space. Rows get lower than `height` if they must.
    """
    rows = [child if isinstance(child, Row) else Row(child) for child in children if child]
    height = min(height, (box.height + gap) / max(1, len(rows)) - gap)
    cells = box.rows(len(rows), gap, height)
    return [widget for row, cell in zip(rows, cells, strict=True) for widget in row.place(cell)]
