from dataclasses import replace

import pygame
import pytest

from assets.text import LANGUAGES, set_language, text
from game.narration import book_name
from game.narration.verdicts import tell_ending
from game.play.setup import Duels
from game.rules import SKILLS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.match.reminders import reminded_of
from game.ui.stage.footage import PlayerFraming, framed
from game.ui.stage.moment import Lineup
from game.ui.stage.places import BEAT, lay_out
from game.ui.stage.plates import MoveTag, draw_move_tag
from game.ui.stage.playback import Playback
from tests.support.playing import Game
from tests.support.positions import play
from tests.support.screens import Driver

FULL_HD = (1920, 1080)


@pytest.fixture
def canvas():
    with Driver(size=(640, 360)):
        yield Canvas(pygame.Surface((640, 360)), flashes=False)


def pixels(canvas, box):
    return pygame.image.tobytes(canvas.surface.subsurface(canvas.rect(box)), "RGB")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [2, 6])
def test_the_beat_ji_moves_and_why_are_48_pixels_high_at_1080p(language, seats, canvas):
    set_language(language)
    playback = Playback(play(" ".join(["tank>1", "guard", *["ji"] * (seats - 2)]), hp=3, ji=14))
    large = Canvas(pygame.Surface(FULL_HD))
    playback.draw(large, 2.35)
    heights = {piece.string: piece.rect.height for piece in large.written}
    why = playback.moment_at(2.35).show.lines(1)
    for words in (
        text("ui.beat.clap"),
        text("ui.beat.move"),
        "12",
        book_name("tank"),
        book_name("guard"),
        *why,
    ):
        assert heights[words] >= 48, words


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skills_name_is_that_large_in_the_narrowest_lane(language, canvas):
    set_language(language)
    lineup = replace(Lineup.of(play("ji ji ji ji ji ji")), cameras=[(0,)])
    large, box = Canvas(pygame.Surface(FULL_HD)), lay_out(lineup).seats[1].move
    for skill in SKILLS:
        draw_move_tag(large, box, MoveTag(skill, book_name(skill), targets=["lin"]))
    assert [piece.string for piece in large.written if piece.rect.height < 48] == []


def test_no_effect_covers_the_beat_or_anyones_ji_among_six(canvas):
    playback = Playback(play("thunder>1 tank>2 thunder>3 overload>4 gun>5 laser_sword>0", hp=9, ji=20))
    stage = playback.stage
    boxes = [
        Box(BEAT.x + 14, BEAT.y + 34, 80, 40),
        *(place.ji.inset(8) for place in stage.places.seats.values()),
    ]
    for time in (1.7, 1.85, 2.05, 2.2):
        moment = playback.moment_at(time)
        stage.draw(canvas, moment)
        with_effects = [pixels(canvas, box) for box in boxes]
        stage.draw(canvas, replace(moment, show=None, state=moment.show.state_at(time) or moment.state))
        assert with_effects == [pixels(canvas, box) for box in boxes]


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("aspect", [16 / 9, 4 / 3, 9 / 16])
def test_a_face_is_kept_below_the_beat_and_the_picture_fills_its_lane_if_it_can(seats, aspect):
    place = lay_out(replace(Lineup.of(play(" ".join(["ji"] * seats))), cameras=[(0,)])).seats[0]
    for brow in (0.0, 0.1, 0.4):
        whole = framed(place.lane, place.clear, aspect, [PlayerFraming((0.5, brow + 0.4), brow)])
        assert whole.at(0.5, brow)[1] >= place.clear.y - 0.01 > BEAT.bottom
        assert whole.bottom >= place.lane.bottom - 0.01 and (aspect < 1 or whole.width >= place.lane.width)


def test_a_dearer_skill_makes_a_larger_effect(canvas):
    def covered(cost):
        match = play("gun ji", rules={"skills": {"gun": {"cost": cost}}})
        playback = Playback(match)
        show, spots = playback.moment_at(1.75).show, playback.stage.draw(canvas, playback.moment_at(0))
        canvas.surface.fill((0, 0, 0))
        show.draw_skills(canvas, spots, 1.75)
        return pygame.surfarray.array2d(canvas.surface).astype(bool).sum()

    assert covered(1) < covered(2) < covered(5)


def test_a_playback_shows_no_move_before_the_lock_and_ends_on_the_result(canvas):
    def screen(match, time):
        Playback(match).draw(canvas, time)
        return pixels(canvas, STAGE)

    shot, guarded = play("gun ji", hp=1), play("guard ji", hp=1)
    assert screen(shot, 1.5) == screen(guarded, 1.5) and screen(shot, 1.7) != screen(guarded, 1.7)
    playback = Playback(shot)
    assert playback.moment_at(playback.duration).words == "A wins."


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("gun ji", "Gun caught B gathering"),
        ("tank guard", "Tank breaks Guard: B loses 1"),
        ("gun reflect", "A’s own Gun came back"),
        ("gun mine", "Gun took B’s last HP"),
        ("ji ji", ""),
    ],
)
def test_the_result_says_what_ended_the_match(moves, ending):
    assert tell_ending(play(moves, hp=[1 + (moves == "gun mine"), 1]), "AB") == ending


def test_whoever_loses_to_the_computer_is_told_so():
    with Game("keys,cpu:master", "quick") as game:
        game.give(1, ji=1)
        game.begin()
        while not game.live.finished:
            game.play("ji")
        game.wait(4)
        assert game.shows("You lose") and game.shows("Gun caught Player gathering") and not game.shows("wins")


def test_four_reminders_never_move_and_the_last_is_the_best_attack_to_be_had():
    cards = [reminded_of(play(ji=ji).state, 0) for ji in (0, 2, 5)]
    assert {each[:4] for each in cards} == {("ji", "gun", "guard", "reflect")}
    assert [each[4] for each in cards] == ["laser_sword", "laser_sword", "thunder"]
    assert reminded_of(play().state, 0, ["mine", "rod"]) == ("ji", "gun", "guard", "mine", "rod")


@pytest.mark.parametrize(
    ("seats", "shown"), [("keys,cpu", "Tank"), ("keys,keys", "Ready"), ("keys,camera", "Ready")]
)
def test_a_choice_by_key_is_shown_only_to_someone_alone(seats, shown):
    with Game(seats) as game:
        before = game.begin().texts()
        game.press("q", "s")
        assert game.texts().count(shown) == before.count(shown) + 1
        assert shown == "Tank" or game.texts().count("Tank") == before.count("Tank")


@pytest.mark.parametrize(
    ("offsets", "note"), [((0.03,), "Perfect ×2"), ((0.2,), "Late"), ((-0.25, 0), "Early")]
)
def test_the_clap_key_builds_a_combo_but_not_by_hammering(offsets, note):
    with Game("keys,cpu") as game:
        bar = game.begin().live.runner.call.bar
        for beat in (0, 1):
            for offset in offsets:
                game.wait(bar.time_of(beat) + offset - game.now)
                game.press("c")
        game.play("ji")
        assert game.shows(note)


def test_a_duel_names_the_winning_throw_first():
    with Game("keys,keys", "lucky", duels=Duels.LIVE) as game:
        game.give(0, ji=1)
        game.begin().play("vajra", "ji")
        game.play("scissors", "rock")
        game.wait(1.3)
        assert game.shows("Player 2 wins the duel: Rock beats Scissors")
