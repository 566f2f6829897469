import pytest
from msgspec.structs import replace

from assets.text import LANGUAGES, text
from game.camera.rig import chosen_camera
from game.journey.chapters import CHAPTERS, Star
from game.journey.player import FightOutcome, JourneyPlayer
from game.journey.progress import ChapterRecord, progress_of
from game.narration import book_name
from game.play.keymap import keys_for
from game.play.plan import prepare
from game.rules import HIDDEN_SKILLS, SKILLS
from game.storage.profiles import create_profile, load_profile
from game.storage.settings import change_settings
from game.ui.drawing.layout import STAGE, Box
from game.ui.journey import MapScene
from game.ui.journey.chapter import ChapterScene
from game.ui.journey.ending import PAGE_S, EndingScene
from game.ui.journey.fight import BUBBLE, draw_signal
from game.ui.journey.outcome import OutcomeScene
from game.ui.journey.skill import SkillScene
from game.ui.match_setup import SetupScene
from game.ui.menu.title import MenuScene
from game.ui.toolkit.scene import Scene
from tests.support.journey import Walker, following_the_script, knowing
from tests.support.pupil import Classroom
from tests.support.screens import Driver

in_both_languages = pytest.mark.parametrize("language", LANGUAGES)
IN_A_CROWD = (314, 70)
"""A rival's room beside a camera's picture."""
WON = ChapterRecord((Star.WIN, Star.FEAT), (12,))


def stored(name="Ann"):
    return progress_of(load_profile(name))


def reach(game, number):
    won = CHAPTERS[: number - 1]
    game.player.choose(chapters={chapter.place: WON for chapter in won}, learnt=won[-1].skills)


def only_gathering(scene):
    return "ji", ()


def test_every_lesson_and_the_first_and_last_fights_are_played_by_keys(monkeypatch):
    with Walker(monkeypatch) as game:
        for chapter in CHAPTERS:
            game.press("return", "return")
            for skill in chapter.teaches:
                assert game.scene.skill == skill
                game.learn()
            if chapter in (CHAPTERS[0], CHAPTERS[-1]):
                assert game.fight(knowing(chapter)).stars
                game.press("return")
            else:
                game.player.choose(chapters=game.player.progress.chapters | {chapter.place: WON})
            if chapter is not CHAPTERS[-1]:
                game.press("escape")
        assert isinstance(game.scene, EndingScene)
        game.click("Skip")
        game.click("To the map")
        assert game.shows("Master of the playground") and game.shows("See the ending")
    assert sorted(stored().learnt) == sorted(SKILLS)
    assert all(map(stored().has_won, CHAPTERS))


@in_both_languages
def test_the_ending_turns_its_own_pages(monkeypatch, language):
    with Walker(monkeypatch, language=language) as game:
        game.app.push(EndingScene(game.app, game.player))
        for chapter in CHAPTERS[::-1]:
            assert game.shows(chapter.words("farewell").split("\n")[0][:8])
            game.check(f"journey-ending-{chapter.place}")
            game.wait(PAGE_S + 0.5, PAGE_S + 0.5)
        assert game.shows(text("journey.finished"))
        game.check("journey-ending")


@in_both_languages
def test_every_signal_fits_its_bubble(language):
    habits = {
        habit.signal: habit for chapter in CHAPTERS for rival in chapter.rivals for habit in rival.habits
    }

    signalled = [habit for habit in habits.values() if habit.signal]
    of_pairs = [
        habit for each in CHAPTERS if each.rivals[1:] for habit in each.rivals[0].habits if habit.signal
    ]

    class Bubbles(Scene):
        page = [], BUBBLE

        def draw(self, canvas):
            shown, size = self.page
            for cell, habit in zip(STAGE.grid(4, 4), shown, strict=False):
                draw_signal(canvas, Box.around(cell.centre, *size), habit, beside=size == BUBBLE)

    with Driver(Bubbles, language=language) as game:
        for number, page in enumerate(
            ((signalled[:16], BUBBLE), (signalled[16:], BUBBLE), (of_pairs, IN_A_CROWD))
        ):
            game.scene.page = page
            game.check(f"journey-signals-{number}")


