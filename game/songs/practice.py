"""How well a player knows each gesture, and the song that is made afresh from their misses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from assets.text import text
from game.learn.calibration import BASICS
from game.rules import RuleSet
from game.songs.scoring import Judgement
from game.songs.shelf import PRACTICE, Song
from game.storage.charts import Chart
from game.storage.profiles import Profile
from vision.gestures import NO_GESTURE, THROWS

BPM, BARS = 90, 34
UNTRIED = 0.3
"""The mastery of a gesture that has never been asked for."""
KNOWN = 0.6
"""Below this mastery, a bar of rest comes before a gesture's first call, in which to look at it."""
BY_HEART = 0.85
"""From this mastery on, the practice song calls it without its picture."""
MEMORY = 0.55
"""The share of its mastery that a gesture carries over each try: three hits in a row teach it by heart."""
AT_ONCE = 5
"""A newcomer who met all 30 in turn would remember none, so a song works on only so many."""
_REFRESHERS = 4
_FAMILIES = {"attack": ("energy", "attack"), "defence": ("defence",), "special": ("special",)}
_FEW_SKILLS = 8


def practice_sets(rules: RuleSet, profile: Profile) -> dict[str, tuple[str, ...]]:
    """Returns the sets of gestures to choose from. An invented one is left out until it is taught."""
    rows = [rules[skill] for skill in rules.skills]
    rows = [row for row in rows if not row.taught or row.gesture in profile.samples]
    basics = tuple(row.gesture for row in rows if row.id in BASICS)
    sets = {"all": tuple(dict.fromkeys((*basics, *(row.gesture for row in rows))))}
    if len(rules.skills) > _FEW_SKILLS:
        sets["basics"] = basics
        for name, families in _FAMILIES.items():
            sets[name] = tuple(row.gesture for row in rows if row.family in families)
    return {name: gestures for name, gestures in (sets | {"throws": THROWS}).items() if gestures}


def practice_song(
    gestures: Sequence[str], mastery: Mapping[str, float], rules: RuleSet, random: Random
) -> Song:
    """Returns a song of the weakest of these gestures, with a few known ones in between."""

    def level(gesture: str) -> float:
        return mastery.get(gesture, UNTRIED)

    # A gesture that has been missed comes before one that is only new.
    in_order = sorted(gestures, key=lambda each: (level(each) >= KNOWN, each not in mastery, level(each)))
    weakest = in_order[:AT_ONCE]
    known = [gesture for gesture in in_order[AT_ONCE:] if level(gesture) >= KNOWN]
    pool = weakest + random.sample(known, min(len(known), _REFRESHERS))
    part: list[str] = []
    for gesture in random.sample(weakest, len(weakest)):
        part += [gesture] if level(gesture) >= KNOWN else [NO_GESTURE, gesture, gesture]
    while len(part) < BARS:
        others = [gesture for gesture in pool if gesture != part[-1]] or pool
        part += random.choices(others, [(1.1 - level(gesture)) ** 2 for gesture in others])
    return Song(PRACTICE, Chart(text("songs.title.practice"), BPM, PRACTICE, (tuple(part),)), rules=rules)


def with_mastery(profile: Profile, judgements: Iterable[Judgement]) -> Profile:
    """A breather, or a miss that is the camera's fault, does not say what the player knows."""
    mastery = dict(profile.mastery)
    for each in judgements:
        if each.hit or each.flaw in (None, "late"):
            before = mastery.get(each.asked, UNTRIED)
            mastery[each.asked] = round(MEMORY * before + (1 - MEMORY) * each.hit, 3)
    return replace(profile, mastery=mastery)
