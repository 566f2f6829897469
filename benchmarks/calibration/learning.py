"""Learning in play, simulated with misreads that nobody takes back."""

from random import Random

from benchmarks.calibration.material import Rounds
from game.camera.recognisers import recogniser_of
from game.learn.in_play import SeenMove, refined
from game.storage.profiles import Profile
from vision.gestures import SKILLS

ROUNDS, ROUNDS_PER_MATCH = 500, 20
MISREAD_SHARE = 0.1
"""Besides the recogniser's own misreads, this many moves are taken for a random gesture, with certainty."""


def after_play(profile: Profile, moves: Rounds) -> Profile:
    random = Random(0)
    for _ in range(ROUNDS // ROUNDS_PER_MATCH):
        recogniser, seen = recogniser_of(profile), []
        for _, window in random.choices(moves, k=ROUNDS_PER_MATCH):
            reading = recogniser.read(window, SKILLS)
            if random.random() < MISREAD_SHARE:
                seen.append(SeenMove(window, {random.choice(list(profile.samples)): 1.0}))
            elif not reading.unsure:
                seen.append(SeenMove(window, reading.scores))
        profile = refined(profile, seen)
    return profile
