import os
import sys

import pytest


def not_under_wine(reason):
    return pytest.mark.skipif(sys.platform == "win32" and "WINEPREFIX" in os.environ, reason=reason)
