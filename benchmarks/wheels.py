"""Whether every dependency has a wheel for the players' systems, so that nobody needs a compiler.

`python -m benchmarks.wheels` asks the package index through uv, since pip cannot resolve for another system.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

from release.prepare import OLDEST_MACOS, PYTHONS

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
SYSTEMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS 15, Apple silicon": "aarch64-apple-darwin",
    "Linux x64": "x86_64-manylinux_2_28",
}


def resolve(platform: str, python: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", str(PROJECT), "--only-binary", ":all:"]
    command += ["--python-platform", platform, "--python-version", python, "--no-header", "--no-annotate"]
    macos = ".".join(map(str, OLDEST_MACOS))
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos, "UV_PYTHON_DOWNLOADS": "never"}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)


def main() -> int:
    failures = 0
    for (system, platform), python in product(SYSTEMS.items(), PYTHONS):
        result = resolve(platform, python)
        failures += result.returncode != 0
        outcome = result.stderr.strip() if result.returncode else f"{len(result.stdout.split())} wheels"
        print(f"{system}, Python {python}: {outcome}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
