from tests.support.foresight import REST, Game


def set_off(event, culprit="Bob", *actions, game=None):
    return (game or Game({event: culprit})).round(f"Masterminds Rumour {culprit}", *actions)


def test_an_event_needs_its_culprit_alive_and_without_hearts():
    assert not Game({"breakdown": "Bob"}).set("Bob", hearts=1).round().dead
    assert set_off("remote_murder", "Bob", "Sac kill Bob").dead == {"Bob"}


def test_paying_for_a_skill_can_set_off_ones_own_event():
    assert Game({"breakdown": "Ann"}).round("Ann reveal Bob").dead == {"Ann"}


def test_an_event_can_be_triggered_again():
    game = set_off("blood_rite")
    assert set_off("blood_rite", game=game).dead == {"Cal", "Cam"}


def test_one_event_can_set_off_a_later_one_but_not_an_earlier():
    game = Game({"spreading_panic": "Bob", "breakdown": "Cat"})
    assert set_off("spreading_panic", game=game).dead == {"Cat"}
    game = Game({"spreading_panic": "Bob", "thread_of_fate": "Cat"}).alter(foretold=frozenset({0}))
    assert set_off("spreading_panic", game=game)["Ann"].hearts == 3


def test_butterfly_effect_hands_an_event_to_the_declared_player():
    game = Game({"butterfly_effect": "Bob", "breakdown": "Cal", "heresy": "Kay"})
    game.enter("Masterminds redirect Ann Breakdown").round()
    assert game.culprits["breakdown"] == "Cal"
    set_off("butterfly_effect", "Bob", "Masterminds redirect Kay Breakdown", game=game)
    assert game.culprits == {"butterfly_effect": "Bob", "breakdown": "Kay", "heresy": "Kay"}
    assert game.refusal("Masterminds redirect Ann Accident") == "event_not_chosen"
    assert game.refusal("Masterminds redirect Dee Heresy") == "detective_culprit"


def test_butterfly_effect_does_not_bring_back_a_removed_event():
    game = Game({"butterfly_effect": "Bob", "breakdown": "Cal"}).enter("Masterminds redirect Ann Breakdown")
    assert (
        "breakdown" not in set_off("butterfly_effect", "Bob", "Kay remove Cal Breakdown", game=game).culprits
    )


def test_thread_of_fate_empties_those_whose_death_was_foretold_in_an_earlier_round():
    game = Game({"thread_of_fate": "Bob"})
    game.round("Masterminds Murder Ann Journalist; Rumour Bob", then=["Pro Miracle Ann"])
    assert game["Ann"].hearts == 3
    assert set_off("thread_of_fate", game=game)["Ann"].hearts == REST
    assert game["Kay"].hearts == 4


def test_spreading_panic_takes_the_last_heart_of_those_with_one():
    game = Game({"spreading_panic": "Bob"}).set("Sac", hearts=1).set("Meg", hearts=2).set("Tom", hearts=1)
    set_off("spreading_panic", game=game)
    assert [game[name].hearts for name in ("Sac", "Meg", "Tom")] == [REST, 2 + REST, REST]


def test_mystery_theatre_makes_the_detective_a_key_person_for_good():
    assert Game().round("Sac kill Dee").state.ending is None
    assert set_off("mystery_theatre").round("Sac kill Dee").state.ending == "key_person_died"


def test_heresy_makes_the_sacrifice_a_key_person_even_one_killed_earlier_in_the_round():
    assert set_off("heresy", "Bob", "Sac kill Sac").state.ending == "key_person_died"


def test_breakdown_kills_its_culprit():
    assert set_off("breakdown").dead == {"Bob"}


def test_accident_kills_the_targets_of_the_culprits_skills():
    assert set_off("accident", "Bob", "Bob reveal Cal").dead == {"Cal"}
    assert not set_off("accident").dead
    assert set_off("accident", "Pro", "Pro Goodwill Ann; balance Cal Cam").dead == {"Cal", "Cam"}


def test_blood_rite_by_a_cultist_kills_the_sacrifice():
    assert set_off("blood_rite", "Cam", "Pro Goodwill Sac").dead == {"Sac"}


def test_blood_rite_by_another_kills_the_first_cultist_in_the_seating_order():
    assert set_off("blood_rite", "Kay").dead == {"Cal"}


def test_remote_murder_kills_the_poorest_other_player():
    game = Game({"remote_murder": "Bob"}).set("Pam", hearts=0)
    assert set_off("remote_murder", game=game).dead == {"Pam"}


def test_remote_murder_breaks_a_tie_down_the_seating_order_and_round_to_the_top():
    # Cam and Cat, in seats 4 and 5, have one heart each.
    assert set_off("remote_murder", "Kay").dead == {"Cam"}
    game = Game({"remote_murder": "Kay"}).set("Pam", hearts=1)
    assert set_off("remote_murder", "Kay", game=game).dead == {"Pam"}


def test_remote_murder_seeks_no_other_victim_when_its_own_cannot_die():
    assert not set_off("remote_murder", "Kay", "Sac protect Cam").dead


def test_inner_demon_makes_its_culprit_a_serial_killer_unawares():
    game = set_off("inner_demon")
    assert (game["Bob"].identity, game["Bob"].told) == ("serial_killer", None)
    assert set_off("inner_demon", "Pro")["Pro"].identity == "protagonist"


def test_indoctrination_makes_its_culprit_a_cultist():
    assert set_off("indoctrination", "Kay")["Kay"].identity == "cultist"
    assert set_off("indoctrination", "Pro")["Pro"].identity == "protagonist"


def test_mysterious_letter_makes_its_culprit_immune_to_both_decks_for_the_next_round():
    murder = "Masterminds Murder Bob Boss"
    game = set_off("mysterious_letter").round(murder)
    assert not game.dead
    assert game.round(murder).dead == {"Bob"}
    assert set_off("mysterious_letter").round("Pro Miracle Bob", "Sac kill Bob").dead == {"Bob"}
