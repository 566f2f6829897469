"""The match screen in a room: it also says who is being waited for, and puts the other laptops' questions."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.beat.verdict import Verdict
from game.net.news import name_of
from game.net.room_series import RoomSeries
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import STAGE, Box
from game.ui.drawing.theme import GOLD, INK, LARGE
from game.ui.match.scene import MatchScene
from game.ui.rooms.proposal import ProposalScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, confirm
from game.ui.toolkit.scene import Scene

BANNER_AFTER_S = 0.4
"""A wait that is shorter than this is only the network's lag."""
_BANNER = Box.around(STAGE.at(0.5, 0.7), 860, 84)


class RoomMatchScene(MatchScene):
    series: RoomSeries

    def __init__(
        self,
        app: App,
        series: RoomSeries,
        *,
        at_once: bool = False,
        watched: bool = True,
        listener: Callable[[Verdict], object] | None = None,
        teller: Callable[[str], object] | None = None,
        silent: bool = False,
    ) -> None:
        """`teller` also hears of comings and goings. A `silent` laptop leaves the sound to one beside it."""
        super().__init__(app, series, at_once=at_once, watched=watched, listener=listener)
        self._teller, self._silent = teller, silent
        self._question: Scene | None = None
        self._waiting, self._waiting_since = "", 0.0
        self._interruptions = 0
        self._revision = series.room.here.ledger.revision
        self._was_finished = False

    def update(self, now: float) -> None:
        self._follow(now)
        live, room = self.series.live, self.series.room
        if self.arena.live is not live:
            self.go_on()
        elif live.started and room.here.ledger.playing and not (room.here.ready or live.pause):
            live.start(now)  # A correction has reopened the match.
        super().update(now)
        self._was_finished = live.finished
        if self in self.app.scenes:
            self._put_questions(now)

    def update_covered(self, now: float) -> None:
        revision, own_place = self._revision, self.app.scenes.index(self)
        self._follow(now)
        if self._was_finished and not self.series.live.finished:
            self._was_finished = False
            self.go_on()
        elif revision != self._revision:
            # What lay above the pause was about a round that is no longer the last.
            self.app.unwind(own_place + 2)
            self.app.redraw()
        self._put_questions(now)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._waiting and self.app.now - self._waiting_since > BANNER_AFTER_S and self.app.scene is self:
            canvas.raise_layer()
            canvas.panel(_BANNER, INK, edge=GOLD)
            canvas.text(
                self._waiting, _BANNER.inset(24, 8), LARGE, align="centre", bold=True, wrap=True, elide=True
            )

    def on_back(self) -> None:
        here = self.series.room.here
        if here.ledger.proposal and here.ledger.proposal[0] == here.number:
            self.series.answer(agreed=False)
        elif self.series.awaits_rematch:
            here.ready = False
        else:
            super().on_back()

    def go_away(self, *, for_later: bool = True) -> None:
        """Before the first beat there is no match to come back to, so the player is asked first."""
        leave, room = partial(super().go_away, for_later=for_later), self.series.room
        if self.live.started or room.worth_keeping or room.fault or not self._attended:
            leave()
        else:
            words = "rooms.lobby.close" if room.hosting else "rooms.leave"
            confirm(self.app, text(words), text(f"{words}_about"), leave, label=text(f"{words}_yes"))

    def close(self) -> None:
        self.app.sound.volume = self.app.settings.volume / 100
        super().close()

    def _follow(self, now: float) -> None:
        series = self.series
        series.follow(now)
        self._revision = series.room.here.ledger.revision
        if self._silent:
            self.app.sound.volume = 0
        if not self._attended:
            series.manage_alone(now)
        while series.room.notices:
            self.app.notify(line := series.room.notices.popleft())
            if self._teller:
                self._teller(line)
        waiting = "" if series.live.running else series.waiting
        if not self._waiting:
            self._waiting_since = now
        self._waiting = waiting

    @property
    def _attended(self) -> bool:
        return self._watched and self.live.pacing.interactive

    def _put_questions(self, now: float) -> None:
        series, room = self.series, self.series.room
        ended = room.fault and not (series.live.finished or series.live.verdicts)
        if ended and not self._attended:
            self.go_away()
            return
        proposal, overdue = series.proposal_to_answer, series.overdue(now)
        wanted = (
            _Ended
            if ended
            else None
            if room.fault
            else ProposalScene
            if proposal
            else _Overdue
            if overdue
            else None
        )
        if self._question and (type(self._question) is not wanted or self._question not in self.app.scenes):
            self.app.remove(self._question)
            self._question = None
        if wanted and self._attended and not self._question:
            self._question = (
                _Ended(self)
                if ended
                else ProposalScene(self, series, proposal)
                if proposal
                else _Overdue(self, overdue[0])
            )
            self.app.push(self._question)

    def _present(self, verdict: Verdict, now: float) -> None:
        """Of several verdicts at once, as after a skip, only the last is shown."""
        if not self.series.live.verdicts:
            super()._present(verdict, now)
        elif self._listener:
            self._listener(verdict)

    def _sound_the_beat(self) -> None:
        if self._interruptions != self.series.live.interruptions:
            self._interruptions = self.series.live.interruptions
            self.app.sound.cancel()
            self._unplayed.clear()
        super()._sound_the_beat()

    def _wind_up(self, now: float) -> None:
        series = self.series
        if not series.can_rematch:
            series.room.here.ready = False
        elif series.score.goes_on and not self._attended:
            series.rematch()
        if not series.awaits_rematch:
            super()._wind_up(now)


class _Ended(Dialog):
    def __init__(self, match: RoomMatchScene) -> None:
        message = str(match.series.room.fault)
        if match.live.match.rounds:
            message += "\n" + text("rooms.kept")
        super().__init__(match.app, text("rooms.ended"), message, [(text("ui.ok"), match.go_away)])


class _Overdue(Dialog):
    """Waiting has the focus, and Escape: neither loses anything."""

    def __init__(self, match: RoomMatchScene, laptop: int) -> None:
        series = match.series
        answers: list[DialogOption] = [
            (text("rooms.overdue.save"), match.go_away),
            (text("rooms.overdue.wait"), series.wait_longer),
        ]
        if series.room.hosting:
            answers.insert(0, (text("rooms.overdue.computer"), partial(series.go_on_without, laptop)))
        title = text("rooms.overdue.title", name=name_of(series.room.here.ledger, laptop))
        away = series.room.here.ledger.members[laptop].away
        message = "guest" if not series.room.hosting else "away" if away else "holding"
        super().__init__(match.app, title, text(f"rooms.overdue.{message}"), answers, icon="remote")
        self.focus.go_to(text("rooms.overdue.wait"))
