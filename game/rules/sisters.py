"""Three sister games, as the data of rule-set files. Their sources are in docs/players/rule-sets.md."""

from typing import Any

_PLAYGROUND = {"base": "epirus-2", "hp": 1, "unaffordable": "fails"}

# fmt: off
SISTERS: dict[str, dict[str, Any]] = {
    "bobozan": {
        **_PLAYGROUND,
        "only": ["ji", "gun", "guard", "big_wave", "big_guard"],
        "skills": {
            "ji": {"name": "Gather", "name_zh": "攒"},
            "gun": {"name": "Wave", "name_zh": "波"},
            "guard": {"name": "Guard", "name_zh": "防"},
            "big_wave": {"like": "gun", "name": "Big Wave", "name_zh": "大波", "gesture": "hologram",
                         "look": "railgun", "cost": 3, "priority": 3, "breaks": ["guard"]},
            "big_guard": {"like": "guard", "name": "Big Guard", "name_zh": "大防", "gesture": "prototype",
                          "look": "prototype", "cost": 1, "stops": ["big_wave"]},
        },
    },
    "shotgun": {
        **_PLAYGROUND,
        "facing": "both_hit",
        "only": ["ji", "gun", "guard"],
        "skills": {
            "ji": {"name": "Reload", "name_zh": "装弹"},
            "gun": {"name": "Shoot", "name_zh": "开枪"},
            "guard": {"name": "Shield", "name_zh": "护盾"},
        },
    },
    "cc-lemon": {
        **_PLAYGROUND,
        "facing": "cancel",
        "only": ["ji", "gun", "guard", "strong_attack"],
        "skills": {
            "ji": {"name": "Charge", "name_zh": "蓄力", "gesture": "ring"},
            "gun": {"name": "Attack", "name_zh": "攻击", "gesture": "hologram"},
            "strong_attack": {"like": "gun", "name": "Strong Attack", "name_zh": "强攻",
                              "gesture": "laser_sword", "look": "railgun", "cost": 3, "breaks": ["guard"]},
        },
    },
}
# fmt: on
