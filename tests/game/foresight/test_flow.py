"""Set-up, the phases, the vote and the ways to win."""

from collections import Counter
from random import Random

import pytest

from game.foresight.deal import new_game, shuffle_roles
from game.foresight.state import Forecast, Phase, Refusal
from game.foresight.tables import Character
from game.foresight.wording import wording_for
from tests.support.foresight import CAST, REST, SEAT, SET_UP, Game, roles


def refused(game, command):
    with pytest.raises(Refusal) as caught:
        game.do(command)
    assert wording_for(game.state).message(caught.value.message)
    return caught.value.message.key.removeprefix("refusal.")


def led():
    return Game().alter(leader=SEAT["Bob"])


def test_a_deal_holds_every_character_once_and_the_identities_in_their_counts():
    players = new_game(shuffle_roles(list(CAST), Random(1))).players
    assert sorted(player.character for player in players) == sorted(Character)
    assert Counter(player.dealt for player in players) == Counter(role.split()[1] for role in CAST.values())


def test_a_set_up_with_another_cast_is_refused():
    cast = roles()
    cast[0] = cast[0]._replace(character=Character.BOSS)
    with pytest.raises(Refusal) as caught:
        new_game(cast)
    assert caught.value.message.values == {"extra": ("boss",), "missing": ("journalist",)}


def test_the_masterminds_choose_four_events_with_four_white_culprits():
    game = Game(started=False)
    assert game.refusal("Heresy Mal") == "mastermind_culprit"
    assert game.enter("Heresy Cal").refusal("Accident Cal") == "already_culprit"
    assert refused(game, "start") == "too_few_events"
    assert game.enter(*SET_UP).refusal("Blood Rite Ann") == "too_many_events"
    game.enter("cancel Heresy", "Blood Rite Ann", "Accident Bob").do("start")
    assert game.culprits == {"accident": "Bob", "breakdown": "Cat", "inner_demon": "Tim", "blood_rite": "Ann"}


def test_the_masterminds_choose_three_different_disguises():
    game = Game(started=False).enter(*SET_UP[:4])
    assert refused(game, "start") == "no_disguises"
    assert game.refusal("disguises Twin, Twin, Friend") == "same_disguise"
    for identity in ("Protagonist", "Mastermind", "Leader"):
        assert game.refusal(f"disguises Twin, Friend, {identity}") == "bad_disguise"


def test_butterfly_effect_needs_its_declaration_before_the_start():
    game = Game(started=False).enter(*SET_UP[1:], "Butterfly Effect Ann")
    assert refused(game, "start") == "no_redirect"
    assert refused(game.enter("redirect Bob Heresy"), "start") == "event_not_chosen"
    assert game.enter("Butterfly Effect: Bob, Breakdown").do("start").state.round == 1


def test_the_phases_come_only_in_their_order():
    game = Game(started=False).enter(*SET_UP)
    commands = ["start", "forecast", "tally", "execute"]
    for command, phase in zip(commands, ["action", "discussion", "tallied", "action"], strict=True):
        for other in set(commands) - {command, "execute" if command == "tally" else command}:
            assert refused(game, other) == "wrong_phase"
        assert game.do(command).state.phase == phase
    assert game.state.round == 2


def test_actions_end_with_the_discussion_and_votes_begin_with_it():
    assert Game().refusal("Ann vote Bob") == "wrong_phase"
    assert Game().forecast().do("tally").refusal("Ann reveal Bob") == "wrong_phase"


def test_the_forecast_foretells_and_white_can_change_what_comes():
    game = Game().forecast("Masterminds Murder Kay Scholar", "Ann reveal Mal")
    assert game.state.turn.forecast == Forecast((SEAT["Kay"],), (SEAT["Mal"],), "black")
    game.enter("Pro Miracle Kay", "Ann cancel").do("execute")
    assert (game.dead, game.revealed, game.state.ending) == (set(), {}, None)


def test_the_dead_neither_act_nor_vote_nor_are_aimed_at():
    game = Game().round("Sac kill Bob").forecast()
    assert {game.refusal(line) for line in ("Bob reveal Ann", "Bob vote Ann", "Ann reveal Bob")} == {"dead"}


