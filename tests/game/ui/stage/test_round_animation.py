from random import Random

import pytest

from game.beat.verdict import Verdict
from game.rules import MODES, legal_moves, new_state, parse_move, resolve
from game.ui.audio.sounds import RECIPES
from game.ui.drawing.layout import STAGE
from game.ui.stage.round_animation import RoundAnimation, Spot
from tests.support.screens import Driver


def rich(mode, players):
    state = new_state(mode, players)
    return state._replace(players=tuple(each._replace(ji=9, charged=True) for each in state.players))


def show_of(state, moves, judge=min):
    played = resolve(state, moves, lambda duel: judge(duel.seats))
    return RoundAnimation(Verdict(played.moves, played=played), "ABCDEF"[: len(moves)], 0.0, 0.6, state.rules)


def sounds_of(*moves):
    return dict(show_of(rich("standard", len(moves)), [parse_move(move) for move in moves]).sounds())


def test_a_returned_shot_lands_after_it_has_been_returned():
    sounds = sounds_of("gun", "reflect")
    assert sounds["gun"] < sounds["return"] < sounds["hit"]


@pytest.mark.parametrize(
    ("moves", "sound"),
    [
        (("gun", "guard"), "block"),
        (("lightning>1", "ji", "lightning>1"), "fusion"),
        (("sniper", "gun"), "void"),
    ],
)
def test_each_outcome_has_its_sound(moves, sound):
    assert sound in sounds_of(*moves)


def test_any_round_can_be_shown():
    chance = Random(5)
    spots = {seat: Spot(cell.centre, cell.at(0.6, 0.5)) for seat, cell in enumerate(STAGE.grid(3, 2))}
    with Driver() as game:
        for _ in range(40):
            state = rich(chance.choice(list(MODES)), chance.randint(2, 6))
            while not state.over and state.played < 4:
                moves = [chance.choice(legal_moves(state, seat)) for seat in range(len(state.players))]
                show = show_of(state, moves, chance.choice)
                assert all(name in RECIPES and time < show.end for name, time in show.sounds())
                assert len(show.lines(3)) <= 3
                now = chance.uniform(0, show.end)
                show.draw_skills(game.app.canvas, spots, now)
                show.draw_outcomes(game.app.canvas, spots, STAGE.inset(400, 320), now)
                state = show.verdict.played.after


def test_dual_guns_are_void_only_when_both_guns_lose():
    one, both = (
        show_of(rich("standard", 3), [*map(parse_move, moves.split())], min)
        for moves in ("dual_guns>1>2 tank>0 ji", "dual_guns>1>2 tank>0 tank>0")
    )
    assert (one.voided(0), both.voided(0)) == (False, True)
    assert any("Tank outranks one of" in line for line in one.lines(6))
