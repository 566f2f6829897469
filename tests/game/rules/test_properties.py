import json

from hypothesis import given
from hypothesis import strategies as st

from game.rules import (
    MODES,
    HouseRules,
    Move,
    by_luck,
    match_from_data,
    match_to_data,
    possible_rounds,
    resolve,
)
from tests.support.positions import random_match

HOUSES = st.builds(
    HouseRules,
    hp=st.none(),
    loans=st.booleans(),
    thunder_seals_all=st.booleans(),
    round_limit=st.sampled_from([None, 8]),
)
MATCHES = st.builds(
    random_match, st.integers(0, 10**6), st.sampled_from(["standard", *MODES]), st.integers(2, 6), HOUSES
)


@given(MATCHES)
def test_ji_is_never_negative_and_the_dead_have_nothing(match):
    for played in match.rounds:
        for player in played.after.players:
            assert player.ji >= player.lent >= 0
            assert player.hp > 0 if player.life == "alive" else player.hp == player.ji == 0


@given(MATCHES)
def test_the_events_account_for_every_hp_and_ji_of_the_living(match):
    signs = {"hit": (-1, 0), "headshot": (-1, 0), "loss": (-1, 0), "heal": (1, 0)}
    signs |= {"paid": (0, -1), "drain": (0, -1), "gain": (0, 1)}
    for played in match.rounds:
        totals = [[player.hp, player.ji] for player in played.before.players]
        for event in played.events:
            for part, sign in enumerate(signs.get(event.kind, ())):
                totals[event.seat][part] += sign * event.amount
        for player, total in zip(played.after.players, totals, strict=True):
            assert player.life != "alive" or [player.hp, player.ji] == total


@given(MATCHES)
def test_a_saved_match_replays_to_the_same_end(match):
    assert match_from_data(json.loads(json.dumps(match_to_data(match)))) == match


@given(MATCHES, st.randoms(use_true_random=False))
def test_renumbering_the_seats_renumbers_the_result(match, dice):
    seats = list(range(len(match.entrants)))
    new = dice.sample(seats, len(seats))
    for played in match.rounds:
        plain = resolve(played.before, played.moves, by_luck(seats))
        # The one place where seat order counts: a joint hit is duelled by its lowest seat.
        if any(event.skill in ("fusion", "spotlight") for event in plain.events):
            continue
        moves = [Move(move.skill, tuple(new[target] for target in move.targets)) for move in played.moves]
        turned = resolve(_renumbered(played.before, new), _reseated(moves, new), by_luck(new))
        assert turned.after == _renumbered(plain.after, new)


@given(st.builds(random_match, st.integers(0, 10**6), seats=st.integers(2, 3)))
def test_the_possible_rounds_are_certain_together_and_hold_the_real_one(match):
    for played in match.rounds:
        chances, rounds = zip(*possible_rounds(played.before, played.moves), strict=True)
        assert sum(chances) == 1
        assert played in rounds


def _reseated(items, new):
    return tuple(items[new.index(seat)] for seat in range(len(new)))


def _renumbered(state, new):
    players = [
        player._replace(
            fuses=tuple(sorted((new[owner], rounds) for owner, rounds in player.fuses)),
            taunters=tuple(sorted(new[seat] for seat in player.taunters)),
            chains=tuple(sorted(new[seat] for seat in player.chains)),
        )
        for player in state.players
    ]
    return state._replace(players=_reseated(players, new))
