"""`epirus song`: plays a song, or lists those that ship with the game."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from random import Random

from assets.errors import UserError
from assets.text import text
from game.beat.clock import GameClock
from game.camera.recognisers import video_delay_s
from game.camera.rig import CameraRig, chosen_camera
from game.cli.fetching import tracking_models
from game.learn.profile_editor import ProfileEditor
from game.narration import gesture_name
from game.rules import EPIRUS_2
from game.songs.headless import play_out
from game.songs.performance import Judged, Performance
from game.songs.performers import performers_for
from game.songs.practice import practice_sets, practice_song
from game.songs.records import records_of
from game.songs.results import Result, conclude, reported_rounds
from game.songs.scoring import rank_of, together
from game.songs.shelf import PRACTICE, Song, find_song, shipped_songs
from game.songs.wording import WEAKEST_NAMED, how_well_read, name_of, verdict_of, what_to_practise, why_missed
from game.storage.atomic import check_output
from game.storage.charts import MOST_PARTS
from game.storage.profiles import NO_PROFILE, Profile, load_profile
from game.storage.reports import Report, is_report, write_report
from game.storage.settings import load_settings
from game.storage.words import fold, printable
from vision.capture.video import VideoPlayer


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("chart", nargs="?", metavar="CHART", help=text("songs.help.chart"))
    controls = parser.add_mutually_exclusive_group()
    controls.add_argument("--video", type=Path, metavar="FILE", help=text("songs.help.video"))
    controls.add_argument("--keys", action="store_true", help=text("songs.help.keys"))
    add("--profile", action="append", default=[], metavar="NAME", help=text("songs.help.profile"))
    add("--players", type=int, choices=range(1, MOST_PARTS + 1), help=text("songs.help.players"))
    add("--report", type=Path, metavar="FILE", help=text("songs.help.report"))
    add("--list", action="store_true", help=text("songs.help.list"))
    add("--json", action="store_true", help=text("songs.help.json"))


def run(arguments: Namespace) -> int:
    profiles = _profiles(arguments.profile, arguments.players or MOST_PARTS)
    if arguments.list:
        _print_songs(profiles[0] or Profile(""), as_json=arguments.json)
        return 0
    if arguments.chart is None:
        raise UserError("songs.which")
    song = _song(arguments.chart, profiles[0] or Profile(""))
    players = arguments.players or max(len(song.chart.parts), len(arguments.profile))
    editors = [ProfileEditor(profile, EPIRUS_2) for profile in profiles[:players]]
    if arguments.report:
        check_output(arguments.report, replaces=is_report)
    clock = GameClock()
    if arguments.keys:
        _play(song, editors, None, clock, arguments)
        return 0
    with closing(_open_rig(arguments.video, editors, clock)) as rig:
        _play(song, editors, rig, clock, arguments)
        if damage := rig.feed.damage:
            raise damage
    return 0


def _profiles(names: list[str], seats: int) -> list[Profile | None]:
    """Returns one for each seat. None is a guest."""
    if len(names) > seats:
        raise UserError("profiles.too_many", count=len(names), seats=seats)
    profiles = [None if name == NO_PROFILE else load_profile(name) for name in names]
    for profile in filter(None, profiles):
        records_of(profile)  # Scores that could not be added to are refused before the song.
        if [each.ref for each in profiles if each].count(profile.ref) > 1:
            raise UserError("songs.same_player", name=profile.name)
    return [*profiles, *[None] * (seats - len(profiles))]


def _song(typed: str, profile: Profile) -> Song:
    if fold(typed) != PRACTICE:
        return find_song(typed)
    gestures = practice_sets(EPIRUS_2, profile)["all"]
    return practice_song(gestures, profile.mastery, EPIRUS_2, Random())


def _open_rig(video: Path | None, editors: list[ProfileEditor], clock: GameClock) -> CameraRig:
    """Opens the camera or video, refusing a missing one before any models are downloaded."""
    source = VideoPlayer(video, clock) if video else chosen_camera(load_settings(), clock)
    if video:
        clock.video_delays_s[source.name] = video_delay_s(editor.profile for editor in editors)
    return CameraRig.open(source, tracking_models(), clock, tuple(range(len(editors))))


def _play(
    song: Song, editors: list[ProfileEditor], rig: CameraRig | None, clock: GameClock, arguments: Namespace
) -> None:
    # The list needs no window.
    from game.ui.songs.scene import SongScene
    from game.ui.toolkit.running import run_scene
    from game.ui.toolkit.window import has_display

    printer = _Printer(song, editors, as_json=arguments.json, report=arguments.report)
    if not arguments.video or has_display():
        run_scene(
            lambda app: SongScene(
                app, song, editors, rig, keys=rig is None, video=bool(arguments.video), listener=printer
            ),
            clock,
            attended=not arguments.video,
        )
    elif rig:
        performance = Performance(song, performers_for(editors, song.rules, rig), clock)
        for judged in play_out(performance, rig, clock):
            printer.judged(judged)
        printer.concluded(conclude(performance))
    for editor in editors:
        editor.flush()


def _print_songs(profile: Profile, *, as_json: bool) -> None:
    records = records_of(profile)
    for song in shipped_songs():
        chart, best = song.chart, records.highest(song.id)
        row = {"id": song.id, "title": chart.title, "bpm": round(chart.bpm), "gestures": len(chart.gestures)}
        row |= {"seconds": round(chart.seconds)} | ({"best": best, "rank": rank_of(best)} if best else {})
        line = text("songs.line", **row) + (f"  {rank_of(best)} {best}" if best else "")
        print(json.dumps(row) if as_json else line)


class _Printer:
    def __init__(
        self, song: Song, editors: list[ProfileEditor], *, as_json: bool, report: Path | None
    ) -> None:
        self._rules = song.rules
        self._names = [printable(name_of(seat, editor.profile)) for seat, editor in enumerate(editors)]
        self._as_json = as_json
        self._report = report

    def judged(self, judged: Judged) -> None:
        seat, number, move = judged
        if self._as_json:
            row = {"round": number + 1, "seat": seat, "asked": move.asked, "read": move.reading.gesture}
            late_s = None if move.landed is None else round(move.landed, 3)
            grade = move.grade.value if move.grade else "miss"
            print(json.dumps(row | {"grade": grade, "late_s": late_s}), flush=True)
            return
        words = text(
            "songs.bar",
            number=number + 1,
            gesture=gesture_name(move.asked, self._rules),
            verdict=verdict_of(move),
        )
        who = f"[{self._names[seat]}]" if len(self._names) > 1 else ""
        print(*filter(None, (who, words, why_missed(move, self._rules))), sep="  ", flush=True)

    def concluded(self, results: list[Result]) -> None:
        if self._report:
            rounds = reported_rounds(results)
            write_report(self._report, Report(about=text("report.about"), corrected_rounds=rounds))
        if self._as_json:
            print(json.dumps(_as_json(results)), flush=True)
            return
        for name, result in zip(self._names, results, strict=True):
            tally = result.tally
            print(
                text(
                    "songs.total", name=name, rank=tally.rank, score=tally.score, hits=tally.hits, of=tally.of
                )
            )
            print(what_to_practise(result), *how_well_read(result), sep="\n", flush=True)


def _as_json(results: list[Result]) -> dict[str, object]:
    """Returns the result. Two players' figures are added up, with each one's under "players"."""
    tally = together(result.tally for result in results)
    row = {"hits": tally.hits, "of": tally.of, "rank": tally.rank, "score": tally.score}
    if len(results) > 1:
        return row | {"players": [_as_json([result]) for result in results]}
    return row | {"combo": tally.best_combo, "practise": tally.to_practise(WEAKEST_NAMED)}
