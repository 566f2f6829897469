from game.learn.profile_editor import ProfileEditor
from game.rules import EPIRUS_2
from game.storage import unsaved
from game.storage.profiles import Profile, add_correction, create_profile, load_profile
from tests.support.learning import window


def adding(gesture):
    return lambda profile: profile.adding(gesture, [window()])


def test_nothing_of_a_guest_is_stored(home):
    editor = ProfileEditor(None, EPIRUS_2)
    editor.change(adding("ji"))
    editor.flush()
    assert "ji" in editor.profile.samples
    assert not home.exists()


def test_what_another_copy_of_the_game_added_is_kept():
    editor = ProfileEditor(create_profile("Ann"), EPIRUS_2)
    add_correction("Ann", "gun", window())
    editor.change(adding("ji"))
    assert editor.saved
    assert set(load_profile("Ann").samples) == {"ji"}
    assert set(load_profile("Ann").corrections) == {"gun"}


def test_what_could_not_be_saved_is_kept_and_saved_later(home):
    home.write_text("in the way")
    editor = ProfileEditor(Profile("Ann"), EPIRUS_2)
    editor.change(adding("ji"))
    assert not editor.saved and unsaved.waiting()[0].fault.key == "storage.cannot_write"
    home.unlink()
    editor.change(adding("gun"))
    editor.flush()
    assert {gesture: len(takes) for gesture, takes in load_profile("Ann").samples.items()} == {
        "ji": 1,
        "gun": 1,
    }
