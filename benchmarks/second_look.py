"""How late moves are read, and whether a gesture that is changed after the window can count.

`python -m benchmarks.second_look [PATH...]`, for videos with their labels files, or folders of them.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.move_cost import OWN_CLIPS
from game.camera.recognisers import recogniser_of
from game.measuring.scoring import score
from game.measuring.trials import Trial, find_material, track_trials
from models.tracking import load_tracking_models
from vision.gestures import NO_GESTURE, SKILLS

LATE_S = (0.3, 0.45)


def report_late(name: str, trials: Sequence[Trial]) -> None:
    once = [replace(trial, window=replace(trial.window, later=())) for trial in trials]
    for looks, seen in (("one look", once), ("two looks", trials)):
        result = score(seen, recogniser_of(None))
        shares = f"{result.right / result.moves:.1%} right, {result.wrong / result.moves:.1%} wrong"
        print(f"{name}, {looks}: {shares} ({result.right} and {result.wrong} of {result.moves})", flush=True)


def report_changes(trials: Sequence[Trial]) -> None:
    """Each move's window is joined to the hold of every other gesture that the same player made."""
    recogniser, changes, counted = recogniser_of(None), 0, 0
    for trial in (each for each in trials if each.meant in (*SKILLS, NO_GESTURE)):
        before = recogniser.read(replace(trial.window, later=()), SKILLS).gesture
        for new in trials:
            same_player = (new.file, new.seat) == (trial.file, trial.seat)
            if same_player and new.meant in SKILLS and new.meant not in (trial.meant, before):
                changes += 1
                changed = replace(trial.window, later=new.window.later)
                counted += recogniser.read(changed, SKILLS).gesture == new.meant
    print(f"Changed after the window: {counted} of {changes} count as the new gesture")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=OWN_CLIPS)
    material, models = find_material(parser.parse_args().paths), load_tracking_models()
    on_time = list(track_trials(material, models))
    report_late("On time", on_time)
    report_changes(on_time)
    # A window that comes early is a move that comes late.
    late = {seconds: list(track_trials(material, models, delay=-seconds)) for seconds in LATE_S}
    for seconds, trials in late.items():
        report_late(f"{1000 * seconds:.0f} ms late", trials)
    report_late("Both", [trial for trials in late.values() for trial in trials])


if __name__ == "__main__":
    main()
