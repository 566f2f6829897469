"""The real tracking models, for tests."""

from functools import cache

import pytest

from assets.errors import UserError
from models.tracking import load_tracking_models


@cache
def tracking_models():
    """Cached, or fetched once. Without them and without a network, the test is skipped."""
    try:
        return load_tracking_models()
    except UserError as error:
        pytest.skip(f"needs the tracking models ({error.key}): run `epirus doctor --fetch`")
