"""Draws a match frame by frame, with its sound."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from assets.errors import UserError
from game.beat.bars import DEFAULT_BPM
from game.play.last_rounds import LastRounds
from game.play.seating import screen_sides
from game.play.setup import Pace
from game.play.setup_file import setup_from_json
from game.rules import Match
from game.ui.audio.mixing import render
from game.ui.drawing.canvas import Canvas
from game.ui.film.encoder import FRAMES_A_SECOND, MASKS, SIZE, encoding
from game.ui.stage.moment import Lineup
from game.ui.stage.playback import Playback

MOST_ROUNDS = 250
"""About a quarter of an hour. The sound is mixed in memory."""
_DRAWN, _WITH_PEOPLE = "Drawn by Epirus", "Epirus, saved with consent"
_HEAD_BYTES = 2**21


def playback_of(match: Match, at_camera: tuple[int, ...] = ()) -> Playback:
    """At the tempo and on the sides at which it was played, if its file says."""
    lineup, bpm, rests = Lineup.of(match), float(DEFAULT_BPM), True
    with suppress(ValueError):
        setup = setup_from_json(match.notes.get("setup"))
        if len(setup.seats) == len(match.entrants):
            bpm, rests = setup.bpm, setup.pace is Pace.REST
            lineup = replace(lineup, order=[seat for side in screen_sides(setup) for seat in side])
    return Playback(match, bpm, rests=rests, lineup=replace(lineup, cameras=[at_camera] if at_camera else []))


def check_length(match: Match) -> None:
    if not match.rounds:
        raise UserError("export.no_rounds")
    if len(match.rounds) > MOST_ROUNDS:
        raise UserError("export.too_long", count=len(match.rounds), most=MOST_ROUNDS)


def is_drawn_film(path: Path) -> bool:
    """Such a file can be made again, so it may be replaced."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return head[4:8] == b"ftyp" and _DRAWN.encode() in head


def film(
    match: Match, path: Path, seen: LastRounds | None = None, *, flashes: bool = True
) -> Generator[float, None, None]:
    """Yields the share that is done after each frame. Closing it early leaves no file.

    With `seen`, only those rounds are filmed, and the camera's picture stands in for the avatars.
    """
    check_length(match)
    playback = playback_of(match, seen.seats if seen else ())
    start = playback.start_of(seen.first) if seen else 0.0
    count = round((playback.duration - start) * FRAMES_A_SECOND)
    parts = (replace(part, time=part.time - start) for part in playback.parts())
    surface = pygame.Surface(SIZE, depth=32, masks=MASKS)
    with encoding(
        path, render(parts, count / FRAMES_A_SECOND), _WITH_PEOPLE if seen else _DRAWN
    ) as add_frame:
        for number in range(count):
            time = start + number / FRAMES_A_SECOND
            index = playback.round_at(time + 1e-6)
            picture = seen.picture(index, time - playback.start_of(index)) if seen else None
            playback.draw(Canvas(surface, flashes=flashes), time, picture)
            add_frame(surface)
            yield number / count
