"""Ticking who plays in a tournament: before its draw, where a class list can be pasted, and after it."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from assets.text import text
from game.club import changes
from game.club.class_list import LONGEST_LIST, enrol, names_in
from game.club.organiser import Organiser
from game.narration import listing
from game.storage.profiles import PlayerRef, roster
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER
from game.ui.drawing.theme import BODY, GOLD, LARGE, MUTED
from game.ui.match_setup.people import ask_for_player, name_tiles, take_name
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption, Prompt, confirm
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.waiting import wait_for
from game.ui.toolkit.widgets import Button, Widget

_BUTTONS = FOOTER.cut_left(BACK.width, 24)[1].columns(4)
_REMARK = HEADER.cut_right(760)[0]
MOST_SHOWN = 12


class EntrantsScene(Scene):
    def __init__(self, app: App, chosen: list[PlayerRef]) -> None:
        """Changes `chosen` in place."""
        super().__init__(app)
        self._chosen, self._cards, self._pages = chosen, roster(), Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.new.players"))
        canvas.text(count_words(self._chosen), _REMARK, LARGE, GOLD, align="right")
        if not self._cards:
            canvas.text(
                text("club.new.nobody"), CONTENT.inset(200, 0), LARGE, MUTED, align="centre", wrap=True
            )

    def widgets(self) -> list[Widget]:
        tiles = name_tiles(self._pages, self._cards, self._cards, self._toggle, self._chosen)
        label = text("club.new.none" if self._chosen else "club.new.all")
        return [
            Button(_BUTTONS[3], text("club.list.title"), self._ask_for_names, primary=True),
            Button(_BUTTONS[1], label, self._toggle_all, enabled=bool(self._cards)),
            *self._pages.pager(_BUTTONS[2]),
            *tiles,
            Button(BACK, text("setup.done"), self.on_back, key="back"),
        ]

    def _toggle(self, player: PlayerRef) -> None:
        (self._chosen.remove if player in self._chosen else self._chosen.append)(player)

    def _toggle_all(self) -> None:
        self._chosen[:] = [] if self._chosen else self._cards

    def _add(self, players: Iterable[PlayerRef]) -> None:
        self._chosen[:] = dict.fromkeys([*self._chosen, *players])
        self._cards = roster()

    def _ask_for_names(self) -> None:
        title, how = text("club.list.title"), text("club.list.how")
        self.app.push(Prompt(self.app, title, self._read, message=how, limit=LONGEST_LIST + 1, lines=True))

    def _read(self, typed: str) -> None:
        """Shows what was understood of a list before any profile is made."""
        names = names_in(typed)
        if len(names) == 1:
            take_name(self.app, lambda player: self._add([player]), names[0])
            return
        add = partial(wait_for, self.app, text("club.list.title"), partial(enrol, names), self._add)
        answers: list[DialogOption] = [(text("club.list.add"), add), (text("ui.cancel"), None)]
        self.app.push(Dialog(self.app, text("club.list.found", count=len(names)), first_of(names), answers))


class RosterScene(Scene):
    """Ticks those who are playing. Anyone else can join late."""

    def __init__(self, app: App, organiser: Organiser) -> None:
        super().__init__(app)
        self._organiser, self._cards, self._pages = organiser, roster(), Pages()

    def enter(self) -> None:
        self._cards = roster()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.roster.title"))
        canvas.text(text("club.roster.how"), _REMARK, BODY, MUTED, align="right", wrap=True)

    def widgets(self) -> list[Widget]:
        players = dict.fromkeys([*self._organiser.players, *self._cards])
        tiles = name_tiles(self._pages, players, self._cards, self._toggle, self._playing)
        new = partial(ask_for_player, self.app, partial(self._organiser.change, changes.joined))
        return [
            Button(_BUTTONS[3], text("setup.new_profile"), new),
            *self._pages.pager(_BUTTONS[2]),
            *tiles,
            self.back_button(),
        ]

    @property
    def _playing(self) -> list[PlayerRef]:
        return [entry.player for entry in self._organiser.tournament.entries if not entry.dropped]

    def _toggle(self, player: PlayerRef) -> None:
        organiser, way = self._organiser, "drop" if player in self._playing else "join"
        change = (
            (changes.joined, player)
            if way == "join"
            else (changes.dropped_out, organiser.players.index(player))
        )
        message = text(f"club.roster.about_{way}.{organiser.tournament.format}")
        confirm(
            self.app,
            player.name,
            message,
            partial(organiser.change, *change),
            label=text(f"club.roster.{way}"),
        )


def count_words(chosen: Collection[PlayerRef]) -> str:
    return text("club.new.count", count=len(chosen), low=changes.FEWEST_ENTRIES, high=changes.MOST_ENTRIES)


def first_of(names: Sequence[str]) -> str:
    return listing(names[:MOST_SHOWN]) + ("…" if len(names) > MOST_SHOWN else "")
