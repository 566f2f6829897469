from collections import Counter

from game.net import actions as do
from game.net.ledger import Ledger
from game.rules import PASS, match_from_data, match_to_data
from tests.support.network import CHEATS, World


def check_agreement(world):
    host, *others = world.remaining
    match = host.laptop.ledger.referee.match
    assert match.state.over and match_from_data(match_to_data(match)).rounds == match.rounds
    for other in others:
        assert other.laptop.ledger.referee.match == match and other.verdicts == host.verdicts
    assert all(
        not world.hub.ledger.members[each.laptop.number].gone for each in world.people if not each.cheat
    )


def check_each_round(world, seen):
    """Reads the host's log afresh, against what every player meant."""
    ledger, settled = Ledger(), Counter()
    cheat = next((each.laptop.number for each in world.people if each.cheat), None)
    for entry in world.hub.log:
        request, proposal, revision = ledger.request, ledger.proposal, ledger.revision
        verdict = ledger.apply(entry.by, entry.action)
        if isinstance(entry.action, do.Answer) and ledger.revision != revision:
            assert entry.by != proposal[0]
            seen["agreed"] += 1
        if not (verdict and request):
            continue
        settled[request.number] += 1
        seen["replay" if verdict.replay else "throw" if request.throw else "round"] += 1
        if verdict.replay:
            assert not request.opened and request.number not in world.revealed
            continue
        for seat in request.owners:
            meant = world.meant[request.number, seat]
            assert (verdict.throws[seat] == meant.skill) if request.throw else (verdict.moves[seat] == meant)
        for seat in request.forfeited:
            seen["forfeit"] += 1
            assert ledger.places[seat].laptop == cheat
            assert request.throw or verdict.moves[seat] == PASS
            assert (
                not request.throw
                or verdict.duel_winner != seat
                or not set(verdict.throws.values()) - {"pass"}
            )
    assert set(settled.values()) == {1}, "a round was settled twice"
    assert world.revealed <= settled.keys(), "a round was shown, and then lost"


def test_a_thousand_matches_on_bad_links_end_alike_and_no_cheat_gains():
    seen, fates = Counter(), {cheat: Counter() for cheat in CHEATS}
    for seed in range(1000):
        try:
            world = World(seed).run()
            check_agreement(world)
            check_each_round(world, seen)
        except Exception as error:
            error.add_note(f"in World({seed})")
            raise
        seen += world.happened
        for each in world.people:
            if each.cheated:
                fates[each.cheat][world.hub.ledger.members[each.laptop.number].gone] += 1
    mishaps = ("cut", "sleep", "restart", "host_restart", "pause")
    assert all(seen[kind] > 50 and seen[f"{kind} while sealed"] > 5 for kind in mishaps), seen
    assert all(seen[kind] > 50 for kind in ("round", "throw", "replay", "agreed", "forfeit")), seen
    assert all(fate.total() > 5 for fate in fates.values()), fates
    assert set(fates["withholds"]) == {"withheld"} and set(fates["copies"]) <= {"bad_message", None}
    assert all(fates[cheat]["bad_message"] > 3 for cheat in ("swaps", "peeks", "agrees_with_itself")), fates
