"""Draws a match frame by frame, with its sound."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from assets.errors import UserError
from game.beat.bars import BEATS_PER_BAR, DEFAULT_BPM, Bar
from game.play.last_rounds import LastRounds
from game.play.setup import Pace
from game.play.setup_file import setup_from_json
from game.rules import Match
from game.storage.settings import VideoNames
from game.ui.audio.mixing import render
from game.ui.audio.synth import RATE, Wave
from game.ui.audio.tunes import USUAL_TUNE
from game.ui.drawing.canvas import Canvas
from game.ui.film.cards import CLOSING_BEATS, closing_sound, draw_closing_card, draw_title_card, title_sound
from game.ui.film.encoder import FRAMES_A_SECOND, MASKS, SIZE, encoding
from game.ui.film.names import with_names
from game.ui.stage.moment import Lineup
from game.ui.stage.playback import Playback

MOST_ROUNDS = 250
"""About a quarter of an hour. The sound is mixed in memory."""
_DRAWN, _WITH_PEOPLE = "Drawn by Epirus", "Epirus, saved with consent"
_HEAD_BYTES = 2**21
_ROUNDING_S = 1e-6


def playback_of(match: Match, at_camera: tuple[int, ...] = (), names: VideoNames = "full") -> Playback:
    """At the tempo and on the sides at which it was played, if its file says."""
    lineup, bpm, rests = with_names(Lineup.of(match), match, names), float(DEFAULT_BPM), True
    with suppress(ValueError):
        setup = setup_from_json(match.notes.get("setup"))
        if len(setup.seats) == len(match.entrants):
            bpm, rests = setup.bpm, setup.pace is Pace.REST
            lineup = replace(lineup, order=[seat for side in setup.screen_sides() for seat in side])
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
    match: Match,
    path: Path,
    seen: LastRounds | None = None,
    *,
    flashes: bool = True,
    names: VideoNames = "full",
) -> Generator[float, None, None]:
    """Yields the share that is done after each frame. Closing it early leaves no file.

    With `seen`, only those rounds are filmed, and the camera's picture stands in for the avatars.
    """
    check_length(match)
    playback = playback_of(match, seen.seats if seen else (), names)
    lineup, first_clap = playback.stage.lineup, playback.start_of(seen.first) if seen else 0.0
    title, closing = _bars_of_cards(playback, first_clap)
    sound = sound_of_film(playback, first_clap)
    count = int(len(sound) / RATE * FRAMES_A_SECOND)
    surface = pygame.Surface(SIZE, depth=32, masks=MASKS)
    with encoding(
        path, sound[: round(count / FRAMES_A_SECOND * RATE)], _WITH_PEOPLE if seen else _DRAWN
    ) as add_frame:
        for number in range(count):
            time = title.start + number / FRAMES_A_SECOND + _ROUNDING_S
            canvas = Canvas(surface, flashes=flashes)
            if time < first_clap:
                draw_title_card(canvas, match, lineup, title.beat_at(time))
            elif time >= closing.start:
                draw_closing_card(canvas, match, lineup, time - closing.start)
            else:
                index = playback.round_at(time)
                playback.draw(
                    canvas, time, seen.picture(index, time - playback.start_of(index)) if seen else None
                )
            add_frame(surface)
            yield number / count


def sound_of_film(playback: Playback, first_clap: float = 0.0) -> Wave:
    """Returns the mix from the title card to the end of the closing card, before it is mastered."""
    title, closing = _bars_of_cards(playback, first_clap)
    filmed = [part for part in playback.parts() if part.time >= first_clap - _ROUNDING_S]
    parts = [*title_sound(title, playback.stage.lineup.place or USUAL_TUNE), *filmed, *closing_sound(closing)]
    length = closing.time_of(CLOSING_BEATS) - title.start
    sound = render((replace(part, time=part.time - title.start) for part in parts), length)
    # Twice the tempo is 2 dB louder, by its claps.
    sound *= (playback.beat_length * DEFAULT_BPM / 60) ** (1 / 3)
    return sound


def _bars_of_cards(playback: Playback, first_clap: float) -> tuple[Bar, Bar]:
    beat_length = playback.beat_length
    return Bar(first_clap - BEATS_PER_BAR * beat_length, beat_length), Bar(playback.duration, beat_length)
