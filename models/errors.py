class ModelsError(Exception):
    """A fault that the player can mend. `key` names its wording and `values` fill that in."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values
