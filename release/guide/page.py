"""The guide as one HTML file that opens offline, with both languages and every picture inside it."""

import base64
import re
from pathlib import Path

from markdown_it import MarkdownIt

from release.guide import PAGES

NAMES = {"zh": "简体中文", "en": "English"}
STYLE = """
body { margin: 0; background: #181736; color: #f7f3e8; font: 18px/1.65 system-ui, sans-serif }
nav, article { max-width: 56rem; margin: auto; padding: 0 1rem 1rem }
nav { padding-top: 1rem; text-align: right }
nav a { margin-left: 1rem }
h1, h2, a, strong { color: #ffcd40 }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #343668 }
img { max-width: 100%; border-radius: 8px; vertical-align: middle }
table { width: 100%; border-collapse: collapse }
th, td { padding: .4rem .6rem; border-bottom: 1px solid #343668; text-align: left }
td img { min-width: 120px }
code { padding: 0 .3em; border-radius: 4px; background: #343668 }
#en, body:has(#en:target) #zh { display: none }
#en:target { display: block; scroll-margin-top: 5rem }
#zh { scroll-margin-top: 5rem }
"""


def guide_page() -> str:
    links = "".join(f'<a href="#{language}">{NAMES[language]}</a>' for language in PAGES)
    articles = "".join(
        f'<article id="{language}" lang="{language}">{_html(page)}</article>'
        for language, page in PAGES.items()
    )
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>拍手游戏 Epirus</title><style>{STYLE}</style><nav>{links}</nav>{articles}"
    )


def _html(page: Path) -> str:
    def inlined(found: re.Match[str]) -> str:
        return (
            f'src="data:image/webp;base64,{base64.b64encode((page.parent / found[1]).read_bytes()).decode()}"'
        )

    # The last part of each page links to pages that the zip does not have.
    source = page.read_text(encoding="utf-8").partition("<!-- online -->")[0]
    return re.sub(r'src="(.+?)"', inlined, MarkdownIt().enable("table").render(source))
