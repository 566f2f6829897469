from pathlib import Path

import matplotlib
import pygame
import pytest

from game.ui.drawing import fonts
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


@pytest.fixture
def system_fonts(monkeypatch):
    def install(*paths):
        monkeypatch.setattr(fonts, "_system_fonts", lambda: list(paths))
        forget()

    def forget():
        for cached in (fonts._source, fonts.width_of, fonts.render):
            cached.cache_clear()

    yield install
    forget()


def test_a_letter_that_the_games_font_lacks_comes_from_the_systems(system_fonts, tmp_path):
    def drawn(letter):
        return pygame.image.tobytes(fonts.render(f"a{letter}", 30, (255, 255, 255), False), "RGBA")

    system_fonts()
    assert drawn("ა") == drawn("ბ"), "the same box for both"
    (tmp_path / "broken.ttf").write_text("no font")
    system_fonts(tmp_path / "broken.ttf", Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"))
    assert drawn("ა") != drawn("ბ")
    fonts.check_drawable("ნინო 小明")


@pytest.mark.parametrize("name", ["Aა", "Aא"])
def test_a_name_that_cannot_be_drawn_is_refused_when_typed(system_fonts, name):
    system_fonts()
    taken = []
    with Driver(lambda app: Prompt(app, "Name", taken.append)) as game:
        game.type(name)
        game.press("return")
        assert "character 2" in game.scene.error
    assert not taken
