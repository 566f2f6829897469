"""A tournament as the room sees it: the bracket or the table, and the call for the next pair."""

from functools import partial

from assets.text import text
from game.club.organiser import Organiser
from game.club.standings import champions, coming_pairs, is_over, standings, still_in
from game.narration import listing, mode_label, rules_name
from game.storage.profiles import PlayerRef, roster
from game.storage.tournaments import Format, Pair
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_glyph
from game.ui.club.names import characters_for, name_tiles, new_name_button
from game.ui.club.tables import draw_bracket, draw_table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE, MUTED, SEATS, TITLE
from game.ui.match.start import start_match
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import Dialog, DialogOption
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Widget

_CALL, _BOARD = Box(CONTENT.x, CONTENT.y - 10, CONTENT.width, CONTENT.height + 18).cut_right(320, 20)
_PLAY = FOOTER.cut_right(_CALL.width)[0]
_MIDDLE = FOOTER.cut_left(BACK.width, 24)[1].columns(2, width=260)
SHOWN_AHEAD = 3


class BoardScene(Scene):
    def __init__(self, app: App, organiser: Organiser) -> None:
        super().__init__(app)
        self.organiser = organiser
        setup = organiser.setup
        length = [text("club.best_of", count=setup.best_of)] * (setup.best_of > 1)
        self._terms = " · ".join([rules_name(setup.rules), mode_label(setup.mode), *length])
        self._pair: Pair | None = None
        self._then: list[str] = []
        self._resuming = self._looked = False

    def enter(self) -> None:
        self._looked, self.focus.index = False, 0

    def update(self, now: float) -> None:
        if self._looked:
            return
        self._looked, organiser = True, self.organiser
        self.app.redraw()
        # While a result cannot be entered, nobody is called: its bout would be played a second time.
        self._pair = None
        organiser.catch_up()
        self._pair, self._resuming = organiser.next_pair(), organiser.interrupted_bout() is not None
        self._then = self._those_to_come()

    def draw(self, canvas: Canvas) -> None:
        tournament = self.organiser.tournament
        canvas.heading(text(f"club.format.{tournament.format}.label"))
        name, terms = HEADER.cut_right(760)[0].cut_top(36, 0)
        canvas.text(tournament.name, name, LARGE, GOLD, align="right", bold=True, elide=True)
        canvas.text(self._terms, terms, BODY - 2, MUTED, align="right", elide=True)
        if tournament.format is Format.KNOCK_OUT:
            draw_bracket(canvas, _BOARD, tournament, self._pair or ())
        else:
            self._draw_standings(canvas)
        canvas.panel(_CALL)
        if self._pair:
            self._draw_call(canvas, self._pair)
        else:
            self._draw_ending(canvas)

    def widgets(self) -> list[Widget]:
        if is_over(self.organiser.tournament):
            return [self.back_button(), Button(NEXT, text("club.board.delete"), partial(self._ask, "delete"))]
        label = text("club.board.resume" if self._resuming else "club.board.play")
        return [
            Button(_PLAY, label, self._play, primary=True, size=LARGE, enabled=self._pair is not None),
            Button(
                _MIDDLE[0],
                text("club.roster.title"),
                lambda: self.app.push(RosterScene(self.app, self.organiser)),
            ),
            Button(_MIDDLE[1], text("club.board.close"), partial(self._ask, "close")),
            self.back_button(),
        ]

    def _play(self) -> None:
        if self._pair:
            call = self.organiser.call(self._pair)
            start_match(self.app, call.setup, call.resumed, context=call.context)

    def _ask(self, what: str) -> None:
        action = self.organiser.close if what == "close" else self._delete
        answers: list[DialogOption] = [(text(f"club.board.{what}"), action), (text("ui.cancel"), None)]
        dialog = Dialog(self.app, self.organiser.tournament.name, text(f"club.board.ask_{what}"), answers)
        dialog.focus.index = 1
        self.app.push(dialog)

    def _delete(self) -> None:
        self.organiser.delete()
        self.app.remove(self)

    def _those_to_come(self) -> list[str]:
        tournament, names, playing = self.organiser.tournament, self.organiser.names, set(self._pair or ())
        if tournament.format is Format.WINNER_STAYS:
            return [names[entry] for entry in still_in(tournament) if entry not in playing]
        pairs = (pair for pair in coming_pairs(tournament) if set(pair) != playing)
        return [text("history.versus").join(names[entry] for entry in pair) for pair in pairs]

    def _draw_standings(self, canvas: Canvas) -> None:
        tournament, rows = self.organiser.tournament, standings(self.organiser.tournament)
        columns = ["place", "name", "won", "lost", *["streak"] * (tournament.format is Format.WINNER_STAYS)]
        values = [(row.place, self.organiser.names[row.entry], *row[2 : len(columns)]) for row in rows]
        lit = [
            number for number, row in enumerate(rows) if row.entry in (self._pair or champions(tournament))
        ]
        faded = [number for number, row in enumerate(rows) if tournament.entries[row.entry].dropped]
        draw_table(canvas, _BOARD, columns, values, lit, faded)

    def _draw_call(self, canvas: Canvas, pair: Pair) -> None:
        title, rest = _CALL.inset(16, 12).cut_top(44, 6)
        both, later = rest.cut_top(300, 10)
        canvas.text(text("club.board.next"), title, HEADING, GOLD, align="centre", bold=True)
        characters = characters_for([self.organiser.players[entry] for entry in pair[::-1]])
        for entry, seat, half in zip(pair, (1, 0), both.rows(2, 12), strict=True):
            name, top = half.cut_bottom(62, 2)
            face, side = top.cut_left(top.height, 14)
            draw_face(canvas, face, characters[seat])
            canvas.text(text(f"club.pair.side_{seat}"), side, LARGE, MUTED)
            canvas.text(self.organiser.names[entry], name, TITLE, SEATS[seat], bold=True, elide=True)
        lines = [text("club.board.then"), *self._then[:SHOWN_AHEAD]] if self._then else []
        for number, (line, row) in enumerate(zip(lines, later.rows(SHOWN_AHEAD + 1, 0), strict=False)):
            canvas.text(line, row, LARGE - 2, MUTED if number else GOLD, bold=not number, elide=True)

    def _draw_ending(self, canvas: Canvas) -> None:
        tournament = self.organiser.tournament
        winners = [self.organiser.names[entry] for entry in champions(tournament)]
        words, picture = _CALL.inset(16, 40).cut_bottom(230)
        title, names = words.cut_top(70, 0)
        draw_glyph(canvas, "trophy", picture.inset(20).fit(1), None if winners else MUTED)
        waiting = "not_saved" if coming_pairs(tournament) else "too_few"
        key = "champion" if winners else "no_champion" if is_over(tournament) else waiting
        canvas.text(
            text(f"club.board.{key}"), title, HEADING if winners else LARGE, align="centre", wrap=True
        )
        canvas.text(
            listing(winners),
            names,
            TITLE,
            GOLD,
            align="centre",
            valign="top",
            bold=True,
            wrap=True,
            elide=True,
        )


