from pathlib import Path

import matplotlib
import pygame
import pytest

from game.ui.drawing import fonts, system_fonts
from game.ui.drawing.fonts import fit, width_of
from game.ui.toolkit.dialogs import Prompt
from tests.support.screens import Driver


def test_text_shrinks_before_it_is_cut():
    width = width_of("Lightning Rod", 20)
    shrunk, cut = (fit("Lightning Rod", 20, False, round(width * share), 30, False) for share in (0.85, 0.5))
    assert shrunk.lines == ("Lightning Rod",) and shrunk.size < 20 and not shrunk.cut
    assert cut.cut and cut.lines[0].endswith("…") and width_of(cut.lines[0], cut.size) <= width * 0.5


def test_chinese_wraps_anywhere_but_before_its_punctuation():
    sentence = "拍手，拍手，出招！然后“定住”一拍。"
    for width in range(90, 200, 10):
        lines = fit(sentence, 20, False, width, 500, True).lines
        assert "".join(lines) == sentence
        assert not any(line[0] in "，！。”" or line[-1] == "“" for line in lines)


def test_a_path_with_no_spaces_is_broken_to_fit():
    path = "C:\\Users\\" + "x" * 60
    block = fit(path, 20, False, 200, 500, True)
    assert "".join(block.lines) == path and not block.cut


def test_quotes_are_narrow_in_english_and_wide_round_chinese():
    assert width_of("Mei’s", 40) - width_of("Meis", 40) < 20
    assert width_of("小风’s", 40) - width_of("小风s", 40) < 20
    assert width_of("在“设置”里", 40) - width_of("在设置里", 40) == 80


DEJAVU = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")
NOTO_EMOJI = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")


@pytest.fixture
def install(monkeypatch):
    """Makes these the only fonts of the system."""

    def install(*paths):
        monkeypatch.setattr(system_fonts, "installed", lambda: list(paths))
        forget()

    def forget():
        for cached in (fonts._source, fonts._as_drawn, fonts.width_of, fonts.render):
            cached.cache_clear()

    yield install
    forget()


def drawn(line):
    return pygame.image.tobytes(fonts.render(line, 30, (255, 255, 255), False), "RGBA")


def test_a_letter_that_the_games_font_lacks_comes_from_the_systems(install):
    install()
    assert drawn("aა") == drawn("a□")
    install(DEJAVU)
    assert len({drawn("aა"), drawn("aბ"), drawn("a□")}) == 3
    fonts.check_drawable("ნინო 小明")


@pytest.mark.parametrize("kept", [0, 7, 300, 60_000])
def test_freetype_never_sees_a_damaged_font(install, tmp_path, monkeypatch, kept):
    (tmp_path / "broken.ttf").write_bytes(DEJAVU.read_bytes()[:kept])
    install(tmp_path / "broken.ttf", tmp_path / "gone.ttf", tmp_path, DEJAVU)
    opened, font = set(), fonts._font
    monkeypatch.setattr(fonts, "_font", lambda face, path: opened.add(path) or font(face, path))
    assert drawn("ა") != drawn("□") and opened == {fonts.FONT_PATH, DEJAVU}


@pytest.mark.skipif(not NOTO_EMOJI.exists(), reason="needs Debian's fonts-noto-color-emoji")
def test_a_colour_emoji_font_is_passed_over(install):
    install(NOTO_EMOJI, DEJAVU)
    assert drawn("小明👍🏽") == drawn("小明□")
    assert drawn("😀") != drawn("□") and drawn("❤\ufe0f") == drawn("❤")


@pytest.mark.parametrize(("name", "from_the_left"), [("דנה", "הנד"), ("علي", "\ufef2\ufee0\ufecb")])
def test_a_name_written_from_the_right_is_drawn_so(install, name, from_the_left):
    install(DEJAVU)
    fonts.check_drawable(name)
    assert "".join(run for _, run, _ in fonts._runs(f"{name} 3 HP", 30, False)) == f"{from_the_left} 3 HP"


def test_a_name_that_cannot_be_drawn_is_refused_when_typed(install):
    install()
    taken = []
    with Driver(lambda app: Prompt(app, "Name", taken.append)) as game:
        game.type("Aა")
        game.press("return")
        assert "character 2" in game.scene.error
    assert not taken
