import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_name_has_two_meanings_in_vision_and_the_clapping_game():
    files = [path for package in ("game", "vision") for path in (ROOT / package).rglob("*.py")]
    sources = (path.read_text(encoding="utf-8") for path in files if "foresight" not in path.parts)
    names = Counter(name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.M))
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []
