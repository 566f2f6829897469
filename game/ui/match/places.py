"""What the match's menus share with its screen."""

import math

from game.ui.drawing.layout import STAGE, Box

TRAY = Box(16, 556, STAGE.width - 32, 156)


def share_out(box: Box, cameras: int) -> list[Box]:
    across = 1 if cameras <= 1 else 2 if cameras <= 4 else 3
    return box.grid(across, math.ceil(cameras / across), 6)[:cameras]
