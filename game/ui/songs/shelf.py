"""The shelf: choosing a song, who plays it and how."""

from functools import partial
from pathlib import Path
from random import Random
from typing import get_args

from assets.errors import UserError
from assets.text import text
from game.journey.progress import progress_of
from game.journey.unlocks import stars_for_song, stars_of
from game.learn.profile_editor import ProfileEditor
from game.rules import EPIRUS_2
from game.songs.practice import practice_sets, practice_song
from game.songs.records import Controls, records_of
from game.songs.scoring import rank_of
from game.songs.shelf import OPENING_RANK, PRACTICE, SHIPPED, Song, is_open, own_song, shipped_songs
from game.storage.charts import delete_chart, keep_chart, kept_charts
from game.storage.profiles import PlayerRef, load_profile, roster
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, HEADER, NEXT, Box
from game.ui.drawing.theme import BODY, CHALK, FADED, GOLD, HEADING, MUTED, SMALL
from game.ui.journey.marks import draw_star
from game.ui.match_setup.people import ask_for_player
from game.ui.songs.marks import draw_gestures, draw_rank
from game.ui.songs.scene import SongScene
from game.ui.toolkit.app import App
from game.ui.toolkit.dialogs import confirm
from game.ui.toolkit.file_chooser import ask_for_file
from game.ui.toolkit.forms import AUTO, column
from game.ui.toolkit.pages import Pages
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Tile, Widget

_GRID, _SIDE = CONTENT.cut_left(720, 16)
_OPTIONS, _ABOUT = _SIDE.cut_bottom(4 * 46 + 3 * 8, 8)
_TILES = _GRID.grid(3, 5, 8)
_NEW, _ADD = HEADER.inset(0, 8).cut_right(_SIDE.width)[0].columns(2)
_PAGER = _NEW.moved(_GRID.right - _NEW.right, 0)
_ALONE, _GUEST = "alone", "guest"

_Player = PlayerRef | str


