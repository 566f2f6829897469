"""A guest checks every entry of the log, so a changed host gains nothing either."""

from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.net import actions as do
from game.net.actions import HOST, ROOM, Breach, LogEntry
from game.net.laptop import DisagreementError, Laptop
from game.play.referee import SeatAnswer
from game.rules import Move
from tests.support.network import World


@pytest.fixture(scope="module")
def honest():
    """The log of a match of two, up to its first verdict, with the guest's secret."""
    for world in map(World, range(100)):
        log = world.run().hub.log
        kinds = [type(entry.action) for entry in log]
        first = next((n for n, entry in enumerate(log) if entry.position and kinds[n] is do.Reveal), 0)
        plain = kinds[:first].count(do.Ask) == 1 and kinds[first - 4] is do.Ask
        if plain and [len(each.players) for each in world.people] == [1, 1] and not world.guests[0].cheat:
            return log[: first + 1], world.guests[0].secret
    raise AssertionError


def guest_reading(log, secret):
    sent = []
    laptop = Laptop(
        SimpleNamespace(log=log, laptop=1, open=True, act=lambda action, _: sent.append(action)), secret
    )
    list(laptop.follow())
    return laptop, sent


def find(log, by, kind):
    return next(entry for entry in log if entry.by == by and isinstance(entry.action, kind))


def test_a_guest_shows_nothing_until_the_host_has_committed(honest):
    log, secret = honest
    asked, commits = log[:-4], [find(log, laptop, do.Commit) for laptop in (1, HOST)]
    laptop, sent = guest_reading(asked, secret)
    laptop.answer(laptop.unanswered, {1: SeatAnswer(Move("ji"))})
    laptop.send_dues()
    assert [type(action) for action in sent] == [do.Commit]
    for known, shown in ((commits[:1], []), (commits, [find(log, 1, do.Reveal).action])):
        laptop, sent = guest_reading([*asked, *known], secret)
        laptop.send_dues()
        assert sent == shown


def test_the_same_move_is_sealed_differently_in_each_request_and_by_each_laptop():
    worlds = [World(seed).run() for seed in range(3)]
    commits = [
        entry.action for each in worlds for entry in each.hub.log if isinstance(entry.action, do.Commit)
    ]
    digests = [move.digest for commit in commits for move in commit.moves.values()]
    assert len(set(digests)) == len(digests) > 20


def test_a_host_that_has_seen_the_guests_move_can_neither_change_its_own_nor_undo_the_round(honest):
    log, secret = honest
    seen, own = [*log[:-2], find(log, 1, do.Reveal)], find(log, HOST, do.Reveal)
    stage, ask = guest_reading(seen, secret)[0].ledger.stage, find(log, ROOM, do.Ask)
    other = {0: replace(own.action.moves[0], skill="pass")}
    tricks = [
        [replace(own, action=do.Reveal(1, other), position=log[-1].position)],
        [LogEntry(HOST, do.Commit(1, {0: do.SealedMove(bytes(32))}))],
        [LogEntry(HOST, do.Hold(stage)), LogEntry(HOST, do.Ready(stage)), ask],
        [LogEntry(ROOM, do.Away(HOST)), LogEntry(ROOM, do.Back(HOST)), LogEntry(HOST, do.Ready(stage)), ask],
        [LogEntry(HOST, do.Propose(1, "play_again"))],
        [find(log, ROOM, do.Begin)],
        [find(log, HOST, do.Offer)],
    ]
    assert guest_reading([*seen, replace(own, position=log[-1].position)], secret)[0].ledger.revision == 2
    for trick in tricks:
        with pytest.raises(Breach):
            guest_reading([*seen, *trick], secret)


def test_a_host_cannot_agree_in_the_guests_name_or_settle_the_round_its_own_way(honest):
    log, secret = honest
    asks = [*log, LogEntry(HOST, do.Propose(2, "play_again"))]
    assert guest_reading(asks, secret)[0].ledger.proposal
    for by in (1, HOST):
        with pytest.raises(Breach) as caught:
            guest_reading([*asks, LogEntry(by, do.Answer(1, True), Random(0).randbytes(16))], secret)
        assert not isinstance(caught.value, DisagreementError)
    with pytest.raises(DisagreementError):
        guest_reading([*log[:-1], replace(log[-1], position=bytes(8))], secret)
