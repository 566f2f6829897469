"""A tournament as the room sees it: the bracket or the table, and the call for the next pair."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from assets.text import text
from game.club import changes
from game.club.bracket import bracket_of, rounds_to_go, sections_of
from game.club.organiser import Organiser
from game.club.standings import champions, coming_pairs, is_over, standings
from game.narration import listing, mode_label, rules_name
from game.play.entrants import as_they_are, characters_of
from game.play.setup import SeatKind
from game.storage import unsaved
from game.storage.tournaments import Format, Pair, Tournament, read_tournament, tournament_path
from game.ui.art.cast import draw_face
from game.ui.art.icons import draw_glyph
from game.ui.club.entrants import RosterScene
from game.ui.club.results import ResultsScene
from game.ui.club.tables import draw_bracket, draw_table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import BACK, CONTENT, FOOTER, HEADER, Box
from game.ui.drawing.theme import BODY, GOLD, HEADING, LARGE, MUTED, RED, SEATS, TITLE
from game.ui.screens import camera_names, open_screen
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import confirm
from game.ui.toolkit.forms import AUTO, Row
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Widget

_CALL, _BOARD = Box(CONTENT.x, CONTENT.y - 10, CONTENT.width, CONTENT.height + 18).cut_right(320, 20)
_CONTROLS, _CALLED = _CALL.inset(12).cut_bottom(46, 6)
_PLAY, _MIDDLE = FOOTER.cut_left(BACK.width)[1].cut_right(_CALL.width, 20)
SHOWN_AHEAD, MOST_ROWS = 2, 16
LOOK_EVERY_S = 1.0
"""For what another window has changed."""


class BoardScene(Scene):
    def __init__(self, app: App, organiser: Organiser) -> None:
        super().__init__(app)
        self.organiser = organiser
        setup = organiser.setup
        self._terms = f"{rules_name(setup.rules)} · {mode_label(setup.mode)}"
        if setup.best_of > 1:
            self._terms += f" · {text('club.best_of', count=setup.best_of)}"
        self._by_keys, self._has_camera = bool(setup.seats_of(SeatKind.KEYS)), True
        self._pages, self._next_look = Pages(), 0.0
        self._work_out()
        self.load(camera_names, self._found_cameras)

    def enter(self) -> None:
        self._next_look = 0.0
        self.focus.go_to()

    def update(self, now: float) -> None:
        if now < self._next_look:
            return
        returning, self._next_look, organiser = not self._next_look, now + LOOK_EVERY_S, self.organiser
        if not organiser.path.exists():
            self.app.remove(self)
        elif returning or read_tournament(organiser.path) != organiser.tournament:
            organiser.catch_up()
            self._work_out()
        if organiser.refusal:
            self.app.notify(str(organiser.refusal))
            organiser.refusal = None

    def draw(self, canvas: Canvas) -> None:
        tournament = self.organiser.tournament
        canvas.heading(text(f"club.format.{tournament.format}.label"))
        name, terms = HEADER.cut_right(760)[0].cut_top(36, 0)
        canvas.text(tournament.name, name, LARGE, GOLD, align="right", bold=True, elide=True)
        lost = unsaved.holds(self.organiser.path)
        words, colour = (text("club.board.not_saved"), RED) if lost else (self._terms, MUTED)
        canvas.text(words, terms, BODY - 2, colour, align="right", elide=True)
        [(_, page)] = self._pages.place(self._painters, [_BOARD])
        page(canvas)
        if self._pair:
            self._draw_call(canvas, self._pair)
        else:
            self._draw_ending(canvas)

    def widgets(self) -> list[Widget]:
        app, organiser, pair = self.app, self.organiser, self._pair
        self._pages.place(self._painters, [_BOARD])
        results = Button(
            AUTO, text("club.results.title"), lambda: app.push(ResultsScene(app, organiser, self._play))
        )
        pager = next(iter(self._pages.pager(AUTO)), None)
        if self._over:
            reopen = Button(AUTO, text("club.board.reopen"), partial(self._change, changes.closed, False))
            middle = Row(results, reopen if organiser.tournament.closed else None, pager).place(_MIDDLE)
            return [
                self.back_button(),
                *middle,
                Button(_PLAY, text("club.board.delete"), partial(self._ask, "delete", self._delete)),
            ]
        roster = Button(AUTO, text("club.roster.label"), lambda: app.push(RosterScene(app, organiser)))
        close = Button(
            AUTO, text("club.board.close"), partial(self._ask, "close", partial(self._change, changes.closed))
        )
        widgets = [*Row(results, roster, close, pager).place(_MIDDLE), self.back_button()]
        if pair is None:
            return widgets
        kinds = {False: text("setup.kind.camera"), True: text("setup.kind.keys")}
        put_off = Button(
            AUTO,
            text("club.board.put_off"),
            partial(self._change, changes.putting_off, pair),
            enabled=bool(self._then),
        )
        controls = Choice(AUTO, "", kinds, self._by_keys, self._play_by, enabled=self._has_camera)
        label = text("club.board.resume" if self._resuming else "club.board.play")
        play = Button(_PLAY, label, partial(self._play, pair), primary=True, size=LARGE)
        return [play, *widgets, *Row(put_off, controls).place(_CONTROLS, 6)]

    def _work_out(self) -> None:
        """Works out once all that the frames show, since a class of 64 has 2,016 pairs."""
        organiser, tournament, names = self.organiser, self.organiser.tournament, self.organiser.names
        pair = self._pair = organiser.next_pair()
        self._over, self._winners = is_over(tournament), champions(tournament)
        self._resuming = pair in organiser.interrupted_pairs()
        self._then: list[str] = []
        if pair:
            self._stage, self._final = organiser.stage_of(pair), rounds_to_go(tournament, pair) == 0
            self._characters = characters_of(as_they_are(organiser.call(pair).setup))
            others = islice((each for each in coming_pairs(tournament) if {*each} != {*pair}), SHOWN_AHEAD)
            skipped = tournament.format is Format.WINNER_STAYS
            self._then = [
                text("history.versus").join(names[entry] for entry in each[skipped:]) for each in others
            ]
        self._painters = self._bracket() if tournament.format is Format.KNOCK_OUT else self._tables()
        self.app.redraw()

    def _bracket(self) -> list[Callable[[Canvas], None]]:
        """Returns a painter for each page, and opens the last page that shows the called pair."""
        tournament, pair = self.organiser.tournament, self._pair or ()
        sections = sections_of(bracket_of(tournament), MOST_ROWS)
        showing = [
            page
            for page, part in enumerate(sections)
            if any({*(each.pair or ())} == {*pair} for each in part.walk())
        ]
        self._pages.show(showing[-1] if showing else 0)
        return [
            partial(draw_bracket, box=_BOARD, tournament=tournament, root=part, called=pair)
            for part in sections
        ]

    def _tables(self) -> list[Callable[[Canvas], None]]:
        tournament, everyone, names = (
            self.organiser.tournament,
            standings(self.organiser.tournament),
            self.organiser.names,
        )
        columns = ["place", "name", "won", "lost"]
        if tournament.format is Format.WINNER_STAYS:
            columns.append("streak")
        return [
            partial(
                draw_table,
                box=_BOARD,
                columns=columns,
                rows=[(row.place, names[row.entry], *row[2 : len(columns)]) for row in rows],
                lit=[at for at, row in enumerate(rows) if row.entry in (self._pair or self._winners)],
                faded=[at for at, row in enumerate(rows) if tournament.entries[row.entry].dropped],
            )
            for rows in (everyone[first : first + MOST_ROWS] for first in range(0, len(everyone), MOST_ROWS))
        ]

    def _found_cameras(self, names: list[str]) -> None:
        self._has_camera = bool(names)
        self._by_keys |= not names

    def _play_by(self, keys: bool) -> None:
        self._by_keys = keys

    def _play(self, pair: Pair) -> None:
        call = self.organiser.call(pair, by_keys=self._by_keys)
        open_screen(self.app, "match", call.setup, call.resumed, context=call.context)

    def _change(self, how: Callable[..., Tournament], *details: object) -> None:
        self.organiser.change(how, *details)
        self._next_look = 0.0

    def _ask(self, what: str, action: Callable[[], object]) -> None:
        message, label = text(f"club.board.ask_{what}"), text(f"club.board.{what}")
        confirm(self.app, self.organiser.tournament.name, message, action, label=label)

    def _delete(self) -> None:
        self.organiser.delete()
        self.app.remove(self)

    def _draw_call(self, canvas: Canvas, pair: Pair) -> None:
        canvas.panel(_CALL, edge=GOLD if self._final else None)
        title, rest = _CALLED.inset(4, 0).cut_top(64 if self._final else 44, 6)
        both, later = rest.cut_top(300, 8)
        heading = self._stage or text("club.board.next")
        canvas.text(heading, title, TITLE if self._final else HEADING, GOLD, align="centre", bold=True)
        for entry, seat, half in zip(pair, (1, 0), both.rows(2, 12), strict=True):
            name, top = half.cut_bottom(62, 2)
            face, side = top.cut_left(top.height, 14)
            draw_face(canvas, face, self._characters[seat])
            canvas.text(text(f"club.board.side_{seat}"), side, LARGE, MUTED)
            canvas.text(self.organiser.names[entry], name, TITLE, SEATS[seat], bold=True, elide=True)
        if self._final:
            draw_glyph(canvas, "trophy", later.fit(1))
        lines = [text("club.board.then"), *self._then] if self._then else []
        for number, (line, row) in enumerate(zip(lines, later.rows(SHOWN_AHEAD + 1, 0), strict=False)):
            canvas.text(line, row, LARGE - 2, MUTED if number else GOLD, bold=not number, elide=True)

    def _draw_ending(self, canvas: Canvas) -> None:
        winners = listing(self.organiser.names[entry] for entry in self._winners)
        words, picture = _CALL.inset(16, 40).cut_bottom(230)
        title, names = words.cut_top(70, 0)
        canvas.panel(_CALL, edge=GOLD if winners else None)
        draw_glyph(canvas, "trophy", picture.inset(20).fit(1), None if winners else MUTED)
        key = "champion" if winners else "no_champion" if self._over else "too_few"
        canvas.text(
            text(f"club.board.{key}"), title, HEADING if winners else LARGE, align="centre", wrap=True
        )
        canvas.text(
            winners, names, TITLE, GOLD, align="centre", valign="top", bold=True, wrap=True, elide=True
        )


def open_board(app: App, key: str) -> BoardScene:
    """Opens the tournament of the match that has this context key."""
    path = tournament_path(key.partition("/")[0])
    return BoardScene(app, Organiser(path, read_tournament(path)))
