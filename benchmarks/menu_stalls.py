"""The longest frame of each menu, with a large club's data: `python -m benchmarks.menu_stalls`.

A fresh process walks through the menus as a quick player would, so first imports and empty caches count.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from random import Random

PROFILES, TOURNAMENTS, MATCHES, TAKES = 50, 100, 300, 4
TARGET_MS = 100
TIMERS = {"clock": time.perf_counter, "all threads": time.process_time, "own thread": time.thread_time}
"""The clock is what a player feels. On a busy machine, only the processor times mean anything."""
LOOK_FRAMES = 20
"""For which the player looks at each screen, once it has loaded."""
_A_TAKE = Path(__file__).parents[1] / "tests/released/samples/home/profiles/player-df3ea25a4369.json"
_BACK = "back"
WALK = (
    "menu.versus.label", "setup.seat", _BACK, "setup.more.label", _BACK, "rule_editor.shelf", _BACK,
    "setup.tab.friend.label", "setup.tab.tournament.label", "club.new.players", _BACK,
    "club.league.title", _BACK, "club.house.label",
    "=Cup 99", "club.results.title", _BACK, "club.roster.label", _BACK, _BACK, "=Cup 98", _BACK, _BACK, _BACK,
    "menu.practice.label", "menu.songs.label", _BACK, "menu.dojo.label", _BACK,
    "menu.profiles.label", _BACK, "menu.history.label", _BACK, _BACK,
    "menu.settings.label", _BACK, "journey.entry.label", _BACK,
)  # fmt: skip
"""Buttons by the key of their label, or after "=" by the label itself."""


def fill_the_data_folder() -> None:
    """Of the tournaments, the newest two have every player and are half played. The rest have 12."""
    from dataclasses import replace

    from game.club import changes
    from game.club.organiser import Organiser
    from game.club.standings import playable_pairs
    from game.learn.rivals import ALL_GESTURES
    from game.play.setup import MatchSetup
    from game.rules import match_from_data
    from game.storage.matches import matches_folder, save_match
    from game.storage.player_matches import with_players
    from game.storage.profiles import Profile, add_profile
    from game.storage.profiles.file_format import read_file
    from game.storage.settings import change_settings
    from game.storage.tournaments import Bout, Format, Tournament

    lot, take = Random(0), read_file(_A_TAKE).profile.samples["ji"][0]
    samples = dict.fromkeys(ALL_GESTURES, (take,) * TAKES)
    players = [add_profile(Profile(f"学生{number}", samples)).ref for number in range(PROFILES)]

    def played(tournament: Tournament, bouts: int) -> Tournament:
        while len(tournament.bouts) < bouts and (pair := next(playable_pairs(tournament), None)):
            tournament = changes.with_bout(tournament, Bout(*pair, date.today(), (1, 0)))
        return tournament

    for number in range(TOURNAMENTS):
        form, large = (Format.KNOCK_OUT, Format.ROUND_ROBIN)[number % 2], number >= TOURNAMENTS - 2
        entrants = players if large else lot.sample(players, 12)
        organiser = Organiser.begin(f"Cup {number}", form, entrants, MatchSetup(), lot)
        organiser.change(played, 25 if large and form is Format.KNOCK_OUT else 600)
    match = match_from_data({"mode": "quick", "rounds": [["ji", "ji"]] * 9 + [["gun", "ji"]]})
    for number in range(MATCHES):
        pair = lot.sample(players, 2)
        named = tuple(each._replace(name=who.name) for each, who in zip(match.entrants, pair, strict=True))
        save_match(matches_folder() / f"{number}.json", with_players(replace(match, entrants=named), pair))
    change_settings(first_run_done=True)


def walk() -> Iterator[tuple[str, list[float]]]:
    """Yields each screen with its longest frame in ms, by each of the `TIMERS`."""
    import pygame

    from assets.text import text
    from game.ui.menu.title import MenuScene
    from game.ui.toolkit.app import App
    from game.ui.toolkit.scene import Scene

    app = App((1280, 720))
    app.push(MenuScene(app, preloads=True))
    app.step()

    def frames(*events: pygame.Event) -> Iterator[list[float]]:
        """The mouse keeps moving, so that every frame is drawn."""
        looked = 0
        while looked < LOOK_FRAMES:
            starts = [timer() for timer in TIMERS.values()]
            app.step(events or [pygame.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(1, 0), buttons=(0, 0, 0))])
            yield [1000 * (timer() - start) for timer, start in zip(TIMERS.values(), starts, strict=True)]
            events, looked = (), 0 if isinstance(app.scene, Scene) and app.scene.loading else looked + 1
            time.sleep(1 / 60)

    for step in ("", *WALK):
        events = []
        if step == _BACK:
            events = [
                pygame.Event(kind, key=pygame.K_ESCAPE, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)
            ]
        elif step:
            label = step[1:] if step.startswith("=") else text(step, number=1)
            box = next(widget.box for widget in app.scene.widgets() if widget.label == label)
            events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=app.canvas.pixel(box.centre), button=1)]
        longest = [max(times) for times in zip(*frames(*events), strict=True)]
        yield type(app.scene).__name__, longest
    app.close()


def report() -> None:
    worst: dict[str, list[float]] = {}
    for screen, longest in walk():
        worst[screen] = list(map(max, longest, worst.get(screen, longest)))
    over = [sum(each > TARGET_MS for each in times) for times in zip(*worst.values(), strict=True)]
    print(f"{'Longest frame, ms':22}", *(f"{name:>12}" for name in TIMERS))
    for name, figures in (*worst.items(), (f"Screens over {TARGET_MS}", over)):
        print(f"{name:22}", *(f"{each:12.0f}" for each in figures))


def main() -> None:
    if sys.argv[1:] == ["--walk"]:
        report()
        return
    with tempfile.TemporaryDirectory() as home:
        for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            os.environ.setdefault(driver, "dummy")
        os.environ["EPIRUS_HOME"] = home
        fill_the_data_folder()
        for package in ("assets", "game", "models", "vision"):
            compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)  # As an installation does.
        size = sum(path.stat().st_size for path in Path(home, "profiles").glob("*.json")) / 1e6
        print(
            f"{PROFILES} profiles ({size:.0f} MB), {TOURNAMENTS} tournaments, {MATCHES} matches", flush=True
        )
        subprocess.run([sys.executable, "-m", "benchmarks.menu_stalls", "--walk"], check=True)


if __name__ == "__main__":
    main()
