"""The tabs of Versus for one match or a series: a card for each seat, where it will be on the screen."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from assets.errors import UserError
from assets.text import text
from game.club.handicap import CLEAR_LEAD, Handicap, recent_wins
from game.narration import level_name
from game.play.entrants import characters_of
from game.play.setup import MOST_SEATS, SeatKind
from game.storage.history import Summary, history
from game.storage.profiles import PlayerRef
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_glyph
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.theme import GOLD, HEADING, LARGE, MUTED, RED, ROW, SEATS, SMALL
from game.ui.match_setup.draft import Draft
from game.ui.match_setup.people import WhoScene
from game.ui.match_setup.sheets import SeatSheet, handicap_words
from game.ui.match_setup.versus import PLAYERS, VersusScene
from game.ui.screens import open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.widgets import Button, Tile, Widget, worded

if TYPE_CHECKING:
    from game.camera.rig import CameraRig

_FOOT, _CARDS = PLAYERS.cut_bottom(ROW + 8)
_ADD, _REMARK = _FOOT.cut_left(210)


class SetupScene(VersusScene):
    def __init__(self, app: App, draft: Draft | None = None, way: str = "computer") -> None:
        super().__init__(app, draft or Draft(app.settings), way)
        self._history: list[Summary] = []
        self._pair_rig: CameraRig | None = None

    def enter(self) -> None:
        if len(self.draft.people) > 1:
            self.load(history, self._take_history)

    def update(self, now: float) -> None:
        """Lets each of two at the menus' camera point with their own hand."""
        pair = self.draft.setup.seats_by_camera().get(None, ())
        wanted = pair if len(pair) == 2 and self.app.pointing.menu_rig else None
        if wanted != (self._pair_rig.seats if self._pair_rig else None):
            self.close()
            if wanted:
                self._pair_rig = self.app.pointing.share_menu_camera(wanted)

    def close(self) -> None:
        if self._pair_rig:
            self._pair_rig.close()
        self._pair_rig = None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        fault = self._fault()
        canvas.text(fault or self._advice(), _REMARK, SMALL, RED if fault else GOLD, wrap=True, elide=True)

    def start(self) -> None:
        """The screen that explains the keys is spared to those who played so last time."""
        setup, last = self.draft.finished(), self.draft.last_played
        kinds, last_kinds = ([seat.kind for seat in each.seats] if each else [] for each in (setup, last))
        open_screen(self.app, "match", setup, at_once=SeatKind.KEYS not in kinds or kinds == last_kinds)

    def start_button(self) -> Button:
        button = super().start_button()
        button.enabled = not self._fault()
        return button

    def players(self) -> list[Widget]:
        setup, widgets = self.draft.setup, list[Widget]()
        count, (left, right) = len(setup.seats), setup.screen_sides()
        cells = _CARDS.grid(min(count, 3) if count != 4 else 2, 1 + (count > 3))
        characters = characters_of(setup)
        for number, cell in zip(left + right, cells, strict=False):
            foot, card = cell.cut_bottom(ROW if count <= 3 else 40, 6)
            seat, open_sheet = setup.seats[number], partial(self._open_sheet, number)
            side = self._side_of(number, number in left)
            own = {number} if self._pair_rig and number in self._pair_rig.seats else None
            press = partial(self._ask_who, number, own) if seat.is_person else open_sheet
            face = partial(self._paint_seat, number, characters[number], side)
            handicap = partial(_paint_foot, self.draft.handicaps.get(number, Handicap()))
            who, options = (text(key, number=number + 1) for key in ("setup.seat", "setup.seat_options"))
            widgets.append(Tile(card, who, press, face, hint=text("setup.seat_about"), hands_of=own))
            widgets.append(Tile(foot, options, open_sheet, handicap, hint=text("setup.seat_options_about")))
        add = Button(_ADD, action=self.draft.add_seat, enabled=count < MOST_SEATS, **worded("setup.add"))
        add.key = "add"
        return [*widgets, add]

    def _side_of(self, number: int, on_the_left: bool) -> str:
        """Returns how a seat is played and, if it shares a camera or the keyboard, from which side."""
        setup = self.draft.setup
        kind = text(f"setup.kind.{setup.seats[number].kind}")
        groups = (*setup.seats_by_camera().values(), setup.seats_at_the_keys())
        shares = any(number in group and len(group) == 2 for group in groups)
        return text("setup.side.left" if on_the_left else "setup.side.right", kind=kind) if shares else kind

    def _paint_seat(self, number: int, character: str, how: str, canvas: Canvas, box: Box) -> None:
        seat, tall = self.draft.setup.seats[number], box.height > 250
        line, rest = box.inset(12, 10).cut_bottom(26, 0)
        name, face = rest.cut_bottom(50 if tall else 32, 4)
        player = seat.profile.name if seat.profile else text("setup.guest")
        draw_face(canvas, face.inset(24 * tall, 0).fit(1), character)
        draw_glyph(canvas, seat.kind, Box(box.right - 42, box.y + 12, 30, 30), SEATS[number])
        words = player if seat.is_person else level_name(seat.level)
        canvas.text(
            words, name, HEADING if tall else LARGE, SEATS[number], align="centre", bold=True, elide=True
        )
        canvas.text(how, line, SMALL, MUTED, align="centre")

    def _ask_who(self, number: int, hands_of: Collection[int] | None) -> None:
        self.app.push(WhoScene(self.app, partial(self.draft.seat_player, number), hands_of))

    def _open_sheet(self, number: int) -> None:
        self.app.push(SeatSheet(self.app, self.draft, number))

    def _take_history(self, matches: list[Summary]) -> None:
        self._history = matches

    def _advice(self) -> str:
        """Suggests a handicap to two of whom one has lately been much the stronger."""
        match [seat.profile for seat in self.draft.setup.seats]:
            case [PlayerRef() as one, PlayerRef() as other]:
                wins = recent_wins(self._history, [one, other])
                (behind, weaker), (ahead, stronger) = sorted(zip(wins, (one.name, other.name), strict=True))
                if ahead - behind >= CLEAR_LEAD:
                    return text("setup.unequal", stronger=stronger, weaker=weaker, ahead=ahead, behind=behind)
        return ""

    def _fault(self) -> str:
        try:
            self.draft.setup.check()
        except UserError as error:
            return str(error)
        return ""


def _paint_foot(handicap: Handicap, canvas: Canvas, box: Box) -> None:
    words, colour = (handicap_words(handicap), GOLD) if any(handicap) else (text("setup.options"), MUTED)
    canvas.text(words, box.inset(10, 2), colour=colour, align="centre", bold=True)


def open_with_a_friend(app: App, draft: Draft) -> SetupScene:
    return SetupScene(app, draft, "friend")