def test_a_fight_against_two_ends_when_the_hero_is_out(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 5)
        game.press("return")
        game.click("Straight to the fight")
        game.play(only_gathering, until=lambda scene: scene.signals)
        game.wait(0.25)
        game.check("journey-fight-crowd")
        game.play(only_gathering, until=lambda scene: scene.live.only_computers_left)
        game.wait(4, 0.5)
        assert game.shows("Not this time")


def test_a_fight_by_keys_begins_at_once_and_shows_what_the_rival_will_do(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 2)
        game.press("return")
        game.click("Straight to the fight")
        game.play(only_gathering, until=lambda scene: scene.signals)
        assert game.shows("Tank coming!")
        played = game.scene.live.state.played
        game.play(only_gathering, until=lambda scene: scene.live.state.played > played)
        assert game.scene.live.match.rounds[-1].moves[1].skill == "tank"


@in_both_languages
def test_every_page_is_clean(monkeypatch, language):
    with Walker(monkeypatch, language=language) as game:
        app, player = game.app, game.player
        game.check("journey-map-start")
        reach(game, 7)
        player.choose(secrets=("chain", "duke"))
        game.check("journey-map")
        for label in (text("journey.you.title"), text("journey.secrets.count", found=2, all=7)):
            game.click(label)
            game.check(f"journey-{type(game.scene).__name__}")
            game.press("escape")
        game.click(CHAPTERS[1].title)
        game.fight(only_gathering)
        fight = game.scene.match
        for chapter in CHAPTERS:
            player.choose(chapters={chapter.place: ChapterRecord(losses=2)})
            won = FightOutcome(
                chapter,
                9,
                (Star.WIN, Star.FEAT),
                (Star.FEAT,),
                True,
                tuple(HIDDEN_SKILLS)[:2],
                ("kai",),
                1,
                "",
            )
            lost = FightOutcome(chapter, 5, (), (), False, (), (), 0, chapter.words("weakness"))
            pages = {
                "meeting": ChapterScene(app, player, chapter),
                "won": OutcomeScene(fight, won, print, print),
                "lost": OutcomeScene(fight, lost, print, print),
            } | {skill: SkillScene(app, player, chapter, skill, None) for skill in chapter.teaches}
            for name, page in pages.items():
                app.push(page)
                game.wait(2, 2)
                game.check(f"journey-{chapter.number:02}-{name}")
                app.pop()


@in_both_languages
def test_a_situation_says_what_to_do_and_then_what_happened(monkeypatch, language):
    with Walker(monkeypatch, language=language) as game:
        reach(game, 3)
        game.press("return", "return", "return")
        game.wait(1)
        assert game.shows(text("journey_situations.bagua.before", name=CHAPTERS[2].opponent))
        game.check("journey-situation")
        game.play(following_the_script, until=lambda scene: scene.live.referee.duel)
        game.wait(1.5)
        assert game.shows(text("journey.skill.duel", name=CHAPTERS[2].opponent))
        game.check("journey-situation-duel")
        game.play(following_the_script)
        assert game.shows(text("journey_situations.bagua.after"))
        game.check("journey-learnt")


def test_a_slip_is_taken_back_and_three_lead_to_the_page_where_the_skill_may_be_skipped(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 2)
        game.press("return", "return", "return")
        game.play(only_gathering, until=lambda scene: scene.live.state.played)
        game.play(only_gathering, until=lambda scene: not scene.live.state.played)
        game.wait(0.5)
        assert game.shows("That was Jí. Once more: Tank (Q, ")
        game.play(only_gathering)
        assert "tank" not in game.player.progress.learnt
        game.click("Skip")
        assert game.scene.skill == "reflect"


def test_a_crowd_situation_teaches_aiming(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 5)
        game.press("return")
        game.click(book_name("transfer"))
        game.press("return")
        game.play(lambda scene: ("transfer", (1,)), until=lambda scene: scene.live.state.played)
        game.wait(1.5)
        assert game.shows("aim at Lin")
        game.check("journey-situation-crowd")


