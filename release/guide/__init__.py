"""The players' guide. `python -m release.guide` draws its pictures and fills in its tables."""

from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = {"zh": DOCS / "players/guide.zh.md", "en": DOCS / "players/guide.md"}
PICTURES = DOCS / "images/guide"
