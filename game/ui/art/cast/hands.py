"""Hand shapes. The wrist is the origin, the fingers point up and the thumb is on the left."""

from game.ui.art.vector import OUTLINE

_PALM = ("M-3-18L3-18M-5-27H5", 36)
_THUMB_OUT, _THUMB_IN = ("M-12-14L-30-25-39-27", 14), ("M-15-12L-22-27", 14)
_KNUCKLES = ("M-15-41H15", 18)
_CURLED = "M-9-48v13M1-49v14M11-48v13M-20-27q10-5 19 1"
_THREE_CURLED = "M-5-44v10M5-48v13M14-46v11"

# Each is the thick strokes that make up its flesh, with their widths, and then its creases.
_HANDS: dict[str, tuple[tuple[tuple[str, float], ...], str]] = {
    "fist": ((_PALM, _KNUCKLES, _THUMB_IN), _CURLED),
    "open": (
        (_PALM, _THUMB_OUT, ("M-13-36L-21-64M-3-38L-5-71M7-38L11-68M15-32L26-56", 11.5)),
        "M-8-22q6 6 14 2",
    ),
    "flat": ((("M0-8V-34", 27), ("M-5-34V-64M4-34V-68", 14), ("M-8-14L-20-34", 12)), "M-1-68v22"),
    "gun": ((_PALM, _KNUCKLES, _THUMB_OUT, ("M-14-36V-78", 14)), _THREE_CURLED),
    "point": ((_PALM, _KNUCKLES, _THUMB_IN, ("M-12-36V-76", 14)), _THREE_CURLED),
    "hook": ((_PALM, _KNUCKLES, ("M-10-38Q-6-70-22-70-34-70-35-58", 13)), _THREE_CURLED),
    "vee": ((_PALM, _KNUCKLES, _THUMB_IN, ("M-11-36L-22-74M1-38L10-77", 13)), "M7-44v10M15-45v10"),
    "two": ((_PALM, _KNUCKLES, _THUMB_IN, ("M-12-36V-74M0-38V-77", 13)), "M-6-76v34M7-44v10M15-45v10"),
    "clasp": (
        (("M-6-20H6M-6-36H6", 42), ("M-20-50L-4-56M20-50L4-56", 13)),
        "M-14-50L6-43-8-35 8-27-4-20 0-6",
    ),
    "sword": (
        (("M-5-20H5M-5-32H5", 40), _THUMB_OUT, ("M-9-40V-88M2-40V-88", 13)),
        "M-3-90v44M8-42l12 4M6-30l14 4",
    ),
}


def hand_shapes(name: str) -> list[str]:
    flesh, creases = _HANDS[name]
    return [
        *(f"ink/{width + 2 * OUTLINE - 1} {path}" for path, width in flesh),
        *(f"skin/{width} {path}" for path, width in flesh),
        f"ink/2.8 {creases}",
    ]
