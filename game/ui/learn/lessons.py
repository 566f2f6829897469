"""What follows what when a player calibrates, or binds a pose of their own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from assets.text import text
from game.beat.bars import DEFAULT_BPM
from game.camera.rig import CameraRig
from game.learn.calibration import READS_WELL, Calibration, Recorded
from game.learn.delays import measured_delay, reveals_delay
from game.learn.own_gesture import rerecorded, swapped
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import review
from game.narration import gesture_name
from game.rules import RuleSet
from game.rules.skills import TAUGHT
from game.storage.profiles import PlayerRef, load_profile
from game.ui.art.cards import draw_gesture_icon
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GOLD, GREEN, INK, ORANGE, SMALL
from game.ui.learn.calibration import CalibrationScene
from game.ui.learn.notice import NoticeScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import DialogOption
from vision.recognition.confidence import SURE_ENOUGH
from vision.window import MoveWindow

PAIRS_NAMED = 2


class Lessons:
    def __init__(
        self,
        app: App,
        editor: ProfileEditor,
        onward: tuple[str, Callable[[CameraRig | None], object]] | None = None,
        bpm: float = DEFAULT_BPM,
    ):
        """`onward` is a label, and what follows in place of going back. `bpm` is the next match's tempo."""
        self._bpm = bpm
        self._app = app
        self._editor = editor
        self._rules = editor.rules
        self._onward = onward

    def calibrate(self, gestures: Sequence[str], rig: CameraRig | None = None) -> CalibrationScene:
        return self._record(Calibration(gestures, self._editor), rig, self._sum_up)

    def rerecord(self, gestures: Sequence[str], rig: CameraRig | None = None) -> None:
        self._record(Calibration(gestures, self._editor, Recorded.replacing_in), rig, self._sum_up)

    def bind(self, gesture: str, rig: CameraRig | None = None) -> None:
        self._record(Calibration([gesture], self._editor, None, any_pose=True), rig, self._check_pose)

    def _record(
        self,
        calibration: Calibration,
        rig: CameraRig | None,
        then: Callable[[Calibration, CameraRig | None], object],
        title: str = "",
    ) -> CalibrationScene:
        scene = CalibrationScene(self._app, rig, calibration, partial(then, calibration), title)
        scene.bpm = self._bpm
        self._app.push(scene)
        return scene

    def _sum_up(self, calibration: Calibration, rig: CameraRig | None) -> None:
        if calibration.recorded:
            self._report(calibration.recorded, rig, self._adopt_delay(calibration, rig))
        elif self._onward:
            title, message = text("learn.saved.nothing_title"), text("learn.saved.nothing")
            self._app.push(NoticeScene(self._app, rig, title, [message], [self._next_action(rig), _leave()]))

    def _adopt_delay(self, calibration: Calibration, rig: CameraRig | None) -> list[str]:
        claps, settings = calibration.claps.offset, self._app.settings
        if rig is None or not reveals_delay(settings, claps, rig.name):
            return []
        seconds, changes = measured_delay(settings, claps, rig.name)
        self._app.change_settings(**changes)
        return [text("learn.saved.delay", ms=round(1000 * seconds))]

    def _report(
        self, recorded: Sequence[Recorded], rig: CameraRig | None, remarks: Sequence[str] = ()
    ) -> None:
        profile = self._editor.profile
        gestures = [each.gesture for each in recorded]
        saved = self._editor.saved
        paragraphs = [
            text("learn.saved.kept" if saved else "learn.saved.failed", name=profile.name),
            *remarks,
        ]
        answers = [self._next_action(rig)]
        found = review(self._editor.recogniser, gestures, self._rules)
        pairs, again = found.too_alike, [gesture for pair in found.too_alike for gesture in pair]
        paragraphs += [self._naming("learn.saved.alike", *pair) for pair in pairs[:PAIRS_NAMED]]
        if len(pairs) > PAIRS_NAMED:
            paragraphs.append(text("learn.saved.more_alike", count=len(pairs) - PAIRS_NAMED))
        weak = [gesture for gesture, level in found.clearness.items() if level < SURE_ENOUGH]
        if not pairs:
            paragraphs.append(text("learn.saved.weak" if weak else "learn.saved.clear"))
        if again := list(dict.fromkeys([*again, *weak])):
            label = text("learn.saved.redo_alike" if pairs else "learn.saved.redo_weak")
            answers.append((label, partial(self.rerecord, again, rig)))
        for each in recorded:
            if each.new_pose and each.rival and each.rival not in profile.samples:
                paragraphs.append(self._naming("learn.saved.displaced", each.gesture, each.rival))
                label = text("learn.saved.new_pose", gesture=gesture_name(each.rival, self._rules))
                answers.append((label, partial(self.bind, each.rival, rig)))
                break
        key = "learn.saved.title" if len(gestures) > 1 else "learn.saved.title_one"
        title = text(key, count=len(gestures), gesture=gesture_name(gestures[0], self._rules))
        figure = partial(draw_icons, self._rules, gestures, levels=found.clearness)
        self._app.push(NoticeScene(self._app, rig, title, paragraphs, answers, figure))

    def _naming(self, key: str, first: str, second: str) -> str:
        return text(key, first=gesture_name(first, self._rules), second=gesture_name(second, self._rules))

    def _next_action(self, rig: CameraRig | None) -> DialogOption:
        return (self._onward[0], partial(self._onward[1], rig)) if self._onward else _leave()

    def _check_pose(self, calibration: Calibration, rig: CameraRig | None) -> None:
        if not calibration.recorded:
            return
        [pose] = calibration.recorded
        taught = pose.gesture.startswith(TAUGHT)
        if taught and pose.rival not in self._rules.gestures(self._rules.skills):
            pose = replace(pose, rival=None)  # A gesture that the set has no use for is free.
        if pose.rival is None:
            self._editor.change(lambda profile: rerecorded(profile, pose.gesture, pose.takes))
            self._report([pose], rig)
            return
        answers: list[DialogOption] = [
            (text("learn.own.swap"), partial(self._find_old_pose, pose, pose.rival, rig)),
            (text("learn.own.another"), partial(self.bind, pose.gesture, rig)),
            (text("ui.cancel"), None),
        ]
        title, message = (
            self._naming(f"learn.own.{key}", pose.gesture, pose.rival) for key in ("taken", "offer")
        )
        if taught:  # It has no pose of its own to give in exchange.
            answers, message = answers[1:], text("rules.untaught.taken")
        figure = partial(draw_icons, self._rules, [pose.gesture, pose.rival])
        self._app.push(NoticeScene(self._app, rig, title, [message], answers, figure))

    def _find_old_pose(self, pose: Recorded, rival: str, rig: CameraRig | None) -> None:
        """The rival gets the pose that the gesture had, which must first be recorded if it never was."""

        def swap_if_recorded(calibration: Calibration, rig: CameraRig | None) -> None:
            for old in calibration.recorded:
                self._swap(pose, rival, old.takes, rig)

        if old_pose := self._editor.profile.samples.get(pose.gesture):
            self._swap(pose, rival, old_pose, rig)
        else:
            title = self._naming("learn.own.old_pose", pose.gesture, rival)
            self._record(Calibration([pose.gesture], self._editor, None), rig, swap_if_recorded, title)

    def _swap(
        self, pose: Recorded, rival: str, old_pose: Sequence[MoveWindow], rig: CameraRig | None
    ) -> None:
        self._editor.change(lambda profile: swapped(profile, pose.gesture, pose.takes, rival, old_pose))
        both = [pose, Recorded(rival, tuple(old_pose), new_pose=True, rival=pose.gesture)]
        self._report(both, rig, [self._naming("learn.own.swapped", pose.gesture, rival)])


