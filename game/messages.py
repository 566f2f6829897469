"""Turns the errors that a user can mend into one line in their language."""

from assets.text import text
from game.storage.errors import UserError
from models.errors import ModelsError
from vision.errors import VisionError

USER_ERRORS = (UserError, ModelsError, VisionError)


def describe(error: UserError | ModelsError | VisionError) -> str:
    return " ".join(text(error.key, **error.values).splitlines())
