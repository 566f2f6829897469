"""The child process of `BackgroundSolve`. Its next report fails once the game has gone, which ends it."""

import os
import pickle
import signal
import sys
from contextlib import suppress

from game.bots.table_file import table_to_bytes
from game.solver.solving import solve

NICENESS = 15


def send(message: float | bytes | None) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    told = -1.0

    def report(done: float) -> None:
        nonlocal told
        if round(done, 2) != told:
            told = round(done, 2)
            send(told)

    with suppress(BrokenPipeError):
        table = solve(pickle.load(sys.stdin.buffer), report)
        send(table_to_bytes(table) if table else None)


if __name__ == "__main__":
    main()
