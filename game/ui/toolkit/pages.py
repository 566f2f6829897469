"""A list that is longer than its screen."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game.ui.drawing.layout import Box
from game.ui.toolkit.widgets import Choice, Widget

Item = TypeVar("Item")


class _Pager(Choice[int]):
    pass


def turn_page(widgets: Sequence[Widget], steps: int) -> None:
    """Turns the pages of any pager among the widgets, stopping at the first and the last."""
    for pager in widgets:
        if isinstance(pager, _Pager):
            pager.change(min(len(pager.options) - 1, max(0, pager.value + steps)))


class Pages:
    """Remembers the open page. The wheel, Page Up and Page Down turn it while its pager is on show."""

    def __init__(self) -> None:
        self._page, self._count = 0, 1
        self._wanted: int | None = None

    def show(self, index: int) -> None:
        """Opens the page that holds the item at this place in the list."""
        self._wanted = index

    def place(self, items: Sequence[Item], cells: Sequence[Box]) -> list[tuple[Box, Item]]:
        """Returns the items of the open page, each with its cell."""
        if self._wanted is not None:
            self._page, self._wanted = self._wanted // len(cells), None
        self._count = max(1, math.ceil(len(items) / len(cells)))
        self._page = min(self._page, self._count - 1)
        return list(zip(cells, items[self._page * len(cells) :], strict=False))

    def pager(self, box: Box) -> list[Widget]:
        """Returns the control that turns the pages, if there are several. Call it after `place`."""
        if self._count == 1:
            return []
        pages = {page: f"{page + 1} / {self._count}" for page in range(self._count)}
        return [_Pager(box, "", pages, self._page, self._turn_to, key=f"pager {box.x} {box.y}")]

    def _turn_to(self, page: int) -> None:
        self._page = page
