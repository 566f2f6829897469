"""When two typed words are the same, and which one a slip was meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_WORD = 60

_IGNORED = re.compile(r"[\s_\-\u200b-\u200d\ufeff]")
# The rules need only the standard library, so these are just the characters of the shipped names.
_SIMPLIFIED = str.maketrans(
    "環電槍鎗劍擊雙禦彈陣無極變剛製靚攝鉤砲礮針鐳轉傷貼釁過載鏡麵淨凈鐵連復複橫為爲夢魘標準歐攢裝開護強創籐迴",
    "环电枪枪剑击双御弹阵无极变刚制靓摄勾炮炮针镭转伤贴衅过载镜面净净铁连复复横为为梦魇标准欧攒装开护强创藤回",
)


def spelling(word: str) -> str:
    """What is left of a word without its case, width, spaces, hyphens and traditional forms."""
    folded = unicodedata.normalize("NFKC", word).casefold()
    return _IGNORED.sub("", folded).replace("í", "i").translate(_SIMPLIFIED)


def nearest(word: str, names: Iterable[str], likeness: float = 0) -> str | None:
    spelt = {spelling(name): name for name in names}
    close = get_close_matches(spelling(word[:LONGEST_WORD]), spelt, n=1, cutoff=likeness)
    return spelt[close[0]] if close else None
