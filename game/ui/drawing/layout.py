"""Screens are laid out on a stage of 1280 × 720 units, which the canvas scales to the real window."""

from dataclasses import dataclass

from game.ui.drawing.theme import GAP, MARGIN

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + across * self.width, self.y + down * self.height

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def fit(self, aspect: float) -> "Box":
        """The largest box in the middle of this one whose width is `aspect` times its height."""
        width = min(self.width, self.height * aspect)
        return Box.around(self.centre, width, width / aspect)

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        """The piece cut off, then the rest. The other three cuts answer in the same order."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def rows(self, count: int, gap: float = GAP, height: float | None = None) -> list["Box"]:
        """Equal rows that fill the box, or that stack from its top if `height` is given."""
        height = height or (self.height - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + row * (height + gap), self.width, height) for row in range(count)]

    def columns(self, count: int, gap: float = GAP, width: float | None = None) -> list["Box"]:
        width = width or (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + column * (width + gap), self.y, width, self.height) for column in range(count)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


STAGE = Box(0, 0, 1280, 720)
HEADER = Box(MARGIN, 24, STAGE.width - 2 * MARGIN, 64)
CONTENT = Box(MARGIN, 104, HEADER.width, 520)
FOOTER = Box(MARGIN, 644, HEADER.width, 52)
BACK = Box(FOOTER.x, FOOTER.y, 180, FOOTER.height)
NEXT = Box(FOOTER.right - 260, FOOTER.y, 260, FOOTER.height)
