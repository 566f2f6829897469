"""A song's judgements and results in words, for the screen and for the terminal."""

from collections import Counter

from assets.text import text
from game.narration import gesture_name, listing
from game.narration.doubts import advice_for
from game.play.combo import PERFECT_SECONDS
from game.rules import RuleSet
from game.songs.results import Result
from game.songs.scoring import Judgement
from game.storage.profiles import Profile

WEAKEST_NAMED = 4


def verdict_of(judgement: Judgement) -> str:
    return text(f"songs.grade.{judgement.grade.value}") if judgement.grade else text("songs.grade.miss")


def why_missed(judgement: Judgement, rules: RuleSet) -> str:
    """Returns nothing for a hit."""
    reading = judgement.reading
    if judgement.hit:
        return ""
    if reading.gesture:
        return text("songs.miss.another", gesture=gesture_name(reading.gesture, rules))
    if reading.doubt and judgement.flaw != "resting":
        return advice_for(reading.doubt, reading.scores, rules) or text("songs.miss.unseen")
    return text("songs.miss.nothing")


def how_well_read(result: Result) -> list[str]:
    """Returns sentences on how the game reads this player, and on what would help. By keys there are none."""
    if not result.tries:
        return []
    counts, tries = result.readings, len(result.tries)
    lines = [
        text("songs.read.as_asked", share=counts["as_asked"] / tries, count=counts["as_asked"], of=tries)
    ]
    if counts["as_asked"] < tries:
        lines.append(text("songs.read.rest", another=counts["another"], unclear=counts["unclear"]))
    doubts = (each for each in result.tries if each.reading.doubt)
    for advice, times in Counter(why_missed(each, result.rules) for each in doubts).most_common(1):
        if times > 1:
            lines.append(text("songs.read.advice", advice=advice))
    if abs(lateness := result.tally.usual_lateness or 0) > PERFECT_SECONDS:
        lines.append(
            text("songs.read.late" if lateness > 0 else "songs.read.early", ms=round(abs(lateness) * 1000))
        )
    if result.editor.guest:
        lines.append(text("songs.read.guest"))
    elif learnt := sum(map(len, result.learnt.values())):
        lines.append(text("songs.read.learnt", count=learnt))
    return lines


def what_to_practise(result: Result) -> str:
    names = [gesture_name(each, result.rules) for each in result.tally.to_practise(WEAKEST_NAMED)]
    if names:
        return text("songs.result.practise_these", gestures=listing(names))
    return text("songs.result.clean" if result.tally.complete else "songs.result.stopped")


def name_of(seat: int, profile: Profile) -> str:
    return profile.name or text("songs.player", number=seat + 1)
