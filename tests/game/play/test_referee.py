from game.play.referee import Correction, Referee, SeatAnswer
from game.rules import PASS, Entrant, Match, Move, new_state

UNSURE = SeatAnswer(doubt="ambiguous")


def referee_for(live=(), seed=0, ji=5):
    state = new_state("standard", 2)
    state = state._replace(players=tuple(player._replace(ji=ji) for player in state.players))
    return Referee(Match(state, (Entrant(),) * 2), seed, frozenset(live))


def hear(referee, *answers):
    heard = (SeatAnswer(Move(answer)) if isinstance(answer, str) else answer for answer in answers)
    return referee.hear(dict(enumerate(heard)))


def hp(referee):
    return [player.hp for player in referee.match.state.players]


def test_an_unsure_reading_replays_the_round_and_shows_no_move():
    referee = referee_for()
    verdict = hear(referee, "gun", UNSURE)
    assert (verdict.replay, verdict.moves, verdict.doubts) == (True, (), {1: "ambiguous"})
    assert referee.match.rounds == ()


def test_a_seats_second_unsure_reading_in_a_row_is_a_pass():
    referee = referee_for()
    hear(referee, "ji", UNSURE)
    assert hear(referee, "ji", UNSURE).played.moves == (Move("ji"), PASS)
    assert hear(referee, "ji", UNSURE).replay


def test_another_seats_first_unsure_reading_still_replays():
    referee = referee_for()
    hear(referee, "ji", UNSURE)
    assert hear(referee, UNSURE, "ji").replay


def test_a_live_duel_is_thrown_until_someone_wins():
    referee = referee_for(live=[0])
    assert hear(referee, "gun", "bagua").duel.skill == "bagua"
    assert hear(referee, "rock", "rock").thrown_again
    assert hear(referee, "rock", "pass").thrown_again
    assert hear(referee, "paper", "rock").played.duels == (0,)
    assert hp(referee) == [3, 2]


def test_a_duel_whose_throws_cannot_be_read_goes_to_the_lot():
    referee = referee_for(live=[0])
    hear(referee, "gun", "bagua")
    assert [hear(referee, UNSURE, "rock").played is None for _ in range(3)] == [True, True, False]


def test_the_lot_follows_the_seed_and_is_not_drawn_again_by_a_take_back():
    winners = set()
    for seed in range(12):
        referee = referee_for(seed=seed)
        drawn = hear(referee, "gun", "bagua").played.duels
        referee.take_back()
        assert hear(referee, "gun", "bagua").played.duels == drawn
        winners.update(drawn)
    assert winners == {0, 1}


def test_a_correction_settles_the_round_anew():
    referee = referee_for()
    hear(referee, "gun", "ji")
    referee.correct(Correction(1, Move("reflect")))
    assert (hp(referee), len(referee.match.rounds)) == ([2, 3], 1)


def test_a_correction_keeps_the_winner_of_a_duel_that_still_arises():
    referee = referee_for(live=[0])
    hear(referee, "gun", "bagua")
    hear(referee, "rock", "paper")
    assert referee.correct(Correction(0, Move("tank", (1,)))).played.duels == (1,)


def test_a_misread_throw_can_be_thrown_again():
    referee = referee_for(live=[0])
    hear(referee, "gun", "bagua")
    hear(referee, "paper", "rock")
    assert referee.can_refight and referee.refight().duel
    hear(referee, "scissors", "rock")
    assert hp(referee) == [3, 3]


def test_a_round_can_be_taken_back_in_the_middle_of_its_duel():
    referee = referee_for(live=[0])
    hear(referee, "ji", "ji")
    hear(referee, "gun", "bagua")
    referee.take_back()
    assert (referee.duel, len(referee.match.rounds)) == (None, 1)
