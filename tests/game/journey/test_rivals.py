from random import Random

import pytest

from benchmarks.journey.fights import play, play_quickly
from benchmarks.journey.heroes import LESSONS, Beginner, Cycler, Hero, Reader
from benchmarks.journey.search import cycles_of
from game.journey.chapters import CHAPTERS, Star, events_of, scene_of
from game.journey.habits import expected_skill
from game.journey.view import HERO, View
from game.rules import HIDDEN_SKILLS, Match

PLACES = {chapter.place: chapter for chapter in CHAPTERS}
for_each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=list(PLACES))
from_the_fifth = pytest.mark.parametrize("chapter", CHAPTERS[4:], ids=list(PLACES)[4:])


def wins(chapter, hero, fights=5):
    return sum(play(chapter, hero(seed), seed).state.winner == HERO for seed in range(fights))


def before_each_round(match):
    for number, played in enumerate(match.rounds):
        yield Match(match.start, match.entrants, match.rounds[:number], match.notes), played


@for_each_chapter
def test_the_lesson_wins(chapter):
    assert wins(chapter, lambda seed: Reader(chapter, seed)) >= 4


@from_the_fifth
def test_neither_a_cycle_nor_the_lesson_without_its_new_skills_wins(chapter):
    older = {
        signal: " ".join(word for word in answer.split() if word.partition("@")[0] not in chapter.teaches)
        for signal, answer in LESSONS[chapter.place].items()
    }
    assert wins(chapter, lambda seed: Reader(chapter, seed, older)) <= 1
    assert wins(chapter, lambda seed: Cycler(seed, ("ji", "gun"))) == 0


@for_each_chapter
def test_a_signal_is_true_and_no_attack_comes_without_one(chapter):
    for seed, hero in enumerate((Reader(chapter, 0), Beginner(1), Beginner(2))):
        for match, played in before_each_round(play_quickly(chapter, hero, seed)):
            signals = chapter.signals(match)
            for seat, move in enumerate(played.moves[1:], 1):
                if seat in signals:
                    assert move.skill in signals[seat].skills
                if match.state.rules[move.skill].attack and HERO in move.targets:
                    assert signals[seat].dangerous


@pytest.mark.parametrize(
    "cycle", [("ji",), ("ji", "gun"), ("ji", "ji", "sniper"), ("ji", "guard", "ji", "laser_sword")]
)
def test_a_cycle_is_foreseen_once_three_moves_have_repeated(cycle):
    match = play_quickly(PLACES["lab"], Cycler(0, cycle), 0)
    expected = [expected_skill(View(before, 1)) for before, _ in before_each_round(match)]
    first = len(cycle) + 3
    assert expected[:first] == [None] * first
    assert expected[first] == cycle[first % len(cycle)]


def test_the_search_tries_each_cycle_that_pays_its_way():
    found = {" ".join(skills) for skills, _ in cycles_of(CHAPTERS[0])}
    assert {"ji", "ji gun", "gun ji", "ji ji gun guard"} <= found
    assert not {"gun", "ji gun gun", "ji gun ji gun"} & found


def test_the_last_fight_goes_through_three_phases():
    tower = CHAPTERS[-1]
    match = play_quickly(tower, Reader(tower, 0), 0)
    scenes = dict.fromkeys(scene_of("tower", match.start, played.after) for played in match.rounds)
    assert list(scenes) == ["tower", "tower_2", "tower_3"]


class Seeker(Hero):
    """Plays the first skill of its plan that it can pay for, at anyone."""

    def __init__(self, seed, chapter, plan):
        super().__init__(seed)
        self._chapter, self._plan, self._aim = chapter, plan, Random(seed)

    def move(self, match):
        view = View(match, HERO)
        shown = {habit.signal for habit in self._chapter.signals(match).values()}
        skill = next(filter(view.can, [*self._plan(view, shown), "ji"]), "pass")
        if skill == "mirror" and len(view.opponents) > 1:
            return view.aimed(skill, *self._aim.sample(view.opponents, 2))
        return view.aimed(skill, view.opponents[0])


def _wear_miao_down(view, shown):
    if "furious" in shown:
        return ["reflect"]
    if "sulking" in shown:
        return ["taunt"]
    if "smug" in shown:
        return ["laser_sword", "gun"]
    if shown & {"attack", "seen_through"}:
        return ["prototype"]
    return ["taunt"] if view.me.ji >= 4 else []


def _hook_for_hook(view, shown):
    if view.state.players[1].hp > 1:
        return [] if view.me.hp > 1 and "attack" in shown else _wear_miao_down(view, shown)
    return ["soul_hook"] if "soul_hook" in shown else []


def _drink_thrice(view, shown):
    if view.me.hp > 1:
        return []
    return ["soul_hook"] if "breath" in shown else ["prototype", "bagua"] if shown else []


def _twice(skill, ji):
    def plan(view, shown):
        if view.me.ji >= ji or view.last(HERO) == skill:
            return [skill]
        return ["prototype"] if shown else []

    return plan


SECRETS = {
    "chain": ("wall", _hook_for_hook),
    "duke": ("tower", _drink_thrice),
    "revenant": ("wall", lambda view, shown: ["taunt"] if view.me.hp <= 1 and shown else []),
    "nightmare": ("wall", _wear_miao_down),
    "fusion": ("stage", _twice("lightning", 2)),
    "zigzag": ("stage", _twice("mirror", 6)),
    "spotlight": ("stage", lambda view, shown: ["mirror"]),
}


@pytest.mark.parametrize("secret", HIDDEN_SKILLS)
def test_every_hidden_skill_can_be_made_to_happen(secret):
    place, plan = SECRETS[secret]
    matches = (play_quickly(PLACES[place], Seeker(seed, PLACES[place], plan), seed) for seed in range(40))
    assert any(event.kind == "hidden" and event.skill == secret for m in matches for event in events_of(m))


FOR_THE_FEAT = {
    "shop": {"hiding": "ring@4 sniper@5"},
    "track": {"pincer": "transfer@4 prototype"},
    "pavilion": {"praying": "skyfire", "tangled": "tank@3 talisman"},
    "tower": {"shorted": "tank gun"},
}


@for_each_chapter
def test_every_feat_can_be_done(chapter):
    answers = LESSONS[chapter.place] | FOR_THE_FEAT.get(chapter.place, {})
    matches = (play_quickly(chapter, Reader(chapter, seed, answers), seed) for seed in range(30))
    assert any(Star.FEAT in chapter.stars_of(match) for match in matches)
