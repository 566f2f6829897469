import logging
from typing import Self

from assets.text import text

LONGEST_REASON = 200


class UserError(Exception):
    """Bad input, or a fault that the user must hear of. Its text is one line in the current language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return " ".join(text(self.key, **self.values).splitlines())

    @classmethod
    def caught(cls, error: Exception, key: str) -> Self:
        """Any exception as a fault to show. An unexpected one is logged, and becomes `key`'s reason."""
        if isinstance(error, cls):
            return error
        logging.getLogger(__name__).error(key, exc_info=error)
        return cls(key, reason=f"{type(error).__name__}: {error}"[:LONGEST_REASON])