def test_a_loss_turns_the_nudge_into_the_weakness_and_a_win_opens_the_next_chapter(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 2)
        game.player.learn(*CHAPTERS[1].teaches)
        assert not game.widget(CHAPTERS[2].title).enabled
        game.press("return")
        assert game.shows(CHAPTERS[1].words("nudge"))
        assert not game.fight(only_gathering).stars
        assert game.shows(CHAPTERS[1].words("weakness"))
        assert Star.FEAT in game.fight(knowing(CHAPTERS[1])).new_stars
        assert stored().of(CHAPTERS[1]).losses == 1
        assert game.shows("Unlocked: play as Tiedan")
        game.click("To the map")
        assert game.widget(CHAPTERS[2].title).enabled


def test_a_fight_that_is_cut_off_goes_on_against_the_same_opponent(monkeypatch):
    with Walker(monkeypatch) as game:
        reach(game, 2)
        game.press("return")
        game.click("Straight to the fight")
        game.play(only_gathering, until=lambda scene: scene.live.state.played == 2)
    with Walker(monkeypatch, "Ben") as other:
        assert other.player.cut_off_fight(CHAPTERS[1]) is None
    with Walker(monkeypatch) as game:
        game.press("return")
        assert game.shows("Go on with the fight")
        assert Star.FEAT in game.fight(knowing(CHAPTERS[1])).stars
        assert game.player.cut_off_fight(CHAPTERS[1]) is None


def test_each_player_has_their_own_journey_and_look(monkeypatch):
    create_profile("Ben")
    with Walker(monkeypatch) as game:
        reach(game, 4)
        game.click("Who is playing?")
        game.click("Kai")
        game.click("Player")
        game.press("escape")
        assert game.shows("Ben") and game.shows("Chapter 1")
    assert replace(stored("Ben"), played_at=0) == progress_of(create_profile("Cy"))
    assert (JourneyPlayer().profile.name, JourneyPlayer().look, stored().current.number) == ("Ann", "kai", 4)


def test_the_first_lesson_leads_to_the_map_with_its_skills_learnt(monkeypatch):
    with Classroom(monkeypatch, MenuScene, plugged_in=False) as game:
        game.wait(0.1)
        game.click(text("menu.welcome.accept"))
        game.wait(0.1)
        game.click("Play by keys")
        game.click(text("learn.first.try"))
        game.wait(0.3)
        game.scene.go_away()
        assert isinstance(game.scene, MapScene)
        game.press("return")
        assert game.scene.widgets()[0].label == "Fight!"


def test_with_no_camera_a_chapter_offers_the_keys(monkeypatch):
    change_settings(first_run_done=True)
    with Classroom(monkeypatch, MenuScene, plugged_in=False) as game:
        game.press("return")
        game.until(lambda: isinstance(game.scene, MapScene))
        game.press("return")
        game.click("Play by keys")
        game.click("Learn Jí")
        assert game.scene.widgets()[0].label == "Try it"


def test_the_way_to_a_lesson_can_be_pointed_at(monkeypatch):
    with Classroom(monkeypatch, lambda app: MapScene(app, JourneyPlayer("Ann"))) as game:
        game.app.cameras.open(chosen_camera(game.app.settings), None)
        for label in (CHAPTERS[0].title, "Gun", "Record it"):
            game.point_at(label)
        assert game.scene.calibration.gestures == ("gun",)


@in_both_languages
def test_free_play_can_be_limited_to_what_is_learnt(monkeypatch, language):
    started = []
    monkeypatch.setattr(
        "game.ui.match.start.start_match",
        lambda app, setup, **_: started.append(prepare(setup.by_keys(), app.settings).setup.rules.skills),
    )
    with Walker(monkeypatch, language=language) as game:
        reach(game, 3)
        game.player.reload()
        game.app.push(SetupScene(game.app))
        game.click(text("setup.start"))
        for key in ("setup.more.label", "journey.learnt_only.label", "setup.done"):
            game.click(text(key))
        game.check("journey-free-play")
        game.click(text("setup.start"))
    assert list(map(set, started)) == [set(SKILLS), set(CHAPTERS[1].skills)]


def test_a_skill_keeps_its_keys_all_the_way():
    for chapter in CHAPTERS[1:]:
        assert all(
            keys_for(skill, chapter.rules) == keys_for(skill, CHAPTERS[-1].rules) for skill in chapter.skills
        )
    assert [keys_for(skill, CHAPTERS[0].rules) for skill in CHAPTERS[0].teaches] == ["a", "s", "d"]
