"""The settings screen. Every change takes effect, and is saved, at once."""

from collections.abc import Callable
from typing import Any

from assets.errors import UserError
from assets.text import text
from game.beat.bars import DEFAULT_BPM, Bar
from game.narration import book_name
from game.storage.settings import LONGEST_DELAY_MS, load_settings, set_settings_aside, with_delay
from game.ui import screens
from game.ui.audio.player import output_names
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT
from game.ui.drawing.theme import GOLD
from game.ui.menu.report import offer_report
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog
from game.ui.toolkit.forms import AUTO, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Slider, Toggle, Widget, worded

LANGUAGE_NAMES = {"en": "English", "zh": "简体中文"}
"""Each in itself, so that it can be found from a language that one cannot read."""
DELAYS_MS = range(-100, LONGEST_DELAY_MS + 1, 5)

_LEFT, _RIGHT = CONTENT.columns(2, 32)
_PICTURE, _SOUND = _LEFT.cut_top(234, 4)


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cameras = screens.camera_names()
        self._outputs = output_names()
        self._file_checked = False

    def update(self, now: float) -> None:
        if not self._file_checked:
            self._file_checked = True
            self._check_file()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("settings.title"))
        for name, section in (("picture", _PICTURE), ("sound", _SOUND), ("seeing", _RIGHT)):
            canvas.text(text(f"settings.{name}"), section.cut_top(30)[0], colour=GOLD, bold=True)

    def widgets(self) -> list[Widget]:
        sections = {_PICTURE: self._picture(), _SOUND: self._sound(), _RIGHT: self._camera()}
        return [
            *(
                each
                for box, rows in sections.items()
                for each in column(box.cut_top(30, 2)[1], rows, height=46, gap=4)
            ),
            Button(NEXT, action=lambda: offer_report(self.app), **worded("report.button")),
            self.back_button(),
        ]

    def _picture(self) -> list[Widget]:
        return [
            self._choice("language", {"auto": text("settings.system"), **LANGUAGE_NAMES}),
            *map(self._toggle, ("fullscreen", "flashes", "gesture_strip")),
        ]

    def _sound(self) -> list[Widget]:
        sound = self.app.sound
        default = text("settings.system" if sound.available else "settings.no_output")
        return [
            *map(self._volume, ("volume", "music_volume", "voice_volume")),
            self._choice("sound_output", {None: default} | {name: name for name in self._outputs}),
            self._delay("sound", sound.device),
        ]

    def _camera(self) -> list[Widget]:
        camera = self.app.settings.camera_among(self._cameras)
        choice = self._choice("camera", {name: name for name in self._cameras})
        choice.value, choice.enabled = camera or text("settings.no_camera"), camera is not None
        return [
            choice,
            self._toggle("camera_mirrored"),
            self._delay("camera", camera),
            self._link("measure", "timing"),
            self._link("first_run", "first_run"),
        ]

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _toggle(self, name: str) -> Toggle:
        value = getattr(self.app.settings, name)
        return Toggle(AUTO, value=value, change=self._setter(name), **worded(f"settings.{name}"))

    def _choice(self, name: str, options: dict[Any, str]) -> Choice[Any]:
        value = getattr(self.app.settings, name)
        return Choice(
            AUTO, options=options, value=value, change=self._setter(name), **worded(f"settings.{name}")
        )

    def _link(self, name: str, screen: str) -> Button:
        return Button(
            AUTO, action=lambda: screens.open_screen(self.app, screen), **worded(f"settings.{name}")
        )

    def _delay(self, kind: str, device: str | None) -> Slider:
        table = f"{kind}_delays_ms"
        value = round(1000 * getattr(self.app.settings, f"{kind}_delay")(device))

        def change(delay: int) -> None:
            self._setter(table)(with_delay(getattr(self.app.settings, table), device or "", delay / 1000))

        return Slider(
            AUTO,
            value=value,
            values=DELAYS_MS,
            change=change,
            wording=text("settings.milliseconds", value=value),
            enabled=device is not None,
            **worded(f"settings.{kind}_delay"),
        )

    def _volume(self, name: str) -> Slider:
        def change(volume: int) -> None:
            self._setter(name)(volume)
            self._try_out(name)

        volume = getattr(self.app.settings, name)
        words = worded(f"settings.{name}")
        return Slider(
            AUTO, value=volume, values=range(0, 101, 5), change=change, wording=f"{volume}%", **words
        )

    def _try_out(self, volume: str) -> None:
        sound, bar = self.app.sound, Bar(self.app.now, 60 / DEFAULT_BPM)
        sound.learn_words([book_name("guard")])
        if volume == "volume":
            sound.play("clap")
        elif volume == "voice_volume" and sound.voice:
            for part in sound.voice.calls([book_name("guard")], bar.start + 0.2, bar):
                sound.perform(part)

    def _check_file(self) -> None:
        """Nothing can be saved over a faulty file, so the way out is offered before the first change."""
        try:
            load_settings()
        except UserError as error:
            answers = [(text("settings.set_aside"), self._start_afresh), (text("settings.keep"), None)]
            self.app.push(Dialog(self.app, text("settings.file.faulty"), str(error), answers))

    def _start_afresh(self) -> None:
        self.app.notify(text("settings.kept_as", path=set_settings_aside()))
