"""Every skill as a row of data. What no column can say is in `steps/`, under the row's `kind`."""

from dataclasses import dataclass
from typing import Literal

Family = Literal["energy", "attack", "defence", "special", "hidden"]
Element = Literal["fire", "light", "electric"]
Shield = Literal["guard", "reflect", "bagua", "prototype", "transfer"]

TAUGHT = "own:"
"""Followed by a skill's id, it names a gesture that the players teach."""


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    names: str
    """The rule book's name, then the nicknames that a match file may use, with spaces between."""
    family: Family
    """The rule book's chapter. In play only `attack` and `defence` count."""
    cost: int = 0
    """In jí, for a first use. `price` knows about streaks."""
    targets: int = 0
    priority: int = 3
    needs_charge: bool = False
    attack: bool = False
    damage: float = 0
    elements: tuple[Element, ...] = ()
    shield: Shield | None = None
    """How it protects its own user."""
    breaks: tuple[str, ...] = ()
    """The shields, or the single skills, that its hit goes through."""
    bounces: bool = False
    """Whether `reflect` returns its hit, rather than only stopping it."""

    kind: str = ""
    """The book's skill whose special behaviour it has. This, `look` and `gesture` default to its id."""
    look: str = ""
    """The book's skill whose icon, effect and sound it has."""
    gesture: str = ""
    name: str = ""
    """What its rule set calls it. Empty for the book's name."""
    name_zh: str = ""

    gain: tuple[int, ...] = ()
    """Jí gained by a first use, and by each further one on a streak."""
    streak_cost: int | None = None
    """Its whole price on a streak."""
    most_hp: float | None = None
    """It is void for a user with more."""
    stops: tuple[str, ...] = ()
    """The skills that its shield stops, whatever they break."""
    spreads: bool = False
    """Its targets are different players, and it clashes with each separately."""
    alone: str = ""
    """The skill that it is when it has only one target."""
    fragile: bool = False
    """Any attack aimed at its user voids it."""
    spoils_aim: bool = False
    """Though no attack, its hit voids a fragile skill."""
    cancels_any: bool = False
    """It and a facing attack cancel, whatever their priorities."""
    headshot: bool = False
    trips_mines: bool = True
    rounds: int = 1
    """How long a mine stays armed."""
    sealable: bool = True
    lightning_proof: bool = False
    copyable: bool = True

    def __post_init__(self) -> None:
        for column in ("kind", "look", "gesture"):
            if not getattr(self, column):
                object.__setattr__(self, column, self.id)

    @property
    def defence(self) -> bool:
        return self.family == "defence"

    @property
    def taught(self) -> bool:
        return self.gesture.startswith(TAUGHT)

    def gets_past(self, defence: "Skill") -> bool:
        """Returns whether its hit goes through that skill's shield."""
        return (defence.shield in self.breaks or defence.id in self.breaks) and self.id not in defence.stops


# fmt: off
_ROWS = (
    Skill("ji", "ジ じ", "energy", gain=(1,), sealable=False),
    Skill("charge", "蓄能", "energy", 1),
    Skill("ring", "聚能环 电池", "energy", 3, gain=(1, 2, 3), streak_cost=0),

    Skill("gun", "枪 小波", "attack", 1, targets=1, priority=2, attack=True, damage=1, bounces=True),
    Skill("laser_sword", "激光剑 戳", "attack", 2, targets=1, attack=True, damage=1, elements=("light",),
          breaks=("reflect",)),
    Skill("tank", "坦克", "attack", 2, targets=1, attack=True, damage=1, elements=("fire",),
          breaks=("guard", "transfer"), bounces=True),
    Skill("sniper", "狙击枪 狙", "attack", 2, targets=1, priority=1, attack=True, damage=1,
          breaks=("guard", "reflect"), fragile=True, headshot=True, trips_mines=False),
    Skill("dual_guns", "双枪射手 双枪", "attack", 3, targets=2, priority=2, attack=True, damage=1,
          bounces=True, spreads=True, alone="gun"),

    Skill("guard", "防御", "defence", shield="guard", sealable=False, lightning_proof=True),
    Skill("reflect", "反弹", "defence", shield="reflect", sealable=False, lightning_proof=True),
    Skill("bagua", "八卦阵", "defence", shield="bagua"),
    Skill("stepless", "无极变速", "defence", 1, shield="bagua"),
    Skill("vajra", "金刚盾 攻防", "defence", 1, targets=1, damage=1, shield="guard", sealable=False),
    Skill("rattan", "藤甲", "defence", 1, targets=1, shield="reflect"),
    Skill("prototype", "原型制御 超防 靓仔盾", "defence", 1, shield="prototype", lightning_proof=True),
    Skill("hologram", "全息屏障", "defence", 1, targets=1),

    Skill("soul_hook", "摄魂指法 勾", "special", 3, targets=1, attack=True, damage=1, most_hp=1),
    Skill("railgun", "电磁炮", "special", 2, targets=1, needs_charge=True, attack=True, damage=2,
          elements=("electric",), breaks=("guard", "reflect")),
    Skill("lightning", "雷击之枪 小雷", "special", 2, targets=1, priority=5, elements=("electric",),
          copyable=False),
    Skill("thunder", "真正的落雷 大雷", "special", 5, targets=1, priority=4, attack=True, damage=2,
          elements=("electric",), copyable=False),
    Skill("rod", "避雷针", "special", 4, damage=1),
    Skill("laser_eyes", "激光眼", "special", 1, targets=1, needs_charge=True, attack=True, damage=1,
          elements=("light",), streak_cost=2),
    Skill("transfer", "转移伤害", "special", 2, targets=1, priority=1, shield="transfer"),
    Skill("talisman", "贴贴", "special", 1, targets=1, breaks=("transfer",)),
    Skill("skyfire", "天火", "special", 2, damage=1, elements=("fire",),
          breaks=("guard", "reflect", "bagua")),
    Skill("mine", "地雷", "special", 3, priority=0, damage=1, elements=("fire",)),
    Skill("taunt", "挑衅", "special", 2, targets=1),
    Skill("overload", "过载炮", "special", 2, targets=1, attack=True, damage=1),
    Skill("mirror", "镜面反射", "special", 3, targets=2, copyable=False),
    Skill("purify", "净化", "special", 3, priority=1),
)

_HIDDEN_ROWS = (
    Skill("chain", "铁索连环", "hidden"),
    Skill("zigzag", "反复横跳", "hidden", damage=1, elements=("light", "fire")),
    Skill("spotlight", "聚光炮", "hidden", priority=2, attack=True, damage=1, elements=("light", "fire")),
    Skill("fusion", "合二为一", "hidden", damage=1, elements=("electric",)),
    Skill("duke", "吸血鬼公爵", "hidden"),
    Skill("revenant", "回魂", "hidden"),
    Skill("nightmare", "梦魇", "hidden"),
)
# fmt: on

SKILLS = {skill.id: skill for skill in _ROWS}
"""The book's 30 skills, in its order, as `epirus-1` has them. A match's own are in `state.rules`."""
HIDDEN_SKILLS = {skill.id: skill for skill in _HIDDEN_ROWS}
"""The seven that only happen."""
NO_SKILL = Skill("pass", "过 不出", "energy", sealable=False)
