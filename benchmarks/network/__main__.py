"""Plays one match between network namespaces, whose guests find the room by its announcement.

    sudo python -m benchmarks.network [--rounds 300] [--bpm 100] [--guests 2]

Each guest has a round trip of 100 ms to the host, each way give or take 20, and a clock 5 s from the host's.
The namespaces share the machine's real clock, by which their beats are compared.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.network.namespaces import private_network

DELAY_MS, JITTER_MS, SKEW_S = 50, 20, 5
MOST_APART_MS, LEAST_IN_TIME = 20, 0.99


def play(guests: int, rounds: int, bpm: int) -> list[dict[str, Any]]:
    with ExitStack() as stack:
        host, *others = stack.enter_context(private_network(1 + guests, DELAY_MS, JITTER_MS))

        def start(laptop: list[str], *words: object) -> subprocess.Popen[str]:
            environment = os.environ | {
                "EPIRUS_HOME": stack.enter_context(TemporaryDirectory()),
                "EPIRUS_INTERFACE": "",
            }
            command = [*laptop, sys.executable, "-m", "benchmarks.network.laptop", *map(str, words)]
            process = stack.enter_context(
                subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            return process

        laptops = [start(host, 0, "host", guests, rounds, bpm)]
        assert laptops[0].stdout
        code = laptops[0].stdout.readline().strip()
        laptops += [start(laptop, SKEW_S * (-1) ** n, "join", code) for n, laptop in enumerate(others)]
        longest = 120 + 3 * rounds * 240 / bpm
        return [json.loads(each.communicate(timeout=longest)[0]) for each in laptops[::-1]]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    for name, usual in (("rounds", 300), ("bpm", 100), ("guests", 2)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    arguments = parser.parse_args()
    reports = play(arguments.guests, arguments.rounds, arguments.bpm)
    rounds = list(zip(*(report["bars"] for report in reports), strict=True))
    apart = [1000 * (max(bar[0] for bar in bars) - min(bar[0] for bar in bars)) for bars in rounds]
    spare = [1000 * min(end - shown for _, end, shown in bars) for bars in rounds]
    in_time = sum(ms >= 0 for ms in spare)
    alike = len(rounds) == arguments.rounds and all(
        report["match"] == reports[0]["match"] for report in reports
    )
    print(f"round trips: {sorted(reports[0]['lags_ms'].values())} ms; every record the same: {alike}")
    print(f"beats apart: median {median(apart):.1f} ms, most {max(apart):.1f} ms (target {MOST_APART_MS})")
    print(
        f"shown on every laptop within their own bar: {in_time} of {len(rounds)} (target {LEAST_IN_TIME:.0%})"
    )
    print(f"time to spare: median {median(spare):.0f} ms, least {min(spare):.0f} ms")
    return 0 if alike and max(apart) <= MOST_APART_MS and in_time >= LEAST_IN_TIME * len(rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
