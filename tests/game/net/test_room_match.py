import json
from dataclasses import replace

import pytest

from game.beat.bars import Click
from game.net import room_series
from game.net.actions import Commit
from game.net.hosting import HostedRoom
from game.net.tickets import idle_tickets, rooms_folder
from game.play.pauses import Pause, PauseReason
from game.play.referee import Correction
from game.play.setup import Duels
from game.play.take_back import correctable_seats, may_play_again
from game.rules import HouseRules, Move, rules_from_data
from game.storage.matches import load_match, matches_folder, unfinished
from game.storage.player_matches import players_of
from game.storage.profiles import create_profile
from tests.support.playing import UNSURE
from tests.support.rooms import Friend, Party, Wires


@pytest.fixture
def wires(monkeypatch):
    return Wires(monkeypatch.setattr)


def agreed(party):
    matches = [each.live.match for each in party.friends]
    assert all(match == matches[0] for match in matches)
    return party.host.rounds


def test_laptops_whose_clocks_differ_play_one_match_on_one_beat(wires):
    party = Party(
        wires, "camera,remote,remote,remote", "camera,camera", "keys", house=HouseRules(rising_tempo=True)
    )
    party.play("ji", ["ji", "guard"], "ji")
    party.play("guard", ["ji", "ji"], "ji")
    assert agreed(party) == [["ji", "ji", "guard", "ji"], ["guard", "ji", "ji", "ji"]]
    beats = [[(round(cue.time - each._skew, 3), cue.click) for cue in each.cues] for each in party.friends]
    assert beats[0] == beats[1] == beats[2]
    assert [click for _, click in beats[0][:8]] == [Click.COUNT] * 4 + [
        Click.CLAP,
        Click.CLAP,
        Click.MOVE,
        Click.HOLD,
    ]
    assert beats[0][9][0] - beats[0][8][0] == pytest.approx(60 / 103, abs=0.002)


def test_the_pipe_shows_no_name_or_move_not_even_by_its_length(wires):
    name = "Wilhelmina 👩\u200d🚀"
    create_profile(name)
    party = Party(wires, f"camera@{name},remote,remote", "camera,camera")
    assert party.guests[0].live.match.names[0] == name
    joined = len(wires.overheard)
    party.play("ji", ["ji", "ji"])
    party.play("laser_sword", ["dual_guns", "prototype"])
    overheard = b"".join(wires.overheard)
    assert party.host.room.code.secret.encode() not in overheard
    assert not any(word in overheard for word in (b"Wilhelmina", b"prototype", b"Commit", b"camera"))
    assert len(wires.overheard) > joined + 20 and len(set(map(len, wires.overheard[joined:]))) == 1


def test_a_late_reading_costs_a_bar_of_rest_and_no_round(wires):
    party = Party(wires, "keys,remote", "camera")
    first = party.host.live.next_bar
    party.guests[0].live.cameras.rigs[0].feed.slowness = 1.5
    party.play("ji", "ji")
    assert party.host.live.next_bar.start == pytest.approx(first.end + 4 * first.beat_length)
    assert agreed(party) == [["ji", "ji"]] and not party.host.live.interruptions


def test_an_unsure_reading_replays_the_round_with_nothing_shown(wires):
    party = Party(wires, "keys,remote", "camera")
    verdict = party.play("guard", UNSURE)
    assert verdict.replay and list(verdict.doubts) == [1]
    assert "guard" not in str([entry.action for entry in party.guests[0].room.log[2:]])
    assert party.play("ji", UNSURE).played and agreed(party) == [["ji", "pass"]]


def test_a_second_doubt_is_a_pass_and_stays_sealed_like_any_move(wires):
    party = Party(wires, "camera,remote", "camera")
    assert party.play("ji", UNSURE).replay and party.play(UNSURE, UNSURE).replay
    before = len(party.host.room.log)
    verdict = party.play(UNSURE, UNSURE)
    commits = [entry.action for entry in party.host.room.log[before:] if isinstance(entry.action, Commit)]
    assert [move.doubt for commit in commits for move in commit.moves.values()] == [None, None]
    assert list(verdict.doubts) == [0, 1] and agreed(party) == [["pass", "pass"]]


def test_a_duel_is_thrown_live_and_a_schools_rules_travel(wires):
    rules = rules_from_data(
        {"name": "3B", "only": ["ji", "vajra", "bagua"], "skills": {"vajra": {"cost": 0}}}
    )
    party = Party(wires, "camera,remote", "keys", rules=rules, duels=Duels.LIVE)
    assert party.guests[0].live.state.rules == rules
    assert party.play("vajra", "ji").duel
    assert party.play("rock", "rock").thrown_again
    assert party.play("paper", "rock").duel_winner == 0
    assert agreed(party) == [["vajra", "ji"]] and party.guests[0].live.state.players[1].hp < 3


def test_a_pause_stops_every_laptop_until_its_owner_goes_on(wires):
    party = Party(wires, "keys,remote", "keys")
    [guest] = party.guests
    guest.live.stop(Pause(PauseReason.ASKED))
    party.wait(6)
    assert not party.host.live.running and party.host.series.waiting == "Player 2 has paused the match."
    guest.live.start(guest.now)
    party.play("ji", "guard")
    assert agreed(party) == [["ji", "guard"]]


