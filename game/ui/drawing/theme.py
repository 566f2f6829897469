"""The one visual style: a schoolyard at night. Ink, chalk and cut corners, with gold for what matters now."""

Colour = tuple[int, int, int]

INK: Colour = (13, 14, 30)
NIGHT: Colour = (24, 23, 54)
PANEL: Colour = (35, 36, 74)
RAISED: Colour = (52, 54, 104)
LINE: Colour = (84, 87, 148)
FADED: Colour = (124, 128, 180)
MUTED: Colour = (168, 172, 212)
CHALK: Colour = (247, 243, 232)

GOLD: Colour = (255, 205, 64)
RED: Colour = (255, 92, 100)
ORANGE: Colour = (255, 146, 64)
GREEN: Colour = (92, 226, 150)
CYAN: Colour = (78, 214, 240)
BLUE: Colour = (116, 160, 255)
VIOLET: Colour = (188, 140, 255)
PINK: Colour = (255, 128, 196)

SEATS = (CYAN, ORANGE, GREEN, PINK, VIOLET, GOLD)
"""Always shown beside a name or a number, never alone."""

SMALL, BODY, LARGE, HEADING, TITLE, HUGE = 17, 21, 26, 34, 48, 88
"""Text sizes, in the units of the 1280 × 720 stage."""

MARGIN, GAP, ROW = 48, 12, 52
CORNER = 12


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first` at share 0, and `second` at 1."""
    share = min(1.0, max(0.0, share))
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
