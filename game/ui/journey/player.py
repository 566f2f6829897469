"""Who is on the journey, what they look like and how they play."""

from assets.text import text
from game.cast import CAST
from game.journey.player import JourneyPlayer, spare_name
from game.journey.unlocks import locked_characters
from game.storage.profiles import PlayerRef, profile_names
from game.ui.art.cast import Act, draw_character, theme_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import CONTENT, NEXT
from game.ui.drawing.theme import RAISED, ROW
from game.ui.match_setup.characters import character_tile
from game.ui.match_setup.people import ask_for_player
from game.ui.toolkit.app import App
from game.ui.toolkit.forms import AUTO, Row, column
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, Choice, Widget

_FIGURE, _REST = CONTENT.cut_left(400, 24)
_OPTIONS, _LOOKS = _REST.cut_top(3 * ROW + 24, 24)


class PlayerScene(Scene):
    animated = True

    def __init__(self, app: App, player: JourneyPlayer) -> None:
        super().__init__(app)
        self._player = player
        self._names = dict.fromkeys([*profile_names(), player.profile.name])

    def draw(self, canvas: Canvas) -> None:
        look = self._player.look
        canvas.heading(text("journey.you.title"))
        canvas.panel(_FIGURE, RAISED)
        canvas.circle(_FIGURE.centre, _FIGURE.width * 0.46, theme_of(look))
        with canvas.clipped(_FIGURE):
            draw_character(canvas, _FIGURE.inset(-40, 0), look, Act(beat=self.app.now * 1.5))

    def widgets(self) -> list[Widget]:
        player, progress = self._player, self._player.progress
        names = {name: name for name in self._names}
        controls = {False: text("journey.you.camera"), True: text("journey.you.keys")}
        tempos = {False: text("journey.you.rising"), True: text("journey.you.slow")}
        choose, locked = player.choose, locked_characters(player.profile)
        options: list[Widget | Row] = [
            Row(
                Choice(AUTO, text("journey.you.player"), names, player.profile.name, player.become),
                Button(AUTO, text("journey.you.new"), self._ask_for_a_name),
            ),
            Choice(
                AUTO,
                text("journey.you.controls"),
                controls,
                progress.by_keys,
                lambda keys: choose(by_keys=keys),
            ),
            Choice(AUTO, text("journey.you.tempo"), tempos, progress.slow, lambda slow: choose(slow=slow)),
        ]
        return [
            *column(_OPTIONS, options),
            *(
                character_tile(box, look, player.look, player.dress_as, locked)
                for look, box in zip(CAST, _LOOKS.grid(5, 3, 10), strict=False)
            ),
            Button(NEXT, text("ui.ok"), self.on_back, primary=True),
        ]

    def _ask_for_a_name(self) -> None:
        ask_for_player(self.app, self._become, text("journey.you.name"), spare_name())

    def _become(self, player: PlayerRef) -> None:
        self._names[player.name] = None
        self._player.become(player)
