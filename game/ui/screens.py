"""The table of screens that are imported on first use, so that the title is up before OpenCV is."""

import threading
from pkgutil import resolve_name
from typing import Any

from game.storage.profiles import roster
from game.ui.toolkit.app import App
from game.ui.toolkit.scene import Scene

SCREENS = {
    "journey": "journey:open_map",
    "first_lesson": "journey:open_first_lesson",
    "versus": "match_setup.versus:open_versus",
    "computer": "match_setup.scene:SetupScene",
    "friend": "match_setup.scene:open_with_a_friend",
    "rooms": "rooms.tab:RoomsTab",
    "saved_rooms": "rooms.tab:open_at_saved_rooms",
    "host": "rooms.entering:host_room",
    "join": "rooms.join:JoinScene",
    "room": "rooms.entering:go_back",
    "tournament": "club.new_tournament:NewTournamentScene",
    "board": "club.board:open_board",
    "rule_sets": "rule_sets:RuleSetsScene",
    "practice": "menu.practice:PracticeMenu",
    "match": "match.start:start_match",
    "resume": "match.start:resume_match",
    "demo": "match.start:start_demo",
    "guide": "menu.guide:GuideScene",
    "dojo": "learn.dojo:DojoScene",
    "songs": "songs.shelf:ShelfScene",
    "teach": "learn.lessons:teach_gesture",
    "first_run": "learn.first_run:FirstRunScene",
    "timing": "learn.timing:TimingWizardScene",
    "profiles": "profiles.scene:ProfilesScene",
    "history": "replay.history:HistoryScene",
    "watch": "replay.watch:WatchScene",
    "settings": "menu.settings:SettingsScene",
    "credits": "menu.credits:CreditsScene",
    "models": "camera.models_scene:with_models",
}
"""Each is a scene under `game.ui`, or a function that opens one. Either takes the app first."""
_importing = threading.RLock()


def open_screen(app: App, name: str, *details: object, **options: object) -> None:
    opened = _imported(f"game.ui.{SCREENS[name]}")(app, *details, **options)
    if isinstance(opened, Scene):
        app.push(opened)


def preload() -> None:
    """Does on another thread what the first visit to a menu would wait for."""
    roster()
    for place in SCREENS.values():
        _imported(f"game.ui.{place}")


def camera_names() -> list[str]:
    names: list[str] = _imported("vision.capture.camera:camera_names")()
    return names


def _imported(name: str) -> Any:
    """Two threads that import one package by different modules can deadlock."""
    with _importing:
        return resolve_name(name)
