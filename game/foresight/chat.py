"""What a chat program puts around a message when it is copied."""

import re

_DATE = r"(?:\d{2,4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|[昨今前]天|星期.|周."
_HALF = r"(?:[上中下]午|[早晚]上|凌晨|[ap]m)"
_TIME = rf"[\[(]?(?P<date>{_DATE})?,? ?{_HALF}? ?\d{{1,2}}:\d\d(?P<seconds>:\d\d)? ?{_HALF}?[\])]?"
_SENDER = r"(?:【[^】]*】)?(?P<name>.+?) ?(?:\(\d{5,}\)|<\S+@\S+>)?"
_HEADERS = (re.compile(rf"{_SENDER}:? {_TIME}:?"), re.compile(rf"{_TIME} {_SENDER}:?"))


def sender_of(line: str) -> str | None:
    """Returns the name in a header such as QQ's "小明(12345) 2026/3/5 20:15:33". `line` is folded.

    "10:11" alone could be two seats, so an hour counts only with a date, its seconds or a name before it.
    """
    after, before = (header.fullmatch(line) for header in _HEADERS)
    if after and (after["date"] or after["seconds"] or " " not in after["name"]):
        return after["name"]
    return before["name"] if before and (before["date"] or before["seconds"]) else None
