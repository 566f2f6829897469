from collections import Counter

from benchmarks.calibration.material import Rounds
from game.camera.recognisers import recogniser_of
from game.storage.profiles import Profile
from vision.gestures import NO_GESTURE, SKILLS

UNBOUND = "other"


def outcomes(profile: Profile | None, rounds: Rounds) -> Counter[str]:
    """An unsure reading is an error, unless the pose is one that should be refused."""
    recogniser, counts = recogniser_of(profile), Counter[str]()
    for label, window in rounds:
        reading = recogniser.read(window, SKILLS)
        if label == UNBOUND:
            counts["wrong" if reading.gesture else "right"] += 1
        elif not reading.unsure and (reading.gesture or NO_GESTURE) == label:
            counts["right"] += 1
        else:
            counts["wrong" if reading.gesture else "unsure" if reading.unsure else "passed"] += 1
    return counts


def show(what: str, *parts: Counter[str]) -> None:
    counts = sum(parts, Counter[str]())
    shares = (
        f"{counts[kind] / counts.total():6.1%} {kind}" for kind in ("right", "wrong", "unsure", "passed")
    )
    print(f"{what:50}{'  '.join(shares)}  of {counts.total()}", flush=True)
