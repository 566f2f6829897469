"""The trained gesture network's weights, as plain arrays."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

RECOGNISER_FILE = Path(__file__).with_name("recogniser.npz")


def load_recogniser_arrays(path: Path = RECOGNISER_FILE) -> dict[str, NDArray[Any]]:
    with np.load(path, allow_pickle=False) as file:
        return dict(file)
