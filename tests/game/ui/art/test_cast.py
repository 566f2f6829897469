from dataclasses import replace

import pygame
import pytest

from assets.text import LANGUAGES, set_language
from game.cast import CAST, cast_of, character_motto, character_name
from game.play.entrants import as_they_are
from game.rules import SKILLS
from game.storage.profiles import Profile, add_profile
from game.ui.art.cast import Act, demonstrating, draw_character
from game.ui.art.cast.acting import pose_of
from game.ui.art.cast.poses import CLAP, GESTURES
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE
from tests.support.playing import Table
from tests.support.positions import play
from tests.support.screens import Driver


@pytest.fixture
def pictures():
    def picture(character, act):
        canvas = Canvas(pygame.Surface((213, 120)))
        draw_character(canvas, STAGE, character, act)
        return pygame.image.tobytes(canvas.surface, "RGB")

    with Driver(size=(640, 360)):
        yield lambda *cases: {picture(*case) for case in cases}


def test_everyone_has_a_look_a_name_and_a_motto_of_their_own(pictures):
    assert len(pictures(*((character, Act()) for character in CAST))) == len(CAST) >= 12
    for language in LANGUAGES:
        set_language(language)
        assert len({*map(character_name, CAST), *map(character_motto, CAST)}) == 2 * len(CAST)


def test_every_gesture_mood_and_part_of_the_bar_looks_different(pictures):
    acts = [Act(gesture=gesture) for gesture in (*SKILLS, "rock", "paper", "scissors", "pass")]
    acts += [Act(mood=mood) for mood in ("hurt", "fall", "cheer", "sulk")]
    acts += [Act(), Act(0.0), Act(0.5), Act(1.9)]
    assert len(pictures(*(("lin", act) for act in acts))) == len(acts)


def test_a_demonstration_claps_on_the_claps_and_poses_on_move_and_hold():
    wrists = [pose_of(demonstrating("gun", beat, 0.6)).far.wrist for beat in (0, 1, 2.4, 3, 4)]
    assert wrists == [CLAP.far.wrist] * 2 + [pytest.approx(GESTURES["gun"].far.wrist)] * 2 + [CLAP.far.wrist]


def test_six_seats_that_have_not_chosen_are_six_characters():
    assert len(set(cast_of(Table("keys,keys,cpu,cpu,cpu,cpu").live.match))) == 6


@pytest.mark.parametrize("seats", [3, [{"character": "nobody"}, {"character": ["lin"]}], ["lin"], None])
def test_notes_that_name_no_character_get_the_usual_ones(seats):
    match = play()
    assert cast_of(replace(match, notes={"setup": {"seats": seats}})) == cast_of(match)


def test_a_profile_plays_as_its_character_in_any_match():
    add_profile(Profile("Mei", character="miao"))
    assert as_they_are(Table("cpu,keys@Mei").live.setup).seats[1].character == "miao"


def test_a_match_file_keeps_its_characters():
    match = replace(play(), notes={"setup": {"seats": [{}, {"character": "afei"}]}})
    assert cast_of(match) == ("lin", "afei")
