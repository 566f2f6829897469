import pytest

from game.ui.match.reminders import reminded_of
from tests.support.learning import figure
from tests.support.playing import Game
from tests.support.positions import play
from vision.tracks import LEFT_WRIST


@pytest.mark.parametrize("count", range(7))
def test_ji_keeps_the_first_card_however_many_skills_are_featured(count):
    featured = ["prototype", "charge", "railgun", "laser_eyes", "mine", "rod"][:count]
    cards = reminded_of(play().state, 0, featured)
    assert cards[0] == "ji" and len(set(cards)) == 5 and set(featured[:4]) <= set(cards)


def test_two_players_see_the_whole_width_of_their_picture_between_the_cards():
    with Game("camera,camera") as game:
        game.feed.image[:, :8] = game.feed.image[:, -8:] = (0, 255, 0)
        game.begin().check("reminders-two")
        row = [game.app.canvas.surface.get_at((x, 300))[:3] == (0, 255, 0) for x in range(1280)]
        assert any(row[:640]) and any(row[640:]) and game.texts().count("Guard") == 2


def test_a_card_steps_aside_for_a_hand_behind_it():
    def reaching(place):
        track = figure(game.now, hands=False)
        track.body.points[LEFT_WRIST, :2] = 510, 250
        return track

    with Game("camera,cpu") as game:
        assert game.begin().shows("Guard")
        game.feed.newest = reaching
        assert not game.shows("Guard") and game.shows("Jí")
