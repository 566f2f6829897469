"""Each change that can be made to a tournament, as a function that returns the changed one.

They are made to whatever is on disk at that moment, so each checks that it still applies.
"""

from datetime import date

from msgspec.structs import replace

from assets.errors import UserError
from game.club.bracket import bracket_of, open_pairs, with_latecomer
from game.club.standings import is_over, may_meet, still_in
from game.storage.profiles import PlayerRef
from game.storage.tournaments import Bout, Entry, Format, Pair, Tournament

FEWEST_ENTRIES, MOST_ENTRIES = 3, 64


def has_result_of(tournament: Tournament, match: str) -> bool:
    """Returns whether this match file's result has been entered, even if it was undone since."""
    return bool(match) and match in (*tournament.withdrawn, *(bout.match for bout in tournament.bouts))


def with_bout(tournament: Tournament, bout: Bout) -> Tournament:
    if has_result_of(tournament, bout.match):
        return tournament
    if not may_meet(tournament, bout.pair):
        raise UserError("club.decided_elsewhere")
    put_off = tuple(pair for pair in tournament.put_off if set(pair) != set(bout.pair))
    entered = replace(tournament, bouts=(*tournament.bouts, bout), put_off=put_off)
    return _settled(_queued(entered, [bout.winner], [bout.loser]))


def corrected(tournament: Tournament, number: int, old: Bout, new: Bout | None) -> Tournament:
    """Puts `new` in place of the bout at `number`, or undoes it. A knock-out's later bouts may go with it."""
    bouts = list(tournament.bouts)
    if bouts[number : number + 1] != [old]:
        raise UserError("club.changed_elsewhere")
    if number == len(bouts) - 1:
        tournament = (
            _queued(tournament, [new.winner], [new.loser]) if new else _queued(tournament, [*old.pair], [])
        )
    if old.score is None and not (new and new.winner == old.winner):
        # Or the walkover would be given again at once.
        tournament = _marked(tournament, old.loser, dropped=False)
    bouts[number : number + 1] = [new] if new else []
    changed = replace(tournament, bouts=tuple(bouts))
    if tournament.format is Format.KNOCK_OUT:
        standing = {branch.bout for branch in bracket_of(changed).walk()}
        bouts = [bout for bout in bouts if bout in standing]
    gone = {bout.match for bout in tournament.bouts} - {"", *(bout.match for bout in bouts)}
    return _settled(replace(tournament, bouts=tuple(bouts), withdrawn=(*tournament.withdrawn, *sorted(gone))))


def putting_off(tournament: Tournament, pair: Pair) -> Tournament:
    """Puts the pair off. Where the winner stays on, the challenger goes to the back of the queue."""
    if tournament.format is Format.WINNER_STAYS:
        return _queued(tournament, [], [max(pair, key=tournament.order.index)])
    return replace(tournament, put_off=(*(each for each in tournament.put_off if each != pair), pair))


def joined(tournament: Tournament, player: PlayerRef) -> Tournament:
    """Returns the tournament with a player who joins late, or again after dropping out."""
    players, entry = [entry.player for entry in tournament.entries], len(tournament.entries)
    if is_over(tournament):
        raise UserError("club.over")
    if player in players:
        entry = players.index(player)
        back = _marked(tournament, entry, dropped=False)
        return back if entry in still_in(tournament) else _queued(back, [], [entry])
    check_entry_count(entry + 1)
    knock_out = tournament.format is Format.KNOCK_OUT
    order = with_latecomer(tournament, entry) if knock_out else [*tournament.order, entry]
    return _settled(replace(tournament, entries=(*tournament.entries, Entry.of(player)), order=order))


def dropped_out(tournament: Tournament, entry: int) -> Tournament:
    return _settled(_marked(tournament, entry, dropped=True))


def closed(tournament: Tournament, now: bool = True) -> Tournament:
    return replace(tournament, closed=now)


def check_entry_count(count: int) -> None:
    if not FEWEST_ENTRIES <= count <= MOST_ENTRIES:
        raise UserError("club.entry_count", low=FEWEST_ENTRIES, high=MOST_ENTRIES)


def _marked(tournament: Tournament, entry: int, *, dropped: bool) -> Tournament:
    entries = list(tournament.entries)
    entries[entry] = replace(entries[entry], dropped=dropped)
    return replace(tournament, entries=tuple(entries))


def _queued(tournament: Tournament, front: list[int], back: list[int]) -> Tournament:
    """Moves entries to the ends of the queue, where the winner stays on."""
    if tournament.format is not Format.WINNER_STAYS:
        return tournament
    return replace(
        tournament, order=[*front, *(each for each in tournament.order if each not in front + back), *back]
    )


def _settled(tournament: Tournament) -> Tournament:
    """Gives a walkover to whoever would meet someone who has dropped out of a knock-out."""
    for pair in open_pairs(tournament) if tournament.format is Format.KNOCK_OUT else ():
        winner, loser = sorted(pair, key=lambda entry: tournament.entries[entry].dropped)
        if tournament.entries[loser].dropped:
            return _settled(replace(tournament, bouts=(*tournament.bouts, Bout(winner, loser, date.today()))))
    return tournament
