"""The set-ups of a chapter's fight and of a skill's situation."""

from dataclasses import replace

from assets.text import text
from game.cast import character_name
from game.journey.chapters import CHAPTERS, Chapter
from game.journey.situations import SITUATIONS, SPARRING_THROW
from game.play.setup import DEFAULT_LEVEL, MatchSetup, SeatConfig, SeatKind
from game.rules import HouseRules

GENTLE_BPM = CHAPTERS[0].bpm


def fight_setup(chapter: Chapter, hero: SeatConfig, *, slow: bool = False) -> MatchSetup:
    rivals = (
        SeatConfig(
            SeatKind.CPU,
            "easy" if chapter.number <= len(CHAPTERS) // 2 else DEFAULT_LEVEL,
            character=rival.character,
            hp=rival.hp,
            ji=rival.ji,
            bot=rival.bot,
            throws=rival.throws,
        )
        for rival in chapter.rivals
    )
    return MatchSetup(
        (hero, *rivals),
        house=HouseRules(round_limit=chapter.bell),
        bpm=GENTLE_BPM if slow else chapter.bpm,
        rules=chapter.rules,
        place=chapter.place,
    )


def situation_setup(chapter: Chapter, skill: str, hero: SeatConfig) -> MatchSetup:
    situation, fight = SITUATIONS[skill], fight_setup(chapter, hero, slow=True)
    partners = (replace(seat, bot=situation.bot, throws=(SPARRING_THROW,)) for seat in fight.seats[1:])
    seats = zip((hero, *partners), situation.hp, situation.ji, strict=False)
    return replace(
        fight,
        seats=tuple(replace(seat, hp=hp, ji=ji) for seat, hp, ji in seats),
        house=HouseRules(),
        practice=True,
        in_history=False,
    )


def _partners_of(chapter: Chapter) -> dict[str, str]:
    """Returns the names that a situation's words have blanks for."""
    names = [character_name(rival.character) for rival in chapter.rivals]
    return {"name": names[0], "other": names[-1]}


def situation_words(chapter: Chapter, skill: str, part: str) -> str:
    return text(f"journey_situations.{skill}.{part}", **_partners_of(chapter))
