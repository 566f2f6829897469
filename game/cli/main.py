"""The entry point. It imports next to nothing, so that Ctrl-C is met quietly from the first moment."""

import sys
from collections.abc import Sequence

COMMANDS = (
    "demo",
    "journey",
    "song",
    "play",
    "host",
    "join",
    "read",
    "calibrate",
    "resolve",
    "advise",
    "rules",
    "export",
    "league",
    "director",
    "doctor",
    "measure",
)
"""Each is a module of `game.cli` with `configure(parser)` and `run(arguments) -> int`."""
PURE_PYTHON = ("resolve", "advise", "rules", "director")
"""These run no camera, window or tracker, and so write to the log only if they crash."""


def main(argv: Sequence[str] | None = None) -> int:
    try:
        from game.cli.dispatch import run

        return run(list(sys.argv[1:] if argv is None else argv), COMMANDS, PURE_PYTHON)
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        # In both languages: the translations may be what could not be loaded.
        print(
            "epirus: Out of memory. Close other programs and try again. 内存不足，请关闭其他程序后重试。",
            file=sys.stderr,
        )
        return 1


if __name__ == "__main__":
    sys.exit(main())
