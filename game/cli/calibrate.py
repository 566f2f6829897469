"""`epirus calibrate`: fits a profile to a player, at the camera or from a labelled video."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.camera.recognisers import recogniser_of
from game.cli.fetching import tracking_models
from game.learn.from_video import Takes, takes_from_video
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import review
from game.narration import book_name
from game.rules import EPIRUS_2
from game.storage import unsaved
from game.storage.labels import Labels, read_labels
from game.storage.profiles import Profile, stored_or_new, update_profile
from vision.capture.video import VideoFile
from vision.gestures import NO_GESTURE

MOST_IN_A_VIDEO = 2


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help=text("calibrate.help.name"))
    add("--video", type=Path, metavar="FILE", help=text("calibrate.help.video"))
    add("--labels", type=Path, metavar="FILE", help=text("calibrate.help.labels"))
    add("--seat", type=int, choices=range(MOST_IN_A_VIDEO), help=text("calibrate.help.seat"))


def run(arguments: argparse.Namespace) -> int:
    if bool(arguments.video) != bool(arguments.labels):
        raise UserError("calibrate.video_and_labels")
    if arguments.seat is not None and not arguments.video:
        raise UserError("calibrate.seat_without_video")
    profile = stored_or_new(arguments.name)
    if arguments.video:
        _from_video(profile.name, arguments.video, arguments.labels, arguments.seat)
    else:
        _at_the_camera(ProfileEditor(profile, EPIRUS_2))
    return 0


def _at_the_camera(editor: ProfileEditor) -> None:
    # Imported here, so that calibrating from a video needs no window.
    from game.ui.learn.command import calibrate_in_a_window

    before = {take for takes in editor.profile.samples.values() for take in takes}
    offset = calibrate_in_a_window(editor)
    if not (editor.saved or unsaved.retry()):
        raise unsaved.give_up()
    new = Counter(g for g, takes in editor.profile.samples.items() for take in takes if take not in before)
    _report(editor.profile, new, offset.seconds if offset.steady else None)


def _from_video(name: str, video: Path, labels_path: Path, seat: int | None) -> None:
    labels = read_labels(labels_path)
    seat = _seat(labels, labels_path, seat)
    gestures = [moves[seat] for moves in labels.rounds]
    if set(gestures) == {NO_GESTURE}:
        raise UserError("calibrate.only_idle", path=labels_path)
    VideoFile(video).close()  # A bad file is refused before any models are downloaded.
    takes = takes_from_video(
        video, labels, seat, tracking_models(), lambda done: _progress(done, len(gestures))
    )
    if sys.stderr.isatty():
        print(file=sys.stderr)
    counts = {gesture: len(windows) for gesture, windows in takes.samples.items() if gesture != NO_GESTURE}
    if not counts:
        flaw = next((flaw for flaw in takes.refused.values() if flaw != "not_idle"), "too_short")
        raise UserError("calibrate.nothing_usable", path=video, reason=text(f"calibrate.flaw.{flaw}"))
    profile = update_profile(name, takes.added_to, create=True)
    _remark_on(takes, gestures)
    _report(profile, counts, takes.offset)


def _seat(labels: Labels, path: Path, seat: int | None) -> int:
    if labels.players > MOST_IN_A_VIDEO:
        raise UserError("calibrate.crowded", path=path, found=labels.players, most=MOST_IN_A_VIDEO)
    if seat is None and labels.players > 1:
        raise UserError("calibrate.which_seat", path=path)
    if (seat or 0) >= labels.players:
        raise UserError("calibrate.no_such_seat", path=path)
    return seat or 0


def _progress(done: int, rounds: int) -> None:
    if sys.stderr.isatty():
        print("\r" + text("calibrate.progress", done=done, rounds=rounds), end="", file=sys.stderr)


def _remark_on(takes: Takes, gestures: list[str]) -> None:
    for number, flaw in takes.refused.items():
        _warn("refused", round=number, reason=text(f"calibrate.flaw.{flaw}"))
    if takes.rounds_seen < len(gestures):
        _warn("ends_early", seen=takes.rounds_seen, labelled=len(gestures))
    for number, rival in takes.unusual.items():
        _warn("unusual", round=number, gesture=book_name(gestures[number - 1]), rival=book_name(rival))
    if len(takes.unusual) > max(2, takes.rounds_seen / 2):
        _warn("mostly_unusual")


def _report(profile: Profile, takes: dict[str, int], offset: float | None) -> None:
    if not takes:
        print(text("calibrate.nothing_recorded", name=profile.name))
        return
    for first, second in review(recogniser_of(profile), takes, EPIRUS_2).too_alike:
        _warn("alike", first=book_name(first), second=book_name(second))
    print(text("calibrate.saved", name=profile.name, gestures=len(takes), takes=sum(takes.values())))
    print(
        text("calibrate.no_offset") if offset is None else text("calibrate.offset", ms=round(1000 * offset))
    )


def _warn(key: str, **values: object) -> None:
    print(text(f"calibrate.{key}", **values), file=sys.stderr)
