"""Every skill as a row of data. What is particular to one of them is in `steps/`."""

from dataclasses import dataclass
from typing import Literal

Family = Literal["energy", "attack", "defence", "special", "hidden"]
Element = Literal["fire", "light", "electric"]
Shield = Literal["guard", "reflect", "bagua", "prototype", "transfer"]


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
    damage: int = 0
    elements: tuple[Element, ...] = ()
    shield: Shield | None = None
    """How it protects its own user."""
    breaks: tuple[Shield, ...] = ()
    """The shields that its hit goes through."""
    bounces: bool = False
    """Whether `reflect` returns its hit, rather than only stopping it."""

    @property
    def defence(self) -> bool:
        return self.family == "defence"


# fmt: off
_ROWS = (
    Skill("ji", "ジ じ", "energy"),
    Skill("charge", "蓄能", "energy", 1),
    Skill("ring", "聚能环 电池", "energy", 3),

    Skill("gun", "枪 小波", "attack", 1, targets=1, priority=2, attack=True, damage=1, bounces=True),
    Skill("laser_sword", "激光剑 戳", "attack", 2, targets=1, attack=True, damage=1, elements=("light",),
          breaks=("reflect",)),
    Skill("tank", "坦克", "attack", 2, targets=1, attack=True, damage=1, elements=("fire",),
          breaks=("guard", "transfer"), bounces=True),
    Skill("sniper", "狙击枪 狙", "attack", 2, targets=1, priority=1, attack=True, damage=1,
          breaks=("guard", "reflect")),
    Skill("dual_guns", "双枪射手 双枪", "attack", 3, targets=2, priority=2, attack=True, damage=1,
          bounces=True),

    Skill("guard", "防御", "defence", shield="guard"),
    Skill("reflect", "反弹", "defence", shield="reflect"),
    Skill("bagua", "八卦阵", "defence", shield="bagua"),
    Skill("stepless", "无极变速", "defence", 1, shield="bagua"),
    Skill("vajra", "金刚盾 攻防", "defence", 1, targets=1, damage=1, shield="guard"),
    Skill("rattan", "藤甲", "defence", 1, targets=1, shield="reflect"),
    Skill("prototype", "原型制御 超防 靓仔盾", "defence", 1, shield="prototype"),
    Skill("hologram", "全息屏障", "defence", 1, targets=1),

    Skill("soul_hook", "摄魂指法 勾", "special", 3, targets=1, attack=True, damage=1),
    Skill("railgun", "电磁炮", "special", 2, targets=1, needs_charge=True, attack=True, damage=2,
          elements=("electric",), breaks=("guard", "reflect")),
    Skill("lightning", "雷击之枪 小雷", "special", 2, targets=1, priority=5, elements=("electric",)),
    Skill("thunder", "真正的落雷 大雷", "special", 5, targets=1, priority=4, attack=True, damage=2,
          elements=("electric",)),
    Skill("rod", "避雷针", "special", 4, damage=1),
    Skill("laser_eyes", "激光眼", "special", 1, targets=1, needs_charge=True, attack=True, damage=1,
          elements=("light",)),
    Skill("transfer", "转移伤害", "special", 2, targets=1, priority=1, shield="transfer"),
    Skill("talisman", "贴贴", "special", 1, targets=1, breaks=("transfer",)),
    Skill("skyfire", "天火", "special", 2, damage=1, elements=("fire",),
          breaks=("guard", "reflect", "bagua")),
    Skill("mine", "地雷", "special", 3, priority=0, damage=1, elements=("fire",)),
    Skill("taunt", "挑衅", "special", 2, targets=1),
    Skill("overload", "过载炮", "special", 2, targets=1, attack=True, damage=1),
    Skill("mirror", "镜面反射", "special", 3, targets=2),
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
"""The 30 skills that can be played, in the rule book's order."""
HIDDEN_SKILLS = {skill.id: skill for skill in _HIDDEN_ROWS}
"""The seven that only happen."""
NO_SKILL = Skill("pass", "过 不出", "energy")
MOVE_SKILLS = SKILLS | {NO_SKILL.id: NO_SKILL}

UNSEALABLE = frozenset({"ji", "guard", "reflect", "vajra", NO_SKILL.id})
