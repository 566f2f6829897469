import pytest

from game.foresight.state import Phase
from game.foresight.tables import Card
from tests.support.foresight import REST, Game


def test_characters_start_with_the_hearts_of_the_rule_book():
    assert {player.character: player.hearts for player in Game().state.players} == {
        **dict.fromkeys(["rich_girl", "patient"], 1),
        **dict.fromkeys(["student", "shrine_maiden", "office_worker", "class_rep", "outsider"], 2),
        **dict.fromkeys(["journalist", "doctor", "idol", "nurse", "phantom"], 3),
        **dict.fromkeys(["priest", "scholar", "ai"], 4),
        **dict.fromkeys(["police_officer", "mystery_man", "boss"], 5),
    }


@pytest.mark.parametrize(
    ("character", "action", "cost"),
    [
        ("student", "heal Bob", 2),
        ("police_officer", "investigate Heresy", 3),
        ("office_worker", "confess", 1),
        ("journalist", "reveal Cal", 3),
        ("doctor", "heal Bob", 3),
        ("priest", "heal Bob", 3),
        ("priest", "investigate Heresy", 3),
        ("idol", "heal Bob", 3),
        ("boss", "reveal Cal", 4),
        ("nurse", "balance Cal Cam", 2),
        ("scholar", "remove Cal Heresy", 4),
        ("phantom", "shadow Bob", 2),
        ("ai", "usurp", 4),
    ],
)
def test_a_skill_costs_its_hearts_and_is_refused_without_them(character, action, cost):
    assert Game(Ann=character).set("Ann", hearts=cost - 1).refusal(f"Ann {action}") == "too_few_hearts"
    game = Game(Ann=character).round(f"Ann {action}")
    assert game["Ann"].hearts == game["Ann"].full_hearts - cost + REST


@pytest.mark.parametrize(
    ("character", "action"),
    [
        ("rich_girl", "restore Bob"),
        ("shrine_maiden", "reveal Bob"),
        ("shrine_maiden", "shield Bob"),
        ("police_officer", "reveal Bob"),
        ("class_rep", "heal Bob"),
        ("class_rep", "reset Bob"),
        ("mystery_man", "kill Cal"),
        ("mystery_man", "protect Bob"),
        ("idol", "remove Bob Heresy"),
    ],
)
def test_a_free_skill_needs_full_hearts_and_works_once_a_game(character, action):
    game = Game(Ann=character)
    assert game.set("Ann", hearts=game["Ann"].hearts - 1).refusal(f"Ann {action}") == "not_full"
    game = Game(Ann=character).round(f"Ann {action}")
    assert game["Ann"].hearts == game["Ann"].full_hearts
    assert game.refusal(f"Ann {action.replace('Cal', 'Cam')}") == "spent"


def test_a_player_has_only_their_own_characters_skills():
    assert Game().refusal("Ann kill Bob") == "no_such_skill"
    assert Game().refusal("Cat skill Bob") == "no_skills"


def test_student_gives_a_heart():
    assert Game().set("Bob", hearts=1).round("Cal heal Bob")["Bob"].hearts == 2 + REST


def test_no_gain_passes_full_hearts():
    assert Game().round("Cal heal Bob", "Masterminds Unease Bob")["Bob"].hearts == 5
    assert Game().round("Cal heal Bob", "Mal harm Bob", "Masterminds Unease Bob")["Bob"].hearts == 3 + REST


def test_rich_girl_restores_full_hearts():
    assert Game().set("Bob", hearts=0).round("Cam restore Bob")["Bob"].hearts == 5


def test_shrine_maiden_reveals_and_shields_in_one_round():
    game = Game().round("Sam reveal Mal; shield Bob", "Masterminds Murder Bob Boss")
    assert game.revealed == {"Mal": ("doctor", "mastermind")}
    assert not game.dead


def test_police_officer_learns_a_culprit_and_reveals():
    game = Game({"heresy": "Cal"}).round("Meg investigate Heresy; reveal Kay")
    assert game.notes("Meg") == ["The culprit of Heresy is #3 Cal."]
    assert game.revealed == {"Kay": ("scholar", "key_person")}


def test_office_worker_reveals_themselves():
    assert Game(Ann="office_worker").round("Ann confess").revealed == {
        "Ann": ("office_worker", "serial_killer")
    }


def test_journalist_reveals_a_character_and_an_identity():
    assert Game().round("Ann reveal Pro").revealed == {"Pro": ("nurse", "protagonist")}


def test_doctor_gives_a_heart_and_as_a_mastermind_may_take_one():
    assert Game().set("Bob", hearts=2).round("Mal heal Bob")["Bob"].hearts == 3 + REST
    assert Game().set("Bob", hearts=2).round("Mal harm Bob")["Bob"].hearts == 1 + REST
    assert Game(Ann="doctor").refusal("Ann harm Bob") == "harm"


def test_patient_knows_the_doctor_from_the_start():
    assert Game(started=False).notes("Cat") == ["The Doctor is #8 Mal."]


