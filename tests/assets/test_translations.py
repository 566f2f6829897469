import re
from pathlib import Path
from string import Formatter

import pytest

from assets.text import LANGUAGES, LOCALES, catalogue, text
from game.ui.drawing.fonts import missing_glyphs
from tests.assets.source_keys import unknown_keys

AREAS = sorted({path.stem for path in LOCALES.glob("*/*.toml")})
ROOT = Path(__file__).resolve().parents[2]
for_each_area = pytest.mark.parametrize("area", AREAS)


def wordings(language, area):
    """Leaves out the other spellings that a Foresight sheet may use, which are read and never shown."""
    return {key: words for key, words in catalogue(language, area).items() if ".also." not in key}


def blanks(wording):
    named = {name for _, name, _, _ in Formatter().parse(wording) if name}
    return named | set(re.findall(r"%(?:\(\w+\))?[sr]", wording))


@for_each_area
def test_both_languages_have_the_same_keys(area):
    assert wordings("zh", area).keys() == wordings("en", area).keys()


@for_each_area
def test_a_translation_has_the_same_blanks(area):
    english = catalogue("en", area)
    assert [
        key for key, chinese in wordings("zh", area).items() if blanks(chinese) != blanks(english[key])
    ] == []


@for_each_area
def test_no_sentence_is_left_in_english(area):
    sentence, han = re.compile(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}"), re.compile("[\u4e00-\u9fff]")
    chinese = wordings("zh", area)
    assert [key for key, words in chinese.items() if sentence.search(words) and not han.search(words)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_glyph(language):
    everything = "".join(words for area in AREAS for words in wordings(language, area).values())
    assert missing_glyphs(everything) == set()


def test_a_missing_glyph_would_be_found():
    assert missing_glyphs("ジ jí 枪 🙂") == {"🙂"}


def test_every_key_that_the_source_asks_for_exists():
    known = [key for area in AREAS for key in catalogue("en", area)]
    paths = [path for package in ("game", "vision", "models") for path in (ROOT / package).rglob("*.py")]
    assert len(paths) > 100
    assert unknown_keys({path.relative_to(ROOT): path.read_bytes() for path in paths}, known) == []


@pytest.mark.parametrize(
    "code",
    [
        'text("menu.play.label")',
        'text(f"menu.play.{part}")',
        'text("menu.quit" if over else "menu.play.label")',
        'key = "menu.play.label"\ntext(key)',
        'KEYS = {1: "menu.play"}',
        'def label(name): return text(f"menu.{name}.label")\nlabel("play")',
        'def label(name): return text(f"menu.{name}.label")\nlabel(name="play")',
        'Message("play")',
    ],
)
def test_a_misspelt_key_is_found_wherever_it_is_held(code):
    known = ["menu.play.label", "menu.quit", "foresight.play"]
    assert unknown_keys({"a.py": code}, known) == []
    assert unknown_keys({"a.py": code.replace("play", "paly")}, known) != []


def test_braces_in_a_name_stay_text():
    assert text("history.winner", name="{name.__class__}") == "{name.__class__} won"


@pytest.mark.parametrize("area", ["narration", "match", "stage", "tips"])
def test_no_number_follows_a_name_and_no_space_parts_it_from_chinese(area):
    assert [key for key, words in wordings("en", area).items() if "{name} {amount}" in words] == []
    stray = re.compile("[\u4e00-\u9fff] [{]|[}] [\u4e00-\u9fff]|点血")
    assert [key for key, words in wordings("zh", area).items() if stray.search(words)] == []
