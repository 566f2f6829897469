import re

import pytest

from assets.text import set_language, text
from game.rules import SKILLS
from release.guide import PAGES
from release.guide.page import guide_page
from release.guide.tables import with_tables


@pytest.mark.parametrize("language", PAGES)
def test_its_tables_and_buttons_are_the_games(language):
    set_language(language)
    page = PAGES[language].read_text(encoding="utf-8")
    assert with_tables(page) == page, "run python -m release.guide"
    assert all(text(f"gestures.{skill}") in page for skill in SKILLS)
    buttons = ["journey.entry", "menu.versus", "menu.practice"]
    buttons += [f"setup.tab.{tab}" for tab in ("friend", "rooms", "tournament")]
    assert [button for button in buttons if f"**{text(f'{button}.label')}**" not in page] == []


def test_the_page_needs_no_other_file_and_no_network():
    page = guide_page()
    addresses = re.findall(r'(?:src|href)="(.{3,23}?)[,"]', page)
    assert set(addresses) == {"#zh", "#en", "data:image/webp;base64"}
    assert page.count("<img") > len(PAGES) * len(SKILLS) and "**" not in page
