"""A player on the journey's real screens."""

from benchmarks.journey.heroes import Reader
from game.journey.player import JourneyPlayer
from game.journey.situations import SITUATIONS
from game.journey.view import HERO
from game.ui.journey import MapScene
from game.ui.journey.situation import SituationScene
from game.ui.match.scene import MatchScene
from tests.support.playing import keys_for
from tests.support.screens import Driver

STEP_S = 0.25
LONGEST_S = 900


def following_the_script(scene):
    live = scene.live
    if live.referee.duel:
        return scene.wanted, ()
    move = SITUATIONS[scene.skill].rounds[live.state.played][HERO]
    return move.skill, move.targets


def knowing(chapter, seed=0):
    """Plays as one who has read the chapter's hints."""
    hero = Reader(chapter, seed)
    return lambda scene: hero.throw() if scene.live.referee.duel else hero.move(scene.live.match)


class Walker(Driver):
    """At the keys, on the map."""

    def __init__(self, monkeypatch, name="Ann", **look):
        monkeypatch.setattr("game.play.series.secrets.randbits", lambda bits: self._next_seed())
        monkeypatch.setattr("game.ui.match.arena.Arena.prepare", lambda arena, canvas: True)
        self._seed = 0
        self.player = JourneyPlayer(name)
        self.player.choose(by_keys=True)
        super().__init__(lambda app: MapScene(app, self.player), **look)

    def play(self, choose, until=lambda scene: False):
        """Until the match screen is left. `choose` answers with a skill and its targets."""
        scene, asked, end = self.scene, None, self.now + LONGEST_S
        assert isinstance(scene, MatchScene)
        while self.scene is scene and not until(scene):
            assert self.now < end
            call = scene.live.runner.call
            if call and call is not asked and HERO in scene.live.referee.seats_to_ask:
                asked = call
                self._make(scene.live, *choose(scene))
            self.wait(STEP_S, STEP_S)

    def learn(self):
        """From a skill's page to the screen after it."""
        self.press("return")
        assert isinstance(self.scene, SituationScene)
        self.play(following_the_script)
        assert self.scene.skill in self.player.progress.learnt
        self.press("return")

    def fight(self, choose):
        """From the press that opens a fight to its outcome."""
        self.press("return")
        while not hasattr(self.scene, "outcome"):
            if isinstance(self.scene, MatchScene):
                self.play(choose)
            else:
                self.press("return")
        return self.scene.outcome

    def _make(self, live, skill, targets):
        player = live.seats[HERO]
        for place, target in enumerate(targets):
            while player.targets(live.state)[place] != target:
                self.press(player.block.aim[place])
        if skill != "pass":
            self.press(*keys_for(live, HERO, skill))

    def _next_seed(self):
        self._seed += 1
        return self._seed
