import numpy as np
import pygame
import pytest

from game.rules import HIDDEN_SKILLS, SKILLS, STATUSES
from game.ui.art.effects import draw_outcome, draw_skill
from game.ui.art.icons import draw_glyph, icons
from game.ui.art.marks import STATUS_ICONS, draw_beat, draw_hp
from game.ui.art.teacher import gesture_still
from game.ui.audio.sounds import RECIPES, samples_of
from game.ui.audio.synth import RATE
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import CHALK
from tests.support.screens import Driver

EVERY_SKILL = [*SKILLS, *HIDDEN_SKILLS]
USER, TARGET = (300, 360), (950, 360)
SQUARE, STRIP = Box(400, 100, 500, 500), Box(100, 200, 1000, 200)


@pytest.fixture(autouse=True)
def _window():
    with Driver(size=(640, 360)):
        yield


def picture(draw, *arguments, flashes=True):
    canvas = Canvas(pygame.Surface((320, 180)), flashes=flashes)
    draw(canvas, *arguments)
    return pygame.surfarray.array3d(canvas.surface)


def shape(*arguments, **options):
    """What is left to someone who cannot tell colours apart."""
    return picture(*arguments, **options).max(axis=2) > 60


def all_differ(arrays):
    arrays = list(arrays)
    return all(array.any() for array in arrays) and len({array.tobytes() for array in arrays}) == len(arrays)


def test_every_skill_has_an_icon_of_its_own_shape():
    assert all_differ(shape(draw_glyph, skill, SQUARE, CHALK) for skill in EVERY_SKILL)


def test_every_status_has_an_icon():
    assert {STATUS_ICONS.get(status, status) for status in STATUSES} <= icons().keys()


def test_every_skill_has_its_own_animation():
    assert all_differ(shape(draw_skill, skill, 0.7, USER, [TARGET]) for skill in EVERY_SKILL)


@pytest.mark.parametrize("skill", EVERY_SKILL)
def test_an_animation_needs_no_target_never_flashes_when_told_not_to_and_ends(skill):
    for t in np.linspace(0.01, 0.99, 12):
        assert not picture(draw_skill, skill, t, USER, flashes=False)[-1].any()
    assert not picture(draw_skill, skill, 1, USER, [TARGET]).any()


def test_a_hit_flashes_only_if_flashes_are_on():
    corners = [picture(draw_outcome, "hit", 0.05, USER, flashes=on)[-1, -1].any() for on in (True, False)]
    assert corners == [True, False]


def test_outcomes_and_half_hearts_are_told_apart_without_colour():
    kinds = ("hit", "block", "return", "void", "heal", "death")
    assert all_differ(shape(draw_outcome, kind, 0.4, USER, flashes=False) for kind in kinds)
    assert all_differ(shape(draw_hp, STRIP, hp, 3) for hp in (0, 0.5, 1, 2.5, 3, 4, 12.5))


def test_the_beat_can_be_followed_in_silence_and_without_flashes():
    assert all_differ(picture(draw_beat, STRIP, beat / 4, flashes=False) for beat in range(16))


def test_every_gesture_has_its_own_picture():
    stills = (gesture_still(name, 64) for name in (*SKILLS, "rock", "paper", "scissors"))
    assert all_differ(map(pygame.surfarray.array3d, stills))


def test_every_sound_is_its_own_short_and_free_of_clicks():
    assert set(EVERY_SKILL) <= RECIPES.keys()
    waves = [samples_of(name) for name in RECIPES]
    assert all_differ(waves)
    for name, wave in zip(RECIPES, waves, strict=True):
        assert np.abs(wave).max() < 1 and len(wave) < 1.5 * RATE, name
        assert abs(wave[0]) < 0.01 and abs(wave[-1]) < 0.01, name
