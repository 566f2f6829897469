from collections import deque
from itertools import pairwise

import pytest

from game.beat.bars import BarKind, Click
from game.play.pauses import Pause, PauseReason
from game.play.referee import SeatAnswer
from game.play.seats import Seat
from game.play.setup import Duels, Pace
from game.rules import HouseRules, Move
from tests.support.learning import clapping
from tests.support.playing import CLIPS, UNSURE, Table
from vision.errors import VisionError
from vision.recognition.reading import Reading
from vision.tracks import LEFT_WRIST, RIGHT_WRIST


def bar_of(table):
    return table.live.runner.call.bar


def wait_until(table, time):
    table.wait(time - table.now)


def test_a_count_in_comes_before_the_first_round():
    cues = Table("keys,cpu", bpm=120).live.scheduler.take_cues()
    assert [cue.click for cue in cues] == [Click.COUNT] * 4 + [Click.CLAP, Click.CLAP, Click.MOVE, Click.HOLD]
    assert [b.time - a.time for a, b in pairwise(cues)] == pytest.approx([0.5] * 7)


def test_the_last_key_before_the_lock_counts():
    table = Table("keys,keys")
    lock = bar_of(table).lock_time
    table.press("a", "h")
    wait_until(table, lock - 0.01)
    table.press("d")
    assert table.verdicts == []
    table.now = lock + 0.01
    table.press("f")
    table.wait(0.01)
    assert table.rounds == [["guard", "ji"]]


def test_keys_lock_on_time_though_a_late_camera_is_still_being_read():
    table = Table("camera,keys", delay=0.2)
    table.feed.coming[0].append("ji")
    wait_until(table, bar_of(table).lock_time + 0.1)
    table.press("d")
    assert table.verdicts == []
    table.wait(0.15)
    assert table.rounds == [["ji", "pass"]]


def test_the_computers_move_does_not_depend_on_the_players():
    for seed in range(8):
        replies = set()
        for move in ("ji", "gun", "reflect"):
            table = Table("camera,cpu:adaptive", seed=seed)
            table.play("ji")
            replies.add(table.play(move).moves[1])
        assert len(replies) == 1


def test_the_computer_draws_afresh_for_a_replayed_round():
    def reply(seed, *before):
        table = Table("camera,cpu:easy", seed=seed)
        table.play("ji")
        return [table.play(move) for move in (*before, "ji")][-1].moves[1]

    assert any(reply(seed) != reply(seed, UNSURE) for seed in range(8))


@pytest.mark.parametrize(
    ("pace", "moves", "rests"),
    [(Pace.REST, ("ji", "ji"), 0), (Pace.REST, ("gun", "ji"), 1), (Pace.UNBROKEN, ("gun", "ji"), 0)],
)
def test_a_bar_of_rest_follows_an_eventful_round_unless_the_pace_is_unbroken(pace, moves, rests):
    table = Table("keys,keys", pace=pace)
    before = bar_of(table)
    table.play(*moves)
    assert bar_of(table).start == pytest.approx(before.end + rests * 2.4)


def test_a_reading_that_comes_too_late_costs_a_bar_and_keeps_the_beat():
    table = Table("camera,keys", pace=Pace.UNBROKEN)
    table.feed.slowness, before = 1.0, bar_of(table)
    table.play("ji", "ji")
    assert table.live.scheduler.bar_at(table.now).kind is BarKind.REST
    assert bar_of(table).start == pytest.approx(before.end + 2.4)


@pytest.mark.parametrize("video", [None, CLIPS / "solo.mp4"])
def test_no_click_waits_for_a_slow_reading(video):
    table = Table("camera,keys", bpm=160, video=video)
    table.feed.slowness, table.feed.coming[0] = 2.0, deque(["ji"] * 20)
    times = [cue.time for cue in table.live.scheduler.take_cues()]
    for _ in range(300):
        table.wait(0.05)
        cues = table.live.scheduler.take_cues()
        assert all(cue.time > table.now for cue in cues)
        times += [cue.time for cue in cues]
    assert [b - a for a, b in pairwise(times)] == pytest.approx([0.375] * (len(times) - 1))
    assert len(table.rounds) >= 3


