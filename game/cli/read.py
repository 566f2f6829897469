"""`epirus read`: the moves in a video or in pictures, by the game's own trackers and recogniser."""

import argparse
import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.beat.bars import DEFAULT_BPM
from game.camera.recognisers import recognisers_for
from game.cli import options
from game.cli.fetching import tracking_models
from game.narration import gesture_name, mode_label
from game.narration.doubts import advice_for
from game.rules import EPIRUS_2, RuleSet
from vision.capture.files import is_picture
from vision.capture.video import VideoFile
from vision.gestures import THROWS
from vision.pipeline.offline import move_windows, still_windows
from vision.recognition.reading import Reading
from vision.recognition.second_look import deserves_second_look


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=text("read.help.files"))
    add("--bpm", type=options.tempo, default=DEFAULT_BPM, help=text("read.help.bpm"))
    add("--players", type=int, choices=(1, 2), default=1, help=text("read.help.players"))
    add("--mode", type=options.mode, default="standard", help=text("read.help.mode"))
    options.add_rules(parser)
    add("--profile", action="append", default=[], metavar="NAME", help=text("read.help.profile"))
    add("--rps", action="store_true", help=text("read.help.rps"))
    add("--json", action="store_true", help=text("read.help.json"))


def run(arguments: argparse.Namespace) -> int:
    rules = options.rules(arguments) or EPIRUS_2
    candidates = THROWS if arguments.rps else rules.gestures(rules.mode(arguments.mode).skills)
    if not candidates:
        raise UserError("rules.empty_mode", mode=mode_label(arguments.mode))
    videos = [path for path in map(Path, arguments.files) if not is_picture(path)]
    if not videos:
        _read_pictures(arguments, candidates, rules)
        return 0
    VideoFile(videos[0]).close()  # A bad file is refused before any models are downloaded.
    if len(arguments.files) > 1:
        raise UserError("read.one_video", path=videos[0])
    _read_video(videos[0], arguments, candidates, rules)
    return 0


def _read_video(path: Path, arguments: argparse.Namespace, candidates: Sequence[str], rules: RuleSet) -> None:
    recognisers, delay = recognisers_for(arguments.profile, arguments.players)
    rounds = move_windows(
        path,
        tracking_models(),
        bpm=arguments.bpm,
        players=arguments.players,
        delay=delay,
        look_again=lambda seat, window: deserves_second_look(recognisers[seat].read(window, candidates)),
    )
    number = 0
    with closing(rounds):
        for number, windows in enumerate(rounds, 1):
            readings = [r.read(window, candidates) for r, window in zip(recognisers, windows, strict=True)]
            print(
                (_round_as_json if arguments.json else _round_in_words)(number, readings, rules), flush=True
            )
    if number == 0:
        raise UserError("read.no_round", path=path)


def _read_pictures(arguments: argparse.Namespace, candidates: Sequence[str], rules: RuleSet) -> None:
    if arguments.players > 1:
        raise UserError("read.one_player")
    [recogniser], _ = recognisers_for(arguments.profile, 1)
    with closing(still_windows(map(Path, arguments.files), tracking_models())) as windows:
        for name, window in zip(arguments.files, windows, strict=True):
            reading = recogniser.read(window, candidates)
            if arguments.json:
                print(json.dumps({"file": name, **_moves([reading], rules)}), flush=True)
            else:
                print(text("read.picture", file=name, move=_in_words(reading, rules)), flush=True)


def _moves(readings: Sequence[Reading], rules: RuleSet) -> dict[str, object]:
    return {
        "moves": [
            None if reading.unsure else reading.gesture and rules.skill_of(reading.gesture)
            for reading in readings
        ],
        "confidence": [round(float(reading.confidence), 3) for reading in readings],
        "unsure": [reading.unsure for reading in readings],
    }


def _round_as_json(number: int, readings: Sequence[Reading], rules: RuleSet) -> str:
    aim = [reading.aims[0] if reading.aims and not reading.unsure else None for reading in readings]
    return json.dumps({"round": number, **_moves(readings, rules), "aim": aim})


def _round_in_words(number: int, readings: Sequence[Reading], rules: RuleSet) -> str:
    return text("read.round", number=number, moves=" | ".join(_in_words(each, rules) for each in readings))


def _in_words(reading: Reading, rules: RuleSet) -> str:
    if reading.doubt:
        unsure, advice = text(f"read.doubt.{reading.doubt}"), advice_for(reading.doubt, reading.scores, rules)
        return text("unsure.in_a_line", reading=unsure, advice=advice) if advice else unsure
    if reading.gesture is None:
        return text("read.no_gesture")
    name = gesture_name(reading.gesture, rules)
    aims = "".join(f" {text(f'read.aim.{aim}')}" for aim in reading.aims)
    return text("read.move", name=name, aims=aims, confidence=reading.confidence)