def test_those_who_kill_each_other_on_one_line_both_die():
    assert Game(Bob="mystery_man").round("Bob kill Cal", "Masterminds Murder Bob Mystery Man").dead == {
        "Bob",
        "Cal",
    }


def test_the_first_clear_vote_elects_the_leader_and_later_ones_imprison():
    game = Game().round(then=["Ann vote Bob", "Cal vote Bob", "Mal vote Kay"])
    assert (game.state.leader, game.state.prisoners) == (SEAT["Bob"], ())
    assert game.round(then=["Ann vote Mal"]).state.prisoners == (SEAT["Mal"],)


def test_a_tied_vote_does_nothing():
    tie = ["Ann vote Cal", "Cal vote Ann", "Kay abstain"]
    assert Game().round(then=tie).state.leader is None
    assert led().round(then=tie).state.prisoners == ()


def test_everyone_may_change_their_vote_once_and_that_is_no_change_of_action():
    game = (
        Game()
        .forecast()
        .enter("Mal vote Bob", "Mal vote Bob", "Mal vote Cal", "Ann vote Bob", "Ann vote Cal")
    )
    assert game.refusal("Mal vote Kay") == "revoted"
    assert (game.do("execute").state.leader, game.state.quiet_rounds) == (SEAT["Cal"], 1)


def test_prison_voids_what_was_handed_in_which_is_still_paid_for():
    game = led().round("Ann reveal Mal", then=["Mal vote Ann"]).do("execute")
    assert (game.revealed, game["Ann"].hearts) == ({}, REST)


def test_a_prisoner_cannot_act_but_can_vote():
    game = led().set("Ann", imprisoned=True).set("Pro", imprisoned=True)
    assert {game.refusal(line) for line in ("Ann reveal Mal", "Pro Aid Bob")} == {"imprisoned"}
    assert game.round(then=["Ann vote Cal"])["Cal"].imprisoned


def test_the_leader_can_answer_the_vote_before_the_execution():
    game = led().forecast("Ann reveal Mal").enter("Mal vote Ann").do("tally").enter("Bob release Ann")
    assert set(game.do("execute").revealed) == {"Mal"}


def test_two_choices_in_one_round_are_asked_in_turn():
    game = Game().alter(leader=SEAT["Pro"]).round("Sac kill Pro")
    assert game.enter("Pro choose Sue").state.phase is Phase.CHOOSING
    game.enter("Pro choose")
    assert (game["Sue"].identity, game.state.leader) == ("protagonist", SEAT["Sam"])


def test_white_wins_when_every_mastermind_is_dead_or_imprisoned():
    game = led().set("Mal", imprisoned=True).round("Sac kill Meg", then=["Ann vote Mo"]).do("execute")
    assert game.state.ending == "masterminds_out"
    assert game.refusal("Ann pass") == "wrong_phase"


def test_white_wins_at_the_rest_of_round_seven():
    assert Game().alter(round=6).round().state.ending is None
    assert Game().alter(round=7).round().state.ending == "seventh_round"


def test_white_wins_after_three_rounds_in_a_row_without_a_change():
    game = Game().round().round().round(then=["Cal heal Bob"]).round().round()
    assert game.state.ending is None
    assert game.forecast().state.turn.forecast.winner == "white"
    assert game.enter("Ann reveal Bob", "Ann cancel").do("execute").state.ending == "quiet_rounds"


def test_black_wins_when_every_protagonist_is_dead_or_imprisoned():
    assert led().round(then=["Mal vote Pro"]).do("execute").state.ending == "protagonists_out"
    game = Game().set("Sam", alive=False).set("Sid", alive=False).set("Sue", alive=False)
    assert game.round("Sac kill Pro").state.ending == "protagonists_out"


def test_wins_in_one_round_rank_key_person_then_masterminds_then_protagonists_then_time():
    def last_round(*prisoners):
        game = Game().alter(round=7)
        for name in prisoners:
            game.set(name, imprisoned=True)
        return game

    assert last_round("Mal", "Meg", "Mo").round("Sac kill Kay").state.ending == "key_person_died"
    assert last_round("Mal", "Meg", "Mo", "Pro").round().state.ending == "masterminds_out"
    assert last_round("Pro").round().state.ending == "protagonists_out"
