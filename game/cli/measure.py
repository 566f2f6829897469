"""`epirus measure`: how well labelled clips and photos are read."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from assets.errors import UserError
from assets.text import text
from game.camera.recognisers import recogniser_for
from game.cli import options
from game.cli.fetching import tracking_models
from game.measuring.conditions import CONDITIONS
from game.measuring.scoring import Score, score
from game.measuring.trials import Trial, find_material, track_trials
from game.rules import MODES
from game.storage.atomic import check_output, write_atomically
from game.storage.words import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help=text("measure.help.paths"))
    add("--mode", type=options.mode, default="standard", help=text("read.help.mode"))
    add("--profile", metavar="NAME", help=text("measure.help.profile"))
    add("--condition", choices=CONDITIONS, help=text("measure.help.condition"))
    add("--picture", type=Path, metavar="FILE.png", help=text("measure.help.picture"))
    add("--json", action="store_true", help=text("measure.help.json"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.picture and arguments.picture.suffix.lower() != ".png":
        raise UserError("measure.not_png", path=arguments.picture)
    if arguments.picture:
        check_output(arguments.picture, replaces=_is_chart)
    material = find_material(arguments.paths)
    recogniser, delay = recogniser_for(arguments.profile)
    trials = track_trials(material, tracking_models(), arguments.condition, delay)
    result = score(trials, recogniser, MODES[arguments.mode].skills)
    if not result.moves:
        raise UserError("measure.all_left_out", count=result.left_out)
    print(_as_json(result) if arguments.json else "\n".join(_in_words(result)))
    if arguments.picture:
        # Imported late: matplotlib takes a second to load.
        from game.measuring.chart import confusion_picture

        write_atomically(arguments.picture, confusion_picture(result))
    return 0


def _is_chart(path: Path) -> bool:
    """Returns whether Matplotlib signed the picture, which tells an earlier chart from a photo."""
    with path.open("rb") as file:
        return b"Software\0Matplotlib" in file.read(200)


def _as_json(result: Score) -> str:
    names = "moves", "right", "wrong", "unsure", "missed", "left_out", "aimed", "aimed_right"
    mistakes = [
        {
            "file": str(trial.file),
            "round": trial.round,
            "seat": trial.seat,
            "meant": trial.meant,
            "read": read,
        }
        for trial, read in result.mistakes
    ]
    counts = {name: getattr(result, name) for name in names}
    return json.dumps({**counts, "confusions": result.table(), "mistakes": mistakes})


def _in_words(result: Score) -> Iterator[str]:
    table = result.table()
    width = max(map(len, table))
    yield text("measure.table")
    for meant, row in table.items():
        others = ", ".join(f"{read} {count}" for read, count in row.items() if read != meant)
        yield f"  {meant:{width}} {row.get(meant, 0):4}/{sum(row.values()):<4} {others}".rstrip()
    if result.mistakes:
        yield f"\n{text('measure.mistakes')}"
        yield from (f"  {_place(trial)}: {trial.meant} → {read}" for trial, read in result.mistakes)
    yield ""
    for name in ("right", "wrong", "unsure", "missed"):
        yield _share(name, getattr(result, name), result.moves)
    if result.aimed:
        yield _share("aim", result.aimed_right, result.aimed)
    if result.left_out:
        yield text("measure.left_out", count=result.left_out)


def _place(trial: Trial) -> str:
    file = printable(str(trial.file))
    return (
        file if trial.round is None else text("measure.place", file=file, round=trial.round, seat=trial.seat)
    )


def _share(name: str, count: int, total: int) -> str:
    return text(
        "measure.share", name=text(f"measure.count.{name}"), count=count, total=total, share=count / total
    )
