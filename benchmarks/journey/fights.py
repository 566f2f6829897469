"""Plays a chapter's fight with no beat. One that is drawn, or still runs after 80 rounds, is lost."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.journey.heroes import Hero
from game.beat.bars import Bar
from game.journey.chapters import CHAPTERS, Chapter
from game.journey.matches import fight_setup
from game.journey.view import HERO
from game.play.cameras import Cameras
from game.play.entrants import entrants_of
from game.play.referee import Referee, SeatAnswer
from game.play.seating import seat_players
from game.play.seats import MoveRequest
from game.play.setup import SeatConfig, SeatKind
from game.rules import Match, resolve

MOST_ROUNDS = 80


def play(chapter: Chapter, hero: Hero, seed: int) -> Match:
    """Through the game's own seats and referee. Every reported figure comes from here."""
    seats = seat_players(fight_setup(chapter, SeatConfig(SeatKind.KEYS)), Cameras(), str(seed))
    referee = Referee(_opening(chapter, seed), seed, frozenset({HERO}))
    while _goes_on(referee.match):
        call, answers = MoveRequest(Bar(0, 0), referee.match, referee.duel is not None), {}
        for seat in referee.seats_to_ask:
            if seat == HERO:
                answers[seat] = SeatAnswer(hero.throw() if call.throw else hero.move(call.match))
            else:
                seats[seat].call(call)
                answers[seat] = seats[seat].answer(call) or SeatAnswer()
        referee.hear(answers)
    return referee.match


def play_quickly(chapter: Chapter, hero: Hero, seed: int) -> Match:
    """Straight through the resolver, with duels by lot, for the searches."""
    match, lots = _opening(chapter, seed), Random(-seed)
    bots = [rival.bot(seed * 7 + seat) for seat, rival in enumerate(chapter.rivals, 1)]
    while _goes_on(match):
        moves = [hero.move(match), *(bot.choose(match, seat) for seat, bot in enumerate(bots, 1))]
        match = match.then(resolve(match.state, moves, lambda duel: lots.choice(duel.seats)))
    return match


def share_won(chapter: Chapter, hero: Callable[[int], Hero], seeds: Iterable[int]) -> float:
    results = [play(chapter, hero(seed), seed).state.winner == HERO for seed in seeds]
    return round(sum(results) / len(results), 3)


def _goes_on(match: Match) -> bool:
    state = match.state
    return not state.over and state.players[HERO].life != "out" and state.played < MOST_ROUNDS


def _opening(chapter: Chapter, seed: int) -> Match:
    return replace(_start_of(chapter.number), notes={"setup": {"seed": seed}})


@cache
def _start_of(number: int) -> Match:
    setup = fight_setup(CHAPTERS[number - 1], SeatConfig(SeatKind.KEYS))
    return Match(setup.start(), entrants_of(setup))
