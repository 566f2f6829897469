"""How soon the menu is up, and what it costs while nobody touches it: `python -m benchmarks.menu`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS = 5
IDLE_SECONDS = 10

# Runs the real command, and looks on from the menu's own `update`.
_WATCHED = """
import sys, time
from game.cli.main import main
from game.ui.menu.title import MenuScene

idle, update, first = float(sys.argv[1]), MenuScene.update, []

def watch(menu, now):
    update(menu, now)
    if not first and menu.app.canvas.written:
        first.extend((now, time.process_time()))
        print(sorted({"cv2", "mediapipe"} & set(sys.modules)) or "neither", flush=True)
    if first and menu.loading:
        first[:] = now, time.process_time()
    elif first and now > first[0] + idle:
        print((time.process_time() - first[1]) / (now - first[0]))
        menu.app.quit()

MenuScene.update = watch
main([])
"""


def open_the_menu(idle_seconds: float) -> tuple[float, str, float]:
    """Seconds to the first frame, the tracker's libraries loaded by then, and the share of a core after."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text('{"first_run_done": true}')
        environment = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} | os.environ
        command = [sys.executable, "-c", _WATCHED, str(idle_seconds)]
        start = time.perf_counter()
        with subprocess.Popen(
            command, env=environment | {"EPIRUS_HOME": home}, stdout=subprocess.PIPE, text=True
        ) as game:
            assert game.stdout
            loaded = game.stdout.readline().strip()
            return time.perf_counter() - start, loaded, float(game.stdout.readline())


def main() -> None:
    wait = statistics.median(open_the_menu(0)[0] for _ in range(STARTS))
    _, loaded, share = open_the_menu(IDLE_SECONDS)
    print(f"From starting Python to the menu: {wait:.2f} s (median of {STARTS})")
    print(f"Of OpenCV and MediaPipe, loaded by then: {loaded}")
    print(f"Idle for {IDLE_SECONDS} s: {share:.1%} of one core")


if __name__ == "__main__":
    main()
