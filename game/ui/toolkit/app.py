"""The main loop and the stack of scenes."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from assets.errors import UserError
from assets.text import set_language, text
from game.beat.clock import GameClock
from game.camera.pool import CameraPool
from game.camera.strain import affords_effects, frames_skipped
from game.language import choose_language
from game.storage import unsaved
from game.storage.settings import Settings, change_settings, load_settings, settings_notices
from game.ui.audio.mixing import Bus
from game.ui.audio.player import SILENCE, Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.keyboard import key_label, key_of
from game.ui.drawing.layout import BACK, FOOTER, NEXT, STAGE, Box, Point
from game.ui.drawing.theme import CHALK, INK, MUTED, SMALL
from game.ui.toolkit.focus import DIRECTIONS, Focus
from game.ui.toolkit.pages import turn_page
from game.ui.toolkit.pointing import Pointing
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.unsaved_badge import UnsavedBadge
from game.ui.toolkit.widgets import Widget
from game.ui.toolkit.window import Window

if TYPE_CHECKING:
    from game.storage.profiles import Profile

FRAME, IDLE_FRAME = 1 / 60, 1 / 30
THREAD_TURN = 0.001
"""Python's usual 5 ms would let a busy thread hold up a third of a frame, each time that it has a turn."""
NOTICE_SECONDS = 6.0
POINTER_SECONDS = 3.0
"""A pointer that has lain still for this long is hidden, so that it does not sit on a player's face."""
_NOTICE = Box(BACK.right + 12, FOOTER.y - 8, NEXT.x - BACK.right - 24, FOOTER.height + 10)
_HINT = Box(BACK.right + 24, FOOTER.y, NEXT.x - BACK.right - 48, FOOTER.height)
_CAMERA_SETTINGS = {"hands_free", "camera", "camera_mirrored"}
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_REPEATING = (*DIRECTIONS, *_PAGE_KEYS, pygame.K_BACKSPACE, pygame.K_DELETE)


class Stackable(Protocol):
    """What the loop needs of a scene. `Scene` explains each, and is the class to build on."""

    animated: bool
    lateness: float
    opaque: bool
    overlay: bool
    focus: Focus

    @property
    def music(self) -> str | None: ...
    @property
    def pointable(self) -> bool: ...
    def enter(self) -> None: ...
    def leave(self) -> None: ...
    def close(self) -> None: ...
    def finish_loads(self) -> None: ...
    def update(self, now: float) -> None: ...
    def update_covered(self, now: float) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...
    def widgets(self) -> list[Widget]: ...
    def on_key(self, key: int) -> bool: ...
    def on_click(self, point: Point) -> None: ...
    def on_scroll(self, steps: int) -> None: ...
    def on_drop(self, path: Path) -> None: ...
    def on_back(self) -> None: ...
    def on_hands_up(self) -> None: ...
    def on_focus_lost(self) -> None: ...


