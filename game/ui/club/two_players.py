"""Two at one camera: each sees their side, and picks their profile and handicap with their own hand."""

from collections.abc import Callable
from functools import partial

from assets.text import text
from game.background import in_background
from game.camera.rig import CameraRig
from game.club.handicap import CLEAR_LEAD, HANDICAPS, Handicap, recent_wins, with_handicaps
from game.play.setup import MatchSetup
from game.play.setup_file import setup_to_json
from game.storage.history import history
from game.storage.profiles import PlayerRef, roster
from game.ui.art.cast import draw_face
from game.ui.camera.camera_scene import CameraScene
from game.ui.camera.name_tags import draw_name_tags
from game.ui.club.names import characters_for, name_tiles, new_name_button
from game.ui.club.options import option_widgets, pair_draft
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE, MUTED, ROW, SEATS, SMALL
from game.ui.match.start import start_match
from game.ui.match_setup.draft import Draft
from game.ui.toolkit.app import App
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget

_OPTIONS, _ABOVE = CONTENT.cut_bottom(2 * (ROW + 8) + 10, 16)
_LEFT, _REST = _ABOVE.cut_left(264)
_RIGHT, _PICTURE = _REST.cut_right(264)
_SIDES = {1: _LEFT, 0: _RIGHT}
"""By seat. The screen mirrors the camera's image."""


class TwoPlayersScene(CameraScene):
    seats = (0, 1)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = pair_draft(app)
        self._handicaps = [Handicap(), Handicap()]
        self._history = in_background(history)
        self._offer = ""
        self._offered_to: list[PlayerRef] | None = None

    def enter(self) -> None:
        self._history, self._offered_to = in_background(history), None

    def watch(self, now: float, rig: CameraRig) -> None:
        profiles = [seat.profile for seat in self.draft.setup.seats if seat.profile]
        if profiles != self._offered_to and self._history.done():
            self._offered_to, self._offer = profiles, ""
            wins = recent_wins(self._history.result(), profiles) if len(profiles) == 2 else [0, 0]
            (behind, weaker), (ahead, stronger) = sorted(zip(wins, map(self._name, (0, 1)), strict=True))
            if ahead - behind >= CLEAR_LEAD:
                self._offer = text(
                    "club.pair.unequal", stronger=stronger, weaker=weaker, ahead=ahead, behind=behind
                )

    def by_keys(self) -> Callable[[], object]:
        return partial(start_match, self.app, self._setup.by_keys())

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.pair.label"))
        canvas.text(self._offer, HEADER.cut_right(800)[0], BODY, GOLD, align="right", wrap=True, elide=True)
        self.draw_camera(canvas, _PICTURE)
        draw_name_tags(canvas, _PICTURE, {seat: self._name(seat) for seat in _SIDES})

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [Button(NEXT, text("setup.start"), self._start, primary=True, size=LARGE)]
        handicaps = {each: _wording(each) for each in HANDICAPS}
        for seat, side in _SIDES.items():
            handicap, card = side.cut_bottom(ROW + 8, 8)
            pick = partial(self._pick, seat)
            give = partial(self._handicaps.__setitem__, seat)
            widgets += [
                Tile(card, text(f"club.pair.side_{seat}"), pick, partial(self._paint, seat), hands_of={seat}),
                Choice(handicap, "", handicaps, self._handicaps[seat], give, hint=text("club.handicap.hint")),
            ]
        return [*widgets, *option_widgets(self.app, self.draft, _OPTIONS.grid(2, 2, 10)), self.back_button()]

    @property
    def _setup(self) -> MatchSetup:
        return with_handicaps(self.draft.setup, self._handicaps)

    def _name(self, seat: int) -> str:
        player = self.draft.setup.seats[seat].profile
        return player.name if player else text("setup.guest")

    def _pick(self, seat: int) -> None:
        self.app.push(WhoAreYouScene(self.app, self.draft, seat))

    def _start(self) -> None:
        self.app.change_settings(last_pair=setup_to_json(self.draft.setup))
        start_match(self.app, self._setup, at_once=True)

    def _paint(self, seat: int, canvas: Canvas, box: Box) -> None:
        side, rest = box.inset(14, 10).cut_top(30, 4)
        change, rest = rest.cut_bottom(28, 0)
        name, face = rest.cut_bottom(48, 4)
        canvas.text(text(f"club.pair.side_{seat}"), side, BODY, SEATS[seat], align="centre", bold=True)
        profiles = [each.profile for each in self.draft.setup.seats]
        draw_face(canvas, face.fit(1), characters_for(profiles)[seat])
        canvas.text(self._name(seat), name, HEADING, SEATS[seat], align="centre", bold=True, elide=True)
        canvas.text(text("club.pair.change"), change, SMALL, MUTED, align="centre")


class WhoAreYouScene(Scene):
    def __init__(self, app: App, draft: Draft, seat: int) -> None:
        super().__init__(app)
        self._draft = draft
        self._seat = seat
        self._pages = Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.pair.who", side=text(f"club.pair.side_{self._seat}")))

    def widgets(self) -> list[Widget]:
        tiles = name_tiles(self._pages, CONTENT.grid(4, 5, 10), self._draft.profiles, self._choose)
        for tile in tiles:
            tile.hands_of = {self._seat}
        guest, new, pager = FOOTER.cut_left(BACK.width, 24)[1].columns(3)
        return [
            Button(guest, text("setup.guest"), partial(self._choose, None)),
            new_name_button(self.app, new, self._choose),
            *self._pages.pager(pager),
            *tiles,
            self.back_button(),
        ]

    def _choose(self, name: PlayerRef | None) -> None:
        """Whoever picks the other's name has changed sides with them."""
        draft, other = self._draft, 1 - self._seat
        draft.profiles = list(roster())
        if name and draft.setup.seats[other].profile == name:
            draft.change_seat(other, profile=draft.setup.seats[self._seat].profile)
        draft.change_seat(self._seat, profile=name)
        self.app.remove(self)


def _wording(handicap: Handicap) -> str:
    parts = [
        text(f"club.handicap.{what}", count=count) for what, count in handicap._asdict().items() if count
    ]
    return "  ".join(parts) or text("club.handicap.none")
