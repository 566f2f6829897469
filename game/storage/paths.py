import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """Returns the folder of all stored data. It may not exist yet."""
    chosen = os.environ.get("EPIRUS_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("epirus", appauthor=False)


def rooms_folder() -> Path:
    return home() / "rooms"