@pytest.mark.parametrize("agrees", [True, False])
def test_a_correction_needs_the_other_laptops_word(wires, agrees):
    party = Party(wires, "camera,remote", "camera", mode="quick")
    [guest] = party.guests
    party.play("ji", "ji")
    party.play("gun", "ji")
    assert party.host.live.finished and correctable_seats(guest.live) == [1] and may_play_again(guest.live)
    assert guest.live.correct(Correction(1, Move("guard"))) is None
    party.wait(0.2)
    assert guest.live.finished and not guest.series.proposal_to_answer
    assert party.host.series.proposal_to_answer.skill == "guard"
    party.host.series.answer(agreed=agrees)
    party.wait(0.3)
    assert agreed(party)[-1] == ["gun", "guard" if agrees else "ji"]
    if agrees:
        party.play("ji", "gun")
    assert guest.live.state.winner == agrees


def test_a_series_goes_on_when_all_are_ready_and_each_laptop_keeps_every_match(wires, tmp_path):
    ada = create_profile("Ada")
    party = Party(wires, "keys@Ada,remote", "keys", mode="quick", best_of=3, record=tmp_path / "host.json")
    for _ in range(2):
        party.play("ji", "ji")
        party.play("gun", "ji")
        last = party.host.live
        party.host.series.rematch()
        party.wait(1)
        assert party.host.live is last and party.host.series.waiting == "Waiting for Player 2…"
        if party.host.series.score.goes_on:
            party.guests[0].series.rematch()
            party.until(lambda last=last: party.host.live is not last)
    assert [each.series.score.winner for each in party.friends] == [0, 0]
    party.guests[0].series.close(for_later=True)
    party.host.live.saver.save(party.host.live.match)
    party.host.series.close(for_later=True)
    first, second = (load_match(path) for path in sorted(matches_folder().glob("*.json")))
    assert players_of(second) == (ada.ref, None) and first.rounds == load_match(tmp_path / "host.json").rounds
    assert "profile" not in json.loads((tmp_path / "host.json").read_text())["players"][0]
    assert not unfinished() and not list(rooms_folder().glob("room-*"))


def test_a_guest_and_then_the_host_restart_and_the_match_goes_on(wires):
    party = Party(wires, "keys,remote", "keys")
    party.play("ji", "ji")
    code = party.host.room.code
    party.guests[0].series.close(for_later=True)
    party.guests = []
    party.wait(1)
    assert party.host.series.waiting == "Player 2 has lost the connection. The seat is kept."
    party.guests = [Friend(party, -7.0).join(code)]
    party.play("guard", "ji")
    party.host.series.close(for_later=True)
    wires.carry()
    [held] = idle_tickets()
    party.host = Friend(party, 3.0)
    party.host.own, party.host.room = held.setup, HostedRoom(held, party.host.clock, admits_all=False)
    party.host.room.start()
    party.play("ji", "guard")
    assert agreed(party) == [["ji", "ji"], ["guard", "ji"], ["ji", "guard"]]
    party.host.series.close()
    party.guests[0].series.close()
    assert [len(load_match(path).rounds) for path in matches_folder().glob("*.json")] == [3]


def test_the_computer_stands_in_after_a_minute_and_gives_the_seat_back(wires, monkeypatch):
    monkeypatch.setattr(room_series, "PATIENCE_S", 4)
    party = Party(wires, "keys,remote", "keys")
    [guest] = party.guests
    wires.cut.add(guest.room)
    party.until(lambda: party.host.series.overdue(party.now) == [1])
    assert guest.series.waiting == "The host is out of reach. Calling again…" and not party.host.rounds
    party.host.series.go_on_without(1)
    assert party.play("guard").played.moves[1].skill != "pass"
    assert party.host.live.seats[1].note == "computer plays"
    wires.cut.clear()
    party.until(lambda: not party.host.room.here.ledger.members[1].away)
    party.play("ji", "guard")
    assert agreed(party)[1] == ["ji", "guard"]


def test_the_match_goes_on_without_a_guest_who_leaves_and_ends_with_a_host_who_does(wires):
    party = Party(wires, "keys,remote,remote", "keys", "keys")
    party.guests.pop().series.close()
    party.wait(0.5)
    assert party.guests[0].room.notices[-1] == "Player 3 has left. The computer plays that seat."
    assert party.play("ji", "ji").played.moves[2].skill != "pass"
    party.host.series.close()
    wires.carry()
    party.guests[0].step()
    assert str(party.guests[0].room.fault) == "The host has closed the room."
    assert not party.guests[0].room.worth_keeping


def test_computers_finish_with_no_beat_once_every_person_is_out(wires):
    party = Party(wires, "keys,remote,cpu:easy,cpu:easy", "keys", house=HouseRules(round_limit=12, hp=50))
    assert not party.host.live.only_computers_left
    party.host.live.skip_ahead()
    party.wait(0.2)
    assert not party.host.room.here.ledger.skips
    for ledger in (party.host.room._door.hub.ledger, *(each.room.here.ledger for each in party.friends)):
        start = ledger.referee.match.start
        out = start.players[0]._replace(hp=0, life="out")
        ledger.referee.match = replace(
            ledger.referee.match, start=start._replace(players=(out, out, *start.players[2:]))
        )
    party.guests[0].live.skip_ahead()
    party.until(lambda: all(each.live.finished for each in party.friends), seconds=5)
    assert len(agreed(party)) == 12
