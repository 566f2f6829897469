from game.foresight.state import Phase
from tests.support.foresight import REST, SEAT, Game


def test_leader_releases_one_prisoner_at_once_and_only_once():
    game = Game().alter(leader=SEAT["Bob"]).set("Ann", imprisoned=True).set("Cal", imprisoned=True)
    assert game.refusal("Kay release Ann") == "not_leader"
    assert game.refusal("Bob release Kay") == "not_imprisoned"
    assert not game.enter("Bob release Ann")["Ann"].imprisoned
    assert game.refusal("Bob release Cal") == "release_used"


def test_leader_who_dies_names_a_successor_with_a_fresh_release():
    game = Game().alter(leader=SEAT["Bob"], release_used=True).round("Sac kill Bob")
    assert game.refusal("Bob choose himself") == "not_an_option"
    game.enter("Bob choose Kay")
    assert (game.state.leader, game.state.release_used) == (SEAT["Kay"], False)
    assert game["Kay"].identity == "key_person"


def test_protagonist_alone_plays_protagonist_cards_two_a_round():
    assert Game().refusal("Sam Goodwill Bob") == "not_protagonist"
    assert Game().enter("Pro Goodwill Bob; Goodwill Bob").refusal("Pro Aid Bob") == "too_many_cards"


def test_protagonist_who_dies_chooses_an_heir_among_the_someones():
    game = Game().round("Pro Guide Bob", "Sac kill Pro")
    assert game.state.phase is Phase.CHOOSING
    assert game.refusal("Pro choose Bob") == "not_an_option"
    game.enter("Pro choose Sid")
    assert game.notes("Pro") == ["The living Someones: #13 Sam, #14 Sid, #15 Sue."]
    assert (game["Sid"].identity, game.state.ending) == ("protagonist", None)
    assert game.enter("Sid Guide Sam").state.turn.orders, "the heir has a deck of their own"


def test_someone_takes_the_next_disguise_when_revealed():
    game = Game().round("Ann reveal Sue").round("Bob reveal Sam", "Meg reveal Sid")
    # The Police Officer's skill is listed before the Boss's.
    assert [game.revealed[name][1] for name in ("Sue", "Sid", "Sam")] == ["cultist", "twin", "friend"]
    assert game["Sue"].identity == "cultist"


def test_someone_revealed_twice_in_a_round_takes_one_disguise():
    game = Game().alter(disguises=tuple(Game()[name].identity for name in ("Sam", "Tim", "Bob")))
    assert game.round("Ann reveal Sue", "Bob reveal Sue").revealed == {"Sue": ("class_rep", "someone")}


def test_masterminds_share_one_deck_and_three_cards_a_round():
    game = Game().enter("Mal Unease Ann", "Meg Unease Bob", "Masterminds Unease Cal")
    assert game.refusal("Mo Unease Kay") == "too_many_cards"
    assert Game().refusal("Ann Unease Kay") == "not_mastermind"


def test_masterminds_ward_one_player_against_guide_after_the_forecast():
    assert Game().refusal("Masterminds ward Sam") == "wrong_phase"
    assert Game().round("Pro Guide Sam", then=["Masterminds ward Sam"])["Sam"].identity == "someone"
    game = Game().round("Pro Guide Sam", then=["Masterminds ward Sam", "Masterminds ward Sid"])
    assert game["Sam"].identity == "protagonist"


def test_key_person_who_dies_gives_black_the_game():
    assert Game().round("Sac kill Kay").state.ending == "key_person_died"


def test_serial_killer_kills_the_targets_of_their_skill_when_incited():
    assert Game().round("Ann reveal Bob").dead == set()
    game = Game().round("Ann reveal Bob", "Masterminds incite Ann")
    assert (game.dead, game.revealed) == ({"Bob"}, {})
    assert Game(Ann="nurse").round("Ann balance Bob Cal", "Masterminds incite Ann").dead == {"Bob", "Cal"}
    assert not Game().round("Bob reveal Cal", "Masterminds incite Bob").dead


def test_serial_killer_cannot_be_incited_in_two_rounds_running():
    game = Game().round("Masterminds incite Ann")
    assert game.refusal("Masterminds incite Ann") == "incited_last_round"
    assert game.round().set("Ann", hearts=3).round("Ann reveal Bob", "Masterminds incite Ann").dead == {"Bob"}


def test_serial_killer_comes_after_shield_and_before_miracle():
    assert not Game(Ann="shrine_maiden").round("Ann shield Bob", "Masterminds incite Ann").dead
    assert not Game().round("Ann reveal Bob", "Masterminds incite Ann", "Pro Miracle Bob").dead


def test_paranoid_gains_from_no_effect_but_still_rests():
    assert Game().set("Pam", hearts=0).round("Cam restore Pam", "Pro Goodwill Pam")["Pam"].hearts == REST


def test_cultist_is_untouched_by_protagonist_cards():
    game = Game().round("Pro Miracle Cal; Interfere Cal", "Sac kill Cal", "Ann reveal Cal")
    assert (game.dead, set(game.revealed)) == ({"Cal"}, {"Cal"})


def test_friend_returns_to_full_hearts_when_revealed():
    assert Game().set("Bob", hearts=0).round("Ann reveal Bob")["Bob"].hearts == 5


def test_twin_whose_twin_dies_has_no_hearts_for_good():
    game = Game().round("Sac kill Tom")
    assert game["Tim"].hearts == 0
    assert game.round("Cam restore Tim")["Tim"].hearts == 0


def test_detective_can_never_be_a_culprit():
    assert Game(started=False).refusal("Breakdown Dee") == "detective_culprit"
    game = Game({"breakdown": "Bob"}, Dee="ai").round("Dee usurp", "Masterminds Rumour Bob")
    assert game.dead == {"Bob"}


def test_detective_by_disguise_stops_being_a_culprit():
    game = Game({"breakdown": "Sam"})
    game.alter(disguises=(game["Dee"].identity,)).round("Ann reveal Sam", "Masterminds Rumour Sam")
    assert (game.culprits, game.dead) == ({"breakdown": None}, set())


def test_detective_sets_off_the_event_of_a_culprit_they_aim_at():
    assert Game({"breakdown": "Bob"}).round("Dee heal Bob").dead == {"Bob"}
    assert not Game({"breakdown": "Bob"}).round("Cal heal Bob").dead


def test_sacrifice_takes_along_each_protagonist_who_never_played_on_them():
    murder = "Masterminds Murder Sac Mystery Man"
    assert Game().round(murder).enter("Pro choose Sam").dead == {"Sac", "Pro"}
    assert Game().round("Pro Goodwill Sac").round(murder).dead == {"Sac"}
