"""The system's window: its size, its pixels and its text input."""

import os
import sys

import pygame

from assets.errors import UserError
from game.ui.art.icons import badge
from game.ui.drawing.layout import STAGE, Point

SMALLEST = (640, 360)
ICON_SIDE = 256
_UNSEEN_DRIVERS = ("dummy", "offscreen")
_LINUX_DISPLAY_SIGNS = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")


class NoDisplay(UserError):
    """There is nowhere to show a window."""


def _start_video() -> None:
    # Without this, Windows stretches the picture on a scaled display and crops the window.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # SDL would copy each frame through OpenGL, which with no graphics card takes 7 ms and 95 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def has_display() -> bool:
    """Whether a person could see a window. SDL's dummy driver does not count."""
    if sys.platform == "linux" and not any(map(os.environ.get, _LINUX_DISPLAY_SIGNS)):
        # Trying would only make Wayland's library complain on standard error.
        return False
    try:
        _start_video()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        """Raises NoDisplay, unless there is a display or an unseen driver was asked for by name."""
        if not has_display() and os.environ.get("SDL_VIDEODRIVER") not in _UNSEEN_DRIVERS:
            raise NoDisplay("ui.no_display")
        try:
            self._window = pygame.Window(title, size or _opening_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay("ui.no_display") from error
        self._window.minimum_size = SMALLEST
        # Icons take their pixel format from the surface, which is made on first use.
        self._window.get_surface()
        self._window.set_icon(badge("ji", ICON_SIDE))
        self._fullscreen = False
        self._typing = False
        # SDL starts with text input on, and then a Chinese input method swallows the keys.
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the system gives positions: 2 on a Retina screen."""
        return self.surface.get_width() / self._window.size[0]

    def pixel(self, position: Point) -> Point:
        return position[0] * self.density, position[1] * self.density

    def show(self) -> None:
        self._window.flip()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def set_typing(self, field: pygame.Rect | None) -> None:
        """Turns text input on, with an input method's candidates beside these pixels; None turns it off."""
        if field:
            pygame.key.set_text_input_rect([round(side / self.density) for side in field])
        if field and not self._typing:
            pygame.key.start_text_input()
        elif self._typing and not field:
            pygame.key.stop_text_input()
        self._typing = field is not None

    def regain_focus(self) -> None:
        """SDL can turn the input method off only in a window that has the focus."""
        if not self._typing:
            pygame.key.stop_text_input()

    def close(self) -> None:
        self._window.destroy()


def _opening_size() -> tuple[int, int]:
    """The stage's own size, less on a small desktop and more on a dense one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / STAGE.width, height / STAGE.height)
    scale = max(min(1.0, 0.9 * room), 0.66 * room)
    return round(STAGE.width * scale), round(STAGE.height * scale)
