"""The name of each player, under them in the camera's picture."""

from collections.abc import Mapping

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import INK, SEATS, SMALL


def draw_name_tags(canvas: Canvas, picture: Box, names: Mapping[int, str]) -> None:
    """`names` are by seat, from the left of the screen. They tell two whether they are on their own sides."""
    foot = picture.inset(6).cut_bottom(30)[0]
    for (seat, name), place in zip(names.items(), foot.columns(len(names)), strict=True):
        width = min(place.width, canvas.text_width(name, SMALL + 2, bold=True) + 28)
        tag = Box.around(place.centre, width, place.height)
        canvas.panel(tag, SEATS[seat])
        canvas.text(name, tag.inset(8, 0), SMALL + 2, INK, align="centre", bold=True, elide=True)
