"""One laptop's screens, with friends at laptops that have none."""

from types import SimpleNamespace

import pytest

from assets.text import LANGUAGES, text
from game.narration import level_name
from game.net import room_series
from game.net.addresses import Address
from game.net.finding import Found
from game.net.tickets import idle_tickets, usual_relay
from game.play.referee import Correction
from game.play.setup import SeatKind
from game.rules import Move, rules_from_data
from game.storage.profiles import create_profile
from game.ui.match.pause import PauseScene
from game.ui.match.ready import ReadyScene
from game.ui.match.result import ResultScene
from game.ui.match_setup.draft import Draft
from game.ui.menu.title import MenuScene
from game.ui.rooms import join
from game.ui.rooms.lobby import LobbyScene
from game.ui.rooms.match import RoomMatchScene
from game.ui.rooms.proposal import ProposalScene
from game.ui.rooms.tab import RoomsTab
from tests.support.playing import setup_for
from tests.support.rooms import Friend, Wires, choose
from tests.support.screens import Driver

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


class Screen(Driver):
    """Stands at the tab, with Ada at the keys."""

    def __init__(self, monkeypatch, language="en"):
        super().__init__(language=language)
        self.wires, self.friends, self.found = Wires(monkeypatch.setattr), [], []
        monkeypatch.setattr("game.ui.match_setup.versus.camera_names", list)
        monkeypatch.setattr(join, "Search", lambda: SimpleNamespace(rooms=self.found, close=list))
        create_profile("Ada")
        self.draft = Draft(self.app.settings)
        self.app.push(RoomsTab(self.app, self.draft))
        self.until(lambda: not self.scene.loading)
        assert self.draft.people[0].kind is SeatKind.KEYS

    @property
    def live(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, RoomMatchScene)).live

    def choose(self, key, **values):
        self.click(text(key, **values))
        self.pass_time(0.2)

    def pass_time(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.wait(0.1, step=0.1)
            self.wires.carry()
            for friend in self.friends:
                friend.step()
                self.wires.carry()

    def reach(self, condition):
        for _ in range(150):
            if condition():
                return
            self.pass_time(0.1)
        raise AssertionError(self.texts())

    def knock(self, name, kind="keys"):
        create_profile(name)
        self.friends.append(Friend(self, 5.0).join(self.wires.host.code, f"{kind}@{name}"))
        self.reach(lambda: self.shows(text("rooms.lobby.knock", name=name)))
        return self.friends[-1]

    def host_one(self, kind="keys"):
        """Hosts a quick match against Bo, up to its first bar."""
        self.draft.change(mode="quick")
        self.choose("rooms.host.label")
        friend = self.knock("Bo", kind)
        self.choose("rooms.lobby.let_in")
        self.choose("setup.start")
        self.begin()
        return friend

    def begin(self):
        self.reach(lambda: isinstance(self.scene, ReadyScene))
        self.pass_time(0.1)
        self.press("return")

    def play(self, own, theirs):
        played = len(self.live.match.rounds)
        self.pass_time(0.3)
        self.reach(lambda: self.live.next_bar and self.friends[0].live.next_bar)
        choose(self.live, self.now, own)
        self.friends[0].choose(theirs)
        self.reach(lambda: len(self.live.match.rounds) > played)


@in_each_language
def test_a_host_admits_guests_by_name_and_adds_a_computer(monkeypatch, language):
    with Screen(monkeypatch, language) as game:
        game.check("rooms-tab")
        assert not game.wires.host and not idle_tickets()
        game.choose("rooms.host.label")
        assert game.shows(game.wires.host.code.spaced) and not game.widget(text("setup.start")).enabled
        game.check("rooms-lobby-empty")
        stranger = game.knock("Mallory")
        game.check("rooms-knock")
        game.press("escape")
        game.pass_time(0.2)
        assert stranger.room.fault.key == "rooms.refused.declined"
        for name in ("欧阳小雨", "Bo"):
            game.knock(name)
            game.choose("rooms.lobby.let_in")
        game.friends[-1].dawdle = True
        game.choose("rooms.lobby.add")
        game.click(game.scene.cards[1].name)
        game.click(level_name("master"))
        game.choose("rooms.lobby.change")
        game.check("rooms-change")
        assert not game.shows(text("setup.tab.friend.label"))
        game.click(text("setup.field.mode"))
        game.choose("setup.done")
        game.choose("setup.start")
        game.pass_time(1.5)
        assert isinstance(game.scene, LobbyScene) and game.shows(text("rooms.wait.ready", name="Bo"))
        game.check("rooms-lobby")
        game.click("Bo")
        game.choose("setup.remove")
        game.reach(lambda: isinstance(game.scene, ReadyScene))
        game.check("rooms-ready")
        game.press("escape", "return")
        assert isinstance(game.scene, ReadyScene), "one key too many must not close the room"
        match = game.friends[1].live.match
        assert [each.control for each in match.entrants] == ["keys", "cpu:master", "keys"]
        assert match.names[::2] == ["Ada", "欧阳小雨"] and match.start.mode == "quick"


@in_each_language
def test_a_guest_picks_a_room_sees_its_rules_and_plays(monkeypatch, language):
    with Screen(monkeypatch, language) as game:
        missile = {"like": "sniper", "gesture": "overload", "cost": 6}
        rules = {
            "name": "3B",
            "ban": ["overload", "tank"],
            "skills": {"gun": {"cost": 2}, "missile": missile},
        }
        host = Friend(game, -5.0).host(setup_for("keys,remote", rules=rules_from_data(rules), best_of=3))
        game.friends.append(host)
        code = host.room.code
        game.choose("rooms.join.label")
        game.pass_time(join.ADVICE_AFTER_S)
        game.check("rooms-join-none")
        game.found += [Found(room, (Address("192.168.1.20"),)) for room in ("0007", code.room)]
        game.until(lambda: game.shows(text("rooms.room", room=code.room)))
        game.choose("rooms.room", room=code.room)
        game.type("123")
        game.press("return")
        assert game.shows(text("rooms.bad_code", typed=f"{code.room} 123", digits=10)[:12])
        game.check("rooms-join")
        game.type("456" if code.secret != "123456" else "457")
        game.press("return")
        game.pass_time(0.3)
        assert game.scene.message == text("rooms.refused.wrong_code", room=code.room)
        game.press("return")
        for _ in code.secret:
            game.click(text("rooms.join.erase"))
        for digit in code.secret:
            game.click(digit)
        game.choose("rooms.join.go")
        game.pass_time(1.2)
        game.check("rooms-lobby-guest")
        game.choose("rooms.lobby.rules")
        assert game.shows("missile")
        game.check("rooms-rules")
        game.press("escape")
        game.choose("rooms.lobby.sound.label")
        game.choose("rooms.lobby.ready")
        game.begin()
        game.play("ji", "guard")
        assert host.rounds == [["guard", "ji"]] and game.sound.volume == 0
        game.check("rooms-match")
        host.series.close()
        game.reach(lambda: game.shows(text("rooms.ended")))
        game.check("rooms-ended")
        game.press("return")
        assert game.sound.volume > 0 and not idle_tickets()


@in_each_language
def test_a_correction_from_the_other_laptop_reopens_a_finished_match(monkeypatch, language):
    with Screen(monkeypatch, language) as game:
        friend = game.host_one("camera")
        game.play("ji", "ji")
        game.play("gun", "ji")
        game.reach(lambda: isinstance(game.scene, ResultScene))
        for answer, scene in (("take_back.refuse", ResultScene), ("take_back.agree", RoomMatchScene)):
            friend.live.correct(Correction(1, Move("guard")))
            game.reach(lambda: isinstance(game.scene, ProposalScene))
            game.check("rooms-proposal")
            game.choose(answer)
            assert isinstance(game.scene, scene)
        game.play("ji", "gun")
        game.reach(lambda: isinstance(game.scene, ResultScene))
        assert friend.rounds == [["ji", "ji"], ["gun", "guard"], ["ji", "gun"]]
        game.check("rooms-result")
        game.choose("match.button.rematch")
        game.pass_time(1)
        assert game.shows(text("rooms.wait.ready", name="Bo"))
        friend.series.rematch()
        game.reach(lambda: not game.live.match.rounds)
        game.play("guard", "ji")
        assert friend.rounds == [["guard", "ji"]]


def test_a_misread_player_asks_the_other_laptop_from_the_usual_screen(monkeypatch):
    with Screen(monkeypatch) as game:
        friend = Friend(game, 5.0).host(setup_for("keys,remote"))
        here = Friend(game).join(friend.room.code, "camera")
        game.friends = [friend, here]
        game.reach(lambda: here.series)
        game.friends.remove(here)
        game.app.push(RoomMatchScene(game.app, here.series))
        game.begin()
        game.play("ji", "ji")
        for withdrawn in (True, False):
            game.press("backspace")
            game.click("Gun")
            game.pass_time(0.8)
            assert game.shows("Waiting for another laptop to agree") and friend.series.proposal_to_answer
            game.press("escape") if withdrawn else friend.series.answer(agreed=True)
            game.reach(lambda: game.live.next_bar)
            assert (
                friend.rounds == [["ji", "ji" if withdrawn else "gun"]]
                and friend.live.match == game.live.match
            )


def test_a_lost_laptop_is_waited_for_and_the_room_is_saved_and_reopened(monkeypatch):
    monkeypatch.setattr(room_series, "PATIENCE_S", 2)
    with Screen(monkeypatch) as game:
        friend = game.host_one()
        game.play("ji", "ji")
        game.press("escape")
        game.pass_time(0.5)
        assert isinstance(game.scene, PauseScene) and friend.series.waiting == "Ada has paused the match."
        game.press("escape")
        game.pass_time(0.5)
        game.wires.cut.add(friend.room)
        game.reach(lambda: game.shows("Bo has lost the connection"))
        assert not game.sound.scheduled
        game.check("rooms-waiting")
        game.reach(lambda: game.shows("Still waiting for Bo"))
        game.check("rooms-overdue")
        game.choose("rooms.overdue.save")
        assert isinstance(game.scene, RoomsTab)
        game.check("rooms-tab-saved")
        game.wires.cut.clear()
        game.app.change_settings(first_run_done=True)
        game.app.replace(MenuScene(game.app))
        game.pass_time(0.1)
        game.press("return", "return")  # Resume has the focus, and then Reopen.
        game.begin()
        game.play("gun", "guard")
        assert friend.rounds[0] == ["ji", "ji"] and friend.rounds[-1] == ["gun", "guard"]
        assert friend.live.match == game.live.match


def test_a_relay_is_checked_kept_and_shown_without_its_password(monkeypatch):
    with Screen(monkeypatch) as game:
        game.choose("rooms.second.label")
        game.choose("rooms.relay.none")
        game.type("school.example")
        game.press("return")
        assert "not a relay" in game.scene.error
        game.check("rooms-relay")
        game.scene.value = "mqtts://3b:clap@school.example"
        game.press("return")
        assert usual_relay() == "mqtts://3b:clap@school.example" and game.shows("Relay: school.example")
        game.check("rooms-tab-two")