def test_class_rep_gives_a_heart():
    assert Game().set("Bob", hearts=1).round("Sue heal Bob")["Bob"].hearts == 2 + REST


def test_class_rep_lets_a_protagonist_choose_a_card_to_reset():
    game = Game().round("Pro Aid Bob; Miracle Bob").round("Sue reset Pro")
    assert game.state.phase is Phase.CHOOSING
    assert game.refusal("Pro choose Guide") == "not_an_option"
    assert game.refusal("Sue choose Aid") == "not_asked"
    assert game.enter("Pro choose Miracle")["Pro"].played == (Card.AID,)


def test_class_rep_resets_the_masterminds_shared_deck_and_nothing_for_others():
    game = Game().round("Masterminds Rumour Bob; Rumour Ann").round("Sue reset Mo")
    assert game.state.black_played == ()
    assert game.notes("Mo") == ["The Class Rep has reset your Rumour cards."]
    assert Game().round("Sue reset Bob").notes("Bob") == []


def test_mystery_man_kills_or_keeps_alive():
    assert Game().round("Sac kill Bob").dead == {"Bob"}
    assert not Game().round("Sac protect Bob", "Masterminds Murder Bob Boss").dead


def test_priest_gives_a_heart_or_learns_a_culprit_but_cannot_pay_for_both():
    assert Game().set("Bob", hearts=1).round("Dee heal Bob")["Bob"].hearts == 2 + REST
    assert Game().round("Dee investigate Heresy").notes("Dee") == ["Heresy has no culprit."]
    assert Game().refusal("Dee heal Bob; investigate Heresy") == "too_few_hearts"


def test_idol_gives_a_heart_or_removes_an_event():
    assert Game().set("Bob", hearts=1).round("Pam heal Bob")["Bob"].hearts == 2 + REST
    assert Game({"heresy": "Cal"}).round("Pam remove Cal Heresy").culprits == {}


def test_boss_reveals():
    assert Game().round("Bob reveal Dee").revealed == {"Dee": ("priest", "detective")}


def test_nurse_moves_a_heart_from_the_richer_to_the_poorer():
    game = Game().set("Bob", hearts=0).set("Sac", hearts=3).round("Pro balance Sac Bob")
    assert (game["Bob"].hearts, game["Sac"].hearts) == (1 + REST, 2 + REST)
    assert game.refusal("Pro balance Bob, Bob") == "same_player_twice"


def test_nurse_does_nothing_to_equals_whatever_they_gain_later():
    game = Game().set("Bob", hearts=2).set("Sac", hearts=2).round("Pro balance Sac Bob", "Cal heal Bob")
    assert (game["Bob"].hearts, game["Sac"].hearts) == (3 + REST, 2 + REST)


def test_scholar_removes_an_event_only_by_naming_its_culprit():
    assert Game({"breakdown": "Cal"}).round("Kay remove Cam Breakdown").culprits == {"breakdown": "Cal"}
    game = Game({"breakdown": "Cal"}).round("Kay remove Cal Breakdown", "Masterminds Rumour Cal")
    assert (game.culprits, game.dead) == ({}, set())


def test_phantom_escapes_its_own_cards_and_shares_its_targets():
    assert not Game().round("Tim shadow Bob", "Masterminds Murder Tim Phantom").dead
    assert Game().round("Tim shadow Bob", "Masterminds Murder Bob Phantom").dead == {"Tim"}
    game = Game().round("Tim shadow Bob", "Masterminds Rumour Bob")
    assert (game["Tim"].hearts, game["Bob"].hearts) == (REST, REST)


@pytest.mark.parametrize("name", ["Ann", "Bob", "Cal", "Dee", "Pam", "Sac", "Tim"])
def test_outsider_loses_a_minor_identity(name):
    assert Game(**{name: "outsider"})[name].identity == "no_identity"


@pytest.mark.parametrize("name", ["Pro", "Mal", "Sam", "Kay"])
def test_outsider_keeps_a_major_identity(name):
    game = Game(**{name: "outsider"})
    assert game[name].identity is game[name].dealt


def test_outsider_also_loses_an_identity_gained_later():
    assert Game(Sam="outsider").round("Ann reveal Sam").revealed == {"Sam": ("outsider", "no_identity")}


def test_ai_turns_gains_into_losses_and_losses_into_gains():
    assert Game().set("Tom", hearts=2).round("Cal heal Tom")["Tom"].hearts == 1 + REST
    assert Game().set("Tom", hearts=1).round("Masterminds Unease Tom")["Tom"].hearts == 2 + REST
    assert Game().set("Tom", hearts=1).round("Masterminds Rumour Tom")["Tom"].hearts == 4
    assert Game().round("Cam restore Tom")["Tom"].hearts == REST


def test_ai_becomes_the_culprit_of_the_events_that_are_triggered():
    game = Game({"breakdown": "Kay", "heresy": "Cal"}).round("Tom usurp", "Masterminds Rumour Kay")
    assert game.dead == {"Tom"}
    assert game.culprits == {"breakdown": "Tom", "heresy": "Cal"}
