"""What the screens between the beats share."""

from collections.abc import Callable, Sequence
from typing import Protocol

from assets.text import text
from game.beat.verdict import Verdict
from game.narration import listing, tell_status
from game.play.live_match import LiveMatch
from game.play.series import MatchSeries
from game.play.setup import MOST_AT_THE_KEYS
from game.play.view import MatchControls
from game.rules import statuses
from game.ui.art.icons import draw_glyph
from game.ui.art.marks import chips_of, draw_hp, draw_ji, draw_statuses
from game.ui.camera.name_tags import draw_name_tags
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, Box
from game.ui.drawing.theme import BODY, CHALK, GOLD, LARGE, MUTED, ROW, SEATS, SMALL
from game.ui.match.arena import Arena
from game.ui.match.places import TRAY, share_out
from game.ui.match.tray import draw_tray, lit, tray_of
from game.ui.toolkit.app import App
from game.ui.toolkit.forms import AUTO, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

Action = tuple[str, Callable[[], object]]
"""A button's key under `match.button`, and what it does."""

_ABOVE_THE_KEYS = CONTENT.cut_top(TRAY.y - CONTENT.y - 12)[0]


class MatchHost(Protocol):
    """The match screen, as the menus on top of it see it."""

    app: App
    arena: Arena
    at_once: bool

    @property
    def series(self) -> MatchSeries: ...
    def go_on(self, verdict: Verdict | None = None) -> None: ...
    def go_away(self, *, for_later: bool = True) -> None: ...


class MatchMenuScene(Scene):
    def __init__(self, match: MatchHost, *, maps_keys: bool = False) -> None:
        """`maps_keys` gives those at the keyboard time to study the map."""
        super().__init__(match.app)
        self.match = match
        self.animated = bool(self.live.at_cameras)
        self._maps_keys = maps_keys and bool(self.live.at_keys) and not self.live.at_cameras
        self.side, self.main = (_ABOVE_THE_KEYS if self._maps_keys else CONTENT).cut_right(400, 28)
        for rig in self.live.cameras.rigs if self.live.pacing.interactive else ():
            self.app.cameras.adopt(rig)

    @property
    def live(self) -> MatchControls:
        return self.match.series.live

    def buttons(self, actions: Sequence[Action]) -> list[Widget]:
        """Stacked at the foot of the side column."""
        buttons = [Button(AUTO, text(f"match.button.{name}"), action, key=name) for name, action in actions]
        buttons[0].primary = True
        return column(self.side.cut_bottom(len(actions) * (ROW + 10) - 10)[0], buttons, gap=10)

    def by_keys_instead(self) -> list[Action]:
        """Offered when a camera has failed and everyone fits at the keyboard."""
        live = self.live
        failed = any(rig.feed.fault for rig in live.cameras.rigs)
        return [("keys", self._move_to_keys)] if failed and len(live.people_here) <= MOST_AT_THE_KEYS else []

    def _move_to_keys(self) -> None:
        self.match.series.move_to_keys()
        self.match.go_on()

    def draw_series(self, canvas: Canvas) -> None:
        """In the header: what the match is part of, and how the series stands."""
        live, score, context = self.live, self.match.series.score, self.match.series.context
        parts = [context.title] if context else [text("club.practice")] if live.setup.practice else []
        tally = " : ".join(str(score.wins[seat]) for seat in live.screen_order)
        if score.best_of > 1 and score.winner is not None:
            tally = " : ".join(
                map(str, sorted((score.wins[seat] for seat in live.screen_order), reverse=True))
            )
            parts = [text("club.series_won", name=live.names[score.winner]), tally]
        elif score.best_of > 1:
            left, *others = (live.names[seat] for seat in live.screen_order)
            parts += [
                text("club.best_of", count=score.best_of),
                f"{left} {tally} {others[0]}" if len(others) == 1 else tally,
            ]
        canvas.text(
            " · ".join(parts), HEADER.cut_right(540)[0], LARGE, GOLD, align="right", bold=True, elide=True
        )

    def draw_key_map(self, canvas: Canvas) -> None:
        if self._maps_keys:
            draw_tray(canvas, lit(tray_of(self.live, self.live.state)))

    def draw_cameras(self, canvas: Canvas, box: Box) -> None:
        views, names = self.match.arena.views, self.live.match.names
        for view, cell in zip(views, share_out(box, len(views)), strict=True):
            draw_name_tags(
                canvas, view.draw(canvas, cell), {seat: names[seat] for seat in view.rig.seats[::-1]}
            )

    def draw_standings(self, canvas: Canvas, notes: Sequence[str] = ()) -> Box:
        """A row for each seat at the foot of the main column. Returns the room above them."""
        match = self.live.match
        count = len(match.names)
        height = 50 if count <= 3 else 36
        table, above = self.main.cut_bottom(count * (height + 4) - 4)
        for seat, (row, player) in enumerate(zip(table.rows(count, 4), match.state.players, strict=True)):
            canvas.panel(row)
            mark, rest = row.inset(12, height * 0.14).cut_left(height * 0.72, 8)
            name, rest = rest.cut_left(170, 8)
            hp, rest = rest.cut_left(130, 8)
            ji, rest = rest.cut_left(90, 8)
            draw_glyph(canvas, self.live.setup.seats[seat].kind.value, mark, SEATS[seat])
            canvas.text(match.names[seat], name, BODY, SEATS[seat], bold=True, elide=True)
            draw_hp(canvas, hp, player.hp, match.start.players[seat].hp)
            draw_ji(canvas, ji, player.ji)
            note = listing(tell_status(held, self.live.names, match.state.rules) for held in statuses(player))
            if notes or canvas.text_width(note, SMALL) < rest.width:
                canvas.text(notes[seat] if notes else note, rest, SMALL, MUTED)
            else:
                draw_statuses(canvas, rest, chips_of(player, match.state.rules))
        return above

    def draw_message(self, canvas: Canvas, message: str, *, urgent: bool = False) -> None:
        """In the side column, above its buttons."""
        box = self.side.cut_top(self.widgets()[0].box.y - self.side.y - 12)[0]
        canvas.text(message, box, LARGE, GOLD if urgent else CHALK, wrap=True, valign="top", bold=urgent)


class CorrectingScene(MatchMenuScene):
    """A screen that looks behind the view, at what the referee heard and the cameras saw."""

    @property
    def live(self) -> LiveMatch:
        return self.match.series.live
