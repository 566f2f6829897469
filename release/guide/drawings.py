"""The guide's pictures that are not screens: the gestures, and where to sit."""

import pygame

from assets.text import current_language
from game.ui.art.cast.poses import GESTURES
from game.ui.art.cast.puppet import draw_stance
from game.ui.art.teacher import gesture_still
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import GREEN, LARGE, NIGHT, RAISED, RED

GESTURE_PX = 200
FRAMINGS = {
    "en": ("✓ Head and both hands in view", "× Too near: hands are cut off", "✓ Two, side by side"),
    "zh": ("✓ 头和双手都在画面里", "× 太近了，手出了画面", "✓ 两人并排，留出空隙"),
}


def gesture_picture(gesture: str) -> pygame.Surface:
    picture = pygame.Surface((GESTURE_PX, GESTURE_PX))
    picture.fill(RAISED)
    picture.blit(gesture_still(gesture, GESTURE_PX))
    return picture


def where_to_sit() -> pygame.Surface:
    """Draws three camera pictures: one that is right, one too near, and two players."""
    surface = pygame.Surface((STAGE.width, STAGE.height))
    surface.fill(NIGHT)
    canvas = Canvas(surface)
    # Each sitter's place across the picture, size, and how far their waist is below its edge.
    sitters = (
        [("yanyan", 0.5, 270, 0)],
        [("yanyan", 0.5, 520, 170)],
        [("doudou", 0.27, 220, 0), ("lin", 0.73, 220, 0)],
    )
    for index, (caption, people) in enumerate(zip(FRAMINGS[current_language()], sitters, strict=True)):
        picture, colour = Box(20 + 420 * index, 20, 400, 270), GREEN if "✓" in caption else RED
        canvas.panel(picture, RAISED)
        with canvas.clipped(picture):
            for character, across, side, sunk in people:
                box = Box(picture.at(across, 0)[0] - side / 2, picture.bottom + sunk - side, side, side)
                draw_stance(canvas, box, character, GESTURES["ji"])
        canvas.panel(picture, None, edge=colour)
        canvas.text(
            caption, Box(picture.x, picture.bottom + 8, picture.width, 44), LARGE, colour, align="centre"
        )
    return surface.subsurface((0, 0, STAGE.width, 350))
