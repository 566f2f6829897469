import pytest

from assets.text import text
from game.play.entrants import entrants_of, with_cast
from game.play.setup import Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.play.setup_file import setup_to_json
from game.rules import RULE_SETS, HouseRules
from game.storage.profiles import LONGEST_NAME, PlayerRef, create_profile, find_player
from game.storage.settings import change_settings
from game.ui.match_setup import SetupScene
from game.ui.menu.title import MenuScene
from tests.support.screens import Driver, in_every_look

CAMERA, KEYS, CPU = (SeatConfig(kind) for kind in (SeatKind.CAMERA, SeatKind.KEYS, SeatKind.CPU))


@pytest.fixture(autouse=True)
def started(monkeypatch):
    setups = []
    monkeypatch.setattr("game.ui.match_setup.versus.camera_names", lambda: ["Built-in", "USB"])
    monkeypatch.setattr("game.ui.match.start.start_match", lambda app, setup, **_: setups.append(setup))
    return setups


def last_played(*seats):
    change_settings(last_match=setup_to_json(MatchSetup(seats)))


def test_one_key_starts_a_match_at_the_camera_with_the_only_profile(started):
    mei = create_profile("Mei").ref
    with Driver(SetupScene) as game:
        game.press("return")
    assert started == [
        with_cast(MatchSetup((SeatConfig(SeatKind.CAMERA, profile=mei, character="yanyan"), CPU)))
    ]


def test_what_is_chosen_is_played_and_offered_next_time(started):
    with Driver(SetupScene) as game:
        for label in ("More", "Tempo", "Pace", "Duels", "Coach’s hints", "Done", "Add a player", "Player 3"):
            game.click(label)
        for label in ("Level", "Done", "Series", "Rules", "Shotgun (007)", "Done"):
            game.click(label)
        game.widget("Mode").change("vampire")
        game.click("Start")
    with Driver(SetupScene) as game:
        game.press("return")
    seats = (CAMERA, CPU, SeatConfig(SeatKind.CPU, "master"))
    chosen = {"bpm": 160, "pace": Pace.UNBROKEN, "duels": Duels.LOT, "practice": True, "best_of": 3}
    assert started == [with_cast(MatchSetup(seats, "vampire", rules=RULE_SETS["shotgun"], **chosen))] * 2


def test_the_house_rules_of_an_older_set_up_become_its_rule_set(started):
    house = HouseRules(hp=5, round_limit=10, loans=False, rising_tempo=True)
    last = setup_to_json(MatchSetup(house=house))
    del last["rules"], last["best_of"]
    change_settings(last_match=last)
    with Driver(SetupScene) as game:
        game.press("return")
    rules = started[0].start().rules
    assert (rules.base, rules.house, rules.unaffordable) == ("epirus-2", house._replace(loans=True), "fails")


def test_a_profile_or_camera_that_has_gone_is_forgotten(started):
    last_played(
        SeatConfig(SeatKind.CAMERA, profile=PlayerRef.stored("Gone"), camera="Unplugged"),
        SeatConfig(SeatKind.CAMERA, camera="USB"),
    )
    with Driver(SetupScene) as game:
        game.until(lambda: not game.scene.loading)
        game.press("return")
    assert started == [with_cast(MatchSetup((CAMERA, SeatConfig(SeatKind.CAMERA, camera="USB"))))]


def test_a_last_match_that_makes_no_sense_is_passed_over(started):
    change_settings(last_match={"version": 1, "seats": 3})
    with Driver(SetupScene) as game:
        game.press("return")
    assert started == [with_cast(MatchSetup())]


def test_names_are_added_at_the_seats_and_two_pupils_may_share_one(started):
    last_played(KEYS, KEYS)
    with Driver(SetupScene) as game:
        for seat in ("Player 1", "Player 2"):
            game.click(seat)
            game.click("Add a name")
            game.press("return")
            assert game.shows(text("profiles.name.empty"))
            game.type("张伟")
            game.press("return")
        game.check("setup-namesake")
        game.click("Someone else")
        game.click("Start")
        game.click("Player 1")
        game.click("张伟 2")
        game.click("Start")
    assert [[seat.profile.name for seat in each.seats] for each in started] == [
        ["张伟", "张伟 2"],
        ["张伟 2", "张伟"],
    ]


def test_every_tab_starts_on_the_rules_that_were_played_last_and_keeps_its_own_seats(started):
    change_settings(
        last_match=setup_to_json(
            MatchSetup((KEYS, SeatConfig(SeatKind.CPU, "master")), rules=RULE_SETS["shotgun"])
        )
    )
    for tab in ("Friend", "Tournament", "Computer"):
        with Driver(MenuScene) as game:
            game.app.change_settings(first_run_done=True)
            for label in ("Versus", tab):
                game.click(label)
            assert game.shows("Shotgun (007)")
            if tab != "Tournament":
                game.click("Start")
    assert [[seat.level for seat in each.seats if not seat.is_person] for each in started] == [[], ["master"]]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_character_is_chosen_for_a_seat_and_offered_next_time(started, language):
    with Driver(SetupScene, language=language) as game:
        game.click(text("setup.seat_options", number=1))
        game.click(text("cast.button", name=text("cast.name.afei")))
        game.check("characters")
        game.click(text("cast.name.yanyan"))
        game.press("escape")
        game.click(text("setup.start"))
        assert SetupScene(game.app).draft.setup.seats[0].character == "yanyan"
        assert [seat.character for seat in started[0].seats] == ["yanyan", "jing"]
        assert entrants_of(started[0])[1].name == text("cast.name.jing")


def test_a_profile_keeps_its_character_whichever_seat_it_takes(started):
    create_profile("Mei")
    with Driver(SetupScene) as game:
        game.scene.draft.change_seat(0, character="miao")
        other = SetupScene(game.app).draft
        other.change_seat(1, kind=SeatKind.KEYS, profile=find_player("Mei"))
        assert other.setup.seats[1].character == "miao"


def test_seats_can_be_removed_down_to_two():
    last_played(CAMERA, KEYS, CPU)
    with Driver(SetupScene) as game:
        game.click("Options of player 2")
        game.click("Remove this player")
        assert game.scene.draft.setup.seats == (CAMERA, CPU)
        game.click("Options of player 2")
        assert not game.widget("Remove this player").enabled


@in_every_look
def test_the_screen_and_its_sheets_fit(look):
    with Driver(SetupScene, **look) as game:
        game.check("setup")
        sheets = {
            "seat": text("setup.seat_options", number=1),
            "computer": text("setup.seat", number=2),
            "more": text("setup.more.label"),
        }
        for name, label in sheets.items():
            game.click(label)
            game.check(f"setup-{name}")
            game.press("escape")


@in_every_look
def test_six_seats_fit_and_a_crowded_camera_is_explained(look, started):
    name = create_profile("W" * LONGEST_NAME).ref
    last_played(SeatConfig(SeatKind.CAMERA, profile=name), CAMERA, KEYS, KEYS, CPU, CPU)
    with Driver(SetupScene, **look) as game:
        game.check("setup-six")
        game.click(text("setup.seat", number=5))
        game.widget(text("setup.field.kind")).change(SeatKind.CAMERA)
        game.press("escape")
        game.click(text("setup.start"))
        assert game.shows(text("match.setup.crowded_camera", most=2)) and not started
        game.check("setup-crowded")
