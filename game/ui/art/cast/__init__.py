"""The cast, drawn as paper puppets: kept pictures of heads, bodies and hands, joined by arms."""

from game.ui.art.cast.acting import Act, Mood, demonstrating, gesture_for
from game.ui.art.cast.looks import theme_of
from game.ui.art.cast.puppet import chest_of, draw_character, draw_face, hands_of, warm_cache

__all__ = [
    "Act",
    "Mood",
    "chest_of",
    "demonstrating",
    "draw_character",
    "draw_face",
    "gesture_for",
    "hands_of",
    "theme_of",
    "warm_cache",
]