class App:
    def __init__(
        self,
        size: tuple[int, int] | None = None,
        sound: Sound | None = None,
        clock: GameClock | None = None,
    ) -> None:
        self.window = Window(text("ui.title"), size)
        self.clock = clock or GameClock()
        self.now = self.clock.now()
        """The time of the frame being made."""
        self.sound = sound or Sound(self.clock)
        self.cameras = CameraPool(self.clock)
        self.pointing = Pointing(self.cameras)
        self.scenes: list[Stackable] = []
        self.guests: dict[str, Profile] = {}
        """By name, what has been learnt of each guest's gestures. It is never written anywhere."""
        self.canvas = Canvas(self.window.surface)
        self._notice, self._notice_ends = "", 0.0
        self._pointer_moved = self.now
        self._unsaved = UnsavedBadge()
        self._stale = True
        self._minimised = False
        self._held: set[int] = set()
        try:
            self.settings = load_settings()
            for notice in settings_notices()[-1:]:
                self.notify(str(notice))
        except UserError as error:
            self.settings = Settings()
            self.notify(str(error))
        self.sound.open(self.settings.sound_output)
        self._apply_settings()
        sys.setswitchinterval(THREAD_TURN)
        pygame.key.set_repeat(350, 60)

    @property
    def scene(self) -> Stackable:
        return self.scenes[-1]

    def push(self, scene: Stackable) -> None:
        if self.scenes:
            self.scene.leave()
        self.scenes.append(scene)
        self._enter()

    def pop(self) -> None:
        """Closes the top scene. The game ends with the last one."""
        self.unwind(len(self.scenes) - 1)

    def replace(self, scene: Stackable) -> None:
        self._close_down_to(len(self.scenes) - 1)
        self.scenes.append(scene)
        self._enter()

    def remove(self, scene: Stackable) -> None:
        """Closes a scene wherever it is in the stack."""
        if scene in self.scenes[:-1]:
            self.scenes.remove(scene)
            scene.close()
        elif scene in self.scenes:
            self.pop()

    def hand_over(self, scene: Stackable, action: Callable[[], object]) -> None:
        """Closes a scene that stood in for `action`, which may push another in its place."""
        try:
            action()
        except UserError as error:
            # With no scene left to show it, the command line does.
            if self.scenes == [scene]:
                raise
            self.notify(str(error))
        finally:
            self.remove(scene)

    def unwind(self, depth: int) -> None:
        """Closes scenes until `depth` are left."""
        if len(self.scenes) > depth:
            self._close_down_to(depth)
            self._enter()

    def quit(self) -> None:
        self.unwind(0)

    def redraw(self) -> None:
        """Asks for a frame of a scene that is not animated."""
        self._stale = True

    def notify(self, message: str) -> None:
        """Shows a line at the foot of the window for a few seconds."""
        self._notice, self._notice_ends = message, self.now + NOTICE_SECONDS
        self.redraw()

    def change_settings(self, **changes: Any) -> None:
        """Takes effect at once. If it cannot be saved, it is kept as unsaved."""
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            set_language(choose_language(self.settings.language, environment=False))
        if "sound_output" in changes:
            self.sound.open(self.settings.sound_output)
        if changes.keys() & _CAMERA_SETTINGS and self.pointing.menu_rig:
            self.pointing.close_menu_camera()
            self.go_hands_free()
        self._apply_settings()
        unsaved.change_or_keep(
            "settings", "settings", lambda _: change_settings(**changes), lambda same: same
        )

    def go_hands_free(self) -> None:
        """Opens the camera for the menus, if the player has agreed to that."""
        self._tell_of_faults(self.pointing.open_menu_camera, self.settings)

    def run(self) -> None:
        """Runs until no scene is left."""
        due, skipped = self.clock.now(), 0
        while self.scenes:
            # Input and the beat are still heeded in a frame that is not drawn.
            skipped = skipped + 1 if skipped < frames_skipped(self.scene.lateness) else 0
            self.step(pygame.event.get(), draw=not skipped)
            busy = self.scenes and self.scene.animated
            # A late frame is not made up for with a burst of early ones.
            due = max(due + (FRAME if busy else IDLE_FRAME), self.clock.now())
            self.clock.sleep(due - self.clock.now())

    def step(self, events: Iterable[pygame.Event] = (), *, draw: bool = True) -> None:
        """One turn of the loop."""
        self.now = self.clock.now()
        for event in events:
            if self.scenes:
                self.redraw()
                self._tell_of_faults(self._handle, event, self.scene)
        if self.scenes and not self._minimised:
            self._tell_of_faults(self._heed_hands, self.scene)
        if self.scenes:
            self._tell_of_faults(self.scene.finish_loads)
        for covered in self.scenes[:-1]:
            if covered in self.scenes[:-1]:
                self._tell_of_faults(covered.update_covered, self.now)
        if self.scenes:
            # Read again, since a press may have opened a scene that took a second or more to make.
            self.now = self.clock.now()
            self._tell_of_faults(self.scene.update, self.now)
        self.sound.loop(SILENCE if self._minimised else self._tune())
        if fault := self.sound.take_fault():
            self.notify(str(fault))
        if news := self._unsaved.update(self.now):
            self.notify(news)
        self.window.show_pointer(self.now < self._pointer_moved + POINTER_SECONDS)
        if self._notice and self.now > self._notice_ends:
            self._notice = ""
            self.redraw()
        if draw and self.scenes and (self._stale or self.scene.animated or self.pointing.hands):
            self.draw()

    def draw(self) -> None:
        self._stale = False
        flashes = self.settings.flashes and all(affords_effects(scene.lateness) for scene in self.scenes[-1:])
        canvas = self.canvas = Canvas(self.window.surface, flashes=flashes)
        lowest = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        if not (
            self.scenes and self.scenes[lowest].opaque and canvas.rect(STAGE).size == canvas.surface.size
        ):
            canvas.backdrop()
        for scene in self.scenes[lowest:]:
            if scene.overlay:
                canvas.dim()
            scene.draw(canvas)
            self._draw_widgets(scene)
        if self._pointable_widgets():
            self.pointing.draw(canvas, self.now)
        self._unsaved.draw(canvas)
        if self._notice:
            self._draw_notice()
        self.window.show()

    def close(self) -> None:
        try:
            self.quit()
        finally:
            self.pointing.close_menu_camera()
            self.sound.close()
            self.window.close()

    def _apply_settings(self) -> None:
        self.window.set_title(text("ui.title"))
        self.window.set_fullscreen(self.settings.fullscreen)
        self.sound.volume = self.settings.volume / 100
        self.sound.bus_volumes = {
            Bus.MUSIC: self.settings.music_volume / 100,
            Bus.VOICE: self.settings.voice_volume / 100,
        }
        self.clock.settings = self.settings
        self.clock.sound_delay_s = self.settings.sound_delay(self.sound.device)
        self.redraw()

    def _tune(self) -> str:
        return next((scene.music for scene in reversed(self.scenes) if scene.music is not None), "menu")

    def _enter(self) -> None:
        self.redraw()
        self.pointing.meet_new_screen()
        if self.scenes:
            self.scene.enter()

    def _close_down_to(self, depth: int) -> None:
        if self.scenes:
            self.scene.leave()
        while len(self.scenes) > max(depth, 0):
            self.scenes.pop().close()

    def _tell_of_faults(self, action: Callable[..., object], *arguments: object) -> None:
        """A button or a background job that fails must not end the game."""
        try:
            action(*arguments)
        except UserError as error:
            if not self.scenes:
                raise
            self.notify(str(error))

    def _pointable_widgets(self) -> list[Widget]:
        return self.scene.widgets() if self.pointing.hands and self.scenes and self.scene.pointable else []

    def _heed_hands(self, scene: Stackable) -> None:
        if self.pointing.update(self.now, scene.focus, self._pointable_widgets):
            self.sound.play("press")
            scene.on_hands_up()

    def _handle(self, event: pygame.Event, scene: Stackable) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if event.key not in self._held or event.key in _REPEATING:
                self._held.add(event.key)
                self._press(key_of(event), event.mod, scene)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                scene.focus.type(scene.widgets(), event.text)
            case pygame.TEXTEDITING:
                scene.focus.editor.composing = event.text
            # A window that opens under a still pointer is told of a motion too.
            case pygame.MOUSEMOTION if any(event.rel):
                self._pointer_moved = self.now
                scene.focus.hover(scene.widgets(), self._point(event), bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if not scene.focus.click(scene.widgets(), self._point(event), getattr(event, "clicks", 1)):
                    scene.on_click(self._point(event))
            case pygame.MOUSEWHEEL:
                scene.on_scroll(-event.y)
            case pygame.DROPFILE:
                scene.on_drop(Path(event.file))
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED:
                self.sound.follow_outputs()
                self._apply_settings()
            case pygame.WINDOWFOCUSGAINED:
                self._minimised = False
                self.window.regain_focus()
            case pygame.KEYMAPCHANGED:
                key_label.cache_clear()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held.clear()
                scene.focus.editor.composing = ""
                self._minimised |= event.type == pygame.WINDOWMINIMIZED
                scene.on_focus_lost()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._minimised = False

    def _press(self, key: int, modifiers: int, scene: Stackable) -> None:
        if key == pygame.K_F11 or (key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT):
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif scene.focus.editor.composing or scene.on_key(key):
            return
        elif key in _PAGE_KEYS:
            turn_page(scene.widgets(), _PAGE_KEYS[key])
        elif key == pygame.K_ESCAPE:
            scene.on_back()
        else:
            scene.focus.key(scene.widgets(), key, modifiers)

    def _point(self, event: pygame.Event) -> Point:
        return self.canvas.point(self.window.pixel(event.pos))

    def _draw_widgets(self, scene: Stackable) -> None:
        widgets = scene.widgets()
        focused = scene.focus.current(widgets) if scene is self.scene else None
        if scene is self.scene:
            self.window.set_typing(
                self.canvas.rect(focused.caret_box) if isinstance(focused, TextField) else None
            )
        for widget in widgets:
            widget.draw(self.canvas, widget is focused)
        if focused and focused.hint and not self._notice:
            self.canvas.text(focused.hint, _HINT, SMALL, MUTED, align="centre", wrap=True)

    def _draw_notice(self) -> None:
        self.canvas.raise_layer()
        self.canvas.panel(_NOTICE, CHALK)
        self.canvas.text(self._notice, _NOTICE.inset(20, 6), SMALL + 2, INK, align="centre", wrap=True)
