"""Where a room stands after each entry of its log. It has no clock, chance, socket or file.

Every laptop keeps one, and so checks the host just as the host checks each guest.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from game.beat.verdict import Verdict
from game.net import actions as do
from game.net.actions import HOST, ROOM, Action, Parting, current, require
from game.net.lobby import Lobby, Member, Place, control_of, is_shown_as_text, shared_setup
from game.net.proposals import carry_out, check_proposal
from game.net.request import Request
from game.play.live_match import MOST_SKIPPED
from game.play.referee import Referee, SeatAnswer
from game.play.setup import Duels, MatchSetup
from game.play.setup_file import setup_to_json
from game.rules import Entrant, Match
from game.storage.series_score import SeriesScore, series_note

_OF_THE_ROOM, _OF_THE_HOST = get_args(do.RoomAction), get_args(do.HostAction)


class Ledger:
    referee: Referee
    """Of the latest match, once one has `begun`."""
    setup: MatchSetup

    def __init__(self) -> None:
        self.room = b""
        self.lobby = Lobby()
        self.places: list[Place] = []
        self.begun: do.Begin | None = None
        self.winners: list[int | None] = []
        """Of the earlier matches of the series or, with no series, of the sitting."""
        self.request: Request | None = None
        self.proposal: tuple[int, do.Propose] | None = None
        """With the laptop that made it."""
        self.forfeited: set[int] = set()
        self.seen_here: Mapping[int, SeatAnswer] = {}
        """This laptop's own answers to the request, with what its camera saw."""
        self.stage = self.requests = self.proposals = self.revision = 0
        self.skips = 0
        """The requests still to be played with no beat."""
        self.video_ended = False

    @property
    def members(self) -> list[Member]:
        return self.lobby.members

    @property
    def closed(self) -> bool:
        return self.members[HOST].gone is not None

    @property
    def playing(self) -> bool:
        return bool(self.begun) and not (self.referee.match.state.over or self.video_ended or self.closed)

    @property
    def recorded(self) -> bool:
        """Whether a video plays, which waits for nobody."""
        return any(member.video and not member.gone for member in self.members)

    @property
    def awaited(self) -> list[int]:
        """The laptops that are not ready. Nobody waits for one that is away if all its players are out."""
        return [
            laptop
            for laptop, member in enumerate(self.members)
            if not (member.ready or member.gone or member.excused)
            if not (member.away and self.playing and not self._in_play(laptop))
        ]

    @property
    def all_ready(self) -> bool:
        return not (self.proposal or self.closed or self.video_ended or self.awaited)

    @property
    def position(self) -> bytes:
        """A hash of the match, by which laptops check that they have settled it alike."""
        state = self.referee.match.state
        return hashlib.sha256(repr((state.played, state.players, self.referee.duel)).encode()).digest()[:8]

    def owner(self, seat: int) -> int:
        """Returns the laptop that plays a seat. The host's computer stands in for one that is missing."""
        laptop = self.places[seat].laptop
        return HOST if self.members[laptop].gone or self.members[laptop].excused else laptop

    def witnesses(self, laptop: int) -> frozenset[int]:
        """Returns the people at other laptops, one of whom must agree to this one's correction."""
        return frozenset(
            seat
            for seat, place in enumerate(self.places)
            if place.player.kind != "cpu" and self.owner(seat) == place.laptop != laptop
        )

    def apply(self, by: int, action: Action) -> Verdict | None:
        """Returns the verdict that comes of it, if any. Raises `Stale` or `Breach` with nothing changed."""
        current(not self.closed)
        require(by == ROOM if isinstance(action, _OF_THE_ROOM) else 0 <= by < len(self.members))
        require(by == HOST or not isinstance(action, _OF_THE_HOST))
        require(bool(self.room) != isinstance(action, do.Opened))
        if by != ROOM:
            current(not (self.members[by].gone or self.members[by].away))
        match action:
            case do.Commit() | do.Reveal():
                self._take_moves(by, action)
            case do.Ask():
                self._ask(action)
            case do.Propose() | do.Answer():
                return self._heed_correction(by, action)
            case do.Begin():
                self._begin(action)
            case do.Away() | do.Back() | do.StandIn() | do.Remove() | do.Dropped():
                require(action.laptop < len(self.members))
                self._heed_presence(action.laptop, action)
            case _:
                self._heed(by, action)
        return self._settle()

    def _heed(self, by: int, action: Action) -> None:
        match action:
            case do.Opened(room):
                require(room)
                self.room = room
            case do.Offer():
                current(not self.begun)
                self.lobby.take_offer(action)
                self._next_stage()
            case do.Arrived(players, video):
                require(not self.begun)
                self.lobby.admit(players, video)
            case do.Ready(stage):
                current(stage == self.stage and not self.members[by].ready)
                self.members[by].ready, self.members[by].hold = True, None
            case do.Hold(stage, _, seat):
                require(seat is None or seat < len(self.places))
                current(stage == self.stage and action != self.members[by].hold)
                self.members[by].ready, self.members[by].hold = False, action
                self._stop()
            case do.Skip(stage):
                current(stage == self.stage and self.playing and not self.skips)
                current(not any(self._is_person_in_play(seat) for seat in range(len(self.places))))
                self._stop()
                self.skips = MOST_SKIPPED
            case do.VideoEnded():
                require(self.members[by].video)
                current(self.playing)
                self.request, self.video_ended = None, True
            case do.Leave():
                self._part(by, "left")

    def _heed_presence(self, laptop: int, action: Action) -> None:
        member = self.members[laptop]
        current(not member.gone)
        match action:
            case do.Away():
                current(not member.away)
                member.away, member.ready, member.hold, self.proposal = True, False, None, None
                if laptop in self.awaited:
                    self._stop()
            case do.Back():
                current(member.away)
                member.away = member.excused = False
                self._stop()
            case do.StandIn():
                current(self.begun and member.away and not member.excused)
                member.excused = True
                self._stop(without=laptop)
            case do.Remove():
                self._part(laptop, "removed")
            case do.Dropped(_, reason):
                self._part(laptop, reason)

    def _part(self, laptop: int, reason: Parting) -> None:
        self.members[laptop].gone, self.proposal = reason, None
        if laptop == HOST:
            self.request = None
        elif self.request and self.request.seats_of(laptop):
            self._stop(without=laptop)

    def _stop(self, without: int | None = None) -> None:
        """Cancels the request, unless moves may have been seen: then to keep one back is to forfeit."""
        self.skips = 0
        if not (self.request and self.request.committed):
            self.request = None
        elif without is not None and without in self.request.awaited:
            self.forfeited |= self.request.forfeit(without)
            match = self.referee.match
            self.referee.match = replace(match, notes={**match.notes, "forfeited": sorted(self.forfeited)})

    def _next_stage(self) -> None:
        self.stage, self.skips = self.stage + 1, 0
        for member in self.members:
            member.ready, member.hold = False, None

    def _begin(self, begin: do.Begin) -> None:
        require(self.all_ready and not self.playing)
        places = self.places or self.lobby.places
        require((self.begun or self.lobby.playable) and len(begin.names) == len(places))
        require(all(map(is_shown_as_text, begin.names)))
        if self.begun:
            last, winner = self.referee.match, self.referee.match.state.winner
            afresh = self.setup.best_of > 1 and not SeriesScore.of(last).goes_on
            self.winners = [] if afresh else [*self.winners, None if winner in self.forfeited else winner]
        else:
            assert self.lobby.offered
            self.places, self.setup = places, shared_setup(self.lobby.offered, places)
            self._next_stage()
        setup = self.setup
        notes = series_note(setup.best_of, self.winners, "", "") | {"setup": setup_to_json(setup)}
        entrants = (Entrant(name, control_of(p.player)) for name, p in zip(begin.names, places, strict=True))
        match = Match(
            setup.start(), tuple(entrants), notes=notes | {"unrated": True} if setup.practice else notes
        )
        people = frozenset(seat for seat, place in enumerate(places) if place.player.kind != "cpu")
        self.referee = Referee(match, 0, people if setup.duels is Duels.LIVE else frozenset())
        self.begun, self.forfeited, self.revision = begin, set(), self.revision + 1

    def _ask(self, ask: do.Ask) -> None:
        require(self.playing and self.all_ready and not self.request)
        asked, referee = self.referee.seats_to_ask, self.referee
        self.requests, self.seen_here = self.requests + 1, {}
        owners = {seat: self.owner(seat) for seat in asked if seat not in self.forfeited}
        self.request = Request(
            self.room,
            self.requests,
            ask,
            referee.match.state,
            throw=bool(referee.duel),
            owners=owners,
            forfeited=self.forfeited.intersection(asked),
            replayable=frozenset() if referee.duel else frozenset(asked) - referee.doubted,
            hurried=bool(self.skips),
        )
        self.skips = max(self.skips - 1, 0)

    def _take_moves(self, by: int, action: do.Commit | do.Reveal) -> None:
        require(action.request <= self.requests)
        request = self.request
        if request is None or request.number != action.request:
            raise do.Stale
        if isinstance(action, do.Commit):
            request.commit(by, action)
        else:
            request.reveal(by, action)

    def _settle(self) -> Verdict | None:
        """An unsure reading has the round replayed with no move revealed."""
        request = self.request
        if request is None or not request.committed:
            return None
        if not (request.revealed or request.replayed):
            return None
        self.request, self.referee.seed, doubted = None, request.seed, self.referee.doubted
        verdict = self.referee.hear(request.answers(self.seen_here))
        if verdict.replay:
            # Nobody hears whether those seats were unsure again, so none of them gets another replay.
            self.referee.doubted |= doubted
        return self._note(verdict)

    def _note(self, verdict: Verdict | None, was_over: bool = False) -> Verdict | None:
        self.revision += 1
        if was_over or self.referee.match.state.over:
            self._next_stage()
        return verdict

    def _heed_correction(self, by: int, action: do.Propose | do.Answer) -> Verdict | None:
        if isinstance(action, do.Propose):
            current(self.begun and action.revision == self.revision and not (self.proposal or self.request))
            current(not any(self.places[seat].laptop == by for seat in self.forfeited))
            check_proposal(
                action, self.referee, [n for n, place in enumerate(self.places) if place.laptop == by]
            )
            self.proposal, self.proposals = (by, action), self.proposals + 1
            return None if self.witnesses(by) and not self.setup.practice else self._correct(action)
        if self.proposal is None or action.proposal != self.proposals:
            raise do.Stale
        proposer, proposal = self.proposal
        if not action.agreed:
            self.proposal = None
            return None
        require(any(self.places[seat].laptop == by for seat in self.witnesses(proposer)))
        return self._correct(proposal)

    def _correct(self, proposal: do.Propose) -> Verdict | None:
        self.proposal, was_over = None, self.referee.match.state.over
        return self._note(carry_out(proposal, self.referee), was_over)

    def _in_play(self, laptop: int) -> bool:
        players = zip(self.places, self.referee.match.state.players, strict=True)
        return any(place.laptop == laptop and player.life != "out" for place, player in players)

    def _is_person_in_play(self, seat: int) -> bool:
        return self.places[seat].player.kind != "cpu" and self.referee.match.state.players[seat].life != "out"
