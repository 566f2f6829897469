import csv
import json
import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.errors import UserError
from game.cli.main import main
from game.club import changes
from game.club.league import LeagueRow, league_csv, league_table
from game.club.organiser import Organiser
from game.club.standings import champions, coming_pairs, fought, is_over, standings, still_in
from game.play.setup import MatchSetup
from game.storage.profiles import PlayerRef, Profile, add_profile, rename_profile
from game.storage.tournaments import Bout, Format, stored_tournaments
from tests.support.saved_matches import computer, match_of

SAMPLE = Path(__file__).parent / "samples" / "tournament-v1.json"
WON_BY_SEAT_0 = match_of(computer("easy"), computer("normal"))


def begin(form, count):
    return Organiser.begin(
        "Cup", form, [PlayerRef.stored(f"P{number}") for number in range(count)], MatchSetup(), Random(1)
    )


def win(organiser, side=0):
    pair = organiser.next_pair()
    call = organiser.call(pair if side else pair[::-1])
    call.context.settle(WON_BY_SEAT_0, f"{len(organiser.tournament.bouts)}.json")
    return pair[side]


@pytest.fixture
def sample(home):
    (home / "tournaments").mkdir(parents=True)
    return Path(shutil.copy(SAMPLE, home / "tournaments"))


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([Format.KNOCK_OUT, Format.ROUND_ROBIN]),
    st.integers(3, 9),
    st.lists(st.integers(0, 40), max_size=7),
)
def test_whoever_comes_and_goes_no_result_is_lost_no_pair_meets_twice_and_it_ends(
    monkeypatch, form, count, events
):
    monkeypatch.setattr("os.fsync", lambda _: None)
    organiser = begin(form, count)
    while not is_over(before := organiser.tournament):
        event = events.pop() if events else 0
        if event % 4 == 2:
            organiser.change(changes.joined, PlayerRef.stored(f"Late {len(events)}"))
        elif event % 4 == 3:
            organiser.change(changes.dropped_out, event // 4 % len(before.entries))
        else:
            assert set(organiser.next_pair()) <= set(still_in(before))
            winner = win(organiser, event % 2)
            assert fought(organiser.tournament)[-1].winner == winner
        assert organiser.tournament.bouts[: len(before.bouts)] == before.bouts
    end = organiser.tournament
    met = {frozenset((bout.winner, bout.loser)) for bout in end.bouts}
    assert len(met) == len(end.bouts)
    if form is Format.KNOCK_OUT:
        assert len(met) == len(end.entries) - 1 and champions(end) in ([], still_in(end))
    else:
        assert all({a, b} in met for a in still_in(end) for b in still_in(end) if a != b)


def test_a_latecomer_to_a_full_bracket_meets_someone_who_has_not_played_and_the_call_stands():
    organiser = begin(Format.KNOCK_OUT, 8)
    win(organiser)
    organiser.change(changes.joined, PlayerRef.stored("Late"))
    played = {organiser.tournament.bouts[0].winner, organiser.tournament.bouts[0].loser}
    assert 8 in organiser.next_pair() and not played & set(organiser.next_pair())


def test_a_result_is_entered_once():
    organiser = begin(Format.WINNER_STAYS, 3)
    organiser.change(changes.dropped_out, 0)
    call = organiser.call(organiser.next_pair())
    for _ in range(2):
        call.context.settle(WON_BY_SEAT_0, "the same.json")
    assert len(organiser.tournament.bouts) == 1


@pytest.mark.parametrize("count", [2, 65])
def test_too_few_or_too_many_are_refused(count):
    with pytest.raises(UserError, match="3 to 64"):
        begin(Format.KNOCK_OUT, count)


def test_a_stored_tournament_keeps_its_result_and_the_league_adds_up_its_days(sample):
    [tournament] = stored_tournaments()[0].values()
    assert Organiser(sample, tournament).setup.best_of == 3
    assert champions(tournament) == [0] and standings(tournament)[0].streak == 2
    assert league_table([tournament, tournament]) == [
        (1, "小梅", 2, 4, 4, 0, 2, 18),
        (2, "Bo", 1, 2, 0, 2, 0, 2),
        (2, "Cy", 1, 2, 0, 2, 0, 2),
    ]
    assert [row.name for row in league_table([tournament], since=date(2026, 3, 9))] == ["小梅", "Cy"]


def test_a_renamed_player_keeps_their_place(sample):
    add_profile(Profile("Bo", id=PlayerRef.stored("Bo").id))
    rename_profile("Bo", "Bob")
    assert "Bob" in [row.name for row in league_table(stored_tournaments()[0].values())]


@pytest.mark.parametrize(
    "damage", [{"order": [0, 1]}, {"order": "ab"}, {"order": None}, {"entries": []}, {"version": 99}]
)
def test_a_damaged_tournament_is_named_and_left_alone(sample, damage):
    sample.write_text(damaged := json.dumps(json.loads(sample.read_bytes()) | damage))
    found, [fault] = stored_tournaments()
    assert found == {} and sample.name in str(fault) and sample.read_text() == damaged


def test_names_stay_text_in_the_csv():
    risky = ["=1+1", "+86", "-2", "@SUM(A1)", "＝A1", "007", "1-2", "1e5", "TRUE", "Mar 1", "'quoted", "三月"]
    plain = ['Ann, "Ace"', "小梅", "Marta", "May", "Truel", "R2D2"]
    sheet = league_csv([LeagueRow(1, name, 1, 1, 1, 0, 0, 3) for name in risky + plain])
    assert sheet.startswith(b"\xef\xbb\xbf")
    names = [row[1] for row in csv.reader(sheet.decode("utf-8-sig").splitlines())]
    assert names == ["Name", *(f"'{name}" for name in risky), *plain]


def test_two_windows_keep_each_others_bouts_and_a_pair_gets_one_result():
    one = begin(Format.ROUND_ROBIN, 4)
    other = Organiser(one.path, one.tournament)
    for _ in range(3):
        win(one)
    first, *_ = one.tournament.bouts
    other.call(first.pair).context.settle(WON_BY_SEAT_0, "elsewhere.json")
    assert other.refusal.key == "club.decided_elsewhere"
    other.call(one.next_pair()).context.settle(WON_BY_SEAT_0, "later.json")
    other.change(changes.joined, PlayerRef.stored("Late"))
    one.catch_up()
    assert (one.tournament.bouts[0], len(one.tournament.bouts), len(one.names)) == (first, 4, 5)


@pytest.mark.parametrize("form", Format)
def test_an_undone_result_calls_the_pair_again_and_is_not_entered_a_second_time(form):
    organiser = begin(form, 4)
    pair = organiser.next_pair()
    win(organiser)
    [bout] = organiser.tournament.bouts
    organiser.change(changes.corrected, 0, bout, None)
    organiser.call(pair).context.settle(WON_BY_SEAT_0, bout.match)
    assert (organiser.tournament.bouts, set(organiser.next_pair())) == ((), set(pair))
    with pytest.raises(UserError, match="Another window"):
        organiser.change(changes.corrected, 0, bout, None)


def test_a_corrected_winner_stays_on():
    organiser = begin(Format.WINNER_STAYS, 4)
    win(organiser)
    [bout] = organiser.tournament.bouts
    organiser.change(changes.corrected, 0, bout, Bout(bout.loser, bout.winner, bout.day, (1, 0)))
    assert still_in(organiser.tournament)[::3] == [bout.loser, bout.winner]


def test_an_undone_walkover_brings_the_absent_player_back():
    organiser = begin(Format.KNOCK_OUT, 4)
    pair = organiser.next_pair()
    organiser.change(changes.dropped_out, pair[0])
    organiser.change(changes.corrected, 0, organiser.tournament.bouts[0], None)
    assert organiser.next_pair() == pair


@pytest.mark.parametrize("form", Format)
def test_a_pair_that_is_put_off_waits_for_the_others(form):
    organiser = begin(form, 4)
    pair = organiser.next_pair()
    organiser.change(changes.putting_off, pair)
    assert organiser.next_pair() != pair and list(coming_pairs(organiser.tournament))[-1] == pair


def test_the_league_command_prints_a_line_a_player_from_the_top(sample, capsys):
    (sample.parent / "damaged.json").write_text("{")
    assert main(["league", "--json"]) == 0
    out, err = capsys.readouterr()
    rows = map(json.loads, out.splitlines())
    assert [(row["name"], row["points"]) for row in rows] == [("小梅", 9), ("Bo", 1), ("Cy", 1)]
    assert "damaged.json" in err
    assert main(["league"]) == 0 and "1. 小梅: 9 points" in capsys.readouterr().out
