import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from assets.text import LANGUAGES, LOCALES, catalogue, text
from game.ui.drawing.fonts import missing_glyphs

AREAS = sorted({path.stem for path in LOCALES.glob("*/*.toml")})
ROOT = Path(__file__).resolve().parents[2]
TAKE_A_KEY = ("text", "UserError", "VisionError", "UserError", "NoDisplay")
for_each_area = pytest.mark.parametrize("area", AREAS)


def wordings(language, area):
    """Leaves out the other spellings that a Foresight sheet may use, which are read and never shown."""
    return {key: words for key, words in catalogue(language, area).items() if ".also." not in key}


def blanks(wording):
    named = {name for _, name, _, _ in Formatter().parse(wording) if name}
    return named | set(re.findall(r"%(?:\(\w+\))?[sr]", wording))


def keys_in_the_source():
    """Each as a pattern, since a key may be built by an f-string."""
    for path in (path for package in ("game", "vision", "models") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TAKE_A_KEY and node.args:
                key = node.args[0]
                parts = key.values if isinstance(key, ast.JoinedStr) else [key]
                pattern = "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts)
                yield f"{path.relative_to(ROOT)}:{node.lineno}", re.compile(pattern)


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
    asked = list(keys_in_the_source())
    assert len(asked) > 100
    assert [place for place, pattern in asked if not any(map(pattern.fullmatch, known))] == []


def test_braces_in_a_name_stay_text():
    assert text("history.winner", name="{name.__class__}") == "{name.__class__} won"
