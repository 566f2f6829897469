import pytest

from game.learn.keeper import Keeper
from game.storage.errors import UserError
from game.storage.profiles import Profile, add_correction, create_profile, load_profile
from tests.support.learning import window


def adding(gesture):
    return lambda profile: profile.adding(gesture, [window()])


def test_nothing_of_a_guest_is_stored(home):
    keeper = Keeper()
    keeper.change(adding("ji"))
    keeper.save()
    assert "ji" in keeper.profile.samples
    assert not home.exists()


def test_what_another_copy_of_the_game_added_is_kept():
    keeper = Keeper(create_profile("Ann"))
    add_correction("Ann", "gun", window())
    keeper.change(adding("ji"))
    assert keeper.problem(wait=True) is None
    assert set(load_profile("Ann").samples) == {"ji", "gun"}


def test_what_could_not_be_saved_is_told_once_and_saved_later(home):
    home.write_text("in the way")
    keeper = Keeper(Profile("Ann"))
    keeper.change(adding("ji"))
    assert keeper.problem(wait=True).key == "storage.cannot_write"
    assert (keeper.problem(wait=True), keeper.saved) == (None, False)
    with pytest.raises(UserError):
        keeper.save()
    home.unlink()
    keeper.change(adding("gun"))
    keeper.save()
    assert {gesture: len(takes) for gesture, takes in load_profile("Ann").samples.items()} == {
        "ji": 1,
        "gun": 1,
    }