def draw_icons(
    rules: RuleSet,
    gestures: Sequence[str],
    canvas: Canvas,
    box: Box,
    levels: Mapping[str, float] | None = None,
) -> None:
    """In one row, or in as few as hold them. `levels` says how well each reads, from 0 to 1."""
    rows = 1 if len(gestures) <= 5 else 2 if len(gestures) <= 14 else 3
    columns = -(-len(gestures) // rows)
    side = min(box.height / rows, box.width / columns, 130)
    cells = Box.around(box.centre, side * columns, side * rows).grid(columns, rows, 0)
    for gesture, cell in zip(gestures, cells, strict=False):
        icon = cell.inset(side / 14)
        if levels and (level := levels.get(gesture)) is not None:
            colour = GREEN if level >= READS_WELL else GOLD if level >= SURE_ENOUGH else ORANGE
            if rows == 1:
                number, icon = icon.cut_bottom(20, 2)
                canvas.text(f"{level:.0%}", number, SMALL, colour, align="centre", bold=True)
            bar, icon = icon.cut_bottom(max(5, side / 16), 3)
            canvas.bar(bar, max(level, 0.1), colour, INK)
        draw_gesture_icon(canvas, icon, gesture, rules)


def _leave() -> DialogOption:
    return text("learn.done"), None


def teach_gesture(app: App, player: PlayerRef, gesture: str, rules: RuleSet) -> None:
    Lessons(app, ProfileEditor(load_profile(player), rules)).bind(gesture)
