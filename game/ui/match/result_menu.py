"""What can be done once a match is over."""

from game.play.last_rounds import LastRounds
from game.play.take_back import may_take_back
from game.ui.match.correction import CorrectableMenu
from game.ui.match.menu_scene import Action, MatchHost
from game.ui.replay.watch import WatchScene
from game.ui.toolkit.widgets import Widget

CHEERING = 2.0
"""Seconds. Hands go up in joy at first, and that means no rematch."""


class ResultMenu(CorrectableMenu):
    def __init__(self, match: MatchHost) -> None:
        super().__init__(match)
        self.since = self.app.now
        self.pointable = False

    def update(self, now: float) -> None:
        self.pointable = now - self.since > CHEERING
        if not self.pointable:
            self.live.keep_footage()

    def widgets(self) -> list[Widget]:
        series = self.match.series
        next_action: list[Action] = [("rematch", self._rematch)] if series.can_rematch else []
        way_out: list[Action] = [("leave", self.on_back)]
        if series.score.goes_on and series.can_rematch:
            next_action, way_out = [("next_match", self._rematch)], [("later", self.on_back)]
        elif series.context:
            next_action, way_out = [("go_on", self.on_back)], []
        return self.buttons([*next_action, *self.looking_back(), *way_out])

    def looking_back(self) -> list[Action]:
        replay: Action = "replay", self._replay
        return [self.take_back_action, replay] if may_take_back(self.match.series.live) else [replay]

    def on_back(self) -> None:
        self.match.go_away()

    def on_hands_up(self) -> None:
        """A winner's arms go up, and stay up."""

    def _replay(self) -> None:
        self.app.push(WatchScene(self.app, self.live.match, seen=LastRounds.of(self.match.series.live)))

    def _rematch(self) -> None:
        self.match.series.rematch()
        self.match.go_on()