def test_the_beat_does_not_drift_in_thirty_minutes():
    table = Table("keys,keys", "quick", bpm=137, pace=Pace.UNBROKEN, in_history=False)
    first = bar_of(table).start
    while table.now < first + 1800:
        table.play("ji", "ji")
    assert bar_of(table).start - first == pytest.approx(len(table.rounds) * 240 / 137, abs=1e-6)


def test_a_rising_tempo_stops_at_the_fastest():
    table = Table("keys,keys", bpm=155, house=HouseRules(rising_tempo=True))
    tempos = [(table.play("ji", "ji"), 60 / bar_of(table).beat_length)[1] for _ in range(3)]
    assert tempos == pytest.approx([158, 160, 160])


def test_three_rounds_with_no_gesture_from_anyone_pause_the_match():
    table = Table("camera,keys")
    for moves in [(None, None), (None, None), (None, "ji"), (None, None), (None, None)]:
        table.play(*moves)
    assert table.live.pause is None
    table.play(None, None)
    assert table.live.pause == Pause(PauseReason.IDLE)


def test_a_frame_that_comes_after_a_long_gap_pauses_instead_of_charging_a_pass():
    table = Table("keys,cpu")
    table.now += 60
    table.wait(0.05)
    assert (table.live.pause, table.rounds) == (Pause(PauseReason.SLEEP), [])


def test_a_tracker_that_keeps_falling_behind_pauses_instead_of_charging_a_pass():
    table = Table("camera,cpu")
    table.feed.coming[0] += [Reading(None, 0, "no_frames")] * 2
    table.wait(15)
    assert (table.live.pause, table.rounds, len(table.verdicts)) == (Pause(PauseReason.BUSY), [], 1)


def test_a_machine_that_cannot_keep_up_says_so_once_and_offers_a_tempo_that_it_can():
    table = Table("camera,cpu", house=HouseRules(hp=99))
    table.feed.coming[0] += ["ji"] * 9
    table.feed.slowness = table.feed.lateness = 0.9
    table.wait(15)
    assert (table.live.pause, len(table.rounds), table.live.slower_bpm) == (Pause(PauseReason.BUSY), 1, 80)
    table.live.start(table.now)
    table.wait(10)
    assert (table.live.pause, table.live.bpm) == (None, 100)
    table.live.slow_down(80)
    table.wait(10)
    assert (table.live.pause, table.live.bpm) == (None, 80)


def test_a_player_who_leaves_the_picture_is_named_and_loses_nothing():
    table = Table("camera,camera")
    wait_until(table, bar_of(table).move_time)
    table.feed.away = {1}
    table.wait(5)
    assert (table.live.pause, table.rounds) == (Pause(PauseReason.AWAY, 1), [])


def test_a_player_who_is_out_may_walk_away():
    table = Table("camera,camera,keys", "quick")
    table.play("ji", "ji", "ji")
    table.play("ji", Reading("gun", 1, aims=("left",)), "ji")
    table.feed.away = {0}
    assert table.play(None, "ji", "ji").played and table.live.pause is None


def test_a_camera_fault_pauses_with_its_cause():
    table = Table("camera,cpu")
    table.feed.fault = VisionError("vision.camera.frozen")
    table.wait(0.1)
    assert table.live.pause.fault is table.feed.fault


def test_hands_that_go_up_for_a_pause_on_the_beat_are_not_a_pass():
    table = Table("camera,cpu")
    wait_until(table, bar_of(table).move_time - 0.2)
    table.feed.raised[0] = (LEFT_WRIST, RIGHT_WRIST)
    table.wait(0.7)
    assert (table.live.pause, table.rounds) == (Pause(PauseReason.ASKED, 0), [])


