import pytest

from tests.support.foresight import REST, Game

MURDER = "Masterminds Murder Bob Boss"


@pytest.mark.parametrize(
    ("giver", "card", "copies"),
    [
        ("Pro", "Aid", 3),
        ("Pro", "Miracle", 2),
        ("Pro", "Guide", 1),
        ("Masterminds", "Rumour", 3),
        ("Masterminds", "Silver Flash", 1),
    ],
)
def test_a_counted_card_runs_out(giver, card, copies):
    game = Game()
    for _ in range(copies):
        game.alter(quiet_rounds=0).round(f"{giver} {card} Bob")
    assert game.refusal(f"{giver} {card} Bob") == "card_used_up"


def test_the_other_cards_never_run_out():
    game = Game()
    while not game.state.ending:
        black = "Masterminds Blockade Bob; Unease Bob; Murder Bob Idol"
        game.alter(quiet_rounds=0).round("Pro Goodwill Bob; Interfere Bob", black)
    assert len(game.state.black_played) == 7 * 3
    assert len(game["Pro"].played) == 7 * 2


def test_goodwill_gives_a_heart():
    assert Game().set("Bob", hearts=0).round("Pro Goodwill Bob; Goodwill Bob")["Bob"].hearts == 2 + REST


def test_interfere_stops_a_reveal_and_the_targets_skills():
    assert Game().round("Pro Interfere Bob", "Ann reveal Bob", "Bob reveal Cal").revealed == {}
    assert Game().round("Pro Interfere Sam", "Sam shield Bob", MURDER).dead == {"Bob"}


def test_interfere_hides_a_mastermind_but_leaves_their_skills():
    assert set(Game().round("Pro Interfere Meg", "Ann reveal Meg", "Meg reveal Cal").revealed) == {"Cal"}


def test_interfere_switches_off_an_identity_even_the_key_persons():
    game = Game().round("Pro Interfere Kay", "Sac kill Kay")
    assert (game.dead, game.state.ending) == ({"Kay"}, None)
    assert not Game().round("Pro Interfere Ann", "Ann reveal Bob", "Masterminds incite Ann").dead


def test_aid_makes_immune_to_mastermind_cards_only():
    assert not Game().round("Pro Aid Bob", MURDER).dead
    assert Game().round("Pro Aid Bob", "Sac kill Bob").dead == {"Bob"}


def test_aid_given_twice_fails_both_times():
    game = Game().round("Pro Guide Sam")
    assert game.round("Pro Aid Bob", "Sam Aid Bob", MURDER).dead == {"Bob"}


def test_miracle_keeps_alive_for_the_whole_round_and_no_longer():
    game = Game({"breakdown": "Bob"}).round("Pro Miracle Bob", "Sac kill Bob", f"{MURDER}; Rumour Bob")
    assert not game.dead
    assert game.round(MURDER).dead == {"Bob"}


def test_guide_makes_a_someone_a_protagonist_and_tells_only_them():
    game = Game().round("Pro Guide Sam")
    assert game["Sam"].identity == "protagonist"
    assert game.notes("Sam") == ["You are now a Protagonist, with a full deck of your own."]
    assert game.notes("Pro") == []
    assert Game().round("Pro Guide Bob")["Bob"].identity == "friend"


def test_blockade_voids_a_change_and_the_first_action_stands():
    game = Game().round("Sac kill Cal", f"{MURDER}; Blockade Sac", then=["Sac change protect Bob"])
    assert game.dead == {"Bob", "Cal"}
    assert game["Sac"].spent == {"kill"}
    assert game.state.quiet_rounds == 1


def test_blockade_cannot_be_aimed_at_a_protagonist_or_a_someone():
    assert {Game().refusal(f"Masterminds Blockade {name}") for name in ("Pro", "Sam")} == {"blockade"}


def test_blockade_is_judged_by_what_the_masterminds_know():
    converted = Game({"indoctrination": "Sam"}).round("Masterminds Rumour Sam")
    assert converted.refusal("Masterminds Blockade Sam") == "blockade"
    assert Game().round("Ann reveal Sam").enter("Masterminds Blockade Sam").state.turn.orders


def test_blockade_is_stopped_by_aid_but_not_by_its_targets_own_change():
    attack = f"{MURDER}; Blockade Sac"
    assert not Game().round(attack, then=["Sac protect Bob", "Pro Aid Sac"]).dead
    game = Game(Ann="shrine_maiden").round(
        "Masterminds Blockade Ann", then=["Ann shield herself; reveal Bob"]
    )
    assert game.revealed == {}


def test_murder_kills_only_with_the_right_character():
    assert Game().round(MURDER).dead == {"Bob"}
    assert not Game().round("Masterminds Murder Bob Idol").dead


def test_unease_takes_a_heart_and_cannot_be_doubled():
    assert Game().set("Bob", hearts=3).round("Masterminds Unease Bob")["Bob"].hearts == 2 + REST
    assert Game().refusal("Masterminds Unease Bob; Unease Bob") == "same_target"


def test_rumour_takes_every_heart_after_the_gains_and_cannot_be_doubled():
    assert Game().round("Masterminds Rumour Bob", "Cam restore Bob")["Bob"].hearts == REST
    assert Game().refusal("Masterminds Rumour Bob; Rumour Bob") == "same_target"


def test_silver_flash_kills_a_protagonist_through_every_defence_and_comes_back():
    game = Game().set("Pro", immune_in_round=1).set("Bob", hearts=0)
    game.round(
        "Masterminds Silver Flash Pro", "Pro Miracle Pro; Goodwill Bob", "Sam shield Pro", "Sac protect Pro"
    )
    game.enter("Pro choose Sid")
    assert (game.dead, game.state.black_played) == ({"Pro"}, ())
    assert game["Bob"].hearts == REST, "the dead play no cards"


def test_silver_flash_is_not_shared_by_the_phantom():
    assert not Game(Pro="phantom").round("Pro shadow Bob", "Masterminds Silver Flash Bob").dead


def test_silver_flash_is_wasted_on_a_someone():
    game = Game().round("Masterminds Silver Flash Sam")
    assert (game.dead, game.state.black_played) == (set(), ("silver_flash",))
