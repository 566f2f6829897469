"""`python -m benchmarks.calibration [--own-poses FOLDER] [--clips FOLDER] [--keep FOLDER]`

`--own-poses` holds PERSON/takes.mp4 with its labels, and PERSON/test/LABEL/ with photos. `--clips` holds
NAME-1.mp4 and NAME-2.mp4 for each performer, with their labels.
"""

import argparse
import time
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.calibration.material import CHANGES, Rounds, Tracker
from benchmarks.calibration.scoring import UNBOUND, outcomes, show
from game.camera.recognisers import recogniser_of
from game.learn.calibration import BASICS, TAKES
from game.learn.rivals import review
from game.rules import EPIRUS_2
from game.storage.profiles import SAMPLES_KEPT, Profile
from vision.gestures import SKILLS

TRIPLES = 20


def own_poses(folder: Path, tracker: Tracker) -> None:
    counts: dict[str, list[Counter[str]]] = {}
    for video in sorted(folder.glob("*/takes.mp4")):
        name = video.parent.name
        profile, photos = tracker.profile(video, name), tracker.photos(video.with_name("test"), name)
        bound = [photo for photo in photos if photo[0] != UNBOUND]
        later = tracker.photos_on_another_day(video.with_name("test"), name)
        found = {
            f"{kind}{when}": outcomes(
                profile, [each for each in shown if (each[0] == UNBOUND) == (kind == "unbound")]
            )
            for when, shown in (("", photos), (", another day", later))
            for kind in ("bound", "unbound")
        }
        for what, each in found.items():
            counts.setdefault(what, []).append(each)
            show(f"  {name}: {what}"[:48], each)
        recogniser = recogniser_of(profile)
        misread = {(label, recogniser.read(window, SKILLS).gesture) for label, window in bound}
        print("  warned as too alike:", review(recogniser, SKILLS, EPIRUS_2).too_alike)
        print("  confused:", [(meant, read) for meant, read in misread if read not in (None, meant)])
    for what, parts in counts.items():
        show(what, *parts)


def performers(folder: Path, tracker: Tracker) -> None:
    firsts = sorted(folder.glob("*-1.mp4"))
    profiles = [tracker.profile(video, video.stem) for video in firsts]
    seconds: dict[str, list[Rounds]] = {}
    for change in CHANGES:
        seconds[change] = [
            tracker.rounds(video.with_stem(f"{video.stem[:-1]}2"), profile, change)
            for video, profile in zip(firsts, profiles, strict=True)
        ]
        show(f"{change}, no profile", *(outcomes(None, rounds) for rounds in seconds[change]))
        show(f"{change}, calibrated", *map(outcomes, profiles, seconds[change]))
    plain = list(zip(profiles, seconds["as filmed"], strict=True))
    show("every gesture bound to another's pose", *(shuffled(*each) for each in plain))
    random = Random(0)
    triples = [random.sample(SKILLS, 3) for _ in range(TRIPLES)]
    for name, chosen in ((", ".join(BASICS), [list(BASICS)]), (f"{TRIPLES} random triples", triples)):
        for when in ("before", "after"):
            parts = (the_rest(*each, three, when == "after") for each in plain for three in chosen)
            show(f"the rest {when} {name}", *parts)
    for takes in (TAKES, SAMPLES_KEPT):
        print(f"fitting {takes} takes of each gesture: {fitting_s(profiles, takes):.2f} s of processor time")


def shuffled(profile: Profile, rounds: Rounds) -> Counter[str]:
    order = Random(0).sample(SKILLS, len(SKILLS))
    bound = dict(zip(order, [*order[1:], order[0]], strict=True))
    samples = {bound.get(gesture, gesture): takes for gesture, takes in profile.samples.items()}
    return outcomes(Profile("", samples), [(bound.get(label, label), window) for label, window in rounds])


def the_rest(profile: Profile, rounds: Rounds, three: Collection[str], calibrated: bool) -> Counter[str]:
    samples = {
        gesture: takes for gesture, takes in profile.samples.items() if gesture in three and calibrated
    }
    return outcomes(Profile("", samples), [each for each in rounds if each[0] not in three])


def fitting_s(profiles: list[Profile], takes: int) -> float:
    """With copies of the takes, which the network has yet to look at, as when a profile is loaded."""
    pool = {g: [take for each in profiles for take in each.samples.get(g, ())] * takes for g in SKILLS}
    profile = Profile("", {g: tuple(replace(take) for take in each[:takes]) for g, each in pool.items()})
    start = time.process_time()
    recogniser_of(profile)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--own-poses", type=Path)
    parser.add_argument("--clips", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the landmarks, to use again in the next run")
    arguments = parser.parse_args()
    if not (arguments.own_poses or arguments.clips):
        parser.error("give --own-poses or --clips")
    for folder, pattern in ((arguments.own_poses, "*/takes.mp4"), (arguments.clips, "*-1.mp4")):
        if folder and not any(folder.glob(pattern)):
            parser.error(f"{folder} holds no {pattern}")
    if arguments.own_poses:
        own_poses(arguments.own_poses, Tracker(arguments.keep))
    if arguments.clips:
        performers(arguments.clips, Tracker(arguments.keep))


if __name__ == "__main__":
    main()