class RosterScene(Scene):
    """Ticks those who are playing. Anyone else can join late."""

    def __init__(self, app: App, organiser: Organiser) -> None:
        super().__init__(app)
        self._organiser = organiser
        self._others = roster()
        self._pages = Pages()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(text("club.roster.title"))
        canvas.text(text("club.roster.how"), HEADER.cut_right(760)[0], BODY, MUTED, align="right", wrap=True)

    def widgets(self) -> list[Widget]:
        names = list(dict.fromkeys([*self._organiser.players, *self._others]))
        tiles = name_tiles(self._pages, CONTENT.grid(4, 6, 10), names, self._toggle, self._playing)
        new = new_name_button(self.app, NEXT, self._organiser.join)
        return [new, *self._pages.pager(_MIDDLE[1]), *tiles, self.back_button()]

    @property
    def _playing(self) -> list[PlayerRef]:
        return [entry.player for entry in self._organiser.tournament.entries if not entry.dropped]

    def _toggle(self, name: PlayerRef) -> None:
        """Both are asked about, since a walkover or a place in the bracket cannot be undone."""
        organiser, way = self._organiser, "drop" if name in self._playing else "join"
        action = (
            partial(organiser.join, name)
            if way == "join"
            else lambda: organiser.drop(organiser.players.index(name))
        )
        answers: list[DialogOption] = [(text(f"club.roster.{way}"), action), (text("ui.cancel"), None)]
        message = text(f"club.roster.about_{way}.{organiser.tournament.format}")
        self.app.push(Dialog(self.app, name.name, message, answers))
