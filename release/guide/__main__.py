"""Draws the guide's pictures with the game's own code, and fills in its tables."""

import os
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from assets.text import set_language
from game.rules import SKILLS
from release.guide import PAGES, PICTURES
from release.guide.drawings import gesture_picture, where_to_sit
from release.guide.screens import screens
from release.guide.tables import with_tables


def save(picture: pygame.Surface, name: str) -> None:
    pixels = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    pixels.save(PICTURES / f"{name}.webp", quality=82)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for language, page in PAGES.items():
        set_language(language)
        page.write_text(with_tables(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
        with TemporaryDirectory() as home:
            os.environ["EPIRUS_HOME"] = home
            for name, picture in screens():
                save(pygame.transform.smoothscale_by(picture, 0.75), f"{name}-{language}")
    pygame.init()
    pygame.display.set_mode((1, 1))
    for skill in SKILLS:
        save(gesture_picture(skill), skill)
    for language in PAGES:
        set_language(language)
        save(where_to_sit(), f"sitting-{language}")


if __name__ == "__main__":
    main()