class ShelfScene(Scene):
    def __init__(self, app: App, editor: ProfileEditor | None = None) -> None:
        """The practice song is made from the gestures of the `editor`'s rule set."""
        super().__init__(app)
        self._roster = roster()
        self._rules = editor.rules if editor else EPIRUS_2
        self._editors: dict[tuple[int, _Player], ProfileEditor] = {}
        self._players: list[_Player] = [
            next(iter(self._roster)) if len(self._roster) == 1 else _GUEST,
            _ALONE,
        ]
        if editor:
            self._players[0] = _GUEST if editor.guest else editor.profile.ref
            self._editors[0, self._players[0]] = editor
        self._controls: Controls = "keys" if self._travels_by_keys() else "camera"
        self._pages = Pages()
        self._playing: SongScene | None = None
        self._set = "all"
        self._own: list[Song] = []
        self._read_own_charts()
        self._refresh()
        self._chosen = next((song.id for song in self._songs[1:] if self._is_new(song)), PRACTICE)
        self._choose(self._chosen)
        self.focus.go_to(self._chosen)

    def enter(self) -> None:
        if self._playing and self._playing.keys:
            self._controls = "keys"  # Chosen there, if the camera would not open.
        self._playing = None
        self._refresh()

    def close(self) -> None:
        for editor in self._editors.values():
            editor.flush()

    def draw(self, canvas: Canvas) -> None:
        song, chart = self._song, self._song.chart
        canvas.heading(text("menu.songs.label"))
        canvas.panel(_ABOUT)
        title, rest = _ABOUT.inset(18, 10).cut_top(46, 0)
        facts, rest = rest.cut_top(28, 6)
        note, gestures = rest.cut_bottom(52, 4)
        canvas.text(chart.title, title, HEADING, GOLD, bold=True, elide=True)
        length = f"{round(chart.seconds) // 60}:{round(chart.seconds) % 60:02}"
        canvas.text(f"{self._facts(song)} · {length}", facts, BODY, MUTED)
        draw_gestures(canvas, gestures, chart.gestures, song.rules)
        canvas.text(self._note(song), note, SMALL + 1, wrap=True)

    def widgets(self) -> list[Widget]:
        song = self._song
        tiles = [
            Tile(
                box,
                each.chart.title,
                partial(self._press, each),
                partial(self._paint, each),
                selected=each.id == song.id,
                key=each.id,
            )
            for box, each in self._pages.place(self._songs, _TILES)
        ]
        return [
            *tiles,
            *column(_OPTIONS, self._options(song), height=46, gap=8),
            Button(NEXT, text("songs.play"), self._play, primary=True, enabled=self._is_open(song)),
            *self._pages.pager(_PAGER),
            Button(_NEW, text("setup.new_profile"), partial(ask_for_player, self.app, self._welcome)),
            Button(_ADD, text("songs.add.label"), self._ask_for_a_chart, hint=text("songs.add.hint")),
            self.back_button(),
        ]

    def on_drop(self, path: Path) -> None:
        kept = keep_chart(path)
        self._read_own_charts()
        self._refresh()
        self._choose(next(song.id for song in self._own if song.path == kept))

    @property
    def _song(self) -> Song:
        return next((song for song in self._songs if song.id == self._chosen), self._songs[0])

    def _options(self, song: Song) -> list[Widget | None]:
        people: dict[_Player, str] = {_GUEST: text("setup.guest")} | {ref: ref.name for ref in self._roster}
        first, second = self._players
        others = {who: name for who, name in people.items() if who == _GUEST or who != first}
        controls = {name: text(f"songs.controls.{name}") for name in get_args(Controls)}
        return [
            Choice(
                AUTO,
                text("songs.who.alone" if second == _ALONE else "songs.who.left"),
                people,
                first,
                partial(self._seat, 0),
            ),
            Choice(
                AUTO,
                text("songs.who.second" if second == _ALONE else "songs.who.right"),
                {_ALONE: text("songs.who.nobody"), **others},
                second,
                partial(self._seat, 1),
            ),
            Choice(AUTO, text("songs.controls.label"), controls, self._controls, self._use),
            self._own_option(song),
        ]

    def _own_option(self, song: Song) -> Widget | None:
        if song.id == PRACTICE:
            sets = {name: text(f"songs.set.{name}", count=len(each)) for name, each in self._sets.items()}
            return Choice(AUTO, text("songs.set.label"), sets, self._set, self._practise)
        return (
            Button(AUTO, text("songs.remove.label"), partial(self._ask_to_remove, song))
            if song.path
            else None
        )

    def _paint(self, song: Song, canvas: Canvas, box: Box) -> None:
        is_locked, best = not self._is_open(song), self._records.best(song.id, self._controls)
        mark, words = box.inset(12, 8).cut_right(50, 2)
        if is_locked:
            star, count = mark.inset(0, 10).rows(2, 0)
            draw_star(canvas, star.centre, 13)
            canvas.text(
                str(stars_for_song(SHIPPED.index(song.id))), count, BODY, FADED, align="centre", bold=True
            )
        elif best is not None:
            draw_rank(canvas, mark, rank_of(best))
        title, facts = words.cut_top(48, 0)
        canvas.text(song.chart.title, title, BODY + 2, FADED if is_locked else CHALK, bold=True, elide=True)
        canvas.text(self._facts(song), facts, SMALL - 2, FADED if is_locked else MUTED)

    def _facts(self, song: Song) -> str:
        return text("songs.facts", bpm=round(song.chart.bpm), count=len(song.chart.gestures))

    def _note(self, song: Song) -> str:
        if song.id == PRACTICE:
            return text("songs.note.practice")
        if not self._is_open(song):
            place = SHIPPED.index(song.id)
            before = text(f"songs.title.{SHIPPED[place - 1]}")
            needed = stars_for_song(place)
            return text(
                "songs.note.locked", needed=needed, stars=self._stars, rank=OPENING_RANK, before=before
            )
        if (best := self._records.best(song.id, self._controls)) is not None:
            return text("songs.note.best", best=best, rank=rank_of(best))
        return text("songs.note.duet" if len(song.chart.parts) > 1 else "songs.note.new")

    def _editor(self, place: int) -> ProfileEditor:
        """A guest's scores and takes last while the shelf is open."""
        who = self._players[place]
        key = place if isinstance(who, str) else 0, who
        if key not in self._editors:
            self._editors[key] = ProfileEditor(
                None if isinstance(who, str) else load_profile(who), self._rules
            )
        return self._editors[key]

    def _refresh(self) -> None:
        editor = self._editor(0)
        self._records = records_of(editor.profile)
        self._stars = stars_of(None if editor.guest else editor.profile)
        self._sets = practice_sets(self._rules, editor.profile)
        self._set = self._set if self._set in self._sets else next(iter(self._sets))
        practice = practice_song(self._sets[self._set], editor.profile.mastery, self._rules, Random())
        self._songs = [practice, *shipped_songs(), *self._own]

    def _read_own_charts(self) -> None:
        charts, problems = kept_charts()
        self._own = [own_song(chart, path) for path, chart in charts.items()]
        for problem in problems[:1]:
            self.app.notify(str(problem))

    def _travels_by_keys(self) -> bool:
        try:
            return progress_of(self._editor(0).profile).by_keys
        except UserError:
            return False

    def _is_open(self, song: Song) -> bool:
        return is_open(song, self._stars, self._records)

    def _is_new(self, song: Song) -> bool:
        return self._is_open(song) and not self._records.highest(song.id)

    def _choose(self, song_id: str) -> None:
        self._chosen = song_id
        self._pages.show(self._songs.index(self._song))
        self.music = self._song.chart.tune

    def _press(self, song: Song) -> None:
        """The first press chooses a song and plays its tune, and the second starts it."""
        if song.id != self._chosen:
            self._choose(song.id)
        elif self._is_open(song):
            self._play()

    def _seat(self, place: int, who: _Player) -> None:
        self._players[place] = who
        if self._players[1] == self._players[0] != _GUEST:
            self._players[1] = _GUEST
        self._refresh()

    def _welcome(self, who: PlayerRef) -> None:
        """They take a guest's place, or else the first."""
        self._roster = roster()
        self._seat(self._players.index(_GUEST) if _GUEST in self._players else 0, who)

    def _use(self, controls: Controls) -> None:
        self._controls = controls

    def _practise(self, name: str) -> None:
        self._set = name
        self._refresh()

    def _play(self) -> None:
        editors = [self._editor(place) for place, who in enumerate(self._players) if who != _ALONE]
        keys = self._controls == "keys"
        # Seat 0 is on the left of the camera's own picture, which the screen shows mirrored.
        self._playing = SongScene(self.app, self._song, editors if keys else editors[::-1], keys=keys)
        self.app.push(self._playing)

    def _ask_for_a_chart(self) -> None:
        ask_for_file(self.app, text("songs.add.label"), self.on_drop, [".json"])

    def _ask_to_remove(self, song: Song) -> None:
        def remove() -> None:
            if song.path:
                delete_chart(song.path)
            self._read_own_charts()
            self._refresh()
            self._choose(PRACTICE)

        confirm(
            self.app,
            text("songs.remove.label"),
            text("songs.remove.message", title=song.chart.title),
            remove,
            label=text("songs.remove.yes"),
        )
