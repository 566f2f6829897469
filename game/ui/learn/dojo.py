"""The dojo: the gesture book, and the way from each page to practising or recording its gesture."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.background import in_background
from game.learn.calibration import BASICS
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import ALL_GESTURES
from game.narration import gesture_name
from game.rules import SKILLS
from game.storage.profiles import LONGEST_NAME, Profile, create_profile, list_profiles, load_profile
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, FOOTER, HEADER
from game.ui.drawing.theme import SMALL
from game.ui.learn.book import ENTRIES, draw_page, draw_tile
from game.ui.learn.drill import DrillScene
from game.ui.learn.lessons import Lessons
from game.ui.learn.practice import PracticeScene
from game.ui.learn.saving import tell_if_unsaved
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, Prompt
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget
from vision.gestures import THROWS

_GRID, _RIGHT = CONTENT.cut_left(580, 16)
_ACTIONS, _PAGE = _RIGHT.cut_bottom(44, 8)
_TILES = _GRID.grid(6, 7, 5)
_DRILL, _REST = HEADER.inset(0, 6).cut_right(_RIGHT.width)[0].cut_right(160, 8)
_WHO = FOOTER.cut_right(260)[0]
_PICTURE_INTERVAL = 0.06
"""Seconds. The performer has no more frames than this shows, and the rest of the page stands still."""

DRILLS: dict[str, tuple[str, ...]] = {
    "basics": BASICS,
    "attack": tuple(name for name, skill in SKILLS.items() if skill.family in ("energy", "attack")),
    "defence": tuple(name for name, skill in SKILLS.items() if skill.family == "defence"),
    "special": tuple(name for name, skill in SKILLS.items() if skill.family == "special"),
    "all": tuple(SKILLS),
    "throws": THROWS,
}


class DojoScene(Scene):
    def __init__(self, app: App, profile: Profile | None = None) -> None:
        super().__init__(app)
        self.editor = ProfileEditor(profile)
        self._names = [profile.name] if profile else []
        self._loading = in_background(list_profiles)
        self._loaded = False
        self._drill = "basics"
        self._drawn_at = app.now
        self._entry, self._turned_at = ENTRIES[0], app.now

    def update(self, now: float) -> None:
        if now - self._drawn_at >= _PICTURE_INTERVAL:
            self._drawn_at = now
            self.app.redraw()
        if not self._loaded and self._loading.done():
            self._loaded = True
            profiles, _ = self._loading.result()
            self._names = list(dict.fromkeys([*(profile.name for profile in profiles), *self._names]))
            if self.editor.guest and len(profiles) == 1:
                self.editor = ProfileEditor(profiles[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("menu.dojo.label"))
        draw_page(canvas, _PAGE, self._entry, self.editor.profile, self.app.now - self._turned_at)

    def widgets(self) -> list[Widget]:
        profile = self.editor.profile
        tiles = [
            Tile(
                box,
                gesture_name(entry),
                partial(self._turn_to, entry),
                partial(draw_tile, entry, profile),
                selected=entry == self._entry,
            )
            for entry, box in zip(ENTRIES, _TILES, strict=False)
        ]
        drills = {name: text(f"learn.drill.set.{name}") for name in DRILLS}
        people = {"": text("setup.guest")} | {name: name for name in self._names}
        hint = text("learn.dojo.drill.hint")
        return [
            *tiles,
            *self._actions(),
            Choice(_REST, text("learn.dojo.drill_of"), drills, self._drill, self._choose_drill, hint=hint),
            Button(_DRILL, text("learn.dojo.drill.label"), self._start_drill, primary=True, hint=hint),
            Choice(_WHO, "", people, profile.name, self._choose_profile, hint=text("learn.dojo.who")),
            self.back_button(),
        ]

    def _actions(self) -> list[Widget]:
        entry, profile = self._entry, self.editor.profile
        actions: dict[str, Callable[[], object]] = {
            "practise": lambda: self.app.push(PracticeScene(self.app, self.editor, entry)),
            "calibrate": lambda: self._with_profile(lambda lessons: lessons.rerecord([entry])),
            "own": lambda: self._with_profile(lambda lessons: lessons.bind(entry)),
            "reset": self._ask_to_reset,
        }
        return [
            Button(
                box,
                text(f"learn.dojo.{name}.label"),
                action,
                size=SMALL + 2,
                hint=text(f"learn.dojo.{name}.hint"),
                enabled=entry in (profile.samples if name == "reset" else ALL_GESTURES),
            )
            for box, (name, action) in zip(_ACTIONS.columns(len(actions), 8), actions.items(), strict=True)
        ]

    def _turn_to(self, entry: str) -> None:
        self._entry, self._turned_at = entry, self.app.now

    def _choose_drill(self, name: str) -> None:
        self._drill = name

    def _start_drill(self) -> None:
        self.app.push(DrillScene(self.app, self.editor, DRILLS[self._drill]))

    def _choose_profile(self, name: str) -> None:
        self.editor = ProfileEditor(load_profile(name) if name else None)

    def _with_profile(self, begin: Callable[[Lessons], object]) -> None:
        """A guest has nowhere to keep a recording, and is first asked for a name."""

        def create(typed: str) -> None:
            self.editor = ProfileEditor(create_profile(typed))
            self._names.append(self.editor.profile.name)
            begin(Lessons(self.app, self.editor))

        if self.editor.guest:
            title, message = text("learn.profiles.new"), text("learn.dojo.needs_profile")
            self.app.push(Prompt(self.app, title, create, message=message, limit=LONGEST_NAME))
        else:
            begin(Lessons(self.app, self.editor))

    def _ask_to_reset(self) -> None:
        gesture, name = self._entry, gesture_name(self._entry)

        def reset() -> None:
            self.editor.change(lambda profile: profile.without(gesture))
            tell_if_unsaved(self.app, self.editor, wait=True)

        answers: list[DialogOption] = [(text("learn.dojo.reset.label"), reset), (text("ui.cancel"), None)]
        title, message = (text(f"learn.dojo.reset.{key}", gesture=name) for key in ("title", "message"))
        self.app.push(Dialog(self.app, title, message, answers, icon=gesture))