def test_a_gesture_that_is_held_in_the_air_is_no_signal():
    table = Table("camera,cpu,cpu,cpu,cpu")
    marks = table.live.seats[0].marks(table.live.state)
    wait_until(table, bar_of(table).move_time - 0.1)
    table.feed.raised[0] = (RIGHT_WRIST,)
    table.play("rod")
    table.wait(1.2)
    assert table.live.seats[0].marks(table.live.state) == marks


def test_a_raised_hand_marks_the_other_opponents():
    table = Table("camera,cpu,cpu,cpu,cpu,cpu")
    player, state = table.live.seats[0], table.live.state
    first = player.marks(state)
    table.wait(0.1)
    table.feed.raised[0] = (RIGHT_WRIST,)
    table.wait(1.2)
    assert {*first, *player.marks(state)} == {1, 2, 3, 4, 5}


def test_a_live_duel_asks_only_the_duellists():
    table = Table("keys,keys,camera", "lucky", duels=Duels.LIVE)
    table.play("ji", "ji", "ji")
    duel = table.play("vajra", "ji", "ji").duel
    assert table.live.referee.seats_to_ask == duel.seats and len(duel.seats) == 2
    throws = ["rock" if seat == 0 else "scissors" if seat in duel.seats else None for seat in range(3)]
    assert table.play(*throws).played.duels == (0,)


def test_claps_are_scored_and_change_no_rule():
    ends = []
    for lateness in (0, 0.22):
        table = Table("camera,keys")
        start = bar_of(table).start
        claps = clapping([lateness, 0.6 + lateness], 1.6)
        table.feed.claps = [type(each)(each.time + start, each.size, each.body) for each in claps]
        table.play("ji", "ji")
        ends.append((table.live.seats[0].combo.count, table.live.state))
    assert [combo for combo, _ in ends] == [2, 0]
    assert ends[0][1] == ends[1][1]


@pytest.mark.parametrize("slowness", [0.0, 0.1, 0.3, 0.45, 2.0])
@pytest.mark.parametrize("pace", Pace)
def test_every_click_is_laid_in_time_for_wireless_headphones(pace, slowness):
    table = Table("camera,keys", bpm=160, pace=pace, delay=0.1, sound_delay=0.3)
    table.feed.slowness, table.feed.coming[0] = slowness, deque(["ji"] * 30)
    times = []
    for _ in range(900):
        cues = table.live.scheduler.take_cues()
        assert all(cue.time - 0.3 > table.now for cue in cues)
        times += [cue.time for cue in cues]
        table.wait(1 / 60)
    assert [b - a for a, b in pairwise(times)] == pytest.approx([0.375] * (len(times) - 1))
    assert len(times) >= 38 and table.rounds


def test_a_sound_delay_costs_no_bar_of_rest():
    table = Table("camera,keys", bpm=160, pace=Pace.UNBROKEN, delay=0.1, sound_delay=0.3)
    table.feed.slowness, before = 0.1, bar_of(table)
    table.play("ji", "ji")
    assert bar_of(table).start == pytest.approx(before.end)


def test_a_laptop_whose_clock_stood_still_in_sleep_pauses_too():
    table = Table("keys,cpu")
    table.clock.slept_s = 60
    table.wait(0.05)
    assert table.live.pause == Pause(PauseReason.SLEEP)


def test_the_recogniser_is_told_the_modes_skills_and_what_the_seat_can_afford():
    table = Table("camera,keys", "quick")
    table.play("ji", "ji")
    table.play("ji", "ji")
    first, second = table.live.cameras.readers[0].result().asked
    assert set(first["candidates"]) == {"ji", "gun", "guard"} and first["priors"].one_target
    assert ("gun" in first["priors"].risky, "gun" in second["priors"].risky) == (True, False)


def test_a_new_kind_of_seat_needs_only_to_be_called_and_to_answer():
    class FarAway(Seat):
        def call(self, call):
            self.arrives = call.bar.end + 1

        def answer(self, call):
            return SeatAnswer(Move("guard")) if table.now > self.arrives else None

    table = Table("keys,keys")
    table.live.seats[1] = FarAway(1)
    table.live.start(table.now)
    table.play("ji")
    assert table.rounds == [["ji", "guard"]]
