from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from scipy.stats import binomtest

from game.foresight.flow import apply
from game.foresight.orders import Command, Order
from game.foresight.simulation import BLACK_STRATEGIES, WHITE_STRATEGIES, Pairing, Score, play_series
from game.foresight.state import Phase, Refusal
from game.foresight.tables import PROTAGONIST_CARDS, Ending, Side
from tests.support.foresight import CAST, Game, history


@pytest.mark.parametrize(("white", "black"), list(product(WHITE_STRATEGIES, BLACK_STRATEGIES)))
def test_agents_finish_a_game_without_an_illegal_order(white, black):
    for seed in range(3):
        assert history(white, black, seed)[-1][2].ending


def test_still_white_never_changes_and_so_never_sees_round_four():
    for seed in range(10):
        moves = history("still", "random", seed)
        assert all(after.turn.orders == after.turn.declared for _, _, after in moves if after.turn.forecast)
        assert moves[-1][2].round <= 3


def test_a_series_is_repeatable_and_a_pairing_does_not_depend_on_the_others():
    both = play_series(["random"], ["random", "coup"], 21, seed=5)
    assert [score.games for score in both.values()] == [11, 10]
    assert play_series(["random"], ["coup"], 10, seed=5)["random", "coup"] == both["random", "coup"]


def test_answering_the_forecast_beats_keeping_still_against_the_hunt():
    scores = play_series(["still", "silence"], ["hunt"], 40, seed=1)
    still, silence = (scores[Pairing(white, "hunt")].interval(Side.WHITE) for white in ("still", "silence"))
    assert still[1] < silence[0]


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 12), (7, 20), (300, 300)])
def test_the_interval_is_wilsons(wins, games):
    score = Score(Counter({Ending.QUIET_ROUNDS: wins, Ending.KEY_PERSON_DIED: games - wins}))
    assert score.interval(Side.WHITE) == pytest.approx(
        tuple(binomtest(wins, games).proportion_ci(method="wilson"))
    )


def test_nothing_but_prison_stops_a_mastermind_mystery_man_from_killing_the_holder_of_the_letter():
    game = Game({"mysterious_letter": "Kay"}, Mal="mystery_man").forecast("Masterminds Rumour Kay")
    assert game.state.turn.forecast == ((), (), None)
    game.enter("Ann vote Bob").do("execute").forecast("Mal kill Kay")
    tried = 0
    for order in every_white_answer(game.state):
        with suppress(Refusal):
            state = apply(apply(game.state, order), Order(Command.EXECUTE))
            assert state.ending is Ending.KEY_PERSON_DIED, order
            tried += 1
    assert tried > 100
    assert game.enter("Ann vote Mal").do("tally").do("execute").state.phase is Phase.ACTION


def every_white_answer(state):
    for seat, target in product(range(len(CAST)), repeat=2):
        for verb in [*state.players[seat].skills, *PROTAGONIST_CARDS]:
            yield Order(verb, seat, (target,))
