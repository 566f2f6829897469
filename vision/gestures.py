"""The ids of what can be read."""

SKILLS = (
    "ji", "charge", "ring", "gun", "laser_sword", "tank", "sniper", "dual_guns", "guard", "reflect",
    "bagua", "stepless", "vajra", "rattan", "prototype", "hologram", "soul_hook", "railgun", "lightning",
    "thunder", "rod", "laser_eyes", "transfer", "talisman", "skyfire", "mine", "taunt", "overload",
    "mirror", "purify",
)  # fmt: skip
THROWS = ("rock", "paper", "scissors")
NO_GESTURE = "none"

MOVING = frozenset({"railgun", "lightning", "thunder", "talisman", "skyfire"})
ONE_HANDED = frozenset({"soul_hook", "railgun", "lightning", "taunt", "overload", *THROWS})
TWO_TARGETS = frozenset({"dual_guns", "mirror"})
AIMED = TWO_TARGETS | {
    "gun", "laser_sword", "tank", "sniper", "vajra", "rattan", "hologram", "soul_hook", "railgun",
    "lightning", "thunder", "laser_eyes", "transfer", "talisman", "taunt", "overload",
}  # fmt: skip
