from game.ui.drawing.fonts import fit, width_of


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
