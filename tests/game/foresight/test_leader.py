import pytest

from game.foresight.state import Options, Phase
from game.foresight.tables import Identity
from game.foresight.views import player_view, public_view
from tests.support.foresight import SEAT, Game


def led_by_bob():
    return Game().alter(leader=SEAT["Bob"])


@pytest.mark.parametrize("prisoner", ["Pro", "Cal", "Meg"])
def test_the_execution_waits_for_the_leader_whoever_is_imprisoned(prisoner):
    game = led_by_bob().round(then=[f"Ann vote {prisoner}"])
    assert (game.state.phase, game.state.ending) == (Phase.TALLIED, None)
    game.enter(f"Bob release {prisoner}").do("execute")
    assert (game.state.round, game.state.prisoners) == (2, ())


def test_a_leader_who_does_not_or_cannot_release_loses():
    assert led_by_bob().round(then=["Ann vote Pro"]).do("execute").state.ending == "protagonists_out"
    assert (
        led_by_bob().alter(release_used=True).round(then=["Ann vote Pro"]).state.ending == "protagonists_out"
    )


def succession(prisoner):
    return led_by_bob().alter(release_used=True).round("Sac kill Bob", then=[f"Ann vote {prisoner}"])


@pytest.mark.parametrize("answer", ["Dee release Pro", "Dee choose Pro"])
def test_a_successor_may_release_before_black_wins(answer):
    state = succession("Pro").enter("Bob choose Dee", answer).state
    assert (state.round, state.ending, state.prisoners) == (2, None, ())
    assert (state.leader, state.release_used) == (SEAT["Dee"], True)


@pytest.mark.parametrize("answer", ["Dee pass", "Dee choose"])
def test_a_successor_may_keep_the_release(answer):
    assert succession("Pro").enter("Bob choose Dee", answer).state.ending == "protagonists_out"
    state = succession("Cal").enter("Bob choose Dee", answer).state
    assert (state.round, state.release_used, state.prisoners) == (2, False, (SEAT["Cal"],))


def test_what_a_successor_is_asked_does_not_tell_who_the_prisoner_is():
    def seen(protagonist, cultist):
        game = (
            led_by_bob()
            .set(protagonist, identity=Identity.PROTAGONIST)
            .set(cultist, identity=Identity.CULTIST)
        )
        game.alter(release_used=True).round("Sac kill Bob", then=["Ann vote Pro"])
        asked = player_view(game.state, SEAT["Bob"])
        game.enter("Bob choose Dee")
        return asked, player_view(game.state, SEAT["Dee"]), public_view(game.state)

    assert seen("Pro", "Cal") == seen("Cal", "Pro")


def test_a_key_persons_death_waits_for_no_successor():
    game = led_by_bob().set("Cal", imprisoned=True).round("Sac kill Bob", "masterminds Murder Kay Scholar")
    assert game.state.ending == "key_person_died"


@pytest.mark.parametrize(("ruling_15", "ending"), [(True, None), (False, "key_person_died")])
def test_ruling_15_decides_whether_interfere_saves_white(ruling_15, ending):
    game = Game().alter(options=Options(ruling_15)).round("Sac kill Kay", "Pro Interfere Kay")
    assert (game.dead, game.state.ending) == ({"Kay"}, ending)
