"""Before the first beat: the framing check, or how the keys work."""

from assets.text import text
from game.learn.warm_up import gestures_for
from game.narration import listing, mode_about, mode_name
from game.play.keymap import PAGE_LENGTH
from game.ui.art.cast import Act
from game.ui.art.marks import draw_beat
from game.ui.camera.reactions import draw_reactions_tip
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.keyboard import key_label
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import BODY
from game.ui.match.menu_scene import Action, MatchHost, MatchMenuScene
from game.ui.match.warm_up import WarmUpScene
from game.ui.stage.scenery import draw_portrait
from game.ui.toolkit.widgets import Widget

STEADY_SECONDS = 1.5
"""For which everyone is in the picture, before a match that was told to start at once does."""
MOST_ADVICE = 3
SMALLEST_PORTRAIT = 90


class ReadyScene(MatchMenuScene):
    def __init__(self, match: MatchHost) -> None:
        super().__init__(match, maps_keys=True)
        self.animated = True
        self._message = ""
        self._blocked = bool(self.live.at_cameras)
        self._clear_since = self.app.now

    def update(self, now: float) -> None:
        self.match.arena.prepare(self.app.canvas)
        self._message, self._blocked = self._check_framing()
        if self._blocked:
            self._clear_since = now
        if self.match.at_once and now - self._clear_since >= STEADY_SECONDS:
            self.match.go_on()

    def draw(self, canvas: Canvas) -> None:
        live = self.live
        canvas.heading(text("match.ready.title", mode=mode_name(live.setup.mode, live.state.rules)))
        self.draw_series(canvas)
        above = self.draw_standings(canvas)
        if live.at_cameras:
            self.draw_cameras(canvas, above)
            draw_reactions_tip(canvas, above)
        else:
            self._draw_keys(canvas, above)
        how = text("match.ready.camera") if live.at_cameras else mode_about(live.setup.mode, live.state.rules)
        self.draw_message(canvas, self._message or how, urgent=bool(self._message))
        self.draw_key_map(canvas)

    def widgets(self) -> list[Widget]:
        actions: list[Action] = [("start", self.match.go_on), *self.by_keys_instead()]
        seats = [player.seat for player in self.live.at_cameras]
        if seats and gestures_for(self.live.state):
            actions.append(("warm_up", lambda: self.app.push(WarmUpScene(self.match, seats))))
        buttons = self.buttons([*actions, ("back", self.on_back)])
        for button in buttons:
            button.enabled = not (self._blocked and button.key in ("start", "warm_up"))
        return buttons

    def on_back(self) -> None:
        self.match.go_away()

    def _check_framing(self) -> tuple[str, bool]:
        """The advice, and whether the match must wait for it to be followed."""
        whom: dict[str, list[str]] = {}
        blocked = False
        for rig in self.live.cameras.rigs:
            if fault := rig.feed.fault:
                return str(fault), True
            for advice in rig.advice():
                blocked |= advice.blocking
                names = whom.setdefault(text(advice.key), [])
                if advice.player is not None and not (advice.blocking and len(rig.seats) > 1):
                    names.append(self.live.names[rig.seats[advice.player]])
        everyone = len(self.live.at_cameras)
        lines = [
            text("match.ready.advice", name=listing(names), advice=advice)
            if 0 < len(names) < everyone
            else advice
            for advice, names in whom.items()
        ]
        return "\n".join(lines[:MOST_ADVICE]), blocked

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        live, beat = self.live, self.app.now * self.live.setup.bpm / 60 % 4
        canvas.panel(box)
        words, above = box.inset(20, 8).cut_bottom(
            min(100, box.height * (0.8 if len(live.seats) > 3 else 0.5)), 6
        )
        bar, stage = above.cut_top(min(70, above.height), 0)
        draw_beat(canvas, bar, beat)
        if stage.height > SMALLEST_PORTRAIT:
            characters, lanes = self.match.arena.stage.lineup.characters, stage.columns(len(live.seats))
            for seat, lane in zip(live.screen_order, lanes, strict=True):
                draw_portrait(canvas, lane, characters[seat], Act(beat), flipped=lane.x >= stage.centre[0])
        claps = listing(key_label(player.block.clap) for player in live.at_keys)
        lines = [text("match.ready.keys", claps=claps)]
        if len(live.state.skills) > PAGE_LENGTH:
            lines.append(text("match.ready.pages"))
        if len(live.seats) > 2:
            first, second = (
                listing(key_label(each.block.aim[which]) for each in live.at_keys) for which in (0, 1)
            )
            lines.append(text("match.ready.aim", first=first, second=second))
        canvas.text("\n".join(lines), words, BODY, wrap=True, align="centre")
