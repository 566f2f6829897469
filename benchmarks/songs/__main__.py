"""`python -m benchmarks.songs [--studio COUNT] [--clips FOLDER]... [--keep FOLDER]`

`--studio` films that many new performers, who play a song well or with mistakes and are read on a later day.
`--clips` holds labelled videos. Of someone with NAME-1 and NAME-2, each is read after the other was played
as a song. Of anyone else, each move is read after all their other moves were.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from benchmarks.calibration.material import Rounds, Tracker
from benchmarks.calibration.scoring import outcomes, show
from game.camera.recognisers import recogniser_of
from game.learn.flaws import flaw_in_window
from game.rules import EPIRUS_2
from game.songs.learning import takes_from, with_takes
from game.songs.scoring import Judgement
from game.storage.profiles import Profile
from vision.gestures import NO_GESTURE, SKILLS

if TYPE_CHECKING:
    from benchmarks.songs.studio import Player

FIRST_SEED = 4_000_000
"""The network was not trained on these, and the learning was tuned on 5,000,000."""
NOBODY = Profile("")


def after_song(profile: Profile, song: Rounds) -> Profile:
    """`song` is what was asked in each bar, with what was made."""
    recogniser = recogniser_of(profile)
    judgements = [
        Judgement(asked, recogniser.read(window, SKILLS), window=window, flaw=flaw_in_window(window))
        for asked, window in song
        if asked != NO_GESTURE
    ]
    return with_takes(profile, takes_from(judgements, profile, recogniser, EPIRUS_2))


def slips(share: float, player: "Player", random: Random) -> Rounds:
    """Any other gesture, or none, is made in this share of the bars."""
    pool = player.song + player.strays
    return [
        (
            asked,
            random.choice([w for made, w in pool if made != asked]) if random.random() < share else window,
        )
        for asked, window in player.song
    ]


def mix_ups(player: "Player", random: Random) -> Rounds:
    """Two gestures are always swapped, a third is made as a fourth, and a fifth as one outside the song."""
    first, second, third, fourth, fifth = random.sample(sorted({asked for asked, _ in player.song}), 5)
    made_as = {first: second, second: first, third: fourth, fifth: player.strays[0][0]}
    made = defaultdict(list)
    for gesture, window in player.song + player.strays:
        made[gesture].append(window)
    bars = {gesture: iter(made[made_as.get(gesture, gesture)] * 2) for gesture in list(made)}
    return [(asked, next(bars[asked])) for asked, _ in player.song]


SONGS: dict[str, Callable[["Player", Random], Rounds]] = {
    "no mistakes": lambda player, _: player.song,
    "a quarter slips": partial(slips, 0.25),
    "half always mixed up": mix_ups,
    "every bar wrong": partial(slips, 1),
}


def studio(players: list["Player"]) -> None:
    show("before any song", *(outcomes(None, player.later) for player in players))
    for name, sing in SONGS.items():
        songs = [sing(player, Random(number)) for number, player in enumerate(players)]
        profiles = [after_song(NOBODY, song) for song in songs]
        show(
            f"after a song, {name}",
            *(outcomes(each, p.later) for each, p in zip(profiles, players, strict=True)),
        )
        believed = [_believing(song) for song in songs]
        show(
            "  if every bar were believed",
            *(outcomes(each, p.later) for each, p in zip(believed, players, strict=True)),
        )
    taught = [after_song(NOBODY, player.song) for player in players]
    for number in range(3):
        sing = list(SONGS.values())[1 + number]
        taught = [after_song(each, sing(p, Random(number))) for each, p in zip(taught, players, strict=True)]
    show(
        "after the four, one on another",
        *(outcomes(each, p.later) for each, p in zip(taught, players, strict=True)),
    )


def _believing(song: Rounds) -> Profile:
    profile = NOBODY
    for asked, window in song:
        profile = profile.adding(asked, [window])
    return profile


def clips(folder: Path, tracker: Tracker) -> None:
    videos = {path.stem: tracker.rounds(path, NOBODY, "as filmed") for path in sorted(folder.glob("p*.mp4"))}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for song, later in _songs_and_later_moves(videos):
        asked = [gesture for gesture, _ in song]
        wrong_chart = list(zip(asked[1:] + asked[:1], (window for _, window in song), strict=True))
        counts["before"] += outcomes(None, later)
        counts["after a song"] += outcomes(after_song(NOBODY, song), later)
        counts["after a song, a bar behind"] += outcomes(after_song(NOBODY, wrong_chart), later)
    for name in (name for name in videos if name[-2:] in ("-1", "-2")):
        made = [window for _, window in videos[name]]
        for chart, bars in (("own chart", videos[name]), ("other take's chart", videos[_other_take(name)])):
            moves = [(gesture, window) for (gesture, _), window in zip(bars, made, strict=True)]
            counts[f"hits on the {chart}"] += outcomes(
                None, [move for move in moves if move[0] != NO_GESTURE]
            )
    for name, each in counts.items():
        show(f"{folder.name}: {name}", each)


def _songs_and_later_moves(videos: dict[str, Rounds]) -> Iterator[tuple[Rounds, Rounds]]:
    for name, rounds in videos.items():
        if name[-2:] in ("-1", "-2"):
            yield videos[_other_take(name)], rounds
        elif len(rounds) > 1:
            yield from ((rounds[:at] + rounds[at + 1 :], [move]) for at, move in enumerate(rounds))


def _other_take(name: str) -> str:
    return name[:-1] + ("2" if name.endswith("1") else "1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studio", type=int, default=0, metavar="COUNT")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--clips", type=Path, action="append", default=[])
    parser.add_argument("--keep", type=Path, help="a folder for the landmarks, to use again in the next run")
    arguments = parser.parse_args()
    if not (arguments.studio or arguments.clips):
        parser.error("give --studio or --clips")
    tracker = Tracker(arguments.keep)
    if arguments.studio:
        from benchmarks.songs.studio import film_player  # It needs the training extra.

        seeds = range(arguments.seed, arguments.seed + arguments.studio)
        studio([tracker.kept(f"performer {seed}", partial(film_player, seed)) for seed in seeds])
    for folder in arguments.clips:
        clips(folder, tracker)


if __name__ == "__main__":
    main()
