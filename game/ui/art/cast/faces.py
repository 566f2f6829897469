"""The expressions, as shapes about the middle of a face."""

from dataclasses import dataclass

from game.ui.art.cast.looks import Look

_HEAD = (
    "=skin o 72 14 13 15",
    "skin M-72-10C-72-60-40-76 0-76S72-60 72-10C72 40 44 68 4 68S-72 40-72-10z",
    "shade! M-69-8C-69-58-40-73 0-73S69-58 69-8Q0-22-69-8z",
    "blush! o -44 40 13 7",
    "blush! o 51 40 11 7",
    "shade/3.5 M7 31l3 3",
)
_EYES = ((-25, -1), (35, 1))
"""Where each is, and which way is outwards."""
_LIDS: dict[str, tuple[float, float]] = {"round": (-4, -4), "sharp": (5, -3), "sleepy": (6, 6)}
"""How far down the lid is, at the nose and at the temple."""


@dataclass(frozen=True, slots=True)
class Expression:
    mouth: tuple[str, ...]
    eyes: tuple[str, str] = ("open", "open")
    frown: float = 0
    """How far the brows dip towards the nose."""
    tilt: float = 0
    """Of the head, in degrees towards the opponent."""
    extras: tuple[str, ...] = ()


_SMILE = ("ink/4 M-6 45Q7 56 20 44",)
_LAUGH = ("7a1f3a M-11 41Q7 44 25 40 24 63 7 63T-11 41z", "ff8a94! o 7 56 9 4.5")
_SWEAT = ("cyan M-70-34Q-86-8-72-4-58-8-70-34z",)
EXPRESSIONS = {
    "calm": Expression(_SMILE),
    "blink": Expression(_SMILE, ("shut", "shut")),
    "keen": Expression(("chalk M-8 44Q8 46 24 39 20 57 6 56-4 55-8 44z",), frown=6, tilt=-6),
    "glad": Expression(_LAUGH, frown=2, tilt=-6),
    "shout": Expression(
        (
            "7a1f3a M-9 42Q7 36 24 41 25 64 8 64T-9 42z",
            "chalk! M-5 43Q7 39 20 42v4H-5z",
            "ff8a94! o 8 58 8 4",
        ),
        frown=11,
        tilt=7,
    ),
    "brace": Expression(
        ("chalk M-10 43H25Q26 56 18 56H-3Q-11 56-10 43z", "ink/2 M2 44v11M13 44v11"), frown=9
    ),
    "cheeky": Expression(("ff8a94 M3 49v8q8 11 16 0V47z", *_SMILE), ("open", "smiling"), frown=3, tilt=-6),
    "hurt": Expression(
        ("7a1f3a M-10 58Q-8 38 7 39T24 58Q7 53-10 58z",), ("screwed", "screwed"), -8, -16, _SWEAT
    ),
    "out": Expression(("7a1f3a o 7 51 8 9",), ("crossed", "crossed"), -6, -16),
    "joy": Expression(_LAUGH, ("smiling", "smiling"), -2, 7),
    "sad": Expression(
        ("ink/4 M-6 53q6-8 13-4 7-5 13 4",),
        frown=-9,
        tilt=7,
        extras=("cyan M-38 30Q-50 50-39 53-28 50-38 30z",),
    ),
    "puzzled": Expression(("ink/4 M-4 50q6-5 11 0t11-1",), frown=-5, tilt=-6, extras=_SWEAT),
}


def head_shapes(look: Look, expression: Expression) -> list[str]:
    shapes = [*_HEAD, *expression.mouth]
    for (x, out), kind in zip(_EYES, expression.eyes, strict=True):
        shapes += _eye(look, kind, x, out, expression.frown)
    dip = expression.frown
    brows = [
        f"brow/5 M{x - 13 * out} {dip - 15}Q{x} {dip / 3 - 21} {x + 14 * out} {-16 - dip / 3}"
        for x, out in _EYES
    ]
    return [*shapes, *look.front, *brows, *look.over, *expression.extras]


def _eye(look: Look, kind: str, x: float, out: int, frown: float) -> list[str]:
    match kind:
        case "shut":
            return [f"ink/5 M{x - 15} 16q15 12 30 0"]
        case "smiling":
            return [f"ink/6 M{x - 15} 21q15-22 30 0"]
        case "screwed":
            return [f"ink/6 M{x + 14 * out} 3L{x - 12 * out} 15 {x + 14 * out} 26"]
        case "crossed":
            return [f"ink/6 M{x - 12} 3l24 24m0-24l-24 24"]
    inner, outer = _LIDS[look.eyes]
    inner = min(9, inner + max(0, frown) * 0.7)
    nose, temple = f"{x - 17 * out} {inner + 7}", f"{x + 18 * out} {outer + 9}"
    lid = f"M{nose}C{x - 11 * out} {inner - 3} {x + 11 * out} {outer - 4} {temple}"
    return [
        f"ffffff! o {x} 15 17 18",
        f"iris! o {x + 2} 15 12.5 16.5",
        f"pupil! o {x + 2} 12 8.5 11",
        f"ffffff! o {x - 3} {10 + max(inner, outer) / 2} 4.6",
        f"ffffff! o {x + 8} 23 2.4",
        f"skin! {lid}V-6H{x - 17 * out}z",
        f"ink/5.5 {lid}" + (f"l{6 * out}-7" if look.lashes else ""),
    ]
