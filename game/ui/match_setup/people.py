"""Choosing people by name, from a grid that a hand can reach in one move."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from assets.text import text
from game.cast import character_of
from game.storage.profiles import LONGEST_NAME, Card, PlayerRef, create_profile, find_player, roster
from game.ui.art.cast import draw_face
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, Box
from game.ui.drawing.theme import CHALK, GREEN, LARGE, MUTED
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, Prompt
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Tile, Widget

GRID = CONTENT.grid(4, 6, 10)


class WhoScene(Scene):
    def __init__(
        self, app: App, choose: Callable[[PlayerRef | None], object], hands_of: Collection[int] | None = None
    ) -> None:
        """Only the seats in `hands_of` can point at a name."""
        super().__init__(app)
        self._choose, self._hands_of = choose, hands_of
        self._cards, self._pages = roster(), Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("setup.who"))

    def widgets(self) -> list[Widget]:
        tiles = name_tiles(self._pages, self._cards, self._cards, self._pick)
        for tile in tiles:
            tile.hands_of = self._hands_of
        guest, new, pager = FOOTER.cut_left(BACK.width, 24)[1].columns(3)
        return [
            *tiles,
            Button(guest, text("setup.guest"), partial(self._pick, None), key="guest"),
            Button(new, text("setup.new_profile"), partial(ask_for_player, self.app, self._pick), key="new"),
            *self._pages.pager(pager),
            self.back_button(),
        ]

    def _pick(self, player: PlayerRef | None) -> None:
        self._choose(player)
        self.app.remove(self)


def name_tiles(
    pages: Pages,
    players: Iterable[PlayerRef],
    cards: Mapping[PlayerRef, Card],
    press: Callable[[PlayerRef], object],
    ticked: Collection[PlayerRef] | None = None,
) -> list[Widget]:
    """With `ticked`, each shows whether it is among them."""

    def paint(player: PlayerRef, canvas: Canvas, box: Box) -> None:
        face, rest = box.inset(10, 6).cut_left(56, 8)
        left_out = ticked is not None and player not in ticked
        if player in cards:
            draw_face(canvas, face.fit(1), character_of(cards[player]))
        if ticked is not None:
            mark, rest = rest.cut_right(30, 4)
            mark = mark.fit(1)
            canvas.circle(mark.centre, 14, MUTED if left_out else GREEN, 2)
            if not left_out:
                canvas.lines([mark.at(0.24, 0.5), mark.at(0.44, 0.7), mark.at(0.78, 0.3)], GREEN, 4)
        canvas.text(player.name, rest, LARGE, MUTED if left_out else CHALK, bold=True, elide=True)

    return [
        Tile(cell, player.name, partial(press, player), partial(paint, player), player in (ticked or ()))
        for cell, player in pages.place(list(players), GRID)
    ]


def ask_for_player(app: App, then: Callable[[PlayerRef], object], message: str = "", value: str = "") -> None:
    title, message = text("setup.new_profile"), message or text("setup.profile_about")
    app.push(
        Prompt(app, title, partial(take_name, app, then), message=message, value=value, limit=LONGEST_NAME)
    )


def take_name(app: App, then: Callable[[PlayerRef], object], typed: str) -> None:
    """Makes a profile for a new name. For one that is taken, it asks whether this is the same person."""
    if known := find_player(typed):
        answers: list[DialogOption] = [
            (text("setup.namesake.same"), partial(then, known)),
            (text("setup.namesake.other"), lambda: then(create_profile(typed, namesake=True).ref)),
            (text("ui.cancel"), None),
        ]
        app.push(Dialog(app, known.name, text("setup.namesake.ask", name=known.name), answers))
    else:
        then(create_profile(typed).ref)
