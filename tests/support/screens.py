"""Drives real scenes with time set by hand, and reads what they put on the screen."""

import os
import time
from itertools import combinations, product
from pathlib import Path

import pygame
import pytest

from assets.text import LANGUAGES, current_language, set_language
from game.beat.clock import GameClock
from game.ui.audio.player import SILENCE
from game.ui.audio.sounds import RECIPES
from game.ui.audio.tunes import tunes
from game.ui.drawing.fonts import missing_glyphs
from game.ui.toolkit.app import App

SIZES = ((1280, 720), (1920, 1080))
in_every_look = pytest.mark.parametrize(
    "look",
    [{"language": language, "size": size} for language, size in product(LANGUAGES, SIZES)],
    ids=lambda look: f"{look['language']}-{look['size'][1]}",
)
"""Runs a test in each language at each size: `Driver(scene, **look)`."""


class SetClock(GameClock):
    """Shows the `now` of its owner."""

    def __init__(self, owner):
        super().__init__()
        self._owner = owner
        self.slept_s = 0.0

    def now(self):
        return self._owner.now

    def wall_lead_s(self):
        return self.slept_s


class HeardSound:
    """Stands in for the loudspeaker."""

    device, available = "test speaker", True
    voice = None

    def __init__(self):
        self.volume = 1.0
        self.played, self.scheduled, self.performed, self.words = [], [], [], []

    def open(self, output=None):
        self.output = output

    def follow_outputs(self):
        pass

    def prepare(self, names):
        assert set(names) <= set(RECIPES)

    def play(self, name):
        assert name in RECIPES
        self.played.append(name)

    def schedule(self, name, time):
        assert name in RECIPES
        self.scheduled.append((name, time))

    def perform(self, part, offset=0.0):
        self.performed.append(part)

    def loop(self, tune):
        assert tune in (SILENCE, *tunes())
        self.tune = tune

    def learn_words(self, words):
        self.words += words

    def take_fault(self):
        return None

    def cancel(self):
        self.scheduled.clear()
        self.performed.clear()

    def close(self):
        self.cancel()


class Driver:
    """with Driver(SettingsScene) as game: game.click("Language"); game.check("settings")"""

    def __init__(self, make=None, *, size=SIZES[0], language=None, clock=None):
        if language:
            set_language(language)
        self.now = 1000.0
        self.sound = HeardSound()
        self.app = App(size, self.sound, clock or SetClock(self))
        if make:
            self.app.push(make(self.app))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene if self.app.scenes else None

    def send(self, kind, **values):
        self.app.step([pygame.Event(kind, values)], draw=False)

    def press(self, *keys):
        """Keys by pygame's names ("return", "escape", "a") or codes."""
        for key in keys:
            code = pygame.key.key_code(key) if isinstance(key, str) else key
            self.send(pygame.KEYDOWN, key=code, mod=0)
            self.send(pygame.KEYUP, key=code, mod=0)

    def type(self, letters):
        self.send(pygame.TEXTINPUT, text=letters)

    def widget(self, label):
        widgets = self.scene.widgets()
        found = [widget for widget in widgets if widget.label == label]
        assert found, f"no {label!r} among {[widget.label for widget in widgets]}"
        return found[0]

    def click(self, label, across=0.9):
        """Clicks with the mouse; by default towards the right end, which steps a choice forwards."""
        position = self.app.canvas.pixel(self.widget(label).box.at(across, 0.5))
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)

    def wait(self, seconds, step=1 / 30, draw=False):
        end = self.now + seconds
        while self.now < end and self.app.scenes:
            self.now = min(end, self.now + step)
            self.app.step(draw=draw)

    def until(self, condition):
        """For work on another thread, which takes real time."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at {self.texts()}"
            time.sleep(0.01)
            self.app.step(draw=False)

    def texts(self):
        self.app.draw()
        return [piece.string for piece in self.app.canvas.written]

    def shows(self, words):
        return any(words in string for string in self.texts())

    def problems(self):
        """Text that is cut off, off the window, on top of other text of its layer, or has no glyph."""
        self.app.draw()
        written, window = self.app.canvas.written, self.app.canvas.surface.get_rect()
        found = [f"cut off: {piece.string!r}" for piece in written if piece.cut]
        found += [f"off the window: {piece.string!r}" for piece in written if not window.contains(piece.rect)]
        found += [f"no glyph: {piece.string!r}" for piece in written if missing_glyphs(piece.string)]
        pairs = [(a, b) for a, b in combinations(written, 2) if a.layer == b.layer]
        return found + [f"{a.string!r} overlaps {b.string!r}" for a, b in pairs if a.rect.colliderect(b.rect)]

    def screenshot(self, path):
        self.app.draw()
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.app.canvas.surface, path)

    def check(self, name):
        """Asserts that the screen is clean. With EPIRUS_SCREENSHOTS set to a folder, also saves it there."""
        if folder := os.environ.get("EPIRUS_SCREENSHOTS"):
            height = self.app.window.surface.get_height()
            self.screenshot(Path(folder) / f"{name}-{current_language()}-{height}.png")
        assert self.problems() == [], f"{name}: {self.problems()}"
