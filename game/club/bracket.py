"""A knock-out's tree. There are no byes: an entry that would have one starts nearer the final."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.storage.tournaments import Bout, Format, Pair, Tournament

LAST_ROUNDS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Branch:
    holder: int | None
    """The entry that has come through. None while that is still to be played for."""
    depth: int
    """Bouts from here to the title."""
    feeders: tuple["Branch", ...] = ()
    bout: Bout | None = None

    @property
    def height(self) -> int:
        return max((feeder.height + 1 for feeder in self.feeders), default=0)

    @property
    def pair(self) -> Pair | None:
        """The two who can play for this place now."""
        match [feeder.holder for feeder in self.feeders]:
            case [int(upper), int(lower)] if self.holder is None:
                return upper, lower
        return None

    def walk(self) -> Iterator["Branch"]:
        """Yields the branches from the top of the page, each after its feeders."""
        for feeder in self.feeders:
            yield from feeder.walk()
        yield self


def draw_up(entries: Sequence[int]) -> Any:
    half = (len(entries) + 1) // 2
    return [draw_up(entries[:half]), draw_up(entries[half:])] if len(entries) > 1 else entries[0]


def bracket_of(tournament: Tournament) -> Branch:
    bouts: dict[frozenset[int | None], Bout] = {
        frozenset((bout.winner, bout.loser)): bout for bout in tournament.bouts
    }

    def grow(order: Any, depth: int) -> Branch:
        if isinstance(order, int):
            return Branch(order, depth)
        feeders = tuple(grow(each, depth + 1) for each in order)
        bout = bouts.get(frozenset(feeder.holder for feeder in feeders))
        return Branch(bout.winner if bout else None, depth, feeders, bout)

    return grow(tournament.order, 0)


def open_pairs(tournament: Tournament) -> list[Pair]:
    """Returns the pairs that can meet, the earliest round first."""
    branches = sorted(bracket_of(tournament).walk(), key=lambda branch: -branch.depth)
    return [pair for branch in branches if (pair := branch.pair)]


def with_latecomer(tournament: Tournament, entry: int) -> Any:
    """Returns the bracket with them against whoever still in has won least and plays last."""
    root = bracket_of(tournament)
    undecided = (branch for branch in root.walk() if branch.holder is None)
    waiting = [feeder for branch in undecided for feeder in branch.feeders if feeder.holder is not None]
    rival = min(reversed(waiting), key=lambda branch: (branch.height, branch.depth))

    def order_of(branch: Branch) -> Any:
        order = [order_of(feeder) for feeder in branch.feeders] or branch.holder
        return [order, entry] if branch is rival else order

    return order_of(root)


def rounds_to_go(tournament: Tournament, pair: Pair) -> int | None:
    """Returns how many rounds follow this pair's in a knock-out: 0 for the final."""
    branches = bracket_of(tournament).walk() if tournament.format is Format.KNOCK_OUT else ()
    return next((each.depth for each in branches if {up.holder for up in each.feeders} == set(pair)), None)


def sections_of(root: Branch, most_rows: int) -> list[Branch]:
    """Returns parts of a bracket that each fit a page: the early rounds, and then the way to the title."""
    if sum(not branch.feeders for branch in root.walk()) <= most_rows:
        return [root]
    return [*(part for feeder in root.feeders for part in _early(feeder, most_rows)), _last_rounds(root)]


def _early(branch: Branch, most_rows: int) -> list[Branch]:
    sections = sections_of(branch, most_rows)
    return sections[:-1] or sections


def _last_rounds(branch: Branch) -> Branch:
    feeders = branch.feeders if branch.depth < LAST_ROUNDS else ()
    return replace(branch, feeders=tuple(map(_last_rounds, feeders)))
