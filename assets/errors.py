from assets.text import text


class UserError(Exception):
    """Bad input, or a fault that the user can mend. Its text is one line in the current language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return " ".join(text(self.key, **self.values).splitlines())
