"""A list that is longer than its screen."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game.ui.drawing.layout import Box
from game.ui.toolkit.widgets import Choice, Widget

Item = TypeVar("Item")


class Pages:
    def __init__(self) -> None:
        self._page, self._count = 0, 1

    def place(self, items: Sequence[Item], cells: Sequence[Box]) -> list[tuple[Box, Item]]:
        """The items of the open page, each with its cell."""
        self._count = max(1, math.ceil(len(items) / len(cells)))
        self._page = min(self._page, self._count - 1)
        return list(zip(cells, items[self._page * len(cells) :], strict=False))

    def pager(self, box: Box) -> list[Widget]:
        """Ask after `place`, and list it before the items, so that turning a page leaves the focus on it."""
        pages = {page: f"{page + 1} / {self._count}" for page in range(self._count)}
        return [Choice(box, "", pages, self._page, self._turn_to)] if self._count > 1 else []

    def _turn_to(self, page: int) -> None:
        self._page = page
